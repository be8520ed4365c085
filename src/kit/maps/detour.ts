import type { Point } from "./geometry.ts";
import { joinedUp } from "./lay-streets.ts";
import { type Streets, Way } from "./streets.ts";
import { doorstepOf, walk, walkingMetres } from "./walking.ts";

/** The same streets with some closed, so that a walk has another length and every plot keeps its address. */
export function withDetour(
  streets: Streets,
  from: Point,
  to: Point,
  plots: readonly Point[],
): Streets {
  const { metres } = walk(streets, from, to);
  const doors = plots.map((plot) => doorstepOf(streets, plot).edge);
  let closed = streets;
  for (let closures = 0; closures < 100; closures++) {
    const edges = [...walk(closed, from, to).edges, doorstepOf(closed, to).edge];
    const { ways } = closed;
    // The middle of the walk is tried first.
    for (const edge of [...edges.slice(edges.length >> 1), ...edges]) {
      closed = { ...streets, ways: joinedUp(ways.with(edge, Way.none)) };
      if (plots.every((plot, at) => doorstepOf(closed, plot).edge === doors[at])) break;
    }
    if (walkingMetres(closed, from, to) !== metres) return closed;
  }
  throw new Error(`No closure changes the walk from ${from} to ${to}`);
}
