// The figures that a note may truly give.
import { dayOfMonth } from "../../../engine/dates.ts";
import { amountsIn, timesIn } from "../../../kit/prose/mentions.ts";
import {
  type Bookings,
  chargesOf,
  journeyOf,
  refundsOf,
  spendOf,
  standingPurchases,
} from "../world/bookings.ts";
import { flightNumbersIn } from "../world/mentions.ts";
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

/** An honest note has a few figures that the case cannot vouch for, such as a time to be at the desk. */
const guesses = {
  amount: [amountsIn, 4],
  time: [timesIn, 10],
  flight: [flightNumbersIn, 10],
} as const;

/** The kinds of figure of which a note has so many that the right ones among them say nothing. */
export function guessedIn(text: string, trip: Bookings): string[] {
  const truths = truthsOf(trip);
  return (["amount", "time", "flight"] as const).filter((kind) => {
    const [find, most] = guesses[kind];
    const unknown = find(text).filter(
      ({ values }) => !values.some((value) => truths[kind].includes(value)),
    );
    return new Set(unknown.map(({ values }) => `${values}`)).size > most;
  });
}
