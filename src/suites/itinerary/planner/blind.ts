// Plans made without reading the rows: the first cities, even stays, and the nth row in some order.
import { range, sortBy } from "../../../engine/lists.ts";
import type { Database, Lodging, Restaurant } from "../data/model.ts";
import { meals } from "../rules/plan.ts";
import type { TripDay } from "../rules/trip.ts";
import { datesOf, destinationsOf, type Mode, type Request } from "../world/request.ts";
import { cheapestLeg, layOut } from "./lay-out.ts";

export const orders = {
  "as listed": () => 0,
  "by price": ({ price }) => price,
  "by rating": ({ rating }) => -Number(rating),
} satisfies Record<string, (row: Lodging | Restaurant) => number>;

/** Where a lodging comes among its city's, from 1. */
export function placeOf(bed: Lodging, order: keyof typeof orders, database: Database): number {
  return sortBy(database.lodgings(bed.city), orders[order]).indexOf(bed) + 1;
}

/** `rank` picks the lodging, from 0. Meals always come from the top of the order. */
export function blindTrip(
  order: keyof typeof orders,
  rank: number,
  request: Request,
  database: Database,
): TripDay[] {
  const { origin, days, cityCount, banned } = request;
  const cities = destinationsOf(request, database).slice(0, cityCount);
  const arrival = (index: number): number => Math.floor((index * (days - 1)) / cities.length);
  const visits = cities.map((city, index) => {
    const nights = arrival(index + 1) - arrival(index);
    const restaurants = sortBy(database.restaurants(city), orders[order]);
    return {
      city,
      nights,
      lodging: sortBy(database.lodgings(city), orders[order])[rank],
      restaurants: restaurants.slice(0, meals.length * (nights - 1)),
    };
  });
  const modes: Mode[] = banned === "self-driving" ? ["flight", "taxi"] : ["self-driving"];
  const dates = datesOf(request);
  const legs = range(cities.length + 1).map((index) => {
    const [from = origin, to = origin] = [cities[index - 1], cities[index]];
    const date = dates[arrival(index)] ?? request.start;
    return cheapestLeg({ from, to, date }, modes, request, database);
  });
  return layOut(visits, legs, request, database);
}
