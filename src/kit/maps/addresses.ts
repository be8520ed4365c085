import { DeadEnd } from "../../engine/errors.ts";
import type { Random } from "../../engine/random.ts";
import { barrierAt } from "./barriers.ts";
import { between, distance, type Point, wholeMetres } from "./geometry.ts";
import { endsOf, SIDE, type Streets, startOf, streetName, Way } from "./streets.ts";
import { doorstepOf } from "./walking.ts";

const SETBACK = 16;

/** A building plot beside a street, between `least` and `most` metres from a point. */
export function plotNear(
  streets: Streets,
  random: Random,
  centre: Point,
  [least, most]: readonly [number, number],
  suits: (plot: Point) => boolean = () => true,
): Point {
  for (let tries = 0; tries < 200_000; tries++) {
    const edge = random.int(0, streets.ways.length - 1);
    const way = streets.ways[edge];
    if (way !== Way.street && way !== Way.avenue) continue;
    const start = startOf(edge);
    const [east, north] = [
      (streets.xs[start] ?? 0) - centre[0],
      (streets.ys[start] ?? 0) - centre[1],
    ];
    if (Math.max(Math.abs(east), Math.abs(north)) > most + 100) continue;
    const [from, to] = endsOf(streets, edge);
    const [x, y] = between(from, to, random.int(30, 70) / 100);
    if (distance([x, y], centre) < least || distance([x, y], centre) > most) continue;

    // The plot lies to the left of the edge or to its right, in one block or the other.
    const side = random.pick([1, -1]);
    const block = start - (edge & 1 ? Number(side > 0) : Number(side < 0) * SIDE);
    const step = (side * SETBACK) / distance(from, to);
    const plot = wholeMetres([x - (to[1] - from[1]) * step, y + (to[0] - from[0]) * step]);
    if (!streets.green.includes(block) && !barrierAt(streets.city, plot, plot) && suits(plot))
      return plot;
  }
  throw new DeadEnd(
    `${streets.city.name} has no suitable plot ${least} to ${most} m from ${centre}`,
  );
}

/** An address for each plot, no two alike. Numbers run for about 180 from `lowestNumber`. */
export function streetAddresses(
  streets: Streets,
  plots: readonly Point[],
  lowestNumber = 1,
): string[] {
  const addresses = new Set<string>();
  for (const plot of plots) {
    const street = streetName(streets, doorstepOf(streets, plot).edge);
    let number = lowestNumber + (Math.abs(plot[0] + plot[1]) % 180);
    while (addresses.has(`${number} ${street}`)) number += 2;
    addresses.add(`${number} ${street}`);
  }
  return [...addresses];
}
