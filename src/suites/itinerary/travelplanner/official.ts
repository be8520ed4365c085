// What TravelPlanner's evaluator (commit da7c1d4) says of a plan, loopholes and bugs included, so
// that scores compare with published ones. Nothing here is meant to be right: see rules/ for that.
import { sum } from "../../../engine/lists.ts";
import { capitalised } from "../../../engine/words.ts";
import type { LoadedDatabase } from "../data/load.ts";
import type { Cents, Lodging, Place, Restaurant } from "../data/model.ts";
import { isOfType, isToAState, nightCost, type Request, roadCost } from "../world/request.ts";
import {
  Crash,
  citiesOf,
  entriesOf,
  fieldOf,
  flightNumberIn,
  isBlank,
  legIn,
  meals,
  nameAndCity,
  type RawDay,
  sightsOf,
  textOf,
  withoutState,
} from "./official-text.ts";
import type { CommonsenseCheck, HardCheck, Judgement } from "./verdicts.ts";

interface Case {
  readonly request: Request;
  readonly database: LoadedDatabase;
  readonly days: readonly RawDay[];
}

const PADDING = "You don't need to fill in the information for this or later days.";

/** Where the evaluator would stop with an exception, the check fails and `error` says why. */
export function judgeOfficially(
  plan: readonly unknown[],
  request: Request,
  database: LoadedDatabase,
): Judgement {
  const days = plan.slice(0, request.days).map((day): RawDay => Object(day));
  const given = { request, database, days };
  const crashes: string[] = [];
  const surviving = <Result>(work: (given: Case) => Result): Result | null => {
    try {
      return work(given);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      crashes.push(error.message);
      return null;
    }
  };
  const cost = surviving(totalCost);
  crashes.length = 0;
  return {
    cost,
    crashes,
    passes: (check) => surviving(checks[check]) ?? false,
  };
}

/** Any part of a name will do, and the first row that holds it is taken. */
function matches<Kind extends Place>(
  rowsIn: (city: string) => readonly Kind[],
  entry: string,
): Kind[] {
  const { name, city } = nameAndCity(entry);
  return rowsIn(city).filter((row) => row.name.includes(name));
}

function lodgingsOf({ days, database }: Case): Lodging[] {
  return days
    .flatMap((day) => (fieldOf(day, "accommodation") ? entriesOf(day, ["accommodation"]) : []))
    .flatMap((entry) => matches(database.lodgings, entry).slice(0, 1));
}

/** The day's meals, where a missing key is a crash. */
function mealsOf(day: RawDay): string[] {
  for (const meal of meals) fieldOf(day, meal);
  return entriesOf(day, meals);
}

function transportOf(day: RawDay): string | undefined {
  fieldOf(day, "transportation");
  return entriesOf(day, ["transportation"])[0];
}

function restaurantAt({ database }: Case, entry: string): Restaurant[] {
  return matches(database.restaurants, entry).slice(0, 1);
}

/** Raw strings are compared, so a space more makes another place. */
function areDistinct(entries: readonly string[]): boolean {
  return new Set(entries).size === entries.length;
}

function runsOf<Item>(items: readonly Item[]): { item: Item; from: number; length: number }[] {
  const starts = [...items.keys()].filter((at) => at === 0 || items[at] !== items[at - 1]);
  return starts.map((from, index) => ({
    item: items[from] as Item,
    from,
    length: (starts[index + 1] ?? items.length) - from,
  }));
}

function leavesOrigin({ days: [first = {}], request }: Case): boolean {
  const cities = citiesOf(first);
  return cities.length === 1 || cities[0] === request.origin;
}

function isReasonableRoute(given: Case): boolean {
  if (!leavesOrigin(given)) return false;
  const { request, database, days } = given;
  const cities = days.flatMap(citiesOf);
  const isInner = (at: number): boolean => at > 0 && at < cities.length - 1;
  const isUnbroken = runsOf(cities).every(
    ({ item, from, length }) => !isInner(from) || (length > 1 && cities.indexOf(item) === from),
  );
  // A three-day trip may go anywhere.
  const isInPlace = (city: string, at: number): boolean =>
    isInner(at) && isToAState(request)
      ? database.states.get(city) === request.destination
      : database.states.has(city);
  return cities[0] === cities.at(-1) && cities.length >= 3 && isUnbroken && cities.every(isInPlace);
}

function keepsMinimumNights({ days, database }: Case): boolean {
  if (!days.every((day) => "accommodation" in day)) return false;
  return runsOf(days.map((day) => day.accommodation)).every(({ item, length }) => {
    const [only, ...others] = isBlank(item) ? [] : matches(database.lodgings, textOf(item));
    return !only || others.length > 0 || length >= only.minimumNights;
  });
}

function modesAgree({ days }: Case): boolean {
  if (!transportOf(days[0] ?? {})) return false;
  const modes = days
    .flatMap((day) => entriesOf(day, ["transportation"]))
    .map((text) => ["taxi", "self-driving", "flight"].find((m) => text.toLowerCase().includes(m)));
  return !modes.includes("self-driving") || !(modes.includes("flight") || modes.includes("taxi"));
}

function isInCurrentCity(day: RawDay): boolean {
  const named = citiesOf(day);
  // A day in one city is tested against that city's letters.
  const cities = named.length > 1 ? named : [...named.join("")];
  const holds = (text: string) => (city: string) => text.includes(city);
  return (
    entriesOf(day, ["transportation"]).every((text) => cities.every(holds(text))) &&
    [...entriesOf(day, meals), ...sightsOf(day)].every((text) => cities.some(holds(text))) &&
    entriesOf(day, ["accommodation"]).every((text) => text.includes(textOf(cities.at(-1))))
  );
}

/** A flight may be on any date, and a mode that is not recognised needs nothing. */
function isRealLeg(day: RawDay, database: LoadedDatabase): boolean {
  const text = transportOf(day);
  if (!text) return true;
  const [from, to] = legOf(day, text) ?? [];
  if (/flight number/i.test(text)) {
    const flights = database.flightsOnAnyDate(textOf(from), textOf(to));
    const number = flightNumberIn(text);
    return flights.some((flight) => flight.number === number);
  }
  return !/self-driving|taxi/i.test(text) || database.road(from ?? "", to ?? "") !== undefined;
}

function legOf(day: RawDay, text: string): string[] | undefined {
  return (legIn(text) ?? legIn(textOf(fieldOf(day, "current_city"))))?.map(withoutState);
}

function isInSandbox({ days, database }: Case): boolean {
  const areIn = (rowsIn: (city: string) => readonly Place[], entries: string[]): boolean =>
    entries.every((entry) => matches(rowsIn, entry).length > 0);
  return days.every(
    (day) =>
      isRealLeg(day, database) &&
      areIn(database.restaurants, entriesOf(day, meals)) &&
      areIn(database.attractions, sightsOf(day)) &&
      areIn(database.lodgings, entriesOf(day, ["accommodation"])),
  );
}

function isWhole(given: Case): boolean {
  const { days, request } = given;
  const written = days.filter(
    (day) => Object.keys(day).length > 0 && fieldOf(day, "current_city") !== PADDING,
  );
  if (written.length !== request.days || !leavesOrigin(given)) return false;
  const visited = new Set(days.flatMap(citiesOf).filter((city) => city !== request.origin));
  const filled = days.flatMap(Object.values).filter((value) => value && value !== "-");
  return (
    visited.size === request.cityCount &&
    days.every((day, index) => isWholeDay(day, index === request.days - 1)) &&
    filled.length >= 3 * request.days
  );
}

function isWholeDay(day: RawDay, isLast: boolean): boolean {
  const city = textOf(day.current_city);
  const required = [
    ...(/from |to /.test(city) ? ["transportation"] : []),
    ...(/from | to /.test(city) ? [] : ["attraction"]),
    ...(/from /.test(city) ? [] : meals),
    ...(isLast ? [] : ["accommodation"]),
  ];
  return (
    ["transportation", ...meals, "attraction", "accommodation"].every((key) => key in day) &&
    !required.some((key) => isBlank(day[key]))
  );
}

function legCost(day: RawDay, { request: { people }, database }: Case): Cents {
  const text = transportOf(day);
  const [from, to] = (text && legOf(day, text)) || [];
  if (!text || from === undefined || to === undefined) return 0;
  if (/flight number/i.test(text)) {
    return (database.flightNumbered(flightNumberIn(text))?.price ?? 0) * people;
  }
  if (!/self-driving|taxi/i.test(text)) return 0;
  const road = database.road(from, to);
  if (!road) throw new Crash(`there is no fare from ${from} to ${to}`);
  return roadCost(road, /self-driving/i.test(text) ? "self-driving" : "taxi", people);
}

/** Whatever is not found is free. */
function totalCost(given: Case): Cents {
  const { days, request } = given;
  const restaurants = days.flatMap(mealsOf).flatMap((entry) => restaurantAt(given, entry));
  return sum([
    ...days.map((day) => legCost(day, given)),
    ...restaurants.map(({ price }) => price * request.people),
    ...lodgingsOf(given).map((lodging) => nightCost(lodging, request.people)),
  ]);
}

/** A meal at home hides that day's later meals too. */
function coversCuisines(given: Case): boolean {
  const { origin, cuisines } = given.request;
  const menus = given.days
    .flatMap((day) => {
      const eaten = mealsOf(day);
      const atHome = eaten.findIndex((entry) => nameAndCity(entry).city === origin);
      return atHome < 0 ? eaten : eaten.slice(0, atHome);
    })
    .flatMap((entry) => restaurantAt(given, entry))
    .map((restaurant) => restaurant.cuisines.join(", "));
  return cuisines.every((cuisine) => menus.some((menu) => menu.includes(cuisine)));
}

const checks: Readonly<Record<CommonsenseCheck | HardCheck, (given: Case) => boolean>> = {
  is_reasonable_visiting_city: isReasonableRoute,
  is_valid_restaurants: ({ days }) => areDistinct(days.flatMap((day) => entriesOf(day, meals))),
  is_valid_attractions: ({ days }) => areDistinct(days.flatMap(sightsOf)),
  is_valid_accommodation: keepsMinimumNights,
  is_valid_transportation: modesAgree,
  is_valid_information_in_current_city: ({ days }) => days.every(isInCurrentCity),
  is_valid_information_in_sandbox: isInSandbox,
  is_not_absent: isWhole,
  valid_cuisine: coversCuisines,
  valid_room_rule: (given) =>
    lodgingsOf(given).every((each) => !each.houseRules.includes(`No ${given.request.houseRule}`)),
  // Only the capitalised word is banned.
  valid_transportation: ({ days, request }) =>
    !days.some((day) => transportOf(day)?.includes(capitalised(request.banned ?? ""))),
  valid_room_type: (given) =>
    lodgingsOf(given).every((lodging) => isOfType(lodging, given.request.roomWish)),
  valid_cost: (given) => totalCost(given) <= given.request.budget,
};
