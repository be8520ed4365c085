import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Day, readDay } from "../../../engine/dates.ts";
import { UsageError } from "../../../engine/errors.ts";
import { groupBy } from "../../../engine/lists.ts";
import { remembering } from "../../../engine/memo.ts";
import { listed } from "../../../engine/words.ts";
import { BadCell, type Row, readCsv } from "./csv.ts";
import { CITIES_PATH, type Table, tables } from "./layout.ts";
import type { Database, Flight, Place, Road } from "./model.ts";
import { cityNamed, regionKey } from "./names.ts";
import { attractionIn, flightIn, lodgingIn, restaurantIn } from "./rows.ts";
import { GARBLED, isGarbled, readText, streamText } from "./text-file.ts";

/** A database read from files, with the lookups that only the official evaluator makes. */
export interface LoadedDatabase extends Database {
  /** Of its files' text. */
  readonly digest: string;
  flightsOnAnyDate(from: string, to: string): readonly Flight[];
  flightNumbered(number: string): Flight | undefined;
}

export const DIGEST_LENGTH = 16;

/** What pandas, and so TravelPlanner, reads as an empty cell. */
const blanks = new Set(["", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "None"]);

export async function loadDatabase(folder: string): Promise<LoadedDatabase> {
  const paths = [CITIES_PATH, ...Object.values(tables).map(({ path }) => path)];
  const missing = paths.filter((path) => !existsSync(join(folder, path)));
  if (missing.length > 0) {
    throw new UsageError(`${folder} is not a TravelPlanner database: it lacks ${listed(missing)}.`);
  }
  const states = await readStates(join(folder, CITIES_PATH));
  const cityOf = remembering((name) => cityNamed({ states }, name) ?? name);
  const source = { folder, states, cityOf };
  const lodgings = await readPlaces(source, tables.lodgings, lodgingIn);
  const restaurants = await readPlaces(source, tables.restaurants, restaurantIn);
  const attractions = await readPlaces(source, tables.attractions, attractionIn);
  const roads = await readRoads(source);
  const { byRoute, byNumber } = await readFlights(source);
  const flightsOnAnyDate = (from: string, to: string): Flight[] =>
    byRoute.get(routeOf(from, to)) ?? [];
  return {
    digest: await digestOf(paths.map((path) => join(folder, path))),
    states,
    lodgings,
    restaurants,
    attractions,
    road: (from, to) => roads.get(routeOf(from, to)),
    flights: (from, to, date) => flightsOnAnyDate(from, to).filter((each) => each.date === date),
    flightsOnAnyDate,
    flightNumbered: (number) => byNumber.get(number),
  };
}

interface Source extends Pick<Database, "states"> {
  readonly folder: string;
  /** A city's name as the list of cities spells it. */
  cityOf(name: string): string;
}

/** With no row to use, every plan would fail with no word of why. Takes each whole row's cities. */
function expectRows(
  { folder, states }: Source,
  { path }: Table,
  rows: readonly string[][],
  needs = "every cell filled in",
): void {
  if (rows.some((cities) => cities.every((city) => states.has(city)))) return;
  const cause =
    rows.length === 0
      ? `it needs one with ${needs}`
      : `${join(folder, CITIES_PATH)} lists no city that has one`;
  throw new UsageError(`${join(folder, path)} has no usable row: ${cause}.`);
}

function routeOf(from: string, to: string): string {
  return `${from}\t${to}`;
}

function endsOf(route: string): string[] {
  return route.split("\t");
}

async function readStates(path: string): Promise<Map<string, string>> {
  const lines = (await readText(path)).split(/\r\n|\n|\r/);
  const spellings = new Map<string, string>();
  const spelled = (state: string): string => {
    const first = spellings.get(regionKey(state)) ?? state;
    spellings.set(regionKey(state), first);
    return first;
  };
  const states = new Map(
    lines.flatMap((line, index): [string, string][] => {
      if (isGarbled(line)) throw new UsageError(`${path}, line ${index + 1} ${GARBLED}.`);
      const [city, state] = line.split(/\t+/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
      if (city && state) return [[city, spelled(state)]];
      if (line.trim() === "") return [];
      throw new UsageError(`${path}, line ${index + 1}: expected a city, a tab and its state.`);
    }),
  );
  if (states.size === 0) throw new UsageError(`${path} lists no city.`);
  return states;
}

/** Like TravelPlanner, this passes over a row with any blank cell. */
function readWholeRows<Column extends string>(
  folder: string,
  { path, columns }: Table<Column>,
  onRow: (row: Row<Column>) => void,
): Promise<void> {
  return readCsv(join(folder, path), columns, (row) => {
    if (!columns.some((column) => blanks.has(row.text(column)))) onRow(row);
  });
}

async function readPlaces<Column extends string, Kind extends Place>(
  source: Source,
  table: Table<Column>,
  placeOf: (row: Row<Column>) => Kind,
): Promise<(city: string) => readonly Kind[]> {
  const places: Kind[] = [];
  await readWholeRows(source.folder, table, (row) => {
    const place = placeOf(row);
    places.push({ ...place, city: source.cityOf(place.city) });
  });
  const byCity = groupBy(places, ({ city }) => city);
  expectRows(
    source,
    table,
    [...byCity.keys()].map((city) => [city]),
  );
  return (city) => byCity.get(city) ?? [];
}

/** A pair's first row stands, even if it is blank. */
async function readRoads(source: Source): Promise<Map<string, Road | undefined>> {
  const { folder, cityOf } = source;
  const roads = new Map<string, Road | undefined>();
  await readCsv(join(folder, tables.roads.path), tables.roads.columns, (row) => {
    const route = routeOf(cityOf(row.text("origin")), cityOf(row.text("destination")));
    if (roads.has(route)) return;
    const duration = row.text("duration");
    const isBlank = blanks.has(duration) || blanks.has(row.text("distance"));
    const isDrivable = !isBlank && !/day/i.test(duration);
    roads.set(route, isDrivable ? { duration, km: Math.floor(row.number("distance")) } : undefined);
  });
  const drivable = [...roads].flatMap(([route, road]) => (road ? [endsOf(route)] : []));
  expectRows(source, tables.roads, drivable, "every cell filled in and a drive of under a day");
  return roads;
}

async function readFlights(
  source: Source,
): Promise<{ byRoute: Map<string, Flight[]>; byNumber: Map<string, Flight> }> {
  const { folder, cityOf } = source;
  const [byRoute, byNumber] = [new Map<string, Flight[]>(), new Map<string, Flight>()];
  // Millions of rows repeat a few thousand times and dates, so each is kept once.
  const shared = remembering((text) => text);
  const dayOf = remembering((text): Day => {
    const day = readDay(text.replace(/[ T]00:00(:00)?$/, ""));
    if (day) return day;
    throw new BadCell(`FlightDate is ${JSON.stringify(text)}; write it as 2022-03-17`);
  });
  await readWholeRows(folder, tables.flights, (row) => {
    const flight = flightIn(row, dayOf(row.text("FlightDate")), shared);
    const route = routeOf(cityOf(row.text("OriginCityName")), cityOf(row.text("DestCityName")));
    const onRoute = byRoute.get(route);
    if (onRoute) onRoute.push(flight);
    else byRoute.set(route, [flight]);
    if (!byNumber.has(flight.number)) byNumber.set(flight.number, flight);
  });
  expectRows(source, tables.flights, [...byRoute.keys()].map(endsOf));
  return { byRoute, byNumber };
}

async function digestOf(paths: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) {
    for await (const text of streamText(path)) hash.update(text);
  }
  return hash.digest("hex").slice(0, DIGEST_LENGTH);
}
