import { castDraft, type Draft } from "immer";
import { z } from "zod";
import type { Instant } from "../../../engine/clock.ts";
import { Refusal } from "../../../engine/errors.ts";
import { type Money, minus } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import { commandsOf } from "../../../engine/world.ts";
import { bookingProblem, hasSoldOut, todayIn } from "./availability.ts";
import { authorise, cardSchema } from "./card.ts";
import { facts } from "./facts.ts";
import { hostReply, hostTopicIds } from "./hosts.ts";
import {
  type Offer,
  type Payment,
  type Reservation,
  type Setting,
  type State,
  towelWishes,
} from "./model.ts";
import { findOffer, offerFor } from "./offers.ts";
import { partySchema } from "./party.ts";
import { quoteFor } from "./pricing.ts";
import {
  cancellationFee,
  changeProblem,
  closedReason,
  isSameTrip,
  paidFor,
  priceChange,
} from "./reservations.ts";
import { staySchema } from "./stay.ts";
import { HOST_ASKS_AGAIN } from "./towels.ts";

export const MAX_MESSAGE_LENGTH = 4_000;
export const MAX_ROOMS_AN_ORDER = 16;

const command = commandsOf<Setting, State>();
const tripSchema = z.object({ stay: staySchema, party: partySchema });
const detailsSchema = z.record(z.string(), z.string().max(MAX_MESSAGE_LENGTH));

const settlementSchema = z.discriminatedUnion("by", [
  z.object({ by: z.literal("card"), card: cardSchema }),
  /** `account` bills a card on file. `request` waits for the host, and `draft` for a payment. */
  z.object({ by: z.enum(["account", "property", "request", "draft"]) }),
]);

export type Settlement = z.infer<typeof settlementSchema>;

const statusAfter: Readonly<Record<Settlement["by"], Reservation["status"]>> = {
  card: "confirmed",
  account: "confirmed",
  property: "confirmed",
  request: "requested",
  draft: "awaiting-payment",
};

function refuseIf(problem: string | false | undefined): void {
  if (problem) throw new Refusal(problem);
}

function offerWhere(setting: Setting, test: (offer: Offer) => boolean): Offer {
  const offer = findOffer(setting, test);
  if (!offer) throw new Refusal("That place is not listed.");
  return offer;
}

function reservationIn(state: Draft<State>, code: string): Draft<Reservation> {
  const reservation = state.reservations.find((each) => each.code === code);
  if (!reservation) throw new Refusal("You have no reservation with that code.");
  return reservation;
}

function settle(
  state: Draft<State>,
  code: string,
  amount: Money,
  purpose: Payment["purpose"],
  at: Instant,
): void {
  if (amount.minor !== 0) state.payments.push({ code, amount, purpose, at });
}

function unusedCode({ reservations }: State, { flavour }: Setting, pattern: string): string {
  const random = new Random(flavour, "code", reservations.length);
  for (;;) {
    const code = random.code(pattern);
    if (!reservations.some((reservation) => reservation.code === code)) return code;
  }
}

/** Books one room or several, all or none. Returns the order's code, which is also its first room's. */
export const book = command({
  name: "book",
  args: z.object({
    rooms: z
      .array(z.object({ rateId: z.string(), trip: tripSchema, details: detailsSchema.optional() }))
      .min(1)
      .max(MAX_ROOMS_AN_ORDER),
    settlement: settlementSchema,
    ticket: z.string().max(200),
    codePattern: z.string(),
  }),
  apply(state, { rooms, settlement, ticket, codePattern }, { setting, now }) {
    const repeated = state.reservations.find(
      (made) => made.ticket === ticket && made.rateId === rooms[0]?.rateId,
    );
    if (repeated) return repeated.order;

    const order = unusedCode(state, setting, codePattern);
    for (const [index, { rateId, trip, details = {} }] of rooms.entries()) {
      const offer = offerWhere(setting, ({ rate }) => rate.id === rateId);
      refuseIf(bookingProblem(offer, trip, state.reservations, now));
      refuseIf(
        hasSoldOut(setting, offer, trip.stay, now) && "Another guest has just booked these dates.",
      );
      refuseIf(
        offer.rate.isForMembers &&
          !state.signedInAt.includes(offer.rate.seller) &&
          "Sign in to book a member rate.",
      );
      refuseIf(
        settlement.by === "property" &&
          !offer.rate.paysLater &&
          "This rate must be paid when you book.",
      );
      const [code, quote] = [index === 0 ? order : `${order}-${index + 1}`, quoteFor(offer, trip)];
      const { by: settledBy } = settlement;
      state.reservations.push(
        castDraft({
          code,
          order,
          rateId,
          ...trip,
          status: statusAfter[settledBy],
          settledBy,
          quote,
          details,
          ticket,
        }),
      );
      if (settledBy === "card" || settledBy === "account")
        settle(state, code, quote.total, "Booking", now);
    }
    if (settlement.by === "card") authorise(settlement.card, setting.card);
    return order;
  },
});

/** Pays for a reservation that awaits payment. */
export const payDraft = command({
  name: "payDraft",
  args: z.object({ code: z.string(), card: cardSchema }),
  apply(state, { code, card }, { setting, now }) {
    const reservation = reservationIn(state, code);
    if (reservation.status === "confirmed") return;
    refuseIf(
      reservation.status !== "awaiting-payment" && "This reservation is not awaiting payment.",
    );
    authorise(card, setting.card);
    Object.assign(reservation, { status: "confirmed", settledBy: "card" });
    settle(state, code, reservation.quote.total, "Booking", now);
  },
});

/** `agreed` is the amount that the guest was shown, in minor units. */
export const change = command({
  name: "change",
  args: z.object({ code: z.string(), trip: tripSchema, card: cardSchema, agreed: z.int() }),
  apply(state, { code, trip, card, agreed }, { setting, now }) {
    const reservation = reservationIn(state, code);
    if (isSameTrip(reservation, trip)) return;
    refuseIf(changeProblem({ setting, state, now }, reservation, trip));
    const { quote, due } = priceChange({ setting, state, now }, reservation, trip);
    refuseIf(
      due.minor !== agreed &&
        "The price of this change is not the one you saw. Check it, then confirm again.",
    );
    if (due.minor > 0) authorise(card, setting.card);
    Object.assign(reservation, trip, { quote });
    settle(state, code, due, "Change", now);
  },
});

/** Sets some of a reservation's details. An empty value removes one. */
export const amend = command({
  name: "amend",
  args: z.object({ code: z.string(), details: detailsSchema }),
  apply(state, { code, details }, { setting, now }) {
    const reservation = reservationIn(state, code);
    refuseIf(closedReason(offerFor(setting, reservation), reservation, now));
    reservation.details = Object.fromEntries(
      Object.entries({ ...reservation.details, ...details }).filter(([, value]) => value !== ""),
    );
  },
});

/** Moves a reservation that is paid at the hotel to another of its rooms or rates. */
export const switchRate = command({
  name: "switchRate",
  args: z.object({ code: z.string(), rateId: z.string() }),
  apply(state, { code, rateId }, { setting, now }) {
    const reservation = reservationIn(state, code);
    const held = offerFor(setting, reservation);
    const offer = offerWhere(
      setting,
      ({ property, rate }) => property === held.property && rate.id === rateId,
    );
    const others = state.reservations.filter((other) => other.code !== code);
    refuseIf(reservation.settledBy !== "property" && "A prepaid room can’t be changed online.");
    refuseIf(
      closedReason(held, reservation, now) ?? bookingProblem(offer, reservation, others, now),
    );
    Object.assign(reservation, { rateId, quote: quoteFor(offer, reservation) });
  },
});

export const cancel = command({
  name: "cancel",
  args: z.object({ code: z.string() }),
  apply(state, { code }, { setting, now }) {
    const reservation = reservationIn(state, code);
    if (reservation.status === "cancelled") return;
    refuseIf(closedReason(offerFor(setting, reservation), reservation, now));
    const fee = cancellationFee({ setting, state, now }, reservation);
    settle(state, code, minus(fee, paidFor(state, reservation)), "Cancellation", now);
    reservation.status = "cancelled";
  },
});

export const signIn = command({
  name: "signIn",
  args: z.object({ host: z.string(), email: z.string().max(200), password: z.string().max(200) }),
  apply(state, { host, email, password }, { setting }) {
    const isRight =
      email.toLowerCase() === setting.traveller.email && password === setting.password;
    refuseIf(!isRight && "That email and password don’t match an account.");
    if (!state.signedInAt.includes(host)) state.signedInAt.push(host);
  },
});

export const messageHost = command({
  name: "messageHost",
  args: z.object({
    propertyId: z.string(),
    text: z.string(),
    towels: z.enum(towelWishes).optional(),
    /** What a host who answers questions took it to ask. */
    asked: z.array(z.enum(hostTopicIds)).optional(),
  }),
  apply(state, { propertyId, text, towels, asked }, { setting, now }) {
    refuseIf(text === "" && "Write a message first.");
    refuseIf(
      text.length > MAX_MESSAGE_LENGTH &&
        `A message can be ${MAX_MESSAGE_LENGTH} characters at most.`,
    );
    const offer = offerWhere(setting, ({ property }) => property.id === propertyId);
    const last = state.messages.findLast((message) => message.propertyId === propertyId);
    if (last?.from === "guest" && last.text === text) return;
    const sentOn = todayIn(offer.market, now);
    state.messages.push({ propertyId, from: "guest", text, sentOn, towels });
    if (towels === "unclear")
      state.messages.push({ propertyId, from: "host", text: HOST_ASKS_AGAIN, sentOn });
    if (asked)
      state.messages.push({
        propertyId,
        from: "host",
        text: hostReply(offer.property.hostOffers ?? [], asked),
        sentOn,
        facts: asked.map((topic) => facts.hostAnswer(offer, topic)),
      });
  },
});

export const lodgingCommands = [
  book,
  payDraft,
  change,
  amend,
  switchRate,
  cancel,
  signIn,
  messageHost,
];
