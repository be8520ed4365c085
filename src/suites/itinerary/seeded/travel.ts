import { type Day, daysBetween } from "../../../engine/dates.ts";
import { range, sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { count } from "../../../engine/words.ts";
import { distance, project } from "../../../kit/maps/geometry.ts";
import type { Flight, Road } from "../data/model.ts";
import { type City, cities } from "./cities.ts";

const MINUTES_PER_DAY = 1_440;
const SHORTEST_FLIGHT_KM = 200;
const MOST_FLIGHTS_A_DAY = 4;

function straightKm({ at: a }: City, { at: b }: City): number {
  const middle = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2] as const;
  return distance(project(a, middle), project(b, middle)) / 1_000;
}

function spelled(minutes: number, unit: string): string {
  const hours = Math.floor(minutes / 60);
  return `${hours > 0 ? `${count(hours, "hour")} ` : ""}${count(minutes % 60, unit)}`;
}

function clockTime(minutes: number): string {
  const parts = [Math.floor(minutes / 60) % 24, minutes % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** A road is 12 to 24% longer than the straight line. */
export function drawRoad(random: Random, from: City, to: City): Road | undefined {
  const km = Math.round((straightKm(from, to) * random.bell(112, 124)) / 100);
  const minutes = 10 + Math.round((km * 60) / random.int(100, 108));
  return minutes < MINUTES_PER_DAY ? { km, duration: spelled(minutes, "min") } : undefined;
}

export function drawFlights(random: Random, from: City, to: City, date: Day): Flight[] {
  const km = straightKm(from, to);
  const hubs = Number(from.isHub) + Number(to.isHub);
  const flown = Math.max(0, random.int(hubs - 2, hubs + 1) + Math.sign(hubs));
  const departures = range(km < SHORTEST_FLIGHT_KM ? 0 : flown).map(() => random.int(330, 1_260));
  // Within a year, no two flights have one number.
  const route = from.index * cities.size + to.index;
  const serial = daysBetween(`${date.slice(0, 4)}-01-01`, date) * cities.size * cities.size + route;
  return sortBy(departures, (minute) => minute).map((departs, index) => {
    const minutes = 35 + Math.round(km / 13) + random.int(0, 15);
    return {
      number: `F${10_000_000 + serial * MOST_FLIGHTS_A_DAY + index}`,
      price: 100 * Math.round(29 + (km * random.int(5, 22)) / 100),
      date,
      departs: clockTime(departs),
      arrives: clockTime(departs + minutes),
      duration: spelled(minutes, "minute"),
      miles: Math.round(km / 1.609),
    };
  });
}
