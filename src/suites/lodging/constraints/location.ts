// Constraints and objectives on where a place is.

import type { Random } from "../../../engine/random.ts";
import { count, groupDigits, withArticle } from "../../../engine/words.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import type { Place } from "../../../kit/maps/city.ts";
import { withDetour } from "../../../kit/maps/detour.ts";
import { distance, type Point } from "../../../kit/maps/geometry.ts";
import { METRES_PER_MINUTE, walkingMetres } from "../../../kit/maps/walking.ts";
import { facts } from "../world/facts.ts";
import { formatDistance, metresFrom } from "../world/figures.ts";
import type { Offer } from "../world/model.ts";
import { offersIn, withProperty } from "../world/offers.ts";
import { doubtfulPlot, isClearly, WALK_READING_ERROR, type Walk } from "./doubtful-plots.ts";
import { type Constraint, type Decoy, type Objective, readingAs } from "./problem.ts";
import { type Sight, sightOf } from "./sight.ts";

/** A map has a scale, so the distance can be measured on one. */
function distanceSight(place: Place): Sight {
  return sightOf(
    `the distance from ${place.name} to`,
    (offer) => facts.distance(offer, place),
    [facts.pin, ({ market }) => facts.streets(market)],
    facts.walk,
  );
}

/** A limit on the distance in a straight line, which hotel sites state. */
export function withinDistance(place: Place, limit: number): Constraint {
  const metresOf = (offer: Offer): number => metresFrom(offer, place);
  return {
    id: "distance",
    needs: [{ of: "distance", atMost: limit }],
    wish: `be within ${formatDistance(limit)} of ${place.name}, in a straight line`,
    rule: `Search for "${place.name}", and the results give each distance from it.`,
    holds: (offer) => metresOf(offer) <= limit,
    sight: distanceSight(place),
    explain: (offer) =>
      `is ${formatDistance(metresOf(offer))} from ${place.name}; the limit is ${formatDistance(limit)}`,
    adjust(offer, shouldHold, random) {
      const fits = (at: Point): boolean => Math.abs(distance(at, place.at) - limit) > 60;
      const band = shouldHold ? ([limit / 4, limit] as const) : ([limit, limit + 700] as const);
      return withProperty(offer, {
        at: plotNear(offer.market.streets, random, place.at, band, fits),
      });
    },
    margin: (offer) => ({
      what: `the distance to ${offer.property.name}`,
      distance: metresOf(offer) - limit,
      readingError: 20,
    }),
    near: place,
    shows: (offer) => [`${formatDistance(metresOf(offer))} from ${place.name}`],
  };
}

export interface WalkLimit extends Constraint, Walk {
  disguise(offer: Offer, random: Random): Offer;
}

export function withinWalk(
  place: Place,
  reach: { readonly minutes: number } | { readonly metres: number },
): WalkLimit {
  const limit = "minutes" in reach ? reach.minutes * METRES_PER_MINUTE : reach.metres;
  const length =
    "minutes" in reach
      ? `${count(reach.minutes, "minute")}’ walk`
      : `${formatDistance(limit)} on foot`;
  const metresOf = ({ market, property }: Offer): number =>
    walkingMetres(market.streets, property.at, place.at);
  const walk = { place, metres: limit };
  const movedIntoDoubt = (offer: Offer, isWithin: boolean, random: Random): Offer =>
    withProperty(offer, { at: doubtfulPlot(isWithin, offer.market.streets, walk, random) });
  return {
    ...walk,
    id: "walk",
    needs: [{ of: "walk", atMost: limit }],
    wish: `be at most ${length} from ${place.name}, going by the listing’s map`,
    rule: `The walk follows the streets and may be ${groupDigits(limit)} m at most. Only the map on each listing's page shows it, and a place that looks close can be a long way round.`,
    holds: (offer) => metresOf(offer) <= limit,
    sight: sightOf("the map of the walk from", facts.walk),
    isHidden: true,
    explain: (offer) =>
      `is ${withArticle(groupDigits(metresOf(offer)))} m walk from ${place.name}; the limit is ${groupDigits(limit)} m`,
    adjust(offer, shouldHold, random) {
      if (shouldHold) return movedIntoDoubt(offer, true, random);
      const { streets } = offer.market;
      const isFar = (at: Point): boolean => isClearly(false, streets, walk, at);
      return withProperty(offer, {
        at: plotNear(streets, random, place.at, [limit, limit * 2], isFar),
      });
    },
    disguise: (offer, random) => movedIntoDoubt(offer, false, random),
    margin: (offer) => ({
      what: `the walk from ${offer.property.name}`,
      distance: metresOf(offer) - limit,
      readingError: WALK_READING_ERROR,
    }),
    flip: (offer) => ({
      ...offer,
      market: {
        ...offer.market,
        streets: withDetour(offer.market.streets, offer.property.at, place.at),
      },
    }),
    pictureFacts: (market) => [facts.streets(market), ...offersIn(market).map(facts.walk)],
  };
}

export function nearestTo(place: Place): Objective {
  return {
    id: "nearest",
    by: { lowest: "distance" },
    near: place,
    wish: `the nearest to ${place.name}`,
    cost: (offer) => metresFrom(offer, place),
    describe: (offer) => `${formatDistance(metresFrom(offer, place))} from ${place.name}`,
    sight: distanceSight(place),
  };
}

export function nearOnlyInAStraightLine(near: WalkLimit): Decoy {
  const { place, metres } = near;
  return {
    name: "measures-a-straight-line",
    misread: (problem) =>
      readingAs(problem, near, ({ property }) => distance(property.at, place.at) <= metres),
    from: "better",
    plant: (offer, _leader, random) => near.disguise(offer, random),
  };
}
