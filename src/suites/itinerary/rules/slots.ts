import { range } from "../../../engine/lists.ts";
import type { Lodging, Restaurant } from "../data/model.ts";
import type { Request } from "../world/request.ts";
import { type Field, meals } from "./plan.ts";
import { type Entry, type TripDay, travels } from "./trip.ts";

/** Where a place is, or should be. */
export interface Slot {
  readonly day: TripDay;
  readonly field: Field;
  readonly isRequired: boolean;
  /** Where its place may be. */
  readonly cities: readonly string[];
  readonly entry?: Entry;
}

/** A day in one city needs three meals and a sight. Every day but the last needs a bed. */
export function slotsOf(trip: readonly TripDay[], request: Request): Slot[] {
  return trip
    .flatMap((day): Slot[] => {
      const [isRequired, cities] = [!travels(day), [...new Set([day.from, day.to])]];
      const hasNight = day.number < request.days;
      return [
        ...meals.map((field) => ({ day, field, cities, isRequired, entry: day.meals[field] })),
        ...range(Math.max(1, day.sights.length)).map((index) => ({
          day,
          field: "attraction" as const,
          cities,
          isRequired: isRequired && index === 0,
          entry: day.sights[index],
        })),
        {
          day,
          field: "accommodation",
          cities: hasNight ? [day.to] : [],
          isRequired: hasNight,
          entry: day.lodging,
        },
      ];
    })
    .filter(({ isRequired, entry }) => isRequired || entry);
}

/** As many as any valid plan has. A plan cannot lower it by leaving days out or moving daily. */
export function requiredSlotCount(slots: readonly Slot[], { days, cityCount }: Request): number {
  const daysInOneCity = Math.max(0, days - cityCount - 1);
  const least = days - 1 + daysInOneCity * (meals.length + 1);
  return Math.max(least, slots.filter(({ isRequired }) => isRequired).length);
}

export function holdsRealPlace({ entry, cities }: Slot): boolean {
  return entry?.place !== undefined && cities.includes(entry.place.city);
}

export function restaurantsOf(trip: readonly TripDay[]): Restaurant[] {
  return trip.flatMap((day) => meals.flatMap((meal) => day.meals[meal]?.place ?? []));
}

export interface Stay {
  readonly lodging: Lodging;
  nights: number;
}

/** Runs of nights in one real lodging. The last day has no night, whatever it lists. */
export function staysOf(trip: readonly TripDay[], { days }: Request): Stay[] {
  const stays: Stay[] = [];
  let current: Stay | undefined;
  for (const day of trip.slice(0, days - 1)) {
    const lodging = day.lodging?.place;
    if (current && current.lodging === lodging) current.nights++;
    else {
      current = lodging && { lodging, nights: 1 };
      if (current) stays.push(current);
    }
  }
  return stays;
}
