import { perObject } from "../../engine/memo.ts";
import type { City } from "./city.ts";
import {
  between,
  boxAround,
  distance,
  nearestOnSegment,
  type Point,
  segmentsOf,
} from "./geometry.ts";

interface Stretch {
  readonly ends: readonly [Point, Point];
  readonly clearance: number;
}

const SQUARE = 200;
const LONGEST_EDGE = 200;

function squareAt(x: number, y: number): number {
  return Math.floor(x / SQUARE) * 1_000 + Math.floor(y / SQUARE);
}

/** The stretches of river and railway near each square of the city. */
const indexOf = perObject((city: City) => {
  const index = new Map<number, Stretch[]>();
  for (const { path, width } of city.barriers) {
    for (const ends of segmentsOf(path)) {
      const stretch = { ends, clearance: width / 2 + 8 };
      const box = boxAround(ends, width + LONGEST_EDGE);
      for (let x = box.west; x < box.east + SQUARE; x += SQUARE) {
        for (let y = box.south; y < box.north + SQUARE; y += SQUARE) {
          index.set(squareAt(x, y), [...(index.get(squareAt(x, y)) ?? []), stretch]);
        }
      }
    }
  }
  return index;
});

/** The stretch of river or railway that a short straight line runs into, if any. */
export function barrierAt(city: City, from: Point, to: Point): Stretch["ends"] | undefined {
  const nearby = indexOf(city).get(squareAt(from[0], from[1]));
  if (!nearby) return undefined;
  const middle = between(from, to, 0.5);
  const reach = distance(from, to) / 2;
  const gap = (point: Point, { ends, clearance }: Stretch): number =>
    distance(point, nearestOnSegment(point, ends[0], ends[1])) - clearance;
  return nearby.find(
    (stretch) =>
      gap(middle, stretch) < reach &&
      [0, 0.2, 0.4, 0.6, 0.8, 1].some((share) => gap(between(from, to, share), stretch) < 0),
  )?.ends;
}
