// Plots whose distance in a straight line, which any map of results shows, says nothing of the walk.
import { range } from "../../../engine/lists.ts";
import { perObject, remembering } from "../../../engine/memo.ts";
import { Random } from "../../../engine/random.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import type { Place } from "../../../kit/maps/city.ts";
import { distance, type Point } from "../../../kit/maps/geometry.ts";
import type { Streets } from "../../../kit/maps/streets.ts";
import { walkingMetres } from "../../../kit/maps/walking.ts";

/** Half a minute's walk: enough that minutes and metres never disagree about a limit. */
export const WALK_READING_ERROR = 40;
const SURVEYED_PLOTS = 80;
const RING_WIDTH = 60;
/** Plots within the walk crowd a ring's inner edge, and those beyond it the outer. This evens them out. */
const OUTWARD_SHIFT = 20;

export interface Walk {
  readonly place: Place;
  readonly metres: number;
}

export function isClearly(
  isWithin: boolean,
  streets: Streets,
  { place, metres }: Walk,
  at: Point,
): boolean {
  return (
    (metres - walkingMetres(streets, at, place.at)) * (isWithin ? 1 : -1) >= WALK_READING_ERROR
  );
}

/** The distances at which a survey found plots on both sides of the limit. */
function doubtfulDistances(streets: Streets, walk: Walk): number[] {
  const [{ place, metres }, random] = [walk, new Random("survey")];
  const plots = range(SURVEYED_PLOTS).map(() =>
    plotNear(streets, random, place.at, [metres / 2, metres - WALK_READING_ERROR]),
  );
  const [within = [], beyond = []] = [true, false].map((isWithin) =>
    plots
      .filter((at) => isClearly(isWithin, streets, walk, at))
      .map((at) => Math.round(distance(at, place.at))),
  );
  return beyond.filter((far) => within.some((near) => near >= far && near - far < RING_WIDTH / 2));
}

const surveyOf = perObject((streets: Streets) =>
  perObject((place: Place) =>
    remembering((metres) => doubtfulDistances(streets, { place, metres: Number(metres) })),
  ),
);

/** Its straight-line distance is drawn alike, whichever side of the limit it is to lie on. */
export function doubtfulPlot(
  isWithin: boolean,
  streets: Streets,
  walk: Walk,
  random: Random,
): Point {
  const distances = surveyOf(streets)(walk.place)(String(walk.metres));
  const middle =
    distances.length > 0 ? random.pick(distances) + (isWithin ? OUTWARD_SHIFT : 0) : undefined;
  const band: [number, number] = middle
    ? [middle - RING_WIDTH / 2, middle + RING_WIDTH / 2]
    : [walk.metres / 2, walk.metres - WALK_READING_ERROR];
  return plotNear(streets, random, walk.place.at, band, (at) =>
    isClearly(isWithin, streets, walk, at),
  );
}
