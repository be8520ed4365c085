import type { Day } from "../../../engine/dates.ts";
import { CITIES_PATH, cellsOf, csvOf, tables } from "./layout.ts";
import { type Database, routesAmong } from "./model.ts";

/** A database as TravelPlanner's files, by path, with the flights of the given dates. */
export function filesOf(database: Database, dates: readonly Day[]): Record<string, string> {
  const cities = [...database.states.keys()];
  const routes = routesAmong(cities);
  const lines = (items: Iterable<string>): string => [...items].join("\n");
  const roads = routes.flatMap(([from, to]) => {
    const road = database.road(from, to);
    return road ? [cellsOf.road(from, to, road)] : [];
  });
  const flights = routes.flatMap(([from, to]) =>
    dates
      .flatMap((date) => database.flights(from, to, date))
      .map((flight) => cellsOf.flight(from, to, flight)),
  );
  const contents = [
    [tables.lodgings, cities.flatMap(database.lodgings).map(cellsOf.lodging)],
    [tables.restaurants, cities.flatMap(database.restaurants).map(cellsOf.restaurant)],
    [tables.attractions, cities.flatMap(database.attractions).map(cellsOf.attraction)],
    [tables.roads, roads],
    [tables.flights, flights],
  ] as const;
  return {
    [CITIES_PATH]: lines([...database.states].map((pair) => pair.join("\t"))),
    "background/citySet.txt": lines(cities),
    "background/stateSet.txt": lines(new Set(database.states.values())),
    ...Object.fromEntries(contents.map(([table, rows]) => [table.path, csvOf(table, rows)])),
  };
}
