import FlatQueue from "flatqueue";
import { LRUCache } from "lru-cache";
import { must } from "../../../engine/errors.ts";
import { minimaBy } from "../../../engine/lists.ts";
import { distance, keyOf, type Point, wholeMetres } from "../geometry.ts";
import {
  edgeLength,
  endOf,
  junctionAt,
  otherEnd,
  SIDE,
  type Streets,
  startOf,
} from "../streets.ts";
import { doorstepOf, METRES_PER_MINUTE } from "../walking.ts";
import { type Line, lengthOf, type Mode, type Network, stretchOf } from "./network.ts";

const metresPerMinute: Readonly<Record<Mode, number>> = { Metro: 620, Tram: 340, Bus: 290 };
const SECONDS_AT_A_STOP = 20;
const JUNCTIONS = SIDE * SIDE;

export interface Walking {
  readonly kind: "walk";
  readonly minutes: number;
  readonly path: readonly Point[];
}

export interface Riding {
  readonly kind: "ride";
  readonly line: Line;
  /** Where it is boarded, each stop that it passes, and where it is left. */
  readonly calls: readonly number[];
  readonly waitMinutes: number;
  readonly minutes: number;
  readonly path: readonly Point[];
}

export interface Journey {
  /** Door to door, the same either way. The legs and their waits add up to it. */
  readonly minutes: number;
  readonly legs: readonly (Walking | Riding)[];
}

/** A line at one of its stops. In the graph, platforms are numbered after the junctions. */
interface Platform {
  readonly line: Line;
  readonly junction: number;
}

/** The quickest way from every node to one destination. */
interface Tree {
  readonly seconds: Float64Array;
  readonly onward: Int16Array;
}

function walkingSeconds(...path: readonly Point[]): number {
  return Math.round((lengthOf(path) * 60) / METRES_PER_MINUTE);
}

/** Finds the quickest mix of walking and riding. Each boarding waits half the line's interval. */
class Router {
  private readonly platforms: readonly Platform[];
  private readonly links: (readonly [node: number, seconds: number])[][] = Array(JUNCTIONS);
  /** Seconds to walk each edge, or 0 where there is no way. */
  private readonly walkTimes: Uint16Array;
  /** A generator tries many destinations, and each tree takes 45 KB. */
  private readonly trees = new LRUCache<number, Tree>({ max: 2 });

  constructor(
    private readonly streets: Streets,
    { lines }: Network,
  ) {
    this.walkTimes = Uint16Array.from(streets.ways, (way, edge) =>
      way ? Math.round((edgeLength(streets, edge) * 60) / METRES_PER_MINUTE) : 0,
    );
    this.platforms = lines.flatMap((line) => line.calls.map((junction) => ({ line, junction })));
    for (const [index, { line, junction }] of this.platforms.entries()) {
      const [node, next] = [JUNCTIONS + index, this.platforms[index + 1]];
      // Half of the wait is counted on boarding and half on leaving, so the graph has no direction.
      this.link(node, junction, (line.everyMinutes * 60) / 4);
      if (next?.line !== line) continue;
      const metres = lengthOf(stretchOf(streets, line, junction, next.junction));
      const moving = Math.round((metres * 60) / metresPerMinute[line.mode]);
      this.link(node, node + 1, moving + SECONDS_AT_A_STOP);
    }
  }

  /** The length of the journey, without the work of laying it out. */
  minutes(from: Point, to: Point): number {
    if (distance(from, to) === 0) return 0;
    const [start, end] = [doorstepOf(this.streets, from), doorstepOf(this.streets, to)];
    if (start.edge === end.edge) return Math.round(walkingSeconds(from, start.at, end.at, to) / 60);
    const { seconds } = this.treeTo(to);
    const ways = this.exitsFrom(from).map(([node, gap]) => gap + (seconds[node] ?? 0));
    return Math.round(Math.min(...ways) / 60);
  }

  journey(from: Point, to: Point): Journey {
    const [start, end] = [doorstepOf(this.streets, from), doorstepOf(this.streets, to)];
    const minutes = this.minutes(from, to);
    if (start.edge === end.edge) {
      const path = distance(from, to) === 0 ? [from] : [from, start.at, end.at, to];
      return { minutes, legs: [{ kind: "walk", minutes, path: path.map(wholeMetres) }] };
    }
    const { seconds, onward } = this.treeTo(to);
    const via = ([node, gap]: readonly [number, number]): number => gap + (seconds[node] ?? 0);
    const exit = must(minimaBy(this.exitsFrom(from), via)[0], "a way out");
    const nodes: number[] = [];
    for (let node = exit[0]; node >= 0; node = onward[node] ?? -1) nodes.push(node);

    // Rounding the running total, and not each leg, keeps the sum the same in both directions.
    const minuteAt = (node: number): number => Math.round((via(exit) - (seconds[node] ?? 0)) / 60);
    const legs: (Walking | Riding)[] = [];
    let [since, trodden, calls]: [number, Point[], number[]] = [0, [from, start.at], []];
    const endWalk = (minute: number): void => {
      legs.push({ kind: "walk", minutes: minute - since, path: trodden.map(wholeMetres) });
      [since, trodden] = [minute, []];
    };
    for (const [index, node] of nodes.entries()) {
      const [platform, next = 0] = [this.platforms[node - JUNCTIONS], nodes[index + 1]];
      if (!platform) {
        trodden.push(junctionAt(this.streets, node));
        if (next >= JUNCTIONS) endWalk(minuteAt(node));
      } else if (calls.push(platform.junction) && next < JUNCTIONS) {
        legs.push(this.ride(platform.line, calls, minuteAt(next) - since));
        [since, calls] = [minuteAt(next), []];
      }
    }
    trodden.push(end.at, to);
    endWalk(minutes);
    return { minutes, legs };
  }

  private ride(line: Line, calls: readonly number[], minutesWithWait: number): Riding {
    const waitMinutes = Math.min(line.everyMinutes / 2, minutesWithWait - 1);
    const path = stretchOf(this.streets, line, calls[0] ?? 0, calls.at(-1) ?? 0);
    return { kind: "ride", line, calls, waitMinutes, minutes: minutesWithWait - waitMinutes, path };
  }

  private link(a: number, b: number, seconds: number): void {
    this.links[a] = [...(this.links[a] ?? []), [b, seconds]];
    this.links[b] = [...(this.links[b] ?? []), [a, seconds]];
  }

  /** The two junctions beside a place, and the walk to each. */
  private exitsFrom(place: Point): [node: number, seconds: number][] {
    const { edge, at } = doorstepOf(this.streets, place);
    return [startOf(edge), endOf(edge)].map((junction) => [
      junction,
      walkingSeconds(place, at, junctionAt(this.streets, junction)),
    ]);
  }

  private treeTo(destination: Point): Tree {
    const known = this.trees.get(keyOf(destination));
    if (known) return known;
    const { walkTimes } = this;
    const size = JUNCTIONS + this.platforms.length;
    const seconds = new Float64Array(size).fill(Number.POSITIVE_INFINITY);
    const onward = new Int16Array(size);
    const queue = new FlatQueue<number>();
    const reach = (node: number, time: number, by: number): void => {
      if (time >= (seconds[node] ?? 0)) return;
      seconds[node] = time;
      onward[node] = by;
      queue.push(node, time);
    };
    for (const [node, gap] of this.exitsFrom(destination)) reach(node, gap, -1);
    const isSettled = new Uint8Array(size);
    const walk = (node: number, edge: number): void => {
      const gap = walkTimes[edge];
      if (gap) reach(otherEnd(edge, node), (seconds[node] ?? 0) + gap, node);
    };
    for (let node = queue.pop(); node !== undefined; node = queue.pop()) {
      if (isSettled[node]) continue;
      isSettled[node] = 1;
      const links = this.links[node];
      if (links) for (const [next, gap] of links) reach(next, (seconds[node] ?? 0) + gap, node);
      if (node >= JUNCTIONS) continue;
      walk(node, 2 * node);
      walk(node, 2 * node + 1);
      if (node >= 1) walk(node, 2 * (node - 1));
      if (node >= SIDE) walk(node, 2 * (node - SIDE) + 1);
    }
    this.trees.set(keyOf(destination), { seconds, onward });
    return { seconds, onward };
  }
}

const routers = new WeakMap<Network, Router>();

/** The one router of a network, so that a planner and a key share its searches. */
export function routerOf(streets: Streets, network: Network): Router {
  const router = routers.get(network) ?? new Router(streets, network);
  routers.set(network, router);
  return router;
}
