// Constraints that test one plain detail. All but their words and their edit follows from that test.

import { formatTime } from "../../../engine/clock.ts";
import { UsageError, unknownName } from "../../../engine/errors.ts";
import { formatMoney, type Money } from "../../../engine/money.ts";
import { capitalised, count } from "../../../engine/words.ts";
import { bedsIn, formatBeds } from "../world/beds.ts";
import { facts } from "../world/facts.ts";
import { formatRating } from "../world/figures.ts";
import type { Offer, Trip } from "../world/model.ts";
import { totalOf } from "../world/pricing.ts";
import { type Detail, type Need, satisfies } from "./needs.ts";
import type { Constraint } from "./problem.ts";
import { type Sight, sightOf } from "./sight.ts";
import { totalSight } from "./terms.ts";

interface PlainDetail {
  read(offer: Offer, trip: Trip): number | string;
  /** Completes "booked X, which …". */
  tell(offer: Offer, trip: Trip): string;
  readonly sight: Sight;
}

const hoursSight = sightOf("the hours of", facts.checkIn);

function hour(rule: "checkIn" | "checkOut" | "quietFrom", words: string): PlainDetail {
  return {
    read: ({ property }) => property.rules[rule],
    tell: ({ property }) => `${words} ${formatTime(property.rules[rule])}`,
    sight: hoursSight,
  };
}

function price(
  amountOf: (offer: Offer, trip: Trip) => Money,
  words: string,
  sight: Sight,
): PlainDetail {
  return {
    read: (offer, trip) => amountOf(offer, trip).minor,
    tell: (offer, trip) => `costs ${formatMoney(amountOf(offer, trip))} ${words}`,
    sight,
  };
}

export const plainDetails = {
  kind: {
    read: ({ property }) => property.kind,
    tell: ({ property }) => `is listed as "${capitalised(property.kind)}"`,
    sight: sightOf("the type of", facts.kind),
  },
  stars: {
    read: ({ property }) => property.stars ?? 0,
    tell: ({ property }) => `has ${property.stars} stars`,
    sight: sightOf("the stars of", facts.stars),
  },
  rating: {
    read: ({ property }) => property.rating,
    tell: (offer) => `is rated ${formatRating(offer)}`,
    sight: sightOf("the rating of", facts.rating),
  },
  reviews: {
    read: ({ property }) => property.reviewCount,
    tell: ({ property }) => `has ${count(property.reviewCount, "review")}`,
    sight: sightOf("the reviews of", facts.rating),
  },
  hostYears: {
    read: ({ property }) => property.host.years,
    tell: ({ property }) => `has a host of ${count(property.host.years, "year")}’ standing`,
    sight: sightOf("the host of", facts.host),
  },
  bedrooms: {
    read: ({ room }) => room.bedrooms.length,
    tell: ({ room }) => `has ${count(room.bedrooms.length, "bedroom")}`,
    sight: sightOf("the size of", facts.bedrooms),
  },
  beds: {
    read: ({ room }) => formatBeds(bedsIn(room)),
    tell: ({ room }) => `has ${formatBeds(bedsIn(room))}`,
    sight: sightOf("the beds at", facts.beds),
  },
  checkIn: hour("checkIn", "takes guests from"),
  checkOut: hour("checkOut", "must be left by"),
  quietFrom: hour("quietFrom", "asks for quiet from"),
  nightly: price(
    ({ rate }) => rate.nightly,
    "a night",
    sightOf("the nightly price at", facts.nightly),
  ),
  cleaningFee: price(({ rate }) => rate.cleaningFee, "to clean", totalSight),
  total: price(totalOf, "in all", totalSight),
} satisfies Partial<Record<Detail, PlainDetail>>;

interface PlainConstraint
  extends Pick<Constraint, "id" | "wish" | "filters" | "flip" | "margin">,
    Required<Pick<Constraint, "adjust">> {
  readonly need: Need & { readonly of: keyof typeof plainDetails };
  readonly rule?: string;
}

export function defineConstraint({ need, ...given }: PlainConstraint): Constraint {
  if (!Object.hasOwn(plainDetails, need.of))
    throw new UsageError(unknownName("detail", String(need.of), Object.keys(plainDetails)));
  const detail: PlainDetail = plainDetails[need.of];
  return {
    rule: "Go by what the listing says.",
    ...given,
    needs: [need],
    holds: (offer, trip) => satisfies(detail.read(offer, trip), need),
    sight: detail.sight,
    explain: (offer, trip) => `${detail.tell(offer, trip)}; it was to ${given.wish}`,
  };
}
