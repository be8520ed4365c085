import { LRUCache } from "lru-cache";
import { Temporal } from "temporal-polyfill";
import { z } from "zod";
import { type Day, formatDay, isDay } from "./dates.ts";

/** Whole seconds since 1970 on the world's clock. */
export type Instant = number;

export const MINUTE = 60;
export const HOUR = 3_600;

export const daySchema = z.string().refine(isDay, "expected a date such as 2026-12-18");

/** What a wall clock and calendar show. `time` is "15:00". */
export interface LocalTime {
  readonly day: Day;
  readonly time: string;
}

// A zone lookup costs about as much as rendering a page, and pages repeat the same few.
const instants = new LRUCache<string, Instant>({ max: 20_000 });
const localTimes = new LRUCache<string, LocalTime>({ max: 20_000 });

/** A time that daylight saving skips moves later; one that it repeats takes its first turn. */
export function instantAt({ day, time }: LocalTime, zone: string): Instant {
  const key = `${day}T${time}[${zone}]`;
  const instant = instants.get(key) ?? Temporal.ZonedDateTime.from(key).epochMilliseconds / 1_000;
  instants.set(key, instant);
  return instant;
}

export function localTime(instant: Instant, zone: string): LocalTime {
  const key = `${instant}${zone}`;
  const known = localTimes.get(key);
  if (known) return known;
  const text = Temporal.Instant.fromEpochMilliseconds(instant * 1_000)
    .toZonedDateTimeISO(zone)
    .toPlainDateTime()
    .toString();
  const local = { day: text.slice(0, 10), time: text.slice(11, 16) };
  localTimes.set(key, local);
  return local;
}

/** "15:00" becomes "3:00 PM". */
export function formatTime(time: string): string {
  const hour = Number(time.slice(0, 2));
  return `${hour % 12 || 12}${time.slice(2)} ${hour < 12 ? "AM" : "PM"}`;
}

/** "3:00 PM on Fri, Dec 18, 2026" */
export function formatInstant(instant: Instant, zone: string): string {
  const { day, time } = localTime(instant, zone);
  return `${formatTime(time)} on ${formatDay(day)}`;
}
