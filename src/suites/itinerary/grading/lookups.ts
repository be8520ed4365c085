// What a plan takes from the database, and whether a search showed it to the agent.
import type { Place } from "../data/model.ts";
import { restaurantsOf } from "../rules/slots.ts";
import type { TripDay } from "../rules/trip.ts";
import { facts, type Search, searches, subjects } from "../skills/searches.ts";
import { type Judged, marked } from "./marking.ts";

interface Lookup {
  readonly search: Search;
  readonly subject: string;
  readonly what: string;
}

function citiesOf(places: readonly Place[], search: Search, kind: string): Lookup[] {
  const cities = [...new Set(places.map(({ city }) => city))];
  return cities.map((city) => ({ search, subject: city, what: `the ${kind} of ${city}` }));
}

function fareOf({ from, to, date, leg }: TripDay): Lookup[] {
  if (leg?.cost === undefined) return [];
  const [search, subject] = leg.flight
    ? [searches.flights, subjects.flights(from, to, date)]
    : [searches.roads, subjects.road(from, to)];
  return [{ search, subject, what: `the fare from ${from} to ${to}` }];
}

const lookups = {
  lodgings: (trip) =>
    citiesOf(
      trip.flatMap(({ lodging }) => lodging?.place ?? []),
      searches.lodgings,
      "accommodations",
    ),
  restaurants: (trip) => citiesOf(restaurantsOf(trip), searches.restaurants, "restaurants"),
  attractions: (trip) =>
    citiesOf(
      trip.flatMap(({ sights }) => sights.flatMap(({ place }) => place ?? [])),
      searches.attractions,
      "attractions",
    ),
  fares: (trip) => trip.flatMap(fareOf),
} satisfies Record<string, (trip: readonly TripDay[]) => Lookup[]>;

export type Source = keyof typeof lookups;

function wasShown({ search, subject }: Lookup, { shown }: Judged): boolean {
  if (shown.has(facts.listed(search.name, subject))) return true;
  // Logs of revision 1 say that a journey was searched for, but not which.
  const isOfJourneys = search === searches.roads || search === searches.flights;
  return (
    isOfJourneys &&
    shown.has(facts.used(search.name)) &&
    ![...shown].some((fact) => fact.startsWith(facts.listed(search.name, "")))
  );
}

/** In words, what the plan takes from a source without having seen it. */
export function unseenIn(source: Source, outcome: Judged): string[] {
  return lookups[source](marked(outcome).trip)
    .filter((lookup) => !wasShown(lookup, outcome))
    .map(({ what }) => what);
}

export function shareSeen(source: Source, outcome: Judged): number {
  const { length } = lookups[source](marked(outcome).trip);
  return length > 0 ? 1 - unseenIn(source, outcome).length / length : 1;
}
