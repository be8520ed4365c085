// Finds what a ray meets, through a tree of bounding boxes whose four branches are tested at once.
import { NEAR, NUDGE, Solid, Spot } from "./solids";
import { add, addScaled, all, allX, allY, allZ, div, mul, sub, xOf, yOf, zOf } from "./vectors";

export const FAR: f32 = 1e6;

/** A node has its four branches' least x, then y and z, their greatest likewise, and their links. */
const NODE_BYTES = 112;
const GREATEST: usize = 48;
const LINKS = 96;
const ENTRIES = memory.data(16, 16);

export class Tracer {
  /** The solid that the last trace found, or -1, and how far away it was. */
  found: i32 = -1;
  distance: f32 = 0;
  readonly solids: StaticArray<Solid>;
  /** Filled in by ../hierarchy.ts. A link is a node's number, or `~solid`. */
  readonly nodes: usize;
  /** Nodes still to be searched, each with where the ray enters it. */
  private readonly stack: usize;

  constructor(solids: i32, nodes: i32) {
    this.solids = new StaticArray<Solid>(solids);
    this.nodes = heap.alloc(nodes * NODE_BYTES);
    this.stack = heap.alloc(nodes * 8);
  }

  /** Says whether a ray meets anything, and sets `spot` if so. Only sight is stopped by glass. */
  follow(origin: v128, direction: v128, spot: Spot, isSight: bool): bool {
    if (!this.trace(origin, direction, FAR, false, isSight)) return false;
    spot.at = addScaled(origin, direction, this.distance);
    spot.distance = this.distance;
    this.solids[this.found].orient(spot);
    return true;
  }

  /** Looks for the nearest solid within `far`, or with `takesAny` for any. */
  trace(origin: v128, direction: v128, far: f32, takesAny: bool, isSight: bool): bool {
    const inverse = div(all(1), add(direction, NUDGE));
    const nearX: usize = xOf(inverse) < 0 ? GREATEST : 0;
    const nearY: usize = yOf(inverse) < 0 ? GREATEST : 0;
    const nearZ: usize = zOf(inverse) < 0 ? GREATEST : 0;
    const x = allX(origin);
    const y = allY(origin);
    const z = allZ(origin);
    const perX = allX(inverse);
    const perY = allY(inverse);
    const perZ = allZ(inverse);
    const bottom = this.stack;
    let top = bottom;
    let node = this.nodes;
    let nearest = far;
    let found = -1;
    while (true) {
      const enter = f32x4.pmax(
        f32x4.pmax(
          mul(sub(v128.load(node + nearX), x), perX),
          mul(sub(v128.load(node + nearY, 16), y), perY),
        ),
        mul(sub(v128.load(node + nearZ, 32), z), perZ),
      );
      const leave = f32x4.pmin(
        f32x4.pmin(
          mul(sub(v128.load(node + (nearX ^ GREATEST)), x), perX),
          mul(sub(v128.load(node + (nearY ^ GREATEST), 16), y), perY),
        ),
        mul(sub(v128.load(node + (nearZ ^ GREATEST), 32), z), perZ),
      );
      v128.store(ENTRIES, enter);
      const isMet = f32x4.le(f32x4.pmax(enter, all(NEAR)), f32x4.pmin(leave, all(nearest)));
      const siblings = top;
      for (let met = i32x4.bitmask(isMet); met !== 0; met &= met - 1) {
        const branch: usize = ctz(met) << 2;
        const link = load<i32>(node + branch, LINKS);
        const entry = load<f32>(branch, ENTRIES);
        if (link >= 0) {
          // The nearest branch goes on top.
          let slot = top;
          if (top > siblings && entry > load<f32>(top - 4)) {
            slot -= 8;
            store<u64>(top, load<u64>(slot));
          }
          store<i32>(slot, link);
          store<f32>(slot, entry, 4);
          top += 8;
          continue;
        }
        const solid = this.solids[~link];
        if (entry >= nearest || (!isSight && solid.surface.isClear)) continue;
        const distance = solid.isPlain ? entry : solid.distance(origin, direction);
        if (distance <= NEAR || distance >= nearest) continue;
        if (takesAny) return true;
        nearest = distance;
        found = ~link;
      }
      while (top > bottom && load<f32>(top - 4) >= nearest) top -= 8;
      if (top === bottom) break;
      top -= 8;
      node = this.nodes + load<i32>(top) * NODE_BYTES;
    }
    this.found = found;
    this.distance = nearest;
    return found >= 0;
  }
}
