// biome-ignore-all lint/style/noNonNullAssertion: arrays of a fixed length, read in bounds
// Builds the tree of bounding boxes that kernel/tracer.ts searches.
import type { Shape } from "../scene.ts";

const BRANCHES = 4;
/** Six bounds and a link for each branch. */
const NODE_WORDS = 7 * BRANCHES;

/** The least x, y and z, then the greatest. */
type Bounds = number[];

interface Leaf {
  readonly solid: number;
  readonly bounds: Bounds;
}

export interface Branch {
  readonly bounds: Bounds;
  /** A node's place in the list, or `~solid`. */
  readonly link: number;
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

const nothing = (): Bounds => [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity];

function areaOf(bounds: Bounds): number {
  const x = bounds[3]! - bounds[0]!;
  const y = bounds[4]! - bounds[1]!;
  const z = bounds[5]! - bounds[2]!;
  return x * y + y * z + z * x;
}

/** The cheapest cut by surface area, along any axis or by size, which sets the walls apart. */
function split(leaves: readonly Leaf[]): [Leaf[], Leaf[]] {
  let best = { cost: Infinity, sorted: [...leaves], at: 1 };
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

function boundsOfAll(leaves: readonly Leaf[]): Bounds {
  return leaves.reduce((bounds, leaf) => grow(bounds, leaf.bounds), nothing());
}

/** Up to four groups, made by splitting the largest each time. */
function grouped(leaves: Leaf[]): Leaf[][] {
  const groups = [leaves];
  while (groups.length < BRANCHES) {
    const areas = groups.map((group) => (group.length > 1 ? areaOf(boundsOfAll(group)) : -1));
    const largest = areas.indexOf(Math.max(...areas));
    if (areas[largest]! < 0) break;
    groups.splice(largest, 1, ...split(groups[largest]!));
  }
  return groups;
}

/** The nodes, with the root first. */
export function hierarchyOf(shapes: readonly Shape[]): Branch[][] {
  if (shapes.length < 2) throw new Error("A scene needs at least two shapes");
  const nodes: Branch[][] = [];
  const linkTo = (leaves: Leaf[]): number => {
    if (leaves.length === 1) return ~leaves[0]!.solid;
    const node = nodes.push([]) - 1;
    nodes[node] = grouped(leaves).map((it) => ({ bounds: boundsOfAll(it), link: linkTo(it) }));
    return node;
  };
  linkTo(shapes.map((shape, solid) => ({ solid, bounds: boundsOf(shape) })));
  return nodes;
}

export function writeNodes(nodes: readonly Branch[][], buffer: ArrayBuffer, start: number): void {
  const [floats, integers] = [new Float32Array(buffer, start), new Int32Array(buffer, start)];
  for (const [node, branches] of nodes.entries()) {
    for (let branch = 0; branch < BRANCHES; branch++) {
      const { bounds, link } = branches[branch] ?? { bounds: nothing(), link: 0 };
      const at = node * NODE_WORDS + branch;
      for (const [part, bound] of bounds.entries()) floats[at + part * BRANCHES] = bound;
      integers[at + bounds.length * BRANCHES] = link;
    }
  }
}
