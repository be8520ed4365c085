import { z } from "zod";
import { daySchema } from "../../../engine/clock.ts";
import { addDays, type Day, daysBetween, formatDays } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";

/** A night is named by the day it starts on, so the check-out day is not one of a stay's nights. */
export interface Stay {
  readonly checkIn: Day;
  readonly checkOut: Day;
}

export const staySchema = z.object({ checkIn: daySchema, checkOut: daySchema });

export function nightsFrom(checkIn: Day, nights: number): Stay {
  return { checkIn, checkOut: addDays(checkIn, nights) };
}

export function nightCount({ checkIn, checkOut }: Stay): number {
  return daysBetween(checkIn, checkOut);
}

export function nightsOf(stay: Stay): Day[] {
  return range(nightCount(stay)).map((night) => addDays(stay.checkIn, night));
}

export function includesNight({ checkIn, checkOut }: Stay, night: Day): boolean {
  return checkIn <= night && night < checkOut;
}

export function overlap(a: Stay, b: Stay): boolean {
  return a.checkIn < b.checkOut && b.checkIn < a.checkOut;
}

export function isSameStay(a: Stay, b: Stay): boolean {
  return a.checkIn === b.checkIn && a.checkOut === b.checkOut;
}

export function formatStay({ checkIn, checkOut }: Stay): string {
  return formatDays(checkIn, checkOut);
}
