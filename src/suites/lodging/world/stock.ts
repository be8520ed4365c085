// What the makers of homes and of hotels share.

import { addDays, type Day } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import { distance, type Point } from "../../../kit/maps/geometry.ts";
import type { Outline } from "../../../kit/maps/outlines.ts";
import type { Streets } from "../../../kit/maps/streets.ts";
import { BOOKING_WINDOW_DAYS } from "./availability.ts";
import type { Destination } from "./destinations.ts";
import type { Stay } from "./stay.ts";

/** What a site needs to fill a city with its listings. */
export interface Locality {
  readonly destination: Destination;
  readonly streets: Streets;
  readonly outlines: readonly Outline[];
  readonly today: Day;
}

export function yearFrom(today: Day): Day[] {
  return range(BOOKING_WINDOW_DAYS).map((days) => addDays(today, days));
}

/** Other guests' stays over these days, thinning out towards the last. */
export function drawBookings(calendar: readonly Day[], random: Random, longestGap = 45): Stay[] {
  const stays: Stay[] = [];
  for (
    let start = random.int(0, longestGap);
    ;
    start += random.int(9, longestGap + Math.floor(start / 2))
  ) {
    const [checkIn, checkOut] = [calendar[start], calendar[start + random.int(2, 6)]];
    if (!checkIn || !checkOut) return stays;
    stays.push({ checkIn, checkOut });
  }
}

/** Distinct listing numbers, in no order. */
export function drawIds(random: Random, wanted: number): string[] {
  const ids = new Set<string>();
  while (ids.size < wanted) ids.add(String(random.int(10_000_000, 99_999_999)));
  return [...ids];
}

/** The same city at a dearer time or for a dearer crowd. */
export function dearer(locality: Locality, percent: number): Locality {
  const { destination } = locality;
  const typicalNightly = Math.round((destination.typicalNightly * percent) / 100);
  return { ...locality, destination: { ...destination, typicalNightly } };
}

/** A plot near a point, but not at the station's own door, where there would be no walk to show. */
export function plotAround(
  { streets }: Locality,
  random: Random,
  centre: Point,
  band: readonly [number, number],
): Point {
  return plotNear(
    streets,
    random,
    centre,
    band,
    (at) => distance(at, streets.city.station.at) > 140,
  );
}
