import { range } from "../../engine/lists.ts";
import type { Random } from "../../engine/random.ts";
import type { City, Place } from "./city.ts";
import { distance, nearestOnSegment, type Point, segmentsOf, wholeMetres } from "./geometry.ts";

/** A district's boundary. Like the streets, it is invented for each seed. */
export interface Outline extends Place {
  readonly corners: readonly Point[];
}

const CORNERS = 10;
// The cosine and sine of a tenth of a turn, written out so that every machine agrees.
const [COS, SIN] = [0.809_017, 0.587_785];

/** An uneven ring round each district, kept on its own side of the line halfway to each neighbour. */
export function drawOutlines({ districts }: City, random: Random): Outline[] {
  return districts.map((district) => {
    const { at } = district;
    let heading: Point = [1, 0];
    const corners = range(CORNERS).map(() => {
      const [east, north] = heading;
      heading = [east * COS - north * SIN, east * SIN + north * COS];
      const room = districts.map((other) => {
        const towards = (other.at[0] - at[0]) * east + (other.at[1] - at[1]) * north;
        const apart = distance(other.at, at);
        return towards > 0 ? (apart * apart) / (2 * towards) : Number.POSITIVE_INFINITY;
      });
      const reach = (Math.min(620, ...room) * random.int(62, 98)) / 100;
      return wholeMetres([at[0] + east * reach, at[1] + north * reach]);
    });
    return { ...district, corners };
  });
}

export function metresFromEdge(point: Point, { corners }: Outline): number {
  const sides = segmentsOf([...corners, ...corners.slice(0, 1)]);
  return Math.round(
    Math.min(...sides.map(([a, b]) => distance(point, nearestOnSegment(point, a, b)))),
  );
}
