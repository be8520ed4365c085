// Constraints and objectives on what other guests think of a place, and on who runs it.

import { count } from "../../../engine/words.ts";
import { formatRating } from "../world/figures.ts";
import { keyOf, scoreFilter } from "../world/filters.ts";
import { withProperty } from "../world/offers.ts";
import { defineConstraint, plainDetails } from "./define.ts";
import type { Constraint, Objective } from "./problem.ts";

const ratingSight = plainDetails.rating.sight;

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

export const highestRated: Objective = {
  id: "best-rated",
  by: { highest: "rating" },
  wish: "the one with the highest guest rating",
  cost: ({ property }) => -property.rating,
  describe: (offer) => `rated ${formatRating(offer)}`,
  sight: ratingSight,
};

/** `least` is out of 500, and homes are rated out of 5. */
export function homeRatedAtLeast(least: number): Constraint {
  return defineConstraint({
    id: "rating",
    wish: `have a guest rating of ${(least / 100).toFixed(2)} or more`,
    need: { of: "rating", atLeast: least },
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        rating: shouldHold ? random.int(least, 499) : least - random.int(2, 45),
      }),
  });
}

export function reviewedAtLeast(least: number): Constraint {
  return defineConstraint({
    id: "reviews",
    wish: `have at least ${count(least, "review")}`,
    rule: "The number of reviews stands beside its rating.",
    need: { of: "reviews", atLeast: least },
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        reviewCount: shouldHold ? random.int(least, 2 * least) : random.int(least >> 2, least - 1),
      }),
  });
}

export function hostedForAtLeast(years: number): Constraint {
  return defineConstraint({
    id: "host",
    wish: `have a host who has been hosting for ${count(years, "year")} or more`,
    need: { of: "hostYears", atLeast: years },
    adjust: (offer, shouldHold, random) =>
      withProperty(offer, {
        host: {
          ...offer.property.host,
          years: shouldHold ? random.int(years, years + 4) : random.int(1, years - 1),
        },
      }),
  });
}

export const mostReviewed: Objective = {
  id: "most-reviewed",
  by: { highest: "reviews" },
  wish: "the one with the most reviews",
  cost: ({ property }) => -property.reviewCount,
  describe: ({ property }) => count(property.reviewCount, "review"),
  sight: plainDetails.reviews.sight,
};
