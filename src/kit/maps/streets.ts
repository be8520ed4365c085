import type { City } from "./city.ts";
import type { Point } from "./geometry.ts";

/** Junctions along each side of the lattice. */
export const SIDE = 64;

export const Way = { none: 0, street: 1, avenue: 2, bridge: 3, footpath: 4 } as const;
export type Way = (typeof Way)[keyof typeof Way];

/**
 * A city's streets: a bent lattice with gaps, in flat arrays that are quick to make and to hash.
 * Junction `j` has edge `2j` to the next junction in its row and `2j + 1` to the next in its column.
 */
export interface Streets {
  readonly city: City;
  readonly xs: readonly number[];
  readonly ys: readonly number[];
  readonly ways: readonly Way[];
  /** The blocks that are parkland, each by the junction at its first corner. */
  readonly green: readonly number[];
  /** Places in `city.streetNames`: one for each row, then one for each column. */
  readonly names: readonly number[];
}

type Lattice = Pick<Streets, "xs" | "ys">;

export function junctionAt({ xs, ys }: Lattice, junction: number): Point {
  return [xs[junction] ?? 0, ys[junction] ?? 0];
}

export function startOf(edge: number): number {
  return edge >> 1;
}

export function endOf(edge: number): number {
  return startOf(edge) + (edge & 1 ? SIDE : 1);
}

export function endsOf(lattice: Lattice, edge: number): [Point, Point] {
  return [junctionAt(lattice, startOf(edge)), junctionAt(lattice, endOf(edge))];
}

export function edgeLength({ xs, ys }: Lattice, edge: number): number {
  const dx = (xs[startOf(edge)] ?? 0) - (xs[endOf(edge)] ?? 0);
  const dy = (ys[startOf(edge)] ?? 0) - (ys[endOf(edge)] ?? 0);
  return Math.sqrt(dx * dx + dy * dy);
}

/** The edges that can be walked from a junction. */
export function edgesAt(ways: readonly Way[], junction: number): number[] {
  const edges: number[] = [];
  if (ways[2 * junction]) edges.push(2 * junction);
  if (ways[2 * junction + 1]) edges.push(2 * junction + 1);
  if (junction >= 1 && ways[2 * (junction - 1)]) edges.push(2 * (junction - 1));
  if (junction >= SIDE && ways[2 * (junction - SIDE) + 1]) edges.push(2 * (junction - SIDE) + 1);
  return edges;
}

export function otherEnd(edge: number, junction: number): number {
  return startOf(edge) === junction ? endOf(edge) : startOf(edge);
}

/** Which row or column an edge lies on, as a place in `names`. */
export function lineOf(edge: number): number {
  return edge & 1 ? SIDE + (startOf(edge) % SIDE) : Math.floor(startOf(edge) / SIDE);
}

export function streetName({ city, names }: Streets, edge: number): string {
  return city.streetNames[names[lineOf(edge)] ?? 0] ?? "";
}

export function cornersOf(lattice: Lattice, block: number): [Point, Point, Point, Point] {
  const corner = (offset: number): Point => junctionAt(lattice, block + offset);
  return [corner(0), corner(1), corner(SIDE + 1), corner(SIDE)];
}

/** Whether a junction is the first corner of a block, as those on the far sides are not. */
export function startsBlock(junction: number): boolean {
  return junction % SIDE < SIDE - 1 && junction < SIDE * (SIDE - 1);
}
