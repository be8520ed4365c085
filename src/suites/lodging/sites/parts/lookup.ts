// What an address names. A site sees only the rates that it sells.
import type { Day } from "../../../../engine/dates.ts";
import { must } from "../../../../engine/errors.ts";
import { found } from "../../../../kit/web/site.ts";
import { todayIn } from "../../world/availability.ts";
import type { Offer } from "../../world/model.ts";
import { findOffer, offersAt } from "../../world/offers.ts";
import type { LodgingVisit } from "../booking-site.ts";

export function todayOf({ world }: LodgingVisit): Day {
  return todayIn(must(world.setting.markets[0], "a market"), world.now);
}

/** The first offer of the property that a route's `:id` names, or of the site's only property. */
export function propertyIn({ world, params }: LodgingVisit, host: string): Offer {
  return found(
    findOffer(
      world.setting,
      ({ property, rate }) => rate.seller === host && property.id === (params.id ?? property.id),
    ),
  );
}

/** Every offer that the same site has at the same property. */
export function offersBeside({ market, property, rate }: Offer): Offer[] {
  return offersAt(market, property).filter((offer) => offer.rate.seller === rate.seller);
}

export function rateIn(
  { world }: LodgingVisit,
  host: string,
  rateId: string | null | undefined,
): Offer {
  return found(findOffer(world.setting, ({ rate }) => rate.seller === host && rate.id === rateId));
}

/** The first offer of the room that a route's `:room` names. */
export function roomIn(visit: LodgingVisit, host: string): Offer {
  return found(
    offersBeside(propertyIn(visit, host)).find(({ room }) => room.id === visit.params.room),
  );
}
