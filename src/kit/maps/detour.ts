import type { Point } from "./geometry.ts";
import { joinedUp } from "./lay-streets.ts";
import { type Streets, Way } from "./streets.ts";
import { walk, walkingMetres } from "./walking.ts";

/** The same streets with some closed, so that a walk has another length though neither end moves. */
export function withDetour(streets: Streets, from: Point, to: Point): Streets {
  const { metres } = walk(streets, from, to);
  let closed = streets;
  for (let closures = 0; closures < 100; closures++) {
    const { edges } = walk(closed, from, to);
    closed = {
      ...closed,
      ways: joinedUp(closed.ways.with(edges[edges.length >> 1] ?? 0, Way.none)),
    };
    if (walkingMetres(closed, from, to) !== metres) return closed;
  }
  throw new Error(`No closure changes the walk from ${from} to ${to}`);
}
