import { Box, Point } from "@flatten-js/core";
import type { Side } from "../../../kit/scenes/room.ts";
import type { Piece, Room, Stretch } from "../world/model.ts";

/** A piece with its centre in a room. Its front, or a bed's foot, is towards `facing`. */
export interface Placed {
  readonly piece: Piece;
  readonly x: number;
  readonly y: number;
  readonly facing: Side;
}

const AHEAD: Readonly<Record<Side, readonly [x: number, y: number]>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
};

type Pair = readonly [number, number];

function between([x1, y1]: Pair, [x2, y2]: Pair): Box {
  return new Box(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2));
}

/** The point that is `across` to a piece's side and `ahead` of its centre. */
export function beside({ x, y, facing }: Placed, across: number, ahead: number): Pair {
  const [dx, dy] = AHEAD[facing];
  return [x + dx * ahead - dy * across, y + dy * ahead + dx * across];
}

/** A part of the floor, given in a piece's own frame. */
export function around(placed: Placed, across: Pair, ahead: Pair): Box {
  return between(beside(placed, across[0], ahead[0]), beside(placed, across[1], ahead[1]));
}

export function footprint(placed: Placed): Box {
  const { width, depth } = placed.piece;
  return around(placed, [-width / 2, width / 2], [-depth / 2, depth / 2]);
}

export function floorOf({ width, depth }: Room): Box {
  return new Box(0, 0, width, depth);
}

/** The point `out` from a wall, level with the place `at` along it. */
export function offWall(room: Room, side: Side, at: number, out: number): Pair {
  if (side === "north" || side === "south") return [at, side === "north" ? out : room.depth - out];
  return [side === "west" ? out : room.width - out, at];
}

/** The floor in front of a stretch of wall. */
export function before(room: Room, { side, from, to }: Stretch, far: number, near = 0): Box {
  return between(offWall(room, side, from, near), offWall(room, side, to, far));
}

/** Grown on every side, or shrunk if `by` is negative. */
export function grown({ xmin, ymin, xmax, ymax }: Box, by: number): Box {
  return new Box(xmin - by, ymin - by, xmax + by, ymax + by);
}

export function common(a: Box, b: Box): Box {
  const [xmin, ymin] = [Math.max(a.xmin, b.xmin), Math.max(a.ymin, b.ymin)];
  return new Box(xmin, ymin, Math.min(a.xmax, b.xmax), Math.min(a.ymax, b.ymax));
}

/** Whether one would have to move by more than `slack` to clear the other. */
export function overlaps(a: Box, b: Box, slack = 0): boolean {
  return (
    a.xmax - b.xmin > slack &&
    b.xmax - a.xmin > slack &&
    a.ymax - b.ymin > slack &&
    b.ymax - a.ymin > slack
  );
}

export function isWithin(inner: Box, outer: Box, slack = 0): boolean {
  return (
    inner.xmin >= outer.xmin - slack &&
    inner.ymin >= outer.ymin - slack &&
    inner.xmax <= outer.xmax + slack &&
    inner.ymax <= outer.ymax + slack
  );
}

/** Zero for a point inside the box. */
export function distanceTo(box: Box, [x, y]: Pair): number {
  const point = new Point(x, y);
  return box.contains(point) ? 0 : box.distanceTo(point)[0];
}
