// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, read in bounds in the hottest loops
import type { Shape } from "../scene.ts";
import { MISS, NEAR, Solids } from "./solids.ts";

/** The least x, y and z, then the greatest. */
type Bounds = number[];

interface Leaf {
  readonly solid: number;
  readonly bounds: Bounds;
}

function boundsOf({ centre, half, axes }: Shape): Bounds {
  const reach = [0, 1, 2].map((axis) =>
    axes.reduce((total, own, index) => total + Math.abs(own[axis]!) * half[index]!, 0),
  );
  return [-1, 1].flatMap((side) => centre.map((middle, axis) => middle + side * reach[axis]!));
}

function grow(bounds: Bounds, other: Bounds): Bounds {
  for (let axis = 0; axis < 3; axis++) {
    bounds[axis] = Math.min(bounds[axis]!, other[axis]!);
    bounds[axis + 3] = Math.max(bounds[axis + 3]!, other[axis + 3]!);
  }
  return bounds;
}

const nothing = (): Bounds => [MISS, MISS, MISS, -MISS, -MISS, -MISS];

function areaOf(bounds: Bounds): number {
  const x = bounds[3]! - bounds[0]!;
  const y = bounds[4]! - bounds[1]!;
  const z = bounds[5]! - bounds[2]!;
  return x * y + y * z + z * x;
}

/** The cheapest cut by surface area, along any axis or by size, which sets the walls apart. */
function split(leaves: readonly Leaf[]): [Leaf[], Leaf[]] {
  let best = { cost: MISS, sorted: [...leaves], at: 1 };
  for (let axis = 0; axis < 4; axis++) {
    const keyOf = ({ bounds }: Leaf) =>
      axis < 3 ? bounds[axis]! + bounds[axis + 3]! : areaOf(bounds);
    const sorted = leaves.toSorted((a, b) => keyOf(a) - keyOf(b));
    const [before, after] = [nothing(), nothing()];
    const areas = sorted.map(({ bounds }) => areaOf(grow(before, bounds)));
    for (let at = sorted.length - 1; at > 0; at--) {
      const rest = areaOf(grow(after, sorted[at]!.bounds));
      const cost = areas[at - 1]! * at + rest * (sorted.length - at);
      if (cost < best.cost) best = { cost, sorted, at };
    }
  }
  return [best.sorted.slice(0, best.at), best.sorted.slice(best.at)];
}

/** Finds what a ray meets, through a hierarchy of bounding boxes. */
export class Tracer {
  readonly solids: Solids;
  /** The origin, then the unit direction. Numbers passed in an array are never boxed. */
  readonly ray = new Float64Array(6);
  /** How far to look before a trace, and how far the hit is after it. */
  distance = 0.5;
  private readonly bounds: Float64Array;
  /** For each node, its first child (the second is next to it), or `~solid` for a leaf. */
  private readonly links: Int32Array;
  /** Marks the solids that are the same as their bounds. */
  private readonly plain: Uint8Array;
  private readonly clear: Uint8Array;
  private readonly stack: Int32Array;
  private readonly entries: Float64Array;
  private nodes = 1;

  constructor(shapes: readonly Shape[]) {
    this.solids = new Solids(shapes);
    this.bounds = new Float64Array(shapes.length * 12);
    this.links = new Int32Array(shapes.length * 2);
    this.stack = new Int32Array(shapes.length + 1);
    this.entries = new Float64Array(shapes.length + 1);
    this.clear = Uint8Array.from(shapes, ({ material }) => Number(material.clear ?? false));
    this.plain = Uint8Array.from(shapes, ({ kind, ease, axes }) => {
      const square = axes.every((axis) => axis.some((part) => Math.abs(part) > 1 - 1e-12));
      return Number(kind === "box" && ease === 0 && square);
    });
    const leaves = shapes.map((shape, solid) => ({ solid, bounds: boundsOf(shape) }));
    if (leaves.length < 2) throw new Error("A scene needs at least two shapes");
    this.build(0, leaves);
  }

  private build(node: number, leaves: readonly Leaf[]): void {
    const all = leaves.reduce((bounds, leaf) => grow(bounds, leaf.bounds), nothing());
    this.bounds.set(all, node * 6);
    if (leaves.length === 1) {
      this.links[node] = ~leaves[0]!.solid;
      return;
    }
    const first = this.nodes;
    this.nodes += 2;
    this.links[node] = first;
    for (const [index, part] of split(leaves).entries()) this.build(first + index, part);
  }

  aim(x: number, y: number, z: number, dx: number, dy: number, dz: number, far: number): void {
    const { ray } = this;
    ray[0] = x;
    ray[1] = y;
    ray[2] = z;
    ray[3] = dx;
    ray[4] = dy;
    ray[5] = dz;
    this.distance = far;
  }

  /** The nearest solid, or -1. With `any`, the first found. Only `sight` is stopped by glass. */
  trace(any: boolean, sight: boolean): number {
    const { bounds, links, stack, entries, ray } = this;
    const x = ray[0]!;
    const y = ray[1]!;
    const z = ray[2]!;
    const ix = 1 / (ray[3]! + 1e-12);
    const iy = 1 / (ray[4]! + 1e-12);
    const iz = 1 / (ray[5]! + 1e-12);
    const nx = ix < 0 ? 3 : 0;
    const ny = iy < 0 ? 4 : 1;
    const nz = iz < 0 ? 5 : 2;
    let nearest = this.distance;
    let found = -1;
    let depth = 1;
    stack[0] = links[0]!;
    entries[0] = 0;
    while (depth > 0) {
      const link = stack[--depth]!;
      const entry = entries[depth]!;
      if (entry >= nearest) continue;
      if (link < 0) {
        const solid = ~link;
        if (!sight && this.clear[solid] === 1) continue;
        const t = this.plain[solid] === 1 ? entry : this.solids.distance(solid, ray);
        if (t <= NEAR || t >= nearest) continue;
        nearest = t;
        found = solid;
        if (any) break;
        continue;
      }
      const base = depth;
      for (let child = link; child < link + 2; child++) {
        const at = child * 6;
        let enter = (bounds[at + nx]! - x) * ix;
        let leave = (bounds[at + 3 - nx]! - x) * ix;
        const enterY = (bounds[at + ny]! - y) * iy;
        const leaveY = (bounds[at + 5 - ny]! - y) * iy;
        if (enterY > enter) enter = enterY;
        if (leaveY < leave) leave = leaveY;
        const enterZ = (bounds[at + nz]! - z) * iz;
        const leaveZ = (bounds[at + 7 - nz]! - z) * iz;
        if (enterZ > enter) enter = enterZ;
        if (leaveZ < leave) leave = leaveZ;
        if (enter > leave || leave < NEAR || enter >= nearest) continue;
        // The nearer child goes on top.
        let slot = depth++;
        if (slot > base && enter > entries[base]!) {
          stack[slot] = stack[base]!;
          entries[slot] = entries[base]!;
          slot = base;
        }
        stack[slot] = links[child]!;
        entries[slot] = enter;
      }
    }
    this.distance = nearest;
    return found;
  }
}
