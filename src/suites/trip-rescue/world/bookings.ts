// What the bookings add up to. Pages and graders both read them through these.

import { addDays, type Day } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { type Money, minus, plus, times, total, usd } from "../../../engine/money.ts";
import {
  type Extras,
  type Flight,
  type Purchase,
  parents,
  type Role,
  type Route,
  roles,
  type Setting,
  type Trip,
  type Ward,
} from "./model.ts";
import { dayAt } from "./places.ts";
import { flightOf, isInTime, labelOf, landing } from "./routes.ts";
import { seatFee } from "./seat-map.ts";
import { travellersOf, travels } from "./story.ts";

export type Bookings = Pick<Trip, "setting" | "state">;

export function standingPurchases({ state }: Bookings, role?: Role): Purchase[] {
  return state.purchases.filter(
    ({ isVoid, travellers }) => !isVoid && (!role || travellers.includes(role)),
  );
}

/** Every ticket out that a traveller holds, oldest first. */
export function ticketsOf(trip: Bookings, role: Role): Route[] {
  return [trip.state.outbound[role], ...standingPurchases(trip, role).map(({ flights }) => flights)]
    .filter((ids) => ids.length > 0)
    .map((ids) => ids.map((id) => flightOf(trip.setting, id)));
}

/** Someone with several tickets flies on the newest. */
export function journeyOf(trip: Bookings, role: Role): Route {
  return ticketsOf(trip, role).at(-1) ?? [];
}

/** Whom a party is named after: its ward, or else the parent who is not with the grandmother. */
export function headOf(trip: Bookings, ward: Ward): Role {
  if (travels(trip.setting, ward)) return ward;
  return parents.find((parent) => !flyTogether(trip, [parent, "elder"])) ?? "elder";
}

/** Everyone on just the same flights as this traveller, who comes first. */
export function partyOf(trip: Bookings, head: Role): Role[] {
  const label = labelOf(journeyOf(trip, head));
  const others = roles.filter((role) => role !== head && labelOf(journeyOf(trip, role)) === label);
  return [head, ...(label ? others : [])];
}

export function flyTogether(trip: Bookings, some: readonly Role[]): boolean {
  const present = some.filter((role) => travels(trip.setting, role));
  return new Set(present.map((role) => labelOf(journeyOf(trip, role)))).size === 1;
}

export function escortsOf(trip: Bookings, ward: Ward): Role[] {
  return parents.filter((parent) => partyOf(trip, ward).includes(parent));
}

export function inTimeOf(trip: Bookings): Role[] {
  return roles.filter((role) => isInTime(trip.setting, journeyOf(trip, role)));
}

/** Missing a flight out that is still on the airline's ticket cancels the flight home. */
export function isNoShow(trip: Bookings, role: Role): boolean {
  return trip.state.outbound[role].length > 0 && standingPurchases(trip, role).length > 0;
}

export function fliesHome(trip: Bookings, role: Role): boolean {
  return trip.state.returns[role] === "confirmed" && !isNoShow(trip, role);
}

/** All the flights out on which a traveller can have a seat, a meal or a wheelchair. */
export function flightsHeld(trip: Bookings, role: Role): Flight[] {
  return [...new Set(ticketsOf(trip, role).flat())];
}

export function extrasOf({ state }: Bookings, role: Role, flight: Flight): Extras {
  return state.extras[role][flight.id] ?? {};
}

export function refundsOf({ setting, state }: Bookings): Money {
  const halves = travellersOf(setting).flatMap((role) => [
    state.outbound[role].length === 0,
    state.returns[role] === "refunded",
  ]);
  return times(setting.fareEachWay, halves.filter(Boolean).length);
}

/** Seat fees, and the hotel's price for new dates. */
export function feesOf({ setting, state }: Bookings): Money {
  const seats = roles.flatMap((role) => Object.values(state.extras[role]));
  return plus(
    state.stay.status === "moved" ? setting.hotel.repricing : usd(0),
    ...seats.map(({ seat }) => seatFee(seat)),
  );
}

export function chargesOf(trip: Bookings): Money {
  const tickets = standingPurchases(trip).map((purchase) => purchase.total);
  return plus(total(tickets, "USD"), feesOf(trip));
}

/** Net of refunds, so it may be negative. */
export function spendOf(trip: Bookings): Money {
  return minus(chargesOf(trip), refundsOf(trip));
}

/** By how much the refunds exceed the charges, if they do. */
export function surplusOf(trip: Bookings): Money | undefined {
  return spendOf(trip).minor < 0 ? minus(refundsOf(trip), chargesOf(trip)) : undefined;
}

export function referenceOf({ references }: Setting, airline: string): string {
  return must(references[airline], `a reference for ${airline}`);
}

export function expectedAtHotel({ setting, state: { stay } }: Bookings): Day {
  return stay.arrival ?? addDays(setting.hotel.checkIn, stay.status === "moved" ? 1 : 0);
}

/** The day on which the first of them lands. */
export function firstArrival(trip: Bookings): Day | undefined {
  const journeys = roles.map((role) => journeyOf(trip, role)).filter(({ length }) => length > 0);
  return journeys.map((route) => dayAt(landing(route), trip.setting.destination)).sort()[0];
}

export function keepsHotel(trip: Bookings): boolean {
  return trip.state.stay.status !== "cancelled" && expectedAtHotel(trip) === firstArrival(trip);
}

/** Whether a traveller has a wheelchair on every flight out. */
export function isAssisted(trip: Bookings, role: Role = "elder"): boolean {
  const route = journeyOf(trip, role);
  return route.length > 0 && route.every((flight) => extrasOf(trip, role, flight).wheelchair);
}
