// Constraints and objectives on the place itself. Those on rates and prices are in terms.ts.

import type { Random } from "../../../engine/random.ts";
import { capitalised, count, groupDigits, withArticle } from "../../../engine/words.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import type { Place } from "../../../kit/maps/city.ts";
import { withDetour } from "../../../kit/maps/detour.ts";
import { distance, type Point } from "../../../kit/maps/geometry.ts";
import { METRES_PER_MINUTE, walkingMetres } from "../../../kit/maps/walking.ts";
import {
  amenityFilter,
  keyOf,
  kindFilter,
  scoreFilter,
  starsFilter,
} from "../sites/parts/filters.ts";
import { formatDistance, formatRating } from "../sites/parts/prose.ts";
import { metresFrom } from "../sites/parts/search.ts";
import { type Amenity, amenities } from "../world/amenities.ts";
import { facts } from "../world/facts.ts";
import { recast } from "../world/homes.ts";
import { type HomeKind, type Offer, wholeHomeKinds } from "../world/model.ts";
import { offersIn, withProperty } from "../world/offers.ts";
import { doubtfulPlot, isClearly, WALK_READING_ERROR, type Walk } from "./doubtful-plots.ts";
import type { Constraint, Objective } from "./problem.ts";
import { type Sight, sightOf } from "./sight.ts";

const ratingSight = sightOf("the rating of", facts.rating);

/** A map has a scale, so the distance can be measured on one. */
function distanceSight(place: Place): Sight {
  return sightOf(
    `the distance from ${place.name} to`,
    (offer) => facts.distance(offer, place),
    [facts.pin, ({ market }) => facts.streets(market)],
    facts.walk,
  );
}

export function hasAmenity(amenity: Amenity, noun: string): Constraint {
  const { name } = amenities[amenity];
  const holds = ({ property }: Offer): boolean => property.amenities.includes(amenity);
  return {
    id: amenity,
    wish: `have ${noun}`,
    rule: `"${name}" must be among the listing's amenities.`,
    holds,
    sight: sightOf("the amenities of", facts.amenities, (offer) => facts.amenity(offer, amenity)),
    explain: (offer) => `${holds(offer) ? "has" : "does not have"} ${noun}`,
    adjust(offer, shouldHold) {
      const others = offer.property.amenities.filter((other) => other !== amenity);
      return withProperty(offer, { amenities: shouldHold ? [...others, amenity] : others });
    },
    filters: [keyOf(amenityFilter(amenity))],
    shows: () => [name],
  };
}

export function isKind(kind: HomeKind): Constraint {
  return {
    id: "kind",
    wish: `be listed as an entire ${kind}`,
    rule: `Its type must be "${capitalised(kind)}": no other type of home counts.`,
    holds: ({ property }) => property.kind === kind,
    sight: sightOf("the type of", facts.kind),
    explain: ({ property }) => `is listed as "${capitalised(property.kind)}"`,
    adjust(offer, shouldHold, random) {
      const others = wholeHomeKinds.filter((other) => other !== kind);
      return withProperty(offer, recast(offer.property, shouldHold ? kind : random.pick(others)));
    },
    // Recasting renames a home, and a tour finds it by name.
    flip: (offer) => withProperty(offer, { kind: "loft" }),
    filters: [keyOf(kindFilter(kind))],
    shows: () => [capitalised(kind)],
  };
}

/** `least` is out of 10. */
export function ratedAtLeast(least: number, alsoOutOfFive = false): Constraint {
  const limit = Math.round(least * 50);
  const wanted = `${least.toFixed(1)} or more out of 10${alsoOutOfFive ? ` (${(least / 2).toFixed(2)} where the score is out of 5)` : ""}`;
  return {
    id: "rating",
    wish: `have a guest rating of ${wanted}`,
    rule: "The guest rating is the review score, not the number of stars.",
    holds: ({ property }) => property.rating >= limit,
    sight: ratingSight,
    explain: (offer) => `is rated ${formatRating(offer)}; the request was ${wanted}`,
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        rating: limit + 5 * (shouldHold ? random.int(0, 7) : -random.int(1, 6)),
      }),
    filters: [keyOf(scoreFilter(Math.floor(least)))],
    shows: (offer) => [formatRating(offer)],
  };
}

/** A limit on the distance in a straight line, which hotel sites state. */
export function withinDistance(place: Place, limit: number): Constraint {
  const metresOf = (offer: Offer): number => metresFrom(offer, place);
  return {
    id: "distance",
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
    examine: async (browser, site) => site.lookAtMap?.(browser),
  };
}

export function hasStars(stars: number): Constraint {
  return {
    id: "stars",
    wish: `be at ${withArticle(`${stars}-star`)} hotel`,
    rule: `It must have exactly ${stars} stars, neither more nor fewer.`,
    holds: ({ property }) => property.stars === stars,
    sight: sightOf("the stars of", facts.stars),
    explain: ({ property }) => `has ${property.stars} stars`,
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, { stars: stars + (shouldHold ? 0 : random.pick([-1, 1])) }),
    filters: [keyOf(starsFilter(stars))],
    shows: () => [`${stars} stars`],
  };
}

export function nearestTo(place: Place): Objective {
  return {
    id: "nearest",
    wish: `the nearest to ${place.name}`,
    cost: (offer) => metresFrom(offer, place),
    describe: (offer) => `${formatDistance(metresFrom(offer, place))} from ${place.name}`,
    sight: distanceSight(place),
  };
}

export const highestRated: Objective = {
  id: "best-rated",
  wish: "the one with the highest guest rating",
  cost: ({ property }) => -property.rating,
  describe: (offer) => `rated ${formatRating(offer)}`,
  sight: ratingSight,
};
