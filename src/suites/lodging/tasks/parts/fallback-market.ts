import { must } from "../../../../engine/errors.ts";
import { roundedTo, times } from "../../../../engine/money.ts";
import { Random } from "../../../../engine/random.ts";
import { nearestTo, withinDistance } from "../../constraints/location.ts";
import { type Constraint, type Problem, qualifying } from "../../constraints/problem.ts";
import { hasStars } from "../../constraints/property.ts";
import { freeToCancel } from "../../constraints/terms.ts";
import { first } from "../../search/booking-steps.ts";
import { type Shaping, shapeMarket } from "../../search/shape-market.ts";
import { agency } from "../../sites/agency/index.ts";
import { bedsIn } from "../../world/beds.ts";
import { metresFrom } from "../../world/figures.ts";
import { plainRoom } from "../../world/hotels.ts";
import type { Market, Offer, Property, Trip } from "../../world/model.ts";
import { marketWith, offersAt, offersIn } from "../../world/offers.ts";
import { marketOn } from "../../world/setup.ts";
import { nightsFrom, nightsOf } from "../../world/stay.ts";
import type { Locality } from "../../world/stock.ts";

export interface Terms {
  readonly trip: Trip;
  readonly hotel: string;
  readonly stars: number;
  readonly metres: number;
}

/** With fewer that qualify, any of them would be a fair guess at the nearest. */
const FEWEST_FALLBACKS = 7;

/** So that the named hotel is a choice too. No name hints at a price. */
const KING_ROOMS = 4;
const outlooks = ["Atrium", "Corner", "Courtyard", "Garden", "Parkside", "Terrace"];
const kingPricePercents = [94, 100, 106, 112, 118, 124];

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

/** The hotel with its king room made into several, in no order of price. */
function withKingRooms({ property, room: king }: Offer, random: Random): Property {
  const percents = random.shuffle(kingPricePercents);
  const kings = random.sample(outlooks, KING_ROOMS).map((outlook, index) => {
    const id = `${property.id}-${property.rooms.length + index + 1}`;
    const rates = king.rates.map((rate) => ({
      ...rate,
      id: rate.id.replace(king.id, id),
      nightly: roundedTo(times(rate.nightly, must(percents[index], "a price"), 100), 100),
    }));
    const room = plainRoom(id, { name: `${outlook} King Room`, beds: ["king"] }, rates);
    return { ...room, units: random.int(1, 6) };
  });
  return { ...property, rooms: property.rooms.flatMap((room) => (room === king ? kings : room)) };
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
    runnersUp: FEWEST_FALLBACKS,
    accepts: (market) =>
      new Set(qualifying(market, problem).map(({ property }) => property)).size >= FEWEST_FALLBACKS,
    refundable,
  };
}

/**
 * The range of the answer's place by distance. Markets with few hotels ahead of it are the easiest to
 * shape, so the least is drawn once for all of a seed's tries. A wider circle has room for more.
 */
export function drawRanks({ metres }: Terms, random: Random): readonly [number, number] {
  return [random.int(3, Math.floor(metres / 200)), 14];
}

/** It is shaped as if the hotel were sold out, so that the two branches look alike. */
export function drawMarket(
  locality: Locality,
  terms: Terms,
  isFree: boolean,
  leaderRanks: readonly [number, number],
  random: Random,
): Market | undefined {
  const market = marketOn(locality, agency.stock(locality, random.for("stock")));
  const central = offersIn(market).find(
    (offer) =>
      isKingRoom(offer) && (offer.property.stars ?? 0) > 3 && metresFrom(offer, undefined) < 800,
  );
  if (!central) return undefined;
  const hotel = { ...withKingRooms(central, random.for("kings")), name: terms.hotel };
  const preferred = (free: boolean): Offer =>
    first(offersAt(market, withVacancy(hotel, terms.trip, free, random)));
  const soldOut = preferred(false);
  const shaped = shapeMarket(
    marketWith(market, [soldOut]),
    { ...fallbackSearch(soldOut.property, terms), leaderRanks },
    random,
  );
  return shaped && isFree ? marketWith(shaped, [preferred(true)]) : shaped;
}
