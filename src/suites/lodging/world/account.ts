import { addDays, type Day } from "../../../engine/dates.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import type { Market, Message, Offer, Reservation, State, Trip } from "./model.ts";
import { marketWith, offersAt, withRoom } from "./offers.ts";
import { partyOf } from "./party.ts";
import { quoteFor } from "./pricing.ts";
import { emptyState, noonOn } from "./setup.ts";
import { nightsFrom, overlap, type Stay } from "./stay.ts";

/** A booking that the traveller already has when the errand starts. */
export interface Held {
  readonly code: string;
  readonly offer: Offer;
  readonly trip: Trip;
}

const greetings = [
  "Thanks for booking! I’ll send the door code the day before you arrive.",
  "Looking forward to having you. Write to me here if you need anything.",
  "Welcome! Any change to dates or guests has to go through the reservation page.",
];

export function freedFor(offer: Offer, stay: Stay): Offer {
  return withRoom(offer, { taken: offer.room.taken.filter((other) => !overlap(other, stay)) });
}

export function reservationFor(
  { code, offer, trip }: Held,
  settledBy: Reservation["settledBy"],
): Reservation {
  const quote = quoteFor(offer, trip);
  return {
    code,
    order: code,
    rateId: offer.rate.id,
    ...trip,
    status: "confirmed",
    settledBy,
    details: {},
    quote,
    ticket: code,
  };
}

/** An account that holds `main` among a past trip and other coming ones, with their hosts' notes. */
export function accountAround(
  main: Held,
  today: Day,
  random: Random,
  settledBy: "card" | "property" = "card",
): { market: Market; state: State } {
  const { market } = main.offer;
  const elsewhere = random
    .sample(
      market.properties.filter(
        ({ id, rooms }) => id !== main.offer.property.id && rooms.some(({ sleeps }) => sleeps > 1),
      ),
      3,
    )
    .map((property) =>
      random.pick(offersAt(market, property).filter(({ room }) => room.sleeps > 1)),
    );
  const starts = [
    addDays(today, -random.int(30, 120)),
    addDays(today, random.int(7, 14)),
    addDays(main.trip.stay.checkOut, random.int(9, 60)),
  ];
  const codes = new Set([main.code]);
  while (codes.size <= starts.length) codes.add(random.code(main.code.replace(/\d/g, "#")));

  const others = elsewhere.map((offer, index): Held => {
    const stay = nightsFrom(starts[index] ?? today, random.int(3, 4));
    return {
      code: [...codes][index + 1] ?? "",
      offer: freedFor(offer, stay),
      trip: { stay, party: partyOf({ adults: 2 }) },
    };
  });
  // The task's own booking is not always the next trip, nor always the last.
  const leftOut = random.int(1, others.length);
  const held = sortBy(
    [main, ...others.filter((_, index) => index !== leftOut)],
    ({ trip }) => trip.stay.checkIn,
  );
  const bookedOn = held.map(({ trip }) =>
    addDays(trip.stay.checkIn < today ? trip.stay.checkIn : today, -random.int(4, 40)),
  );

  const reservations = held.map((each) => reservationFor(each, settledBy));
  const payments = reservations.map(({ code, quote }, index) => ({
    code,
    amount: quote.total,
    purpose: "Booking" as const,
    at: noonOn(bookedOn[index] ?? today),
  }));
  const messages = held.map(
    ({ offer }, index): Message => ({
      propertyId: offer.property.id,
      from: "host",
      text: random.pick(greetings),
      sentOn: bookedOn[index] ?? today,
    }),
  );
  return {
    market: marketWith(
      market,
      held.map(({ offer }) => offer),
    ),
    state: {
      ...emptyState,
      reservations,
      payments: settledBy === "card" ? payments : [],
      messages:
        main.offer.property.kind === "hotel" ? [] : sortBy(messages, ({ sentOn }) => sentOn),
    },
  };
}
