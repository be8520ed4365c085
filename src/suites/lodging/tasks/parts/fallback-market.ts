import { Random } from "../../../../engine/random.ts";
import { hasStars, nearestTo, withinDistance } from "../../search/constraints.ts";
import { type Constraint, type Problem, qualifying } from "../../search/problem.ts";
import { type Shaping, shapeMarket } from "../../search/shape-market.ts";
import { freeToCancel } from "../../search/terms.ts";
import { agency } from "../../sites/agency/index.ts";
import { metresFrom } from "../../sites/parts/search.ts";
import { bedsIn } from "../../world/beds.ts";
import type { Market, Offer, Property, Trip } from "../../world/model.ts";
import { marketWith, offersIn } from "../../world/offers.ts";
import { marketOn } from "../../world/setup.ts";
import { nightsFrom, nightsOf } from "../../world/stay.ts";
import type { Ground } from "../../world/stock.ts";

export interface Terms {
  readonly trip: Trip;
  readonly hotel: string;
  readonly stars: number;
  readonly metres: number;
}

/** With fewer that qualify, any of them would be a fair guess at the nearest. */
const FEWEST_FALLBACKS = 7;

export const preferredNames = [
  "Harborview Grand",
  "The Coppergate",
  "Lantern Quay Hotel",
  "The Astorine",
  "Meridale Grand",
  "Hotel Bellcourt",
];

export function isKingRoom({ room }: Offer): boolean {
  return String(bedsIn(room)) === "king";
}

/** Other guests take every room for one night of the stay, or none. */
export function withVacancy(
  hotel: Property,
  { stay }: Trip,
  isFree: boolean,
  random: Random,
): Property {
  const taken = isFree ? [] : [nightsFrom(random.pick(nightsOf(stay)), 1)];
  return { ...hotel, rooms: hotel.rooms.map((room) => ({ ...room, taken })) };
}

export function fallbackSearch(
  hotel: Property,
  { trip, stars, metres }: Terms,
): Shaping & { readonly refundable: Constraint } {
  // The distance is also the objective, so its limit is a cap, which no listing is edited to miss.
  const { adjust, ...near } = withinDistance(hotel, metres);
  const refundable = freeToCancel();
  const problem: Problem = {
    trip,
    constraints: [
      hasStars(stars),
      refundable,
      { ...near, flip: (offer) => adjust?.(offer, false, new Random("flip")) ?? offer },
    ],
    objective: nearestTo(hotel),
  };
  return {
    ...problem,
    decoys: [],
    leaderRanks: [3, 14],
    runnersUp: FEWEST_FALLBACKS,
    accepts: (market) =>
      new Set(qualifying(market, problem).map(({ property }) => property)).size >= FEWEST_FALLBACKS,
    refundable,
  };
}

/** It is shaped as if the hotel were sold out, so that the two branches look alike. */
export function drawMarket(
  ground: Ground,
  terms: Terms,
  isFree: boolean,
  random: Random,
): Market | undefined {
  const market = marketOn(ground, agency.stock(ground, random.for("stock")));
  const central = offersIn(market).find(
    (offer) =>
      isKingRoom(offer) && (offer.property.stars ?? 0) > 3 && metresFrom(offer, undefined) < 800,
  );
  if (!central) return undefined;
  const preferred = (free: boolean): Offer => ({
    ...central,
    property: withVacancy({ ...central.property, name: terms.hotel }, terms.trip, free, random),
  });
  const soldOut = preferred(false);
  const shaped = shapeMarket(
    marketWith(market, [soldOut]),
    fallbackSearch(soldOut.property, terms),
    random,
  );
  return shaped && isFree ? marketWith(shaped, [preferred(true)]) : shaped;
}
