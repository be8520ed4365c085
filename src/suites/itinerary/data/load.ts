import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Day, readDay } from "../../../engine/dates.ts";
import { UsageError } from "../../../engine/errors.ts";
import { groupBy } from "../../../engine/lists.ts";
import { remembering } from "../../../engine/memo.ts";
import { folded, listed } from "../../../engine/words.ts";
import { BadCell, type Row, readCsv } from "./csv.ts";
import { CITIES_PATH, type Table, tables } from "./layout.ts";
import {
  type Cents,
  type Database,
  type Flight,
  type Place,
  type Road,
  type RoomType,
  roomTypes,
} from "./model.ts";
import { cityNamed } from "./names.ts";
import { readText, streamText } from "./text-file.ts";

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
  const cityOf = remembering((name) => cityNamed({ states }, name.replace(/\.$/, "")) ?? name);
  const lodgings = await readPlaces(folder, tables.lodgings, (row) => ({
    name: row.text("NAME"),
    city: cityOf(row.text("city")),
    roomType: roomTypeOf(row.text("room type")),
    price: centsOf(row.number("price")),
    minimumNights: countIn(row, "minimum nights"),
    sleeps: countIn(row, "maximum occupancy"),
    houseRules: row.text("house_rules"),
    rating: row.text("review rate number"),
  }));
  const restaurants = await readPlaces(folder, tables.restaurants, (row) => ({
    name: row.text("Name"),
    city: cityOf(row.text("City")),
    price: centsOf(row.number("Average Cost")),
    cuisines: row.text("Cuisines").split(/\s*,\s*/),
    rating: row.text("Aggregate Rating"),
  }));
  const attractions = await readPlaces(folder, tables.attractions, (row) => ({
    name: row.text("Name"),
    city: cityOf(row.text("City")),
    latitude: row.text("Latitude"),
    longitude: row.text("Longitude"),
    address: row.text("Address"),
    phone: row.text("Phone"),
    website: row.text("Website"),
  }));
  if (![...states.keys()].some((city) => lodgings(city).length > 0)) {
    throw new UsageError(`${join(folder, CITIES_PATH)} lists no city that has an accommodation.`);
  }
  const roads = await readRoads(folder, cityOf);
  const { byRoute, byNumber } = await readFlights(folder, cityOf);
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

/** A city's name as the list of cities spells it. */
type CityOf = (name: string) => string;

function routeOf(from: string, to: string): string {
  return `${from}\t${to}`;
}

function centsOf(amount: number): Cents {
  return Math.round(amount * 100);
}

function countIn<Column extends string>(row: Row<Column>, column: Column): number {
  const count = row.number(column);
  if (Number.isInteger(count) && count > 0) return count;
  throw new BadCell(`${column} is ${count}, which is not a whole number above 0`);
}

function roomTypeOf(text: string): RoomType {
  const type = roomTypes.find((each) => folded(each) === folded(text));
  if (type) return type;
  throw new BadCell(`room type is ${JSON.stringify(text)}, not ${listed(roomTypes, "or")}`);
}

async function readStates(path: string): Promise<Map<string, string>> {
  const lines = (await readText(path)).split(/\r\n|\n|\r/);
  return new Map(
    lines.flatMap((line, index): [string, string][] => {
      const [city, state] = line.split(/\t+/).map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
      if (city && state) return [[city, state]];
      if (line.trim() === "") return [];
      throw new UsageError(`${path}, line ${index + 1}: expected a city, a tab and its state.`);
    }),
  );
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
  folder: string,
  table: Table<Column>,
  placeOf: (row: Row<Column>) => Kind,
): Promise<(city: string) => readonly Kind[]> {
  const places: Kind[] = [];
  await readWholeRows(folder, table, (row) => places.push(placeOf(row)));
  if (places.length === 0) throw new UsageError(`${join(folder, table.path)} has no whole row.`);
  const byCity = groupBy(places, ({ city }) => city);
  return (city) => byCity.get(city) ?? [];
}

/** A pair's first row stands, even if it is blank. */
async function readRoads(folder: string, cityOf: CityOf): Promise<Map<string, Road | undefined>> {
  const roads = new Map<string, Road | undefined>();
  await readCsv(join(folder, tables.roads.path), tables.roads.columns, (row) => {
    const route = routeOf(cityOf(row.text("origin")), cityOf(row.text("destination")));
    if (roads.has(route)) return;
    const duration = row.text("duration");
    const isBlank = blanks.has(duration) || blanks.has(row.text("distance"));
    const isDrivable = !isBlank && !/day/i.test(duration);
    roads.set(route, isDrivable ? { duration, km: Math.floor(row.number("distance")) } : undefined);
  });
  return roads;
}

async function readFlights(
  folder: string,
  cityOf: CityOf,
): Promise<{ byRoute: Map<string, Flight[]>; byNumber: Map<string, Flight> }> {
  const [byRoute, byNumber] = [new Map<string, Flight[]>(), new Map<string, Flight>()];
  // Millions of rows repeat a few thousand times and dates, so each is kept once.
  const shared = remembering((text) => text);
  const dayOf = remembering((text): Day => {
    const day = readDay(text.replace(/[ T]00:00(:00)?$/, ""));
    if (day) return day;
    throw new BadCell(`FlightDate is ${JSON.stringify(text)}; write it as 2022-03-17`);
  });
  await readWholeRows(folder, tables.flights, (row) => {
    const flight: Flight = {
      number: row.text("Flight Number"),
      price: centsOf(row.number("Price")),
      date: dayOf(row.text("FlightDate")),
      departs: shared(row.text("DepTime")),
      arrives: shared(row.text("ArrTime")),
      duration: shared(row.text("ActualElapsedTime")),
      miles: Math.round(row.number("Distance")),
    };
    const route = routeOf(cityOf(row.text("OriginCityName")), cityOf(row.text("DestCityName")));
    const onRoute = byRoute.get(route);
    if (onRoute) onRoute.push(flight);
    else byRoute.set(route, [flight]);
    if (!byNumber.has(flight.number)) byNumber.set(flight.number, flight);
  });
  return { byRoute, byNumber };
}

async function digestOf(paths: readonly string[]): Promise<string> {
  const hash = createHash("sha256");
  for (const path of paths) {
    for await (const text of streamText(path)) hash.update(text);
  }
  return hash.digest("hex").slice(0, DIGEST_LENGTH);
}
