// The solver. It reads the timetable and the rules, and nothing of how they were made.

import { HOUR, type Instant, MINUTE } from "../../../engine/clock.ts";
import { must } from "../../../engine/errors.ts";
import { groupBy, sortBy } from "../../../engine/lists.ts";
import { perObject } from "../../../engine/memo.ts";
import { type Money, total } from "../../../engine/money.ts";
import { listed } from "../../../engine/words.ts";
import { type Flight, type Route, roles, type Setting, type State, type Trip } from "./model.ts";
import { airport, borderHubs, clockAt, formatSpan } from "./places.ts";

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

/** A route for the grandmother and a parent, and one for the child and the other parent. */
export interface Rescue {
  readonly elder: Route;
  readonly child: Route;
}

export const rescueRules = {
  deadline: ({ setting }, { elder, child }) =>
    [elder, child].every((route) => landing(route) <= lastLanding(setting)),
  connections: (_, { elder, child }) => connects(elder) && connects(child),
  documents: ({ setting }, { elder }) => barredCountries(setting, elder).length === 0,
  seats: ({ state }, { elder, child }) =>
    [...elder, ...child].every(
      (flight) =>
        roomOn(state, flight) >= (elder.includes(flight) && child.includes(flight) ? 4 : 2),
    ),
} satisfies Record<string, (trip: Trip, rescue: Rescue) => boolean>;

/** Every rescue over these routes that keeps every rule but the one ignored. */
export function rescuesOf(
  trip: Trip,
  routes: readonly Route[] = optionsOf(trip.setting),
  ignoring?: string,
): Rescue[] {
  const rules = Object.entries(rescueRules).filter(([name]) => name !== ignoring);
  return routes
    .flatMap((elder) => routes.map((child) => ({ elder, child })))
    .filter((rescue) => rules.every(([, holds]) => holds(trip, rescue)));
}
