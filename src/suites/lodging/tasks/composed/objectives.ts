import type { Random } from "../../../../engine/random.ts";
import { nearestTo } from "../../constraints/location.ts";
import type { Decoy, Objective } from "../../constraints/problem.ts";
import { highestRated, mostReviewed } from "../../constraints/reputation.ts";
import { cheapestBeforeFees, lowestTotal } from "../../constraints/terms.ts";
import { drawLandmark, type Occasion } from "./wishes.ts";

export interface Aim extends Objective {
  /** As in a note: "lowest total". */
  readonly terse: string;
  /** No wish on this topic is drawn with it, since meeting that wish would change the ranking. */
  readonly topic: string;
  readonly decoy?: Decoy;
}

type AimMaker = (occasion: Occasion, random: Random) => Aim;

/** By id, each with how often it is drawn where a site shows what it ranks by. */
export const aims: Readonly<Record<string, readonly [make: AimMaker, weight: number]>> = {
  cheapest: [
    (occasion) => ({
      ...lowestTotal,
      terse: "lowest total",
      topic: "price",
      decoy: occasion.site.shows.total === "listing" ? cheapestBeforeFees : undefined,
    }),
    5,
  ],
  "best-rated": [() => ({ ...highestRated, terse: "highest guest rating", topic: "rating" }), 2],
  "most-reviewed": [() => ({ ...mostReviewed, terse: "most reviews", topic: "reviews" }), 1],
  nearest: [
    ({ destination }, random) => {
      const place = drawLandmark(destination, random);
      const wish = `the nearest to ${place.name} in a straight line`;
      return { ...nearestTo(place), wish, terse: wish.slice("the ".length), topic: "location" };
    },
    2,
  ],
};
