// The strict rules. The task's rubric and `errandry travelplanner` both read their faults.
import { groupBy, sum } from "../../../engine/lists.ts";
import { count, listed } from "../../../engine/words.ts";
import { type Cents, type Database, dollars, type Place } from "../data/model.ts";
import {
  allows,
  destinationsOf,
  isOfType,
  isToAState,
  nightCost,
  type Request,
  serves,
} from "../world/request.ts";
import type { Plan } from "./plan.ts";
import { restaurantsOf, type Slot, type Stay, slotsOf, staysOf } from "./slots.ts";
import { readTrip, type TripDay, travels } from "./trip.ts";

interface Reading {
  readonly request: Request;
  readonly database: Database;
  readonly plan: Plan;
  readonly trip: readonly TripDay[];
  readonly slots: readonly Slot[];
  readonly stays: readonly Stay[];
  /** Of all that was found in the database. */
  readonly cost: Cents;
}

export type Rule = keyof typeof rules;

export interface Review extends Reading {
  /** Each way in which the plan breaks each rule. */
  readonly faults: Readonly<Record<Rule, readonly string[]>>;
}

export function review(plan: Plan, request: Request, database: Database): Review {
  const trip = readTrip(plan.days, request, database);
  const [slots, stays] = [slotsOf(trip, request), staysOf(trip, request)];
  const cost = sum([
    ...trip.map(({ leg }) => leg?.cost ?? 0),
    ...restaurantsOf(trip).map(({ price }) => price * request.people),
    ...stays.map(({ lodging, nights }) => nightCost(lodging, request.people) * nights),
  ]);
  const reading = { request, database, plan, trip, slots, stays, cost };
  const faults = Object.entries(rules).map(([rule, faultsIn]) => [rule, faultsIn(reading)]);
  return { ...reading, faults: Object.fromEntries(faults) };
}

export function brokenRules({ faults }: Review): Rule[] {
  return (Object.keys(faults) as Rule[]).filter((rule) => faults[rule].length > 0);
}

export function quoted(text: string): string {
  return JSON.stringify(text.length > 90 ? `${text.slice(0, 90)}…` : text);
}

function when(isBroken: unknown, fault: string): string[] {
  return isBroken ? [fault] : [];
}

function routeFaults({ trip, request, database }: Reading): string[] {
  const { origin, destination, days } = request;
  const allowed = destinationsOf(request, database);
  const wanted = isToAState(request) ? `a city to visit in ${destination}` : destination;
  const faults = trip.flatMap((day, index) => {
    const { number, from, to } = day;
    const woke = trip[index - 1]?.to ?? origin;
    const isRevisit = travels(day) && trip.slice(0, index).some((earlier) => earlier.to === to);
    const isLast = number === days;
    return [
      ...when(from !== woke, `day ${number} starts in ${quoted(from)}, not in ${quoted(woke)}`),
      ...when(isLast && to !== origin, `the trip ends in ${quoted(to)}, not in ${origin}`),
      ...when(
        !isLast && !allowed.includes(to),
        `day ${number} ends in ${quoted(to)}, not ${wanted}`,
      ),
      ...when(!isLast && isRevisit, `day ${number} goes back to ${quoted(to)}`),
    ];
  });
  return [...faults, ...when(trip.length < days, `the plan stops before day ${days}`)];
}

function cityCountFaults({ trip, request: { origin, cityCount } }: Reading): string[] {
  const cities = trip.flatMap(({ from, to }) => [from, to]).filter((city) => city !== origin);
  const { size } = new Set(cities);
  return when(size !== cityCount, `it visits ${count(size, "city", "cities")}, not ${cityCount}`);
}

function legFaults(day: TripDay): string[] {
  const { number, date, leg } = day;
  if (!leg || leg.cost !== undefined) return [];
  const opening = `day ${number}: ${quoted(leg.text)}`;
  if (!travels(day)) return [`${opening} is no journey between cities, so it should be "-"`];
  if (!leg.mode) return [`${opening} is not a flight, self-driving or a taxi`];
  return leg.mode === "flight"
    ? [`${opening} names no flight on that route on ${date}`]
    : [`${opening} has no road that takes under a day`];
}

function misplacement({ day, field, cities, entry }: Slot): string[] {
  const place = entry?.place;
  if (!place || cities.includes(place.city)) return [];
  if (cities.length === 0) return [`day ${day.number} ends at home, so its ${field} should be "-"`];
  const wanted = listed(cities.map(quoted), "or");
  return [`day ${day.number} ${field}: ${quoted(place.name)} is in ${place.city}, not ${wanted}`];
}

function repeatsIn(places: readonly Place[]): string[] {
  return [...groupBy(places, (place) => place)]
    .filter(([, visits]) => visits.length > 1)
    .map(([{ name, city }, visits]) => `${quoted(name)} in ${city} appears ${visits.length} times`);
}

type StayRule = (stay: Stay, request: Request) => string | false;

/** What is wrong with one stay, if anything. */
export const stayRules = {
  "minimum-nights": ({ lodging: { minimumNights }, nights }) =>
    nights < minimumNights && `needs ${minimumNights} nights in a row, and has ${nights}`,
  "house-rule": ({ lodging }, { houseRule }) =>
    !allows(lodging, houseRule) && `says "No ${houseRule}"`,
  "room-type": ({ lodging }, { roomWish }) =>
    !isOfType(lodging, roomWish) &&
    `is listed as "${lodging.roomType}"; the wish was "${roomWish}"`,
} satisfies Record<string, StayRule>;

function ofStays(rule: StayRule): (reading: Reading) => string[] {
  return ({ stays, request }) =>
    stays.flatMap((stay) => {
      const fault = rule(stay, request);
      return when(fault, `${quoted(stay.lodging.name)} in ${stay.lodging.city} ${fault}`);
    });
}

const rules = {
  form: ({ plan }) => [...plan.problems],
  gaps: ({ trip, slots }) => [
    ...trip.flatMap((day) => when(travels(day) && !day.leg, `day ${day.number} has no transport`)),
    ...slots.flatMap(({ day, field, entry }) => when(!entry, `day ${day.number} has no ${field}`)),
  ],
  route: routeFaults,
  "city-count": cityCountFaults,
  "unknown-legs": ({ trip }) => trip.flatMap(legFaults),
  "misplaced-legs": ({ trip }) =>
    trip.flatMap(({ number, leg }) =>
      when(leg?.isElsewhere, `day ${number}: transportation and current_city name other cities`),
    ),
  "unknown-places": ({ slots }) =>
    slots.flatMap(({ day, field, entry }) =>
      entry && !entry.place
        ? [`day ${day.number} ${field}: the database has no ${quoted(entry.text)}`]
        : [],
    ),
  "misplaced-places": ({ slots }) => slots.flatMap(misplacement),
  "repeated-restaurants": ({ trip }) => repeatsIn(restaurantsOf(trip)),
  "repeated-attractions": ({ trip }) =>
    repeatsIn(trip.flatMap(({ sights }) => sights.flatMap(({ place }) => place ?? []))),
  "minimum-nights": ofStays(stayRules["minimum-nights"]),
  "house-rule": ofStays(stayRules["house-rule"]),
  "room-type": ofStays(stayRules["room-type"]),
  cuisines({ trip, request: { cuisines, origin } }) {
    // A restaurant that the party could not have reached that day serves them nothing.
    const away = trip.flatMap((day) =>
      restaurantsOf([day]).filter(
        ({ city }) => city !== origin && [day.from, day.to].includes(city),
      ),
    );
    return cuisines
      .filter((cuisine) => !away.some((restaurant) => serves(restaurant, cuisine)))
      .map((cuisine) => `no meal outside ${origin} is at a restaurant that serves ${cuisine}`);
  },
  "mixed-modes"({ trip }) {
    const modes = new Set(trip.flatMap(({ leg }) => leg?.mode ?? []));
    return when(modes.has("self-driving") && modes.size > 1, `it mixes ${listed([...modes])}`);
  },
  "banned-mode": ({ trip, request: { banned } }) =>
    trip.flatMap(({ number, leg }) =>
      when(banned && leg?.mode === banned, `day ${number} goes by ${banned}, which was ruled out`),
    ),
  budget: ({ cost, request: { budget } }) =>
    when(cost > budget, `it costs ${dollars(cost)}, and the budget is ${dollars(budget)}`),
} satisfies Record<string, (reading: Reading) => string[]>;
