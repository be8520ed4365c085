import { must } from "../../../engine/errors.ts";
import { groupBy, range, sortBy, sum } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { districtAt } from "../city.ts";
import { between, distance, type Point, segmentsOf } from "../geometry.ts";
import {
  edgesAt,
  endOf,
  junctionAt,
  lineOf,
  SIDE,
  type Streets,
  startOf,
  streetName,
  Way,
} from "../streets.ts";

export interface Stop {
  readonly name: string;
  readonly junction: number;
}

export type Mode = "Metro" | "Tram" | "Bus";

/** It runs both ways, all day, with no timetable. */
export interface Line {
  readonly name: string;
  readonly mode: Mode;
  readonly colour: string;
  readonly everyMinutes: number;
  /** Every junction that it passes. */
  readonly course: readonly number[];
  /** The junctions where it stops, in order. */
  readonly calls: readonly number[];
}

export interface Network {
  readonly stops: readonly Stop[];
  readonly lines: readonly Line[];
}

const metroColours = ["#d6336c", "#1971c2", "#e8590c"];
const surfaceColours = ["#2f9e44", "#7048e8", "#0c8599", "#a9770b", "#9c36b5", "#5c7c14"];
const SURFACE_STOP_METRES = 430;

/** Three metro lines, each of which meets the other two, and trams and buses along avenues. */
export function layNetwork(streets: Streets, random: Random): Network {
  const metro = metroLines(streets, random.for("metro"));
  const stations = metro.flatMap(({ calls }) => calls);
  const lines = [...metro, ...surfaceLines(streets, new Set(stations), random.for("surface"))];
  return { lines, stops: namedStops(streets, [...new Set(lines.flatMap(({ calls }) => calls))]) };
}

function metroLines(streets: Streets, random: Random): Line[] {
  const corners = range(SIDE * SIDE).filter((each) => edgesAt(streets.ways, each).length > 2);
  const gapTo = (point: Point, junction: number): number =>
    distance(junctionAt(streets, junction), point);
  const spots = corners.map((junction) => junctionAt(streets, junction));
  const nearest = (point: Point): number => {
    let [best, least] = [0, Number.POSITIVE_INFINITY];
    for (let index = 0; index < spots.length; index++) {
      const gap = distance(spots[index] as Point, point);
      if (gap < least) [best, least] = [index, gap];
    }
    return must(corners[best], "a street corner");
  };
  const [x, y] = streets.city.station.at;
  const [east, north] = [x > 0 ? -1 : 1, y > 0 ? -1 : 1];
  const hubs: Point[] = [
    [x, y],
    [x + east * random.int(1_100, 1_600), y + random.int(-400, 400)],
    [x + east * random.int(-200, 600), y + north * random.int(1_100, 1_600)],
  ];
  return random.shuffle(metroColours).map((colour, index): Line => {
    const [from, to] = [must(hubs[index], "a hub"), must(hubs[(index + 1) % 3], "a hub")];
    const calls = range(13).flatMap((step) => {
      const [along, across] = between(from, to, (step - 5) / 2);
      const stray = step === 5 || step === 7 ? 0 : 130;
      const site: Point = [along + random.int(-stray, stray), across + random.int(-stray, stray)];
      const junction = nearest(site);
      return stray === 0 || gapTo(site, junction) < 200 ? [junction] : [];
    });
    const everyMinutes = random.pick([4, 6]);
    return { name: `M${index + 1}`, mode: "Metro", colour, everyMinutes, course: calls, calls };
  });
}

/** The unbroken stretches of avenue, each as its edges in order. */
function avenueRuns({ ways }: Streets): number[][] {
  const wide = range(ways.length).filter(
    (edge) => ways[edge] === Way.avenue || ways[edge] === Way.bridge,
  );
  return [...groupBy(wide, lineOf).values()].flatMap((edges) => {
    const runs: number[][] = [];
    for (const edge of edges) {
      const run = runs.at(-1);
      if (run && endOf(run.at(-1) ?? 0) === startOf(edge)) run.push(edge);
      else runs.push([edge]);
    }
    return runs;
  });
}

function surfaceLines(streets: Streets, stations: ReadonlySet<number>, random: Random): Line[] {
  const courses: number[][] = [];
  const taken: number[] = [];
  for (const run of sortBy(random.shuffle(avenueRuns(streets)), ({ length }) => -(length >> 4))) {
    const [first = 0] = run;
    const line = lineOf(first);
    const alike = taken.filter((other) => other < SIDE === line < SIDE);
    const isCentral = Math.abs((line % SIDE) - SIDE / 2) < 22;
    if (run.length < 14 || !isCentral || alike.length === 3) continue;
    if (alike.some((other) => Math.abs(other - line) < 9)) continue;
    taken.push(line);
    courses.push([startOf(first), ...run.map(endOf)]);
  }
  const crossings = [...groupBy(courses.flat(), (junction) => junction)]
    .filter(([, passes]) => passes.length > 1)
    .map(([junction]) => junction);
  const numbers = random.sample(range(60), courses.length);
  return courses.map((course, index): Line => {
    const mode = index % 2 === 0 ? "Tram" : "Bus";
    return {
      name: String((numbers[index] ?? 0) + (mode === "Tram" ? 4 : 101)),
      mode,
      colour: must(surfaceColours[index], "a colour"),
      everyMinutes: random.pick(mode === "Tram" ? [6, 8, 10] : [8, 10, 12]),
      course,
      calls: callsAlong(streets, course, new Set([...stations, ...crossings])),
    };
  });
}

function callsAlong(streets: Streets, course: number[], changes: ReadonlySet<number>): number[] {
  const calls = course.filter(
    (junction, index) => changes.has(junction) || index === 0 || index === course.length - 1,
  );
  for (const junction of course) {
    const at = junctionAt(streets, junction);
    if (calls.every((call) => distance(junctionAt(streets, call), at) > SURFACE_STOP_METRES))
      calls.push(junction);
  }
  return sortBy(calls, (junction) => course.indexOf(junction));
}

/** Each takes the first free name: a landmark beside it, one of its streets, or its district. */
function namedStops(streets: Streets, junctions: readonly number[]): Stop[] {
  const { city } = streets;
  const landmarks = [city.station, ...city.sights, ...city.parks];
  const used = new Set<string>();
  return junctions.map((junction) => {
    const at = junctionAt(streets, junction);
    const [row, column] = [2 * junction, 2 * junction + 1].map((edge) => streetName(streets, edge));
    const names = [
      ...landmarks.filter((place) => distance(place.at, at) < 250).map(({ name }) => name),
      ...[`${row}`, `${column}`, `${row} / ${column}`, `${row} (${districtAt(city, at)})`],
    ];
    const name = names.find((each) => !used.has(each)) ?? `${column} ${used.size}`;
    used.add(name);
    return { name, junction };
  });
}

/** The way that a line takes between two of its stops. */
export function stretchOf(streets: Streets, { course }: Line, from: number, to: number): Point[] {
  const [a, b] = [course.indexOf(from), course.indexOf(to)];
  const passed = a < b ? course.slice(a, b + 1) : course.slice(b, a + 1).reverse();
  return passed.map((junction) => junctionAt(streets, junction));
}

export function lengthOf(path: readonly Point[]): number {
  return sum(segmentsOf(path).map(([from, to]) => distance(from, to)));
}
