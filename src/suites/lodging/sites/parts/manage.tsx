// Finding and cancelling reservations, and the pieces that every site shows them with.
import type { Child } from "hono/jsx";
import { formatDay } from "../../../../engine/dates.ts";
import { Refusal } from "../../../../engine/errors.ts";
import { sortBy } from "../../../../engine/lists.ts";
import { formatMoney, type Money, minus, times, total } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { found, type Html, type Routes, redirect } from "../../../../kit/web/site.ts";
import { cancel } from "../../world/commands.ts";
import { facts } from "../../world/facts.ts";
import type { Offer, Reservation, Setting, State, Trip } from "../../world/model.ts";
import { offerFor } from "../../world/offers.ts";
import { formatParty } from "../../world/party.ts";
import {
  cancellationFee,
  closedReason,
  findReservation,
  paidFor,
} from "../../world/reservations.ts";
import type { Ledger, LodgingVisit } from "../booking-site.ts";

export interface Booked {
  readonly visit: LodgingVisit;
  readonly reservation: Reservation;
  readonly offer: Offer;
}

export type Rooms = readonly [Booked, ...Booked[]];

export interface Desk extends Ledger {
  readonly host: string;
  /** What the site calls one: "booking". */
  readonly noun: string;
  readonly listTitle: string;
  Layout(props: { visit: LodgingVisit; title: string; children: Child }): Html;
  /** More for a reservation's page. */
  extras?(booked: Booked): Child;
}

const statusNames: Readonly<Record<Reservation["status"], string>> = {
  confirmed: "Confirmed",
  requested: "Waiting for the host",
  "awaiting-payment": "Awaiting payment",
  cancelled: "Cancelled",
};

/** The reservation that a route's `:code` names. */
export function bookedIn(visit: LodgingVisit, host: string): Booked {
  const { world, params } = visit;
  const reservation = found(findReservation(world.state, params.code?.toUpperCase() ?? ""));
  const offer = offerFor(world.setting, reservation);
  found(offer.rate.seller === host || undefined);
  world.show(facts.reservation(reservation.code));
  return { visit, reservation, offer };
}

/** Like `bookedIn`, for pages that would alter it. */
export function stillOpenIn(visit: LodgingVisit, host: string): Booked {
  const booked = bookedIn(visit, host);
  const reason = closedReason(booked.offer, booked.reservation, visit.world.now);
  if (reason) throw new Refusal(reason);
  return booked;
}

export function bookingsAt(visit: LodgingVisit, host: string): Booked[] {
  const { setting, state } = visit.world;
  return sortBy(state.reservations, ({ stay }) => stay.checkIn)
    .map((reservation) => ({ visit, reservation, offer: offerFor(setting, reservation) }))
    .filter(({ offer }) => offer.rate.seller === host);
}

/** The rooms that were booked together with this one, by date. */
export function orderOf(booked: Booked): Rooms {
  const [first = booked, ...others] = bookingsAt(booked.visit, booked.offer.rate.seller).filter(
    ({ reservation }) => reservation.order === booked.reservation.order,
  );
  return [first, ...others];
}

export function isOpen({ visit, offer, reservation }: Booked): boolean {
  return !closedReason(offer, reservation, visit.world.now);
}

export function sumOver(rooms: Rooms, amountOf: (room: Booked) => Money): Money {
  return total(rooms.map(amountOf), rooms[0].offer.market.currency);
}

/** It cancels one room, or with `rooms=all`, all that still stand in its order. */
export function cancelRoute({ host, path }: Pick<Desk, "host" | "path">): Routes<Setting, State> {
  return {
    [`POST ${path}/:code/cancel`]: (visit: LodgingVisit) => {
      const booked = bookedIn(visit, host);
      const open = visit.form.get("rooms") === "all" ? orderOf(booked).filter(isOpen) : [];
      for (const { reservation } of open.length > 0 ? open : [booked])
        visit.world.issue(cancel, { code: reservation.code });
      return redirect(href(`${path}/${booked.reservation.code}`));
    },
  };
}

export function TripFacts({ trip: { stay, party } }: { readonly trip: Trip }): Html {
  return (
    <dl class="facts">
      <dt>Check-in</dt>
      <dd>{formatDay(stay.checkIn)}</dd>
      <dt>Check-out</dt>
      <dd>{formatDay(stay.checkOut)}</dd>
      <dt>Guests</dt>
      <dd>{formatParty(party)}</dd>
    </dl>
  );
}

export function Status({ reservation: { status } }: { readonly reservation: Reservation }): Html {
  return <span class={`status ${status}`}>{statusNames[status]}</span>;
}

export function CancellationSums({ rooms }: { readonly rooms: Rooms }): Html {
  const paid = sumOver(rooms, ({ visit, reservation }) => paidFor(visit.world.state, reservation));
  const fee = sumOver(rooms, ({ visit, reservation }) => cancellationFee(visit.world, reservation));
  const refund = minus(paid, fee);
  return (
    <table class="prices">
      <tr>
        <th>Paid</th>
        <td>{formatMoney(paid)}</td>
      </tr>
      <tr>
        <th>Cancellation fee</th>
        <td>{formatMoney(fee)}</td>
      </tr>
      <tr class="total">
        <th>{refund.minor < 0 ? "To be charged" : "Your refund"}</th>
        <td>{formatMoney(times(refund, Math.sign(refund.minor)))}</td>
      </tr>
    </table>
  );
}

/** The page for an unknown address, or for something that cannot be done. */
export function problemPage(
  Layout: Desk["Layout"],
  wayOut: string,
): (visit: LodgingVisit, message: string) => Html {
  return (visit, message) => (
    <Layout visit={visit} title="Sorry">
      <div class="empty">
        <h1>{message}</h1>
        <a class="button" href={href("/")}>
          {wayOut}
        </a>
      </div>
    </Layout>
  );
}
