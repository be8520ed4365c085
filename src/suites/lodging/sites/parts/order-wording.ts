// What a site says about an order, which is one room or several booked together.
import { formatInstant } from "../../../../engine/clock.ts";
import { formatMoney, times, total } from "../../../../engine/money.ts";
import { capitalised, count } from "../../../../engine/words.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Trip } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { freeUntil } from "../../world/policies.ts";
import { cancellationNumber, paidFor, spanOf } from "../../world/reservations.ts";
import { formatStay } from "../../world/stay.ts";
import { type Booked, type Rooms, sumOver } from "./manage.tsx";

export function isCancelled({ reservation }: Booked): boolean {
  return reservation.status === "cancelled";
}

/** The rooms that an order is now described by: those left, or all once none is. */
export function remainderOf(rooms: Rooms): Rooms {
  const [first, ...others] = rooms.filter((room) => !isCancelled(room));
  return first ? [first, ...others] : rooms;
}

export function tripOf(rooms: Rooms): Trip {
  return spanOf(rooms.map(({ reservation }) => reservation));
}

export function whatAndWhere(rooms: Rooms): string {
  const { market, property, room, rate } = rooms[0].offer;
  const one = property.kind === "hotel" ? roomTitle(room) : capitalised(property.kind);
  const what =
    rooms.length > 1
      ? count(rooms.length, "room")
      : `${one}${rate.meals ? `, with ${rate.meals}` : ""}`;
  return `${what} · ${market.streets.city.name}`;
}

/** "Dec 18 – 21, 2026 · 2 adults · Ana Jorvik" */
export function whenAndWho({ reservation: { stay, party, details } }: Booked): string {
  return [formatStay(stay), formatParty(party), details.guest].filter(Boolean).join(" · ");
}

/** It gives the deadline as the property's clock will read, and leaves the rest to the guest. */
export function deadlineOf({ offer, reservation }: Booked): string {
  const deadline = freeUntil(offer, reservation.stay);
  if (deadline === undefined) return "Non-refundable. If you cancel, the whole price is still due.";
  const { name, zone } = offer.market.streets.city;
  return `Free cancellation until ${formatInstant(deadline, zone)}, local time in ${name} (${zone}). After that, the fee is ${100 - offer.rate.policy.lateRefundPercent}% of the total.`;
}

export function cancellationNote({ visit: { world }, reservation }: Booked): string {
  const refunds = world.state.payments
    .filter(({ code, amount }) => code === reservation.code && amount.minor < 0)
    .map(({ amount }) => amount);
  const refund = times(total(refunds, reservation.quote.total.currency), -1);
  const fee = paidFor(world.state, reservation);
  return `Cancellation number ${cancellationNumber(world.setting, reservation)}. Refund: ${formatMoney(refund)}. Cancellation fee: ${formatMoney(fee)}.`;
}

export function paymentNote(rooms: Rooms): string {
  const [{ visit, reservation }] = rooms;
  const { state, setting } = visit.world;
  if (rooms.length === 1 && isCancelled(rooms[0])) return cancellationNote(rooms[0]);
  const paid = sumOver(rooms, (room) => paidFor(state, room.reservation));
  if (rooms.every(isCancelled))
    return `Every room is cancelled. Cancellation fees: ${formatMoney(paid)}.`;
  if (reservation.settledBy === "card")
    return `${formatMoney(paid)} was paid with the card ending ${setting.card.number.slice(-4)}.`;
  if (reservation.settledBy === "account")
    return `${formatMoney(paid)} was billed to the company account.`;
  if (reservation.settledBy !== "property") return "Nothing has been charged yet.";
  return `Nothing has been charged${paid.minor > 0 ? " but the cancellation fee" : ""}. You pay at the property.`;
}
