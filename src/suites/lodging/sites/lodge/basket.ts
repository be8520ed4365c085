// A stay in several rooms, as the address carries it from page to page.
import { isDay } from "../../../../engine/dates.ts";
import { sortBy } from "../../../../engine/lists.ts";
import { type Money, total } from "../../../../engine/money.ts";
import type { Query } from "../../../../kit/web/href.ts";
import { datesProblem } from "../../world/availability.ts";
import type { Offer } from "../../world/model.ts";
import type { Party } from "../../world/party.ts";
import { totalOf } from "../../world/pricing.ts";
import type { Stay } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { offersBeside, propertyIn, todayOf } from "../parts/lookup.ts";
import { readTripWish, type TripWish } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";

export const MAX_PARTS = 8;

/** Some nights in one room. */
export interface Part {
  readonly offer: Offer;
  readonly stay: Stay;
}

export interface Basket {
  readonly visit: LodgingVisit;
  readonly lodge: Offer;
  readonly wish: TripWish;
  /** By date. */
  readonly parts: readonly Part[];
  readonly error?: string;
}

export function readBasket(visit: LodgingVisit): Basket {
  const [lodge, today] = [propertyIn(visit, HOST), todayOf(visit)];
  const parts = visit.query
    .getAll("part")
    .slice(0, MAX_PARTS)
    .flatMap((text): Part[] => {
      const [roomId, checkIn = "", checkOut = ""] = text.split("_");
      const offer = offersBeside(lodge).find(({ room }) => room.id === roomId);
      const stay = { checkIn, checkOut };
      return offer && isDay(checkIn) && isDay(checkOut) && !datesProblem(stay, today)
        ? [{ offer, stay }]
        : [];
    });
  return {
    visit,
    lodge,
    wish: readTripWish(visit.query, today),
    parts: sortBy(parts, ({ stay }) => stay.checkIn),
  };
}

export function partsQuery(parts: readonly Part[]): Query {
  return {
    part: parts.map(({ offer, stay }) => `${offer.room.id}_${stay.checkIn}_${stay.checkOut}`),
  };
}

export function totalFor(parts: readonly Part[], party: Party, { market }: Offer): Money {
  return total(
    parts.map(({ offer, stay }) => totalOf(offer, { stay, party })),
    market.currency,
  );
}
