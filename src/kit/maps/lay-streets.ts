import { range, sum } from "../../engine/lists.ts";
import type { Random } from "../../engine/random.ts";
import { barrierAt } from "./barriers.ts";
import type { City } from "./city.ts";
import { between, distance, isInside, type Point } from "./geometry.ts";
import {
  edgesAt,
  endOf,
  endsOf,
  junctionAt,
  lineOf,
  otherEnd,
  SIDE,
  type Streets,
  startOf,
  startsBlock,
  Way,
} from "./streets.ts";

type Lattice = Pick<Streets, "xs" | "ys">;

const junctions = range(SIDE * SIDE);
const edges = range(2 * SIDE * SIDE);

export function layStreets(city: City, random: Random): Streets {
  const lattice = bentLattice(city, random.for("lattice"));
  const green = parkland(city, lattice, random.for("parks"));
  const ways = joinedUp(waysOver(city, lattice, new Set(green), random.for("ways")));
  const order = random.for("names").shuffle(range(city.streetNames.length));
  const names = range(2 * SIDE).map((line) => order[line % order.length] ?? 0);
  return { city, ...lattice, ways, green, names };
}

function bentLattice({ grid }: City, random: Random): Lattice {
  const offsets = (): number[] => {
    const gaps = range(SIDE).map(() => random.int(72, 132));
    return gaps.map((_, line) => sum(gaps.slice(0, line)) - sum(gaps) / 2);
  };
  const [across, up] = [offsets(), offsets()];
  const [driftX, driftY] = [drift(random, grid.wander), drift(random, grid.wander)];
  const jitter = Math.round(grid.wander / 9);
  const slope = grid.slopePercent / 100;
  const scale = 1 / Math.sqrt(1 + slope * slope);
  const [xs, ys]: [number[], number[]] = [[], []];
  for (const junction of junctions) {
    const [column, row] = [junction % SIDE, Math.floor(junction / SIDE)];
    const u = (across[column] ?? 0) + driftX(column, row) + random.int(-jitter, jitter);
    const v = (up[row] ?? 0) + driftY(column, row) + random.int(-jitter, jitter);
    xs.push(Math.round((u - v * slope) * scale) | 0);
    ys.push(Math.round((v + u * slope) * scale) | 0);
  }
  return { xs, ys };
}

/** Smooth noise over the lattice, blended from a coarse grid of random shifts. */
function drift(random: Random, reach: number): (column: number, row: number) => number {
  const step = 7;
  const knots = Math.ceil(SIDE / step) + 1;
  const shifts = range(knots * knots).map(() => random.int(-reach, reach));
  const blend = (a = 0, b = 0, t = 0): number => a + (b - a) * t * t * (3 - 2 * t);
  return (column, row) => {
    const knot = Math.floor(row / step) * knots + Math.floor(column / step);
    const t = (column % step) / step;
    const below = blend(shifts[knot], shifts[knot + 1], t);
    return blend(
      below,
      blend(shifts[knot + knots], shifts[knot + knots + 1], t),
      (row % step) / step,
    );
  };
}

function parkland({ parks }: City, lattice: Lattice, random: Random): number[] {
  return junctions.filter((block) => {
    if (!startsBlock(block)) return false;
    const middle = between(junctionAt(lattice, block), junctionAt(lattice, block + SIDE + 1), 0.5);
    return random.chance(0.012) || parks.some(({ at, radius }) => distance(at, middle) < radius);
  });
}

function waysOver(city: City, lattice: Lattice, green: Set<number>, random: Random): Way[] {
  const avenues = new Set<number>();
  for (let line = random.int(1, 4); line < 2 * SIDE; line += random.int(4, 7)) avenues.add(line);

  return edges.map((edge) => {
    const start = startOf(edge);
    const leavesLattice = edge & 1 ? endOf(edge) >= SIDE * SIDE : start % SIDE === SIDE - 1;
    if (leavesLattice) return Way.none;
    const [from, to] = endsOf(lattice, edge);
    if (city.seas.some((sea) => isInside(from, sea) || isInside(to, sea))) return Way.none;

    const isAvenue = avenues.has(lineOf(edge));
    const barrier = barrierAt(city, from, to);
    if (barrier) return isAvenue && crossesSquarely([from, to], barrier) ? Way.bridge : Way.none;
    if (green.has(start) && green.has(edge & 1 ? start - 1 : start - SIDE)) {
      return isAvenue || random.chance(0.6) ? Way.footpath : Way.none;
    }
    if (isAvenue) return Way.avenue;
    return random.chance(0.15) ? Way.none : Way.street;
  });
}

function crossesSquarely([a, b]: [Point, Point], [c, d]: readonly [Point, Point]): boolean {
  const cross = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  return Math.abs(cross) > 0.55 * distance(a, b) * distance(c, d);
}

/** Keeps the largest connected part, so that a walk exists between any two places. */
export function joinedUp(ways: readonly Way[]): Way[] {
  const partOf = new Int32Array(SIDE * SIDE).fill(-1);
  let largest = { part: 0, size: 0 };
  for (const part of junctions) {
    if (partOf[part] !== -1) continue;
    partOf[part] = part;
    const reached = [part];
    for (const junction of reached) {
      for (const edge of edgesAt(ways, junction)) {
        const next = otherEnd(edge, junction);
        if (partOf[next] === -1) reached.push(next);
        partOf[next] = part;
      }
    }
    if (reached.length > largest.size) largest = { part, size: reached.length };
  }
  return ways.map((way, edge) => (partOf[startOf(edge)] === largest.part ? way : Way.none));
}
