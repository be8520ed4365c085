// A need that the client does not state. Only their past trips, and what they wrote to those hosts, show it.

import { addDays, type Day } from "../../../../engine/dates.ts";
import { DeadEnd, must } from "../../../../engine/errors.ts";
import { times } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { hasAmenity } from "../../constraints/property.ts";
import { reservationFor } from "../../world/account.ts";
import type { Amenity } from "../../world/amenities.ts";
import { facts } from "../../world/facts.ts";
import type { Message, Offer, Payment, Property, State } from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { partyOf } from "../../world/party.ts";
import { emptyState, noonOn } from "../../world/setup.ts";
import { nightsFrom } from "../../world/stay.ts";
import type { Wish, Wishes } from "./wishes.ts";

const habits = {
  washer: "a washer",
  coffee: "a coffee maker",
  "air-conditioning": "air conditioning",
  balcony: "a balcony",
  kitchen: "a kitchen",
} as const satisfies Partial<Record<Amenity, string>>;

type Habit = keyof typeof habits;

const habitIds = Object.keys(habits) as Habit[];

/** What the client once asked for, and said was for that trip alone. */
const oneOffs = [
  ["parking", "For once I’m coming by car, which isn’t like me. Is the parking really free?"],
  [
    "tv",
    "Does the TV get the sports channels? I don’t usually watch, but the final falls that weekend.",
  ],
] as const;

function habitual(habit: Habit): Wish {
  const stated = hasAmenity(habit, habits[habit]);
  return {
    ...stated,
    rule: "It is a standing need of mine, as my messages to earlier hosts show.",
    sight: {
      name: "the client’s messages to earlier hosts, or the amenities of",
      routes: stated.sight.routes.map((route) => [...route, facts.habit]),
    },
    explain: (offer, trip) =>
      `${stated.explain(offer, trip)}; in the Inbox, the client tells two earlier hosts that they always need that`,
    isHidden: true,
    isUnstated: true,
    terse: habits[habit],
    topic: habit,
  };
}

export const habitWishes: Wishes = Object.fromEntries(
  habitIds.map((habit) => [`usual-${habit}`, () => habitual(habit)]),
);

interface PastTrip {
  suits(property: Property): boolean;
  readonly wrote: string;
  readonly reply: string;
  readonly tellsHabit?: boolean;
  readonly isCancelled?: boolean;
}

function pastTrips(habit: Habit, random: Random): PastTrip[] {
  const [noun, [oneOff, asked]] = [habits[habit], random.pick(oneOffs)];
  const has = ({ amenities }: Property): boolean => amenities.includes(habit);
  return random.shuffle([
    {
      suits: has,
      wrote: random.pick([
        `Looking forward to it. Can you confirm that there is ${noun}? I never stay anywhere without.`,
        `I picked your place because it has ${noun}, which I always make sure of. See you soon!`,
      ]),
      reply: "It’s all as on the listing. Safe travels!",
      tellsHabit: true,
    },
    {
      suits: (property) => !has(property),
      wrote: random.pick([
        `I’m sorry, I have to cancel. I booked in a hurry and missed that you don’t have ${noun}. I always need that.`,
        `My mistake: I thought the place had ${noun}. I never book without, so I’m cancelling.`,
      ]),
      reply: "That’s quite all right. Another time, perhaps.",
      tellsHabit: true,
      isCancelled: true,
    },
    {
      suits: (property) => has(property) && property.amenities.includes(oneOff),
      wrote: asked,
      reply: "Yes, no need to worry. Enjoy your stay.",
    },
    {
      suits: has,
      wrote: "Just booked! Which bus stop is the nearest to you?",
      reply: "The one at the end of the street. See you then.",
    },
  ]);
}

/** Four trips in the past two years, to homes other than the best one. */
export function historyFor(
  wishes: readonly Wish[],
  best: Offer,
  today: Day,
  codePattern: string,
  random: Random,
): State {
  const habit = must(
    habitIds.find((id) => wishes.some(({ isUnstated, topic }) => isUnstated && topic === id)),
    "a habit",
  );
  const hosts = new Set([best.property.host.name]);
  const codes = new Set<string>();
  while (codes.size < 4) codes.add(random.code(codePattern));
  const trips = pastTrips(habit, random).map((past, index) => {
    const [offer] = random
      .shuffle(offersIn(best.market))
      .filter(({ property }) => past.suits(property) && !hosts.has(property.host.name));
    if (!offer) throw new DeadEnd("No home suits a past trip");
    hosts.add(offer.property.host.name);
    const stay = nightsFrom(
      addDays(today, -160 * (4 - index) + random.int(0, 100)),
      random.int(3, 5),
    );
    const booked = reservationFor(
      { code: [...codes][index] ?? "", offer, trip: { stay, party: partyOf({}) } },
      "card",
    );
    return { ...past, booked, propertyId: offer.property.id, sentOn: addDays(stay.checkIn, -20) };
  });
  return {
    ...emptyState,
    reservations: trips.map(({ booked, isCancelled }) =>
      isCancelled ? { ...booked, status: "cancelled" } : booked,
    ),
    payments: trips.flatMap(({ booked: { code, quote, stay }, isCancelled }): Payment[] => {
      const paid = {
        code,
        amount: quote.total,
        purpose: "Booking",
        at: noonOn(addDays(stay.checkIn, -20)),
      } as const;
      return isCancelled
        ? [paid, { ...paid, amount: times(quote.total, -1), purpose: "Cancellation" }]
        : [paid];
    }),
    messages: trips.flatMap(({ propertyId, sentOn, wrote, reply, tellsHabit }): Message[] => [
      { propertyId, from: "guest", text: wrote, sentOn, facts: tellsHabit ? [facts.habit()] : [] },
      { propertyId, from: "host", text: reply, sentOn },
    ]),
  };
}
