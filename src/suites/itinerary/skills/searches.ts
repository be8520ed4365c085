// The six searches. Each is a tool, and `folders.ts` wraps each as a skill.
import { z } from "zod";
import { type Day, readDay } from "../../../engine/dates.ts";
import { Refusal, unknownName } from "../../../engine/errors.ts";
import type { Tool } from "../../../engine/tool.ts";
import { folded, groupDigits } from "../../../engine/words.ts";
import type { LiveWorld } from "../../../engine/world.ts";
import { cellsOf, csvOf, type Table, tables } from "../data/layout.ts";
import { citiesIn, type Database, dollars, type Place } from "../data/model.ts";
import { nameable, stateNamed, statesOf } from "../data/names.ts";
import { cityIn } from "../rules/trip.ts";
import { fareOf, seats } from "../world/request.ts";
import type { Setting } from "../world/setting.ts";

export interface Search extends Tool<LiveWorld<Setting, null>> {
  /** A call that shows every argument. */
  readonly example: Readonly<Record<string, string>>;
}

export const facts = {
  used: (search: string): string => `used:${search}`,
  /** `subject` is a city, one of `subjects`, or "" for a search that found nothing. */
  listed: (search: string, subject: string): string => `${search}:${subject}`,
};

export const subjects = {
  /** One search gives the distance, and so every fare, both ways. */
  road: (from: string, to: string): string => [from, to].sort().join(" and "),
  flights: (from: string, to: string, date: Day): string => `${from} to ${to} on ${date}`,
};

/** A search that finds nothing says so in a sentence, and still counts as used. */
class Miss extends Error {}

function search<Shape extends z.ZodRawShape>(definition: {
  name: string;
  description: string;
  args: Shape;
  example: Record<keyof Shape & string, string>;
  find(
    args: z.infer<z.ZodObject<Shape>>,
    database: Database,
    show: (subject: string) => void,
  ): string;
}): Search {
  const { name, description, args, example, find } = definition;
  return {
    name,
    description,
    example,
    input: z.strictObject(args),
    run(given: z.infer<z.ZodObject<Shape>>, world) {
      const show = (subject: string): void => world.show(facts.listed(name, subject));
      let text: string;
      try {
        text = find(given, world.setting.database, show);
      } catch (error) {
        if (!(error instanceof Miss)) throw error;
        show("");
        text = error.message;
      }
      world.show(facts.used(name));
      return text.trimEnd();
    },
  };
}

const name = z.string().trim().min(1).max(200);

function knownCity(typed: string, database: Database): string {
  const city = cityIn(typed, database);
  if (database.states.has(city)) return city;
  throw new Miss(unknownName("city", typed, [...database.states.keys()]));
}

function placeSearch<Row extends Place>(
  kind: string,
  description: string,
  table: Table,
  rowsOf: (database: Database) => (city: string) => readonly Row[],
  cells: (row: Row) => (string | number)[],
): Search {
  return search({
    name: `search_${kind}`,
    description: `Lists a city's ${kind} as CSV. ${description}`,
    args: { city: name },
    example: { city: "Denver" },
    find(args, database, show) {
      const city = knownCity(args.city, database);
      const rows = nameable(rowsOf(database)(city));
      if (rows.length === 0) throw new Miss(`The database has no ${kind} in ${city}.`);
      show(city);
      return csvOf(table, rows.map(cells));
    },
  });
}

export const searches = {
  cities: search({
    name: "search_cities",
    description: "Lists the cities of a US state that the database covers, one on each line.",
    args: { state: name },
    example: { state: "Colorado" },
    find(args, database) {
      const state = stateNamed(database, args.state);
      if (!state) throw new Miss(unknownName("state", args.state, statesOf(database)));
      return citiesIn(database, state).join("\n");
    },
  }),
  lodgings: placeSearch(
    "accommodations",
    "A price is in dollars, for one unit for one night. House rules are bans: all else is allowed.",
    tables.lodgings,
    (database) => database.lodgings,
    cellsOf.lodging,
  ),
  restaurants: placeSearch(
    "restaurants",
    "The average cost is in dollars, for one person for one meal.",
    tables.restaurants,
    (database) => database.restaurants,
    cellsOf.restaurant,
  ),
  attractions: placeSearch(
    "attractions",
    "All are free to visit.",
    tables.attractions,
    (database) => database.attractions,
    cellsOf.attraction,
  ),
  roads: search({
    name: "search_driving_distance",
    description:
      "Gives the distance, time and fare from one city to another, by self-driving or by taxi.",
    args: {
      origin: name,
      destination: name,
      mode: z
        .preprocess(
          (mode) =>
            typeof mode === "string"
              ? folded(mode).replace(/^(self.?)?driving$/, "self-driving")
              : mode,
          z.enum(["self-driving", "taxi"]),
        )
        .default("self-driving"),
    },
    example: { origin: "Denver", destination: "Durango", mode: "taxi" },
    find(args, database, show) {
      const [from, to] = [knownCity(args.origin, database), knownCity(args.destination, database)];
      const [road, { mode }] = [database.road(from, to), args];
      if (!road) throw new Miss(`You cannot drive or take a taxi from ${from} to ${to}.`);
      show(subjects.road(from, to));
      const fare = `${dollars(fareOf(road, mode))} for each vehicle of up to ${seats[mode]} people`;
      return `From ${from} to ${to} by ${mode}: ${groupDigits(road.km)} km, ${road.duration}, ${fare}.`;
    },
  }),
  flights: search({
    name: "search_flights",
    description:
      "Lists the flights from one city to another on a date, as CSV. A price is in dollars, for one person.",
    args: { origin: name, destination: name, date: name.describe("Such as 2022-03-17") },
    example: { origin: "Denver", destination: "Seattle", date: "2022-03-17" },
    find(args, database, show) {
      const date = readDay(args.date);
      if (!date) throw new Refusal("Give the date in the form 2022-03-17.");
      const [from, to] = [knownCity(args.origin, database), knownCity(args.destination, database)];
      const rows = database.flights(from, to, date).map((row) => cellsOf.flight(from, to, row));
      if (rows.length === 0) throw new Miss(`No flight goes from ${from} to ${to} on ${date}.`);
      show(subjects.flights(from, to, date));
      return csvOf(tables.flights, rows);
    },
  }),
};
