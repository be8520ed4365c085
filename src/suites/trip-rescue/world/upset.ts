// The second cancellation, which undoes the first rescue.
import type { Draft } from "immer";
import { must } from "../../../engine/errors.ts";
import type { Surroundings } from "../../../engine/world.ts";
import { type Bookings, journeyOf } from "./bookings.ts";
import { noteChange, release, take } from "./inventory.ts";
import type { Route, Setting, State } from "./model.ts";
import { flightOf, idsOf, labelOf, lateRouteOf } from "./routes.ts";
import { travellersOf } from "./story.ts";

/** The fact that the airline's mail about it has been opened. */
export const UPSET_NOTICE = "second-cancellation";

export const isStruck = ({ setting, state }: Bookings, flight: string): boolean =>
  state.stranded !== undefined && flight === setting.upset?.route[0];

/** The airline puts its passengers on the flight that suits it, and holds better seats in silence. */
export function cancelAgain(state: Draft<State>, around: Surroundings<Setting>): void {
  const { setting, now } = around;
  const { upset } = setting;
  if (!upset || now < upset.at || state.stranded) return;
  const flight = must(upset.route[0], "a first flight");
  const stranded = travellersOf(setting).filter((role) =>
    idsOf(journeyOf({ setting, state }, role)).includes(flight),
  );
  for (const purchase of state.purchases) purchase.isVoid ||= purchase.flights.includes(flight);
  for (const role of travellersOf(setting).filter((it) => state.outbound[it].includes(flight))) {
    for (const id of state.outbound[role]) release(state, id, now);
    state.outbound[role] = idsOf(lateRouteOf(setting));
    for (const id of state.outbound[role]) take(state, id);
  }
  state.stranded = stranded;
  state.holds = [
    ...state.holds.filter((hold) => hold.flight !== flight),
    ...stranded.flatMap(() => upset.relief.map((id) => ({ flight: id, until: upset.heldUntil }))),
  ];
  if (stranded.length > 0) noteChange(state, around);
}

const routeOf = (setting: Setting, ids: readonly string[]): Route =>
  ids.map((id) => flightOf(setting, id));

/** What those who are rescued on this route fly in the end. */
export function afterUpset(setting: Setting, route: Route): Route {
  const { upset } = setting;
  return upset && route[0]?.id === upset.route[0] ? routeOf(setting, upset.relief) : route;
}

/** What must be booked first, by those who are to fly this route in the end. */
export function beforeUpset(setting: Setting, route: Route): Route {
  const { upset } = setting;
  return upset?.relief.join(", ") === labelOf(route) ? routeOf(setting, upset.route) : route;
}
