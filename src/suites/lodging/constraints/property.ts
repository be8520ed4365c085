// Constraints and objectives on the place itself.

import { capitalised, withArticle } from "../../../engine/words.ts";
import { type Amenity, amenities } from "../world/amenities.ts";
import { facts } from "../world/facts.ts";
import { formatRating } from "../world/figures.ts";
import { amenityFilter, keyOf, kindFilter, scoreFilter, starsFilter } from "../world/filters.ts";
import { recast } from "../world/homes.ts";
import { type HomeKind, type Offer, wholeHomeKinds } from "../world/model.ts";
import { offersIn, withProperty } from "../world/offers.ts";
import type { Constraint, Objective } from "./problem.ts";
import { sightOf } from "./sight.ts";

const ratingSight = sightOf("the rating of", facts.rating);

export function hasAmenity(amenity: Amenity, noun: string): Constraint {
  const { name } = amenities[amenity];
  const holds = ({ property }: Offer): boolean => property.amenities.includes(amenity);
  return {
    id: amenity,
    needs: [{ of: "amenities", has: amenity }],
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
    needs: [{ of: "kind", oneOf: [kind] }],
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
    needs: [{ of: "rating", atLeast: limit }],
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

export function hasStars(stars: number): Constraint {
  return {
    id: "stars",
    needs: [{ of: "stars", oneOf: [stars] }],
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

export const highestRated: Objective = {
  id: "best-rated",
  by: { highest: "rating" },
  wish: "the one with the highest guest rating",
  cost: ({ property }) => -property.rating,
  describe: (offer) => `rated ${formatRating(offer)}`,
  sight: ratingSight,
};

export function downloadsAtLeast(mbps: number): Constraint {
  const speedOf = ({ property }: Offer): number => property.wifiMbps ?? 0;
  return {
    id: "wifi-speed",
    needs: [{ of: "wifiMbps", atLeast: mbps }],
    wish: `have Wi-Fi that downloads at ${mbps} Mbps or more, going by the speed test on its page`,
    rule: 'The speed test is a screenshot under "Internet". Every host calls their Wi-Fi fast. The upload speed and the ping do not count.',
    holds: (offer) => speedOf(offer) >= mbps,
    sight: sightOf("the speed test of", facts.speedTest),
    isHidden: true,
    explain: (offer) =>
      `has a speed test of ${speedOf(offer)} Mbps for downloads; the request was ${mbps}`,
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        wifiMbps: shouldHold ? mbps + random.int(3, 260) : mbps - random.int(3, 45),
      }),
    margin: (offer) => ({
      what: `the speed at ${offer.property.name}`,
      distance: speedOf(offer) - mbps,
      readingError: 2,
    }),
    pictureFacts: (market) => offersIn(market).map(facts.speedTest),
  };
}
