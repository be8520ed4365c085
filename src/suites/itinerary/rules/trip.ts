// Finds what a plan's words stand for in the database. Labels such as "Italian at", "Pet-friendly"
// and "(Ohio)" are read past, and never believed.
import { addDays, type Day } from "../../../engine/dates.ts";
import type {
  Attraction,
  Cents,
  Database,
  Flight,
  Lodging,
  Place,
  Restaurant,
} from "../data/model.ts";
import { cityNamed, placeNamed } from "../data/names.ts";
import { type Mode, type Request, roadCost } from "../world/request.ts";
import { type DayText, isNothing, type Meal, meals } from "./plan.ts";

export interface Entry<Kind extends Place = Place> {
  readonly text: string;
  /** Missing if the database has no such place. */
  readonly place?: Kind;
}

export interface Leg {
  readonly text: string;
  readonly mode?: Mode;
  readonly flight?: Flight;
  /** For the whole party. Missing if the database has no such journey. */
  readonly cost?: Cents;
  /** Whether its words name other cities than the day's. */
  readonly isElsewhere: boolean;
}

export interface TripDay {
  readonly number: number;
  readonly date: Day;
  /** Where the day starts and ends. A name that is no city stays as it was written. */
  readonly from: string;
  readonly to: string;
  readonly leg?: Leg;
  readonly meals: Readonly<Partial<Record<Meal, Entry<Restaurant>>>>;
  readonly sights: readonly Entry<Attraction>[];
  readonly lodging?: Entry<Lodging>;
}

type Journey = readonly [from: string, to: string];

export function travels({ from, to }: Pick<TripDay, "from" | "to">): boolean {
  return from !== to;
}

export function readTrip(
  days: readonly DayText[],
  request: Request,
  database: Database,
): TripDay[] {
  return days.map((text, index) => {
    const [from, to] = citiesOf(text, database);
    const day = { number: index + 1, date: addDays(request.start, index), from, to };
    const entry = <Kind extends Place>(
      rowsIn: (city: string) => readonly Kind[],
      text: string,
    ) => ({
      text,
      place: findPlace(text, [to, from], rowsIn, database),
    });
    const sights = (text.attraction ?? "").split(";").filter((piece) => !isNothing(piece));
    return {
      ...day,
      leg: text.transportation ? readLeg(text.transportation, day, request, database) : undefined,
      meals: Object.fromEntries(
        meals.flatMap((meal) =>
          text[meal] ? [[meal, entry(database.restaurants, text[meal])]] : [],
        ),
      ),
      sights: sights.map((piece) => entry(database.attractions, piece.trim())),
      lodging: text.accommodation ? entry(database.lodgings, text.accommodation) : undefined,
    };
  });
}

/** "Toledo(Ohio)", "Toledo, OH" and "Toledo - 9 hours" are all Toledo. */
export function cityIn(text: string, database: Database): string {
  const [name = ""] = text.split(/[,(;|]|\s[-–—]\s/);
  return (
    cityNamed(database, text) ?? cityNamed(database, name.replace(/\.\s*$/, "")) ?? name.trim()
  );
}

function journeyIn(text: string, database: Database): Journey | undefined {
  const spaced = text.replace(/\s*(→|->)\s*/, " to ").replace(/\s+/g, " ");
  const [, from, to] = spaced.match(/\bfrom (.+?) to (.+)/i) ?? [];
  return from && to ? [cityIn(from, database), cityIn(to, database)] : undefined;
}

/** A day may name just one end of its journey, if its transport names both. */
function citiesOf(
  { current_city = "", transportation = "" }: DayText,
  database: Database,
): Journey {
  const stated = journeyIn(current_city.replace(/^(from\s)?/i, "from "), database);
  if (stated) return stated;
  const city = cityIn(current_city, database);
  const journey = journeyIn(transportation, database);
  return journey?.includes(city) ? journey : [city, city];
}

/** The first mode named is meant, unless it is named only to be ruled out. */
function modeIn(text: string): Mode | undefined {
  const [, flight, taxi, drive] =
    text.match(/(?<!\bno (?:self-)?)\b(?:(flight)|(taxi)|(driv(?:e|ing)\b))/i) ?? [];
  if (flight) return "flight";
  if (taxi) return "taxi";
  return drive ? "self-driving" : undefined;
}

function readLeg(
  text: string,
  { from, to, date }: Pick<TripDay, "from" | "to" | "date">,
  { people }: Request,
  database: Database,
): Leg {
  const mode = modeIn(text);
  const [start, end] = journeyIn(text, database) ?? [from, to];
  const leg = { text, mode, isElsewhere: start !== from || end !== to };
  if (mode === "flight") {
    const number = text.match(/\b[a-z]+\d+\b/i)?.[0].toUpperCase();
    const flight = database.flights(start, end, date).find((each) => each.number === number);
    return { ...leg, flight, cost: flight && flight.price * people };
  }
  const road = database.road(start, end);
  return { ...leg, cost: mode && road && roadCost(road, mode, people) };
}

const labels = [/^[^;]{1,60}?\sat\s/i, /^[\p{L} -]{1,30}?[ -]friendly:?\s/iu];

/** The text as it stands comes first, since real names have "at" and brackets too. */
function namesIn(text: string): string[] {
  const unlabelled = [text, ...labels.map((label) => text.replace(label, ""))];
  return [...unlabelled, ...unlabelled.map((name) => name.replace(/\([^()]*\)\s*$/, ""))];
}

/** A place with no city is looked for in the day's cities. */
function findPlace<Kind extends Place>(
  text: string,
  cities: readonly string[],
  rowsIn: (city: string) => readonly Kind[],
  database: Database,
): Kind | undefined {
  // A state may follow the city, so the city is after one of the last two commas outside brackets.
  const masked = text.replace(/\([^()]*\)/g, (note) => " ".repeat(note.length));
  const commas = [...masked.matchAll(/,/g)].map(({ index }) => index).slice(-2);
  const readings = [
    ...commas.reverse().map((at) => [text.slice(0, at), cityIn(text.slice(at + 1), database)]),
    ...cities.map((city) => [text, city]),
  ] as [name: string, city: string][];
  for (const [written, city] of readings) {
    for (const name of namesIn(written.trim())) {
      const place = placeNamed(rowsIn(city), name);
      if (place) return place;
    }
  }
  return undefined;
}
