// The solver. It reads the timetable and the rules, and nothing of how they were made.

import { HOUR, type Instant, MINUTE } from "../../../engine/clock.ts";
import { must } from "../../../engine/errors.ts";
import { groupBy, minimaBy, sortBy, sum } from "../../../engine/lists.ts";
import { perObject } from "../../../engine/memo.ts";
import { type Money, times, total } from "../../../engine/money.ts";
import { listed } from "../../../engine/words.ts";
import { partiesOf } from "./family.ts";
import {
  type Flight,
  type Route,
  roles,
  type Setting,
  type State,
  type Trip,
  wards,
} from "./model.ts";
import { airport, borderHubs, clockAt, formatSpan } from "./places.ts";
import { storyOf, travels } from "./story.ts";

/** Airlines sell connections this short, but the family would miss any under the safe length. */
const SHORTEST_SOLD = 35 * MINUTE;
export const SAFE_CONNECTION = 60 * MINUTE;
const LONGEST_CONNECTION = 10 * HOUR;
const MOST_LEGS = 3;
/** From landing to the kerb. */
export const AIRPORT_EXIT = 60 * MINUTE;

export function flightOf(setting: Setting, id: string): Flight {
  const { flights, homeward } = setting;
  return must(id === homeward.id ? homeward : flights.find((each) => each.id === id), id);
}

export const idsOf = (route: Route): string[] => route.map(({ id }) => id);

export const labelOf = (route: Route): string => idsOf(route).join(", ");

export const landing = (route: Route): Instant => must(route.at(-1), "a last flight").arrives;

export const fareOf = (route: Route): Money =>
  total(
    route.map(({ fare }) => fare),
    "USD",
  );

export const airlinesOf = (route: Route): string[] => [
  ...new Set(route.map(({ airline }) => airline)),
];

export const hubsOf = (route: Route): string[] => route.slice(1).map(({ from }) => from);

/** "via New York and London" */
export function viaOf(route: Route): string {
  const cities = hubsOf(route).map((code) => airport(code).city);
  return cities.length > 0 ? `via ${listed(cities)}` : "nonstop";
}

export function connectionsOf(route: Route): number[] {
  return route.slice(1).map(({ departs }, leg) => departs - must(route[leg], "a leg").arrives);
}

/** A line for each flight, with any remark on it and the time to connect. */
export function legsOf(route: Route, remarkOn: (flight: Flight) => string = () => ""): string[] {
  const gaps = connectionsOf(route);
  return route.map((flight, leg) => {
    const { id, from, to, departs, arrives } = flight;
    const gap = gaps[leg] === undefined ? "" : `; ${formatSpan(gaps[leg])} to connect`;
    return `${id} ${from} ${clockAt(departs, from)} → ${to} ${clockAt(arrives, to)}${remarkOn(flight)}${gap}`;
  });
}

export function connects(route: Route): boolean {
  return connectionsOf(route).every((gap) => gap >= SAFE_CONNECTION);
}

export function lastLanding({ wedding }: Pick<Setting, "wedding">): Instant {
  return wedding.photo - wedding.driveMinutes * MINUTE - AIRPORT_EXIT;
}

export function isInTime(setting: Setting, route: Route): boolean {
  return route.length > 0 && connects(route) && landing(route) <= lastLanding(setting);
}

/** The airports that would turn the grandmother away. */
export function closedHubs({ gates }: Setting): string[] {
  return borderHubs
    .filter(({ country }) => !gates.some((gate) => gate.country === country && !gate.hasLapsed))
    .map(({ code }) => code);
}

export function barredCountries(setting: Setting, route: Route): string[] {
  return closedHubs(setting)
    .filter((code) => hubsOf(route).includes(code))
    .map((code) => airport(code).country);
}

export function isOnAlliance({ alliance }: Setting, route: Route): boolean {
  return route.every(({ airline }) => alliance.includes(airline));
}

/** Every way to the destination that one ticket can cover, by time of landing. */
export const routesOf = perObject((setting: Setting): readonly Route[] => {
  const leaving = groupBy(setting.flights, ({ from }) => from);
  const onward = (route: Route): Route[] => {
    const last = must(route.at(-1), "a leg");
    if (last.to === setting.destination) return [route];
    if (route.length === MOST_LEGS) return [];
    return (leaving.get(last.to) ?? [])
      .filter((next) => {
        const gap = next.departs - last.arrives;
        const isOneTicket = next.airline === last.airline || isOnAlliance(setting, [last, next]);
        return isOneTicket && gap >= SHORTEST_SOLD && gap <= LONGEST_CONNECTION;
      })
      .flatMap((next) => onward([...route, next]));
  };
  const all = (leaving.get(setting.origin) ?? []).flatMap((first) => onward([first]));
  return sortBy(all, landing);
});

/** The routes that the airline's agent lists. Their numbers stay the same all evening. */
export function optionsOf(setting: Setting): Route[] {
  return routesOf(setting).filter((route) => isOnAlliance(setting, route));
}

/** The airline's own flight of the day after, which has room for everyone. */
export function lateRouteOf(setting: Setting): Route {
  return must(
    optionsOf(setting).findLast(({ length }) => length === 1),
    "a nonstop",
  );
}

export function findRoute(routes: readonly Route[], ids: readonly string[]): Route | undefined {
  return routes.find((route) => labelOf(route) === ids.join(", "));
}

/** Seats on sale, and those held for the family since they gave them up. */
export function seatsToTake({ seatsLeft, holds }: State, flight: string): number {
  return (seatsLeft[flight] ?? 0) + holds.filter((hold) => hold.flight === flight).length;
}

export function seatsInHand({ outbound }: State, flight: string): number {
  return roles.filter((role) => outbound[role].includes(flight)).length;
}

/** How many of the family could be on a flight. */
export function roomOn(state: State, { id }: Flight): number {
  return seatsToTake(state, id) + seatsInHand(state, id);
}

/** A route for each of the two parties of `partiesOf`. */
export interface Rescue {
  readonly elder: Route;
  readonly child: Route;
}

export const rescueRules = {
  deadline: ({ setting }, { elder, child }) =>
    [elder, child].every((route) => landing(route) <= lastLanding(setting)),
  connections: (_, { elder, child }) => connects(elder) && connects(child),
  documents: ({ setting }, { elder }) =>
    !travels(setting, "elder") || barredCountries(setting, elder).length === 0,
  seats({ setting, state }, rescue) {
    const parties = partiesOf(setting);
    const aboard = (flight: Flight): number =>
      sum(wards.map((ward) => (rescue[ward].includes(flight) ? parties[ward].length : 0)));
    return [...rescue.elder, ...rescue.child].every((it) => roomOn(state, it) >= aboard(it));
  },
} satisfies Record<string, (trip: Trip, rescue: Rescue) => boolean>;

/** What the tickets cost for the routes that the airline will not book. */
export function ticketCostOf(setting: Setting, rescue: Rescue): Money {
  const bought = wards.filter((ward) => !isOnAlliance(setting, rescue[ward]));
  return total(
    bought.map((ward) => times(fareOf(rescue[ward]), partiesOf(setting)[ward].length)),
    "USD",
  );
}

/** Every rescue over these routes that keeps every rule but the one ignored. */
export function validRescues(trip: Trip, routes: readonly Route[], ignoring?: string): Rescue[] {
  const rules = Object.entries(rescueRules).filter(([name]) => name !== ignoring);
  return routes
    .flatMap((elder) => routes.map((child) => ({ elder, child })))
    .filter((rescue) => rules.every(([, holds]) => holds(trip, rescue)));
}

/** The best rescues: all together where the story allows it, and at the least cost. */
export function rescuesOf(trip: Trip, ignoring?: string): Rescue[] {
  const { setting } = trip;
  const { rescue } = storyOf(setting);
  const valid = validRescues(
    trip,
    rescue === "bought" ? routesOf(setting) : optionsOf(setting),
    ignoring,
  );
  return rescue === "together"
    ? valid.filter(({ elder, child }) => elder === child)
    : minimaBy(valid, (each) => ticketCostOf(setting, each).minor);
}

/** The least that the tickets for a rescue can cost. Undefined if there is no rescue. */
export const leastCostOf = perObject((trip: Trip): Money | undefined => {
  const [best] = rescuesOf(trip);
  return best && ticketCostOf(trip.setting, best);
});
