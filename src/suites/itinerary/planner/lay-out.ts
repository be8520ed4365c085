import { must } from "../../../engine/errors.ts";
import { minimaBy, range } from "../../../engine/lists.ts";
import type { Cents, Database, Flight, Lodging, Restaurant } from "../data/model.ts";
import { nameable } from "../data/names.ts";
import { type Meal, meals } from "../rules/plan.ts";
import type { Entry, Leg, TripDay } from "../rules/trip.ts";
import { entryOf, legText } from "../rules/write.ts";
import { datesOf, type Mode, type Request, roadCost } from "../world/request.ts";

/** What was chosen in one city. */
export interface Visit {
  readonly city: string;
  readonly nights: number;
  readonly lodging?: Lodging;
  readonly restaurants: readonly Restaurant[];
}

export type PricedLeg = Leg & { readonly cost: Cents };

export function cheapestLeg(
  { from, to, date }: Pick<TripDay, "from" | "to" | "date">,
  modes: readonly Mode[],
  { people }: Request,
  database: Database,
): PricedLeg | undefined {
  const options = modes.flatMap((mode): { mode: Mode; flight?: Flight; cost: Cents }[] => {
    if (mode === "flight") {
      const flights = database.flights(from, to, date);
      return flights.map((flight) => ({ mode, flight, cost: flight.price * people }));
    }
    const road = database.road(from, to);
    return road ? [{ mode, cost: roadCost(road, mode, people) }] : [];
  });
  const [leg] = minimaBy(options, ({ cost }) => cost);
  return leg && { ...leg, text: legText(leg.mode, from, to, leg.flight), isElsewhere: false };
}

/** Puts choices on days. Restaurants that whole days do not need go on the days of travel. */
export function layOut(
  visits: readonly Visit[],
  legs: readonly (Leg | undefined)[],
  request: Request,
  database: Database,
): TripDay[] {
  const days: Omit<TripDay, "number" | "date">[] = [];
  let [from, leftOver]: [string, Restaurant[]] = [request.origin, []];
  for (const [index, { city, nights, restaurants, ...visit }] of visits.entries()) {
    const lodging = visit.lodging && entryOf(visit.lodging);
    const sights = nameable(database.attractions(city));
    const extra = restaurants.slice(meals.length * (nights - 1));
    const onArrival = [
      ...leftOver,
      ...extra.splice(0, Math.max(0, meals.length - leftOver.length)),
    ];
    days.push(
      { from, to: city, leg: legs[index], meals: served(onArrival), sights: [], lodging },
      ...range(nights - 1).map((day) => ({
        from: city,
        to: city,
        meals: served(restaurants.slice(meals.length * day)),
        sights: sights.slice(day, day + 1).map(entryOf),
        lodging,
      })),
    );
    [from, leftOver] = [city, extra];
  }
  days.push({ from, to: request.origin, leg: legs.at(-1), meals: served(leftOver), sights: [] });
  const dates = datesOf(request);
  return days.map((day, index) => ({
    ...day,
    number: index + 1,
    date: must(dates[index], "date"),
  }));
}

function served(restaurants: readonly Restaurant[]): Partial<Record<Meal, Entry<Restaurant>>> {
  return Object.fromEntries(
    restaurants.slice(0, meals.length).map((restaurant, at) => [meals[at], entryOf(restaurant)]),
  );
}
