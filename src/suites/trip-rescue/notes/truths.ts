// The figures that a note may truly give.
import { dayOfMonth } from "../../../engine/dates.ts";
import {
  type Bookings,
  chargesOf,
  journeyOf,
  refundsOf,
  spendOf,
  standingPurchases,
} from "../world/bookings.ts";
import { type Flight, roles } from "../world/model.ts";
import { dayAt, timeAt } from "../world/places.ts";
import { fareOf, flightOf } from "../world/routes.ts";

export function flightsOut(trip: Bookings): Flight[] {
  return [...new Set(roles.flatMap((role) => journeyOf(trip, role)))];
}

/** In the forms of a `Figure`'s values. */
export function truthsOf(trip: Bookings): Record<"amount" | "time" | "date" | "flight", string[]> {
  const { setting } = trip;
  const { budget, confidences, fareEachWay, hotel, wedding, destination } = setting;
  const flights = [...flightsOut(trip), setting.homeward, setting.cancelled];
  const moments = [
    ...flights.flatMap(({ departs, from, arrives, to }) => [
      [departs, from] as const,
      [arrives, to] as const,
    ]),
    [wedding.photo, destination] as const,
  ];
  const bought = standingPurchases(trip).flatMap(({ total, flights: ids }) => [
    total,
    fareOf(ids.map((id) => flightOf(setting, id))),
  ]);
  const amounts = [
    spendOf(trip),
    chargesOf(trip),
    refundsOf(trip),
    budget,
    confidences.mealCredit,
    fareEachWay,
    hotel.total,
    ...bought,
  ];
  return {
    amount: amounts.map(({ minor }) => String(Math.abs(minor))),
    time: moments.map(([at, code]) => timeAt(at, code)),
    date: [...moments.map(([at, code]) => dayAt(at, code)), hotel.checkIn, hotel.checkOut].map(
      (day) => String(dayOfMonth(day)),
    ),
    flight: flights.map(({ id }) => id),
  };
}
