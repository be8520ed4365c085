import FlatQueue from "flatqueue";
import { perObject } from "../../engine/memo.ts";
import { groupDigits } from "../../engine/words.ts";
import { distance, keyOf, nearestOnSegment, type Point, wholeMetres } from "./geometry.ts";
import {
  edgeLength,
  edgesAt,
  endOf,
  endsOf,
  junctionAt,
  otherEnd,
  type Streets,
  startOf,
} from "./streets.ts";

export const METRES_PER_MINUTE = 80;

export interface Walk {
  /** Rounded to 10, exactly as maps label it. */
  readonly metres: number;
  readonly path: readonly Point[];
  readonly edges: readonly number[];
}

/** Where a place meets the nearest street. */
interface Doorstep {
  readonly edge: number;
  readonly at: Point;
}

/** The shortest way from every junction to one destination. */
interface Routes {
  readonly doorstep: Doorstep;
  readonly metres: Float64Array;
  /** The edge to leave each junction by, or -1 beside the destination. */
  readonly onward: Int16Array;
  readonly lengths: Map<number, number>;
}

const PLACES_KEPT = 400;

/** Remembers answers for as long as their streets live. */
function perPlace<Answer>(find: (streets: Streets, place: Point) => Answer): typeof find {
  const answersIn = perObject((_: Streets) => new Map<number, Answer>());
  return (streets, place) => {
    const answers = answersIn(streets);
    const known = answers.get(keyOf(place));
    if (known) return known;
    // A generator asks about the places of many markets that it then throws away.
    if (answers.size >= PLACES_KEPT) answers.clear();
    const answer = find(streets, place);
    answers.set(keyOf(place), answer);
    return answer;
  };
}

/** No edge is this long, so one that starts this much farther off cannot come any nearer. */
const LONGEST_EDGE = 250;

function doorstepWithin(streets: Streets, place: Point, reach: number): Doorstep | undefined {
  const [{ ways, xs, ys }, [x, y]] = [streets, place];
  let nearest: Doorstep | undefined;
  let gap = reach;
  for (let junction = 0; junction < xs.length; junction++) {
    const east = (xs[junction] as number) - x;
    if (Math.abs(east) > gap + LONGEST_EDGE) continue;
    const north = (ys[junction] as number) - y;
    if (Math.abs(north) > gap + LONGEST_EDGE) continue;
    for (let edge = 2 * junction; edge < 2 * junction + 2; edge++) {
      if (!ways[edge]) continue;
      if (areBothBeyond(gap, east, (xs[endOf(edge)] as number) - x)) continue;
      if (areBothBeyond(gap, north, (ys[endOf(edge)] as number) - y)) continue;
      const at = nearestOnSegment(place, ...endsOf(streets, edge));
      if (distance(at, place) < gap) [nearest, gap] = [{ edge, at }, distance(at, place)];
    }
  }
  return nearest;
}

function areBothBeyond(gap: number, a: number, b: number): boolean {
  return Math.min(a, b) > gap || Math.max(a, b) < -gap;
}

export const doorstepOf = perPlace((streets, place): Doorstep => {
  // Nearly every place is beside a street, and a short reach passes over most of the city.
  const nearest = doorstepWithin(streets, place, 20) ?? doorstepWithin(streets, place, 1_250);
  if (!nearest) throw new Error(`No street is near ${place}`);
  return nearest;
});

function searchFrom(streets: Streets, destination: Point): Routes {
  const doorstep = doorstepOf(streets, destination);
  const metres = new Float64Array(streets.xs.length).fill(Number.POSITIVE_INFINITY);
  const onward = new Int16Array(streets.xs.length);
  const queue = new FlatQueue<number>();
  const reach = (junction: number, length: number, by: number): void => {
    if (length >= (metres[junction] ?? 0)) return;
    metres[junction] = length;
    onward[junction] = by;
    queue.push(junction, length);
  };
  for (const junction of [startOf(doorstep.edge), endOf(doorstep.edge)]) {
    reach(junction, distance(junctionAt(streets, junction), doorstep.at), -1);
  }
  for (let junction = queue.pop(); junction !== undefined; junction = queue.pop()) {
    for (const edge of edgesAt(streets.ways, junction)) {
      const length = (metres[junction] ?? 0) + edgeLength(streets, edge);
      reach(otherEnd(edge, junction), length, edge);
    }
  }
  return { doorstep, metres, onward, lengths: new Map() };
}

const routesTo = perPlace(searchFrom);

/** The shortest walk along the streets, door to door. */
export function walk(streets: Streets, from: Point, to: Point): Walk {
  const { doorstep: arrival, metres, onward } = routesTo(streets, to);
  const { edge: firstEdge, at: departure } = doorstepOf(streets, from);
  const [corners, edges]: [Point[], number[]] = [[], [firstEdge]];
  let alongStreets = distance(departure, arrival.at);

  if (firstEdge !== arrival.edge) {
    const via = (end: number): number =>
      distance(departure, junctionAt(streets, end)) + (metres[end] ?? 0);
    let junction =
      via(startOf(firstEdge)) <= via(endOf(firstEdge)) ? startOf(firstEdge) : endOf(firstEdge);
    alongStreets = via(junction);
    if (!Number.isFinite(alongStreets)) throw new Error(`No walk leads from ${from} to ${to}`);
    corners.push(junctionAt(streets, junction));
    for (let edge = onward[junction] ?? -1; edge >= 0; edge = onward[junction] ?? -1) {
      junction = otherEnd(edge, junction);
      corners.push(junctionAt(streets, junction));
      edges.push(edge);
    }
  }
  const length = distance(from, departure) + alongStreets + distance(arrival.at, to);
  const path = [from, departure, ...corners, arrival.at, to].map(wholeMetres);
  return { metres: Math.round(length / 10) * 10, path, edges };
}

/** `walk(…).metres`, remembered, for solvers that ask again and again. */
export function walkingMetres(streets: Streets, from: Point, to: Point): number {
  const { lengths } = routesTo(streets, to);
  const metres = lengths.get(keyOf(from)) ?? walk(streets, from, to).metres;
  lengths.set(keyOf(from), metres);
  return metres;
}

/** "12 min walk · 940 m" */
export function formatWalk(metres: number): string {
  return `${Math.ceil(metres / METRES_PER_MINUTE)} min walk · ${groupDigits(metres)} m`;
}
