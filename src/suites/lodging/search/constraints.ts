import { formatMoney, formatPrice, type Money, plus } from "../../../engine/money.ts";
import { groupDigits } from "../../../engine/words.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import type { Place } from "../../../kit/maps/city.ts";
import { withDetour } from "../../../kit/maps/detour.ts";
import type { Point } from "../../../kit/maps/geometry.ts";
import { METRES_PER_MINUTE, walkingMetres } from "../../../kit/maps/walking.ts";
import { type Amenity, amenities } from "../world/amenities.ts";
import { facts } from "../world/facts.ts";
import type { Offer, Trip } from "../world/model.ts";
import { marketWith, offersIn, withProperty, withRate } from "../world/offers.ts";
import { quoteFor } from "../world/pricing.ts";
import type { Constraint, Objective } from "./problem.ts";

/** Half a minute's walk: enough that minutes and metres never disagree about a limit. */
export const WALK_READING_ERROR = 40;

function totalOf(offer: Offer, trip: Trip): Money {
  return quoteFor(offer, trip).total;
}

export const lowestTotal: Objective = {
  id: "cheapest",
  wish: "the one with the lowest total",
  cost: (offer, trip) => totalOf(offer, trip).minor,
  describe: (offer, trip) => formatMoney(totalOf(offer, trip)),
};

export function hasAmenity(amenity: Amenity, noun: string): Constraint {
  const { name } = amenities[amenity];
  const holds = ({ property }: Offer): boolean => property.amenities.includes(amenity);
  const adjust = (offer: Offer, shouldHold: boolean): Offer => {
    const others = offer.property.amenities.filter((other) => other !== amenity);
    return withProperty(offer, { amenities: shouldHold ? [...others, amenity] : others });
  };
  return {
    id: amenity,
    wish: `have ${noun}`,
    rule: `"${name}" must be among the listing's amenities.`,
    holds,
    explain: (offer) => `${holds(offer) ? "has" : "does not have"} ${noun}`,
    adjust,
    flip: (offer) => marketWith(offer.market, [adjust(offer, !holds(offer))]),
    narrowing: { amenities: [amenity] },
    confirm: (browser) => browser.expect(name),
  };
}

export interface WalkLimit extends Constraint {
  readonly place: Place;
  readonly metres: number;
}

export function withinWalk(place: Place, minutes: number): WalkLimit {
  const limit = minutes * METRES_PER_MINUTE;
  const metresOf = ({ market, property }: Offer): number =>
    walkingMetres(market.streets, property.at, place.at);
  return {
    id: "walk",
    place,
    metres: limit,
    wish: `be at most ${minutes} minutes’ walk from ${place.name}, going by the listing’s map`,
    rule: `The walk follows the streets and may be ${groupDigits(limit)} m at most. Only the map on each listing's page shows it, and a place that looks close can be a long way round.`,
    holds: (offer) => metresOf(offer) <= limit,
    explain: (offer) =>
      `is a ${groupDigits(metresOf(offer))} m walk from ${place.name}; the limit is ${groupDigits(limit)} m`,
    adjust(offer, shouldHold, random) {
      const { streets } = offer.market;
      const fits = (at: Point): boolean =>
        (limit - walkingMetres(streets, at, place.at)) * (shouldHold ? 1 : -1) >=
        WALK_READING_ERROR;
      const at = plotNear(
        streets,
        random,
        place.at,
        shouldHold ? [150, limit] : [limit, limit + 900],
        fits,
      );
      return withProperty(offer, { at });
    },
    margin: (offer) => ({
      what: `the walk from ${offer.property.name}`,
      distance: metresOf(offer) - limit,
      readingError: WALK_READING_ERROR,
    }),
    flip: ({ market, property }) => ({
      ...market,
      streets: withDetour(market.streets, property.at, place.at),
    }),
    pictureFacts: (market) => [facts.streets(market), ...offersIn(market).map(facts.walk)],
    confirm: (browser, site) => site.lookAtMap(browser),
  };
}

export function totalAtMost(cap: Money): Constraint {
  return {
    id: "budget",
    wish: `come to no more than ${formatPrice(cap)} with every fee and tax`,
    rule: "The total is the last line of the price details for these dates and guests. Cleaning fees differ widely, so the lowest nightly price need not give the lowest total.",
    holds: (offer, trip) => totalOf(offer, trip).minor <= cap.minor,
    explain: (offer, trip) =>
      `comes to ${formatMoney(totalOf(offer, trip))} for the stay asked for; the cap is ${formatPrice(cap)}`,
    margin: (offer, trip) => ({
      what: `the total at ${offer.property.name}`,
      distance: totalOf(offer, trip).minor - cap.minor,
      readingError: 100,
    }),
    flip: (offer) =>
      marketWith(offer.market, [
        withRate(offer, { cleaningFee: plus(offer.rate.cleaningFee, cap) }),
      ]),
    confirm: (browser, _site, offer, trip) => browser.expect(formatMoney(totalOf(offer, trip))),
  };
}
