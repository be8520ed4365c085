import { castDraft, type Draft } from "immer";
import { z } from "zod";
import type { Instant } from "../../../engine/clock.ts";
import { Refusal } from "../../../engine/errors.ts";
import { type Money, times } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import { commandsOf } from "../../../engine/world.ts";
import { bookingProblem, todayIn } from "./availability.ts";
import { authorise, cardSchema } from "./card.ts";
import type { Offer, Payment, Reservation, Setting, State } from "./model.ts";
import { findOffer, offerFor } from "./offers.ts";
import { partySchema } from "./party.ts";
import { refundOnCancelling } from "./policies.ts";
import { quoteFor } from "./pricing.ts";
import { changeProblem, closedReason, isSameTrip, paidFor, priceChange } from "./reservations.ts";
import { staySchema } from "./stay.ts";

export const MAX_MESSAGE_LENGTH = 4_000;

const command = commandsOf<Setting, State>();
const tripSchema = z.object({ stay: staySchema, party: partySchema });

function refuseIf(problem: string | undefined): void {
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

function unusedCode({ reservations }: State, random: Random, pattern: string): string {
  for (;;) {
    const code = random.code(pattern);
    if (!reservations.some((reservation) => reservation.code === code)) return code;
  }
}

/** Returns the reservation's code. */
export const book = command({
  name: "book",
  args: z.object({
    rateId: z.string(),
    trip: tripSchema,
    card: cardSchema,
    ticket: z.string().max(200),
    codePattern: z.string(),
  }),
  apply(state, { rateId, trip, card, ticket, codePattern }, { setting, now }) {
    const repeated = state.reservations.find(
      (made) => made.ticket === ticket && made.rateId === rateId,
    );
    if (repeated) return repeated.code;
    const offer = offerWhere(setting, ({ rate }) => rate.id === rateId);
    refuseIf(bookingProblem(offer, trip, state.reservations, now));
    authorise(card, setting.card);

    const code = unusedCode(
      state,
      new Random(setting.flavour, "code", state.reservations.length),
      codePattern,
    );
    const quote = quoteFor(offer, trip);
    state.reservations.push(
      castDraft({ code, rateId, ...trip, status: "confirmed" as const, quote, ticket }),
    );
    settle(state, code, quote.total, "Booking", now);
    return code;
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
    if (due.minor !== agreed)
      throw new Refusal(
        "The price of this change is not the one you saw. Check it, then confirm again.",
      );
    if (due.minor > 0) authorise(card, setting.card);
    Object.assign(reservation, trip, { quote });
    settle(state, code, due, "Change", now);
  },
});

export const cancel = command({
  name: "cancel",
  args: z.object({ code: z.string() }),
  apply(state, { code }, { setting, now }) {
    const reservation = reservationIn(state, code);
    if (reservation.status === "cancelled") return;
    const offer = offerFor(setting, reservation);
    refuseIf(closedReason(offer, reservation, now));
    const refund = refundOnCancelling(offer, reservation.stay, paidFor(state, reservation), now);
    reservation.status = "cancelled";
    settle(state, code, times(refund, -1), "Cancellation", now);
  },
});

export const messageHost = command({
  name: "messageHost",
  args: z.object({ propertyId: z.string(), text: z.string() }),
  apply(state, { propertyId, text }, { setting, now }) {
    if (text === "") throw new Refusal("Write a message first.");
    if (text.length > MAX_MESSAGE_LENGTH)
      throw new Refusal(`A message can be ${MAX_MESSAGE_LENGTH} characters at most.`);
    const { market } = offerWhere(setting, ({ property }) => property.id === propertyId);
    const last = state.messages.findLast((message) => message.propertyId === propertyId);
    if (last?.from === "guest" && last.text === text) return;
    state.messages.push({ propertyId, from: "guest", text, sentOn: todayIn(market, now) });
  },
});

export const lodgingCommands = [book, change, cancel, messageHost];
