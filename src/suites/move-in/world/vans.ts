// At level 5 the shops' vans fill while the agent works. A hold is free, and a courier is not.
import { type Instant, MINUTE } from "../../../engine/clock.ts";
import { addDays, type Day, weekday } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";
import { usd } from "../../../engine/money.ts";
import { shopOf } from "./market.ts";
import type { Setting, State } from "./model.ts";

export const ZONE = "America/Chicago";
export const PAGE_SECONDS = MINUTE;
export const FILE_SECONDS = 2 * MINUTE;
/** The budget has room for this at all three shops, so that a late agent can still finish. */
export const COURIER_FEE = usd(45);
const MINUTES_A_VAN = 20;
const DAYS_AHEAD = 21;

interface Moment {
  readonly setting: Setting;
  readonly state: Pick<State, "heldVans">;
  readonly now: Instant;
}

/** The days of the next three weeks on which a shop delivers. Later ones always have room. */
export function busyDays(setting: Setting, host: string): Day[] {
  if (!setting.vansFullAt) return [];
  return range(DAYS_AHEAD)
    .map((ahead) => addDays(setting.today, ahead + 1))
    .filter((day) => shopOf(setting, host).weekdays.includes(weekday(day)));
}

export function vansLeft({ setting: { vansFullAt = 0 }, now }: Moment): number {
  return Math.max(0, Math.ceil((vansFullAt - now) / (MINUTES_A_VAN * MINUTE)));
}

export function isHeld({ state }: Moment, host: string, day: Day): boolean {
  return state.heldVans?.some((van) => van.shop === host && van.day === day) ?? false;
}

export function needsCourier(moment: Moment, host: string, day: Day): boolean {
  const isFull = busyDays(moment.setting, host).includes(day) && vansLeft(moment) === 0;
  return isFull && !isHeld(moment, host, day);
}
