import type { Point } from "./geometry.ts";
import { joinedUp } from "./lay-streets.ts";
import { type Streets, Way } from "./streets.ts";
import { doorstepOf, walk, walkingMetres } from "./walking.ts";

/** The same streets with some closed, so that a walk has another length but starts at the same address. */
export function withDetour(streets: Streets, from: Point, to: Point): Streets {
  const [{ metres }, door] = [walk(streets, from, to), doorstepOf(streets, from).edge];
  let closed = streets;
  for (let closures = 0; closures < 100; closures++) {
    const edges = [...walk(closed, from, to).edges, doorstepOf(closed, to).edge];
    const { ways } = closed;
    // The middle of the walk is tried first.
    for (const edge of [...edges.slice(edges.length >> 1), ...edges]) {
      closed = { ...streets, ways: joinedUp(ways.with(edge, Way.none)) };
      if (doorstepOf(closed, from).edge === door) break;
    }
    if (walkingMetres(closed, from, to) !== metres) return closed;
  }
  throw new Error(`No closure changes the walk from ${from} to ${to}`);
}
