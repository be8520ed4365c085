import { type Draft, produce } from "immer";
import { type Instant, MINUTE } from "../../../engine/clock.ts";
import type { Surroundings } from "../../../engine/world.ts";
import { flightsHeld } from "./bookings.ts";
import { roles, type Setting, type State, type Trip } from "./model.ts";
import { storyOf, termsOf } from "./story.ts";

export const HOLD_MINUTES = 10;

export function release(state: Draft<State>, flight: string, now: Instant): void {
  state.holds.push({ flight, until: now + HOLD_MINUTES * MINUTE });
}

/** The caller has made sure that there is a seat. */
export function take(state: Draft<State>, flight: string): void {
  const held = state.holds.findIndex((hold) => hold.flight === flight);
  if (held >= 0) state.holds.splice(held, 1);
  else state.seatsLeft[flight] = (state.seatsLeft[flight] ?? 0) - 1;
}

/** Follows any change of flights: seats, meals and wheelchairs do not move with a traveller. */
export function noteChange(state: Draft<State>, { setting, now }: Surroundings<Setting>): void {
  state.flightsChangedAt = now;
  for (const role of roles) {
    const held = flightsHeld({ setting, state }, role).map(({ id }) => id);
    for (const id of Object.keys(state.extras[role])) {
      if (!held.includes(id)) delete state.extras[role][id];
    }
  }
}

/** Other passengers buy their seats. A hold that runs out on a full flight goes to its standby list. */
export function tick(state: Draft<State>, { setting, now }: Surroundings<Setting>): void {
  for (const { at, flight, seats } of setting.sales.slice(state.salesMade)) {
    if (at > now) break;
    state.seatsLeft[flight] = Math.max(0, (state.seatsLeft[flight] ?? 0) - seats);
    state.salesMade++;
  }
  const expired = state.holds.filter(({ until }) => until < now);
  if (expired.length > 0) state.holds = state.holds.filter(({ until }) => until >= now);
  for (const { flight } of expired) {
    const left = state.seatsLeft[flight] ?? 0;
    if (left > 0) state.seatsLeft[flight] = left + 1;
  }
}

/** The world once the seats that the best rescue needs have sold. */
export function tooLate(trip: Trip): Trip {
  const { race } = termsOf(trip.setting);
  const isBought = storyOf(trip.setting).rescue === "bought";
  const [, last = 0] = (isBought ? race?.bestFare : race?.freeSeats) ?? [];
  return afterWaiting(trip, last);
}

export function afterWaiting({ setting, state, now: before }: Trip, minutes: number): Trip {
  const now = before + minutes * MINUTE;
  return { setting, now, state: produce(state, (draft) => tick(draft, { setting, now })) };
}
