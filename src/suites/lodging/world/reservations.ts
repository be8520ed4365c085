import type { Instant } from "../../../engine/clock.ts";
import { sum } from "../../../engine/lists.ts";
import { type Money, minus, times, total } from "../../../engine/money.ts";
import { Random } from "../../../engine/random.ts";
import { bookingProblem, todayIn } from "./availability.ts";
import type { Lodging, Offer, Quote, Reservation, Setting, State, Trip } from "./model.ts";
import { offerFor } from "./offers.ts";
import { formatParty, isSameParty, partyKindIds, partyOf } from "./party.ts";
import { isFreeToCancel, refundOnCancelling } from "./policies.ts";
import { quoteFor } from "./pricing.ts";
import { formatStay, isSameStay } from "./stay.ts";

export function findReservation({ reservations }: State, code: string): Reservation | undefined {
  return reservations.find((reservation) => reservation.code === code);
}

/** Charges less refunds. */
export function paidFor({ payments }: State, { code, quote }: Reservation): Money {
  const amounts = payments.filter((payment) => payment.code === code).map(({ amount }) => amount);
  return total(amounts, quote.total.currency);
}

export function isSameTrip(a: Trip, b: Trip): boolean {
  return isSameStay(a.stay, b.stay) && isSameParty(a.party, b.party);
}

/** From the first check-in to the last check-out of rooms booked together, with all their guests. */
export function spanOf(rooms: readonly Trip[]): Trip {
  const days = rooms.flatMap(({ stay }) => [stay.checkIn, stay.checkOut]).sort();
  const stay = { checkIn: days[0] ?? "", checkOut: days.at(-1) ?? "" };
  // The rooms of a split stay follow one another, so its guests are counted on one night.
  const arriving = rooms.filter((room) => room.stay.checkIn === stay.checkIn);
  const counts = partyKindIds.map((kind) => [kind, sum(arriving.map(({ party }) => party[kind]))]);
  return { stay, party: partyOf(Object.fromEntries(counts)) };
}

export function formatTrip({ stay, party }: Trip): string {
  return `${formatStay(stay)} for ${formatParty(party)}`;
}

/** Why a reservation can no longer be changed or cancelled. */
export function closedReason(
  offer: Offer,
  { status, stay }: Reservation,
  now: Instant,
): string | undefined {
  if (status === "cancelled") return "This reservation was cancelled.";
  return stay.checkIn < todayIn(offer.market, now)
    ? "This stay has already begun or ended."
    : undefined;
}

/** What the property would keep, or charge, if the reservation were cancelled now. */
export function cancellationFee({ setting, state, now }: Lodging, reservation: Reservation): Money {
  const { settledBy, quote, stay } = reservation;
  const atStake = settledBy === "property" ? quote.total : paidFor(state, reservation);
  return minus(atStake, refundOnCancelling(offerFor(setting, reservation), stay, atStake, now));
}

/** What a site calls the cancellation of a reservation. It shows only afterwards. */
export function cancellationNumber({ flavour }: Setting, { code }: Reservation): string {
  return new Random(flavour, "cancellation", code).code("CX-??#####");
}

export function changeProblem(
  { setting, state, now }: Lodging,
  reservation: Reservation,
  trip: Trip,
): string | undefined {
  const offer = offerFor(setting, reservation);
  const others = state.reservations.filter(({ code }) => code !== reservation.code);
  return closedReason(offer, reservation, now) ?? bookingProblem(offer, trip, others, now);
}

export interface ChangePrice {
  readonly quote: Quote;
  /** Negative for a refund, which is given only while cancelling would be free. */
  readonly due: Money;
}

/** A change keeps the reservation's rate, and settles the difference. */
export function priceChange(
  { setting, state, now }: Lodging,
  reservation: Reservation,
  trip: Trip,
): ChangePrice {
  const offer = offerFor(setting, reservation);
  const quote = quoteFor(offer, trip);
  const difference = minus(quote.total, paidFor(state, reservation));
  const isForfeit = difference.minor < 0 && !isFreeToCancel(offer, reservation.stay, now);
  return { quote, due: isForfeit ? times(difference, 0) : difference };
}
