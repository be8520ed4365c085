import { instantAt } from "../../../engine/clock.ts";
import { addDays } from "../../../engine/dates.ts";
import type { World } from "../../../engine/world.ts";
import { type Database, routesAmong } from "../data/model.ts";
import { datesOf, destinationsOf, type Request } from "./request.ts";

export interface Setting {
  readonly request: Request;
  readonly database: Database;
  /** Whether the request was drawn to suit the database. Otherwise it is taken as it came. */
  readonly isTailored: boolean;
}

/** Planning changes nothing: all that an agent leaves behind is its file. */
export type TripWorld = World<Setting, null>;

export function worldOf(given: Setting): TripWorld {
  const setting = { ...given, toJSON: () => ({ ...given, database: rowsThatMatter(given) }) };
  const now = instantAt({ day: addDays(given.request.start, -14), time: "12:00" }, "UTC");
  return { setting, state: null, now };
}

/** A world's hash covers every row that a valid plan could use. */
function rowsThatMatter({ request, database }: Setting): unknown {
  const cities = [request.origin, ...destinationsOf(request, database)];
  const dates = datesOf(request);
  return {
    places: cities.map((city) => [
      database.lodgings(city),
      database.restaurants(city),
      database.attractions(city),
    ]),
    journeys: routesAmong(cities).map(([from, to]) => [
      database.road(from, to) ?? null,
      dates.map((date) => database.flights(from, to, date)),
    ]),
  };
}
