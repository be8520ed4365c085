// Seeing and cancelling reservations: the same steps on every hotel and rental site, in its words.
import type { Child } from "hono/jsx";
import { formatInstant } from "../../../../engine/clock.ts";
import { formatDay } from "../../../../engine/dates.ts";
import { Refusal } from "../../../../engine/errors.ts";
import { sortBy } from "../../../../engine/lists.ts";
import { formatMoney, type Money, minus, times, total } from "../../../../engine/money.ts";
import { capitalised } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { Icon, PostForm } from "../../../../kit/web/markup.tsx";
import { found, type Html, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import { cancel } from "../../world/commands.ts";
import { facts } from "../../world/facts.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Offer, Reservation, Setting, State, Trip } from "../../world/model.ts";
import { offerFor } from "../../world/offers.ts";
import { formatParty } from "../../world/party.ts";
import { freeUntil } from "../../world/policies.ts";
import {
  cancellationFee,
  cancellationNumber,
  closedReason,
  findReservation,
  paidFor,
} from "../../world/reservations.ts";
import { formatStay } from "../../world/stay.ts";
import type { Ledger, LodgingVisit } from "../booking-site.ts";
import { Photo } from "./photos.tsx";
import { PriceTable } from "./price-table.tsx";

export interface Booked {
  readonly visit: LodgingVisit;
  readonly reservation: Reservation;
  readonly offer: Offer;
}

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

export function cancelRoute({ host, path }: Pick<Desk, "host" | "path">): Routes<Setting, State> {
  return {
    [`POST ${path}/:code/cancel`]: (visit: LodgingVisit) => {
      const { code } = bookedIn(visit, host).reservation;
      visit.world.issue(cancel, { code });
      return redirect(href(`${path}/${code}`));
    },
  };
}

export function manageRoutes(desk: Desk): Routes<Setting, State> {
  const { host, path } = desk;
  return {
    [`GET ${path}`]: (visit: LodgingVisit) => page(listPage(desk, visit)),
    [`GET ${path}/:code`]: (visit: LodgingVisit) => page(detailPage(desk, bookedIn(visit, host))),
    [`GET ${path}/:code/cancel`]: (visit: LodgingVisit) =>
      page(cancelPage(desk, stillOpenIn(visit, host))),
    ...cancelRoute(desk),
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

function whatAndWhere({ market, property, room, rate }: Offer): string {
  const what = property.kind === "hotel" ? roomTitle(room) : capitalised(property.kind);
  return `${what}${rate.meals ? `, with ${rate.meals}` : ""} · ${market.streets.city.name}`;
}

function listPage({ Layout, host, path, noun, listTitle }: Desk, visit: LodgingVisit): Html {
  const rows = bookingsAt(visit, host).map(({ reservation, offer }) => (
    <li>
      <Photo offer={offer} />
      <span>
        <b>{offer.property.name}</b>
        <span>{`${formatStay(reservation.stay)} · ${formatParty(reservation.party)}`}</span>
        <span class="muted">{whatAndWhere(offer)}</span>
      </span>
      <Status reservation={reservation} />
      <a class="chip" href={href(`${path}/${reservation.code}`)}>
        View {reservation.code}
      </a>
    </li>
  ));
  return (
    <Layout visit={visit} title={listTitle}>
      <div class="manage">
        <h1>{listTitle}</h1>
        {rows.length > 0 ? (
          <ul class="rows">{rows}</ul>
        ) : (
          <p class="empty">{`You have no ${noun}s here yet.`}</p>
        )}
      </div>
    </Layout>
  );
}

/** It gives the deadline as the property's clock will read, and leaves the rest to the guest. */
function deadlineOf({ offer, reservation }: Booked): string {
  const deadline = freeUntil(offer, reservation.stay);
  if (deadline === undefined) return "Non-refundable. If you cancel, the whole price is still due.";
  const { name, zone } = offer.market.streets.city;
  return `Free cancellation until ${formatInstant(deadline, zone)}, local time in ${name} (${zone}). After that, the fee is ${100 - offer.rate.policy.lateRefundPercent}% of the total.`;
}

function paymentNote({ visit: { world }, reservation }: Booked): string {
  const { settledBy, status, code, quote } = reservation;
  const [paid, lastDigits] = [
    paidFor(world.state, reservation),
    world.setting.card.number.slice(-4),
  ];
  if (status === "cancelled") {
    const refunds = world.state.payments.filter(
      (payment) => payment.code === code && payment.amount.minor < 0,
    );
    const refund = times(
      total(
        refunds.map(({ amount }) => amount),
        quote.total.currency,
      ),
      -1,
    );
    return `Cancellation number ${cancellationNumber(world.setting, reservation)}. Refund: ${formatMoney(refund)}. Cancellation fee: ${formatMoney(paid)}.`;
  }
  if (settledBy === "card")
    return `${formatMoney(paid)} was paid with the card ending ${lastDigits}.`;
  if (settledBy === "account") return `${formatMoney(paid)} was billed to the company account.`;
  return settledBy === "property"
    ? "Nothing has been charged. You pay at the property."
    : "Nothing has been charged yet.";
}

function orderTotal(rooms: readonly [Booked, ...Booked[]]): Money {
  const standing = rooms.filter(({ reservation }) => reservation.status !== "cancelled");
  return total(
    standing.map(({ reservation }) => reservation.quote.total),
    rooms[0].offer.market.currency,
  );
}

function detailPage(desk: Desk, booked: Booked): Html {
  const { Layout, host, path, noun, listTitle } = desk;
  const { visit, reservation, offer } = booked;
  const { code, order, status, details } = reservation;
  const title = `${capitalised(noun)} ${code}`;
  const together = bookingsAt(visit, host).filter(
    (other) => other.reservation.order === order && other.reservation !== reservation,
  );
  const news =
    status === "requested"
      ? "Your request has been sent to the host."
      : `Your ${noun} is confirmed.`;
  return (
    <Layout visit={visit} title={title}>
      <div class="manage">
        <a class="back" href={href(path)}>
          <Icon name="chevron-left" />
          {listTitle}
        </a>
        {status !== "cancelled" && visit.query.has("done") && (
          <p class="success">
            <Icon name="circle-check" />
            {visit.query.get("done") === "booked" ? news : "Your changes have been saved."}
          </p>
        )}
        <h1>
          {title} <Status reservation={reservation} />
        </h1>
        <div class="manage-columns">
          <div>
            <section>
              <h2>{offer.property.name}</h2>
              <p class="muted">{`${whatAndWhere(offer)} · ${addressOf(offer)}`}</p>
              <TripFacts trip={reservation} />
              {details.guest && <p>Guest: {details.guest}</p>}
            </section>
            {together.length > 0 && (
              <section>
                <h3>{`Also on ${noun} ${order}`}</h3>
                {together.map((other) => (
                  <p>
                    <a href={href(`${path}/${other.reservation.code}`)}>{other.reservation.code}</a>
                    {` · ${[roomTitle(other.offer.room), formatStay(other.reservation.stay), other.reservation.details.guest].filter(Boolean).join(" · ")} `}
                    <Status reservation={other.reservation} />
                  </p>
                ))}
                <p>{`All its rooms come to ${formatMoney(orderTotal([booked, ...together]))}. The other figures on this page are for ${code} alone.`}</p>
              </section>
            )}
            {desk.extras?.(booked)}
            <section>
              <h3>Payment and cancellation</h3>
              <p>{paymentNote(booked)}</p>
              {!closedReason(offer, reservation, visit.world.now) && (
                <>
                  <p>{deadlineOf(booked)}</p>
                  <a class="chip" href={href(`${path}/${code}/cancel`)}>{`Cancel ${noun}`}</a>
                </>
              )}
            </section>
          </div>
          <aside>
            <Photo offer={offer} />
            <PriceTable quote={reservation.quote} />
          </aside>
        </div>
      </div>
    </Layout>
  );
}

function cancelPage({ Layout, path, noun }: Desk, booked: Booked): Html {
  const { visit, reservation, offer } = booked;
  const { code } = reservation;
  return (
    <Layout visit={visit} title={`Cancel ${code}`}>
      <div class="manage narrow">
        <a class="back" href={href(`${path}/${code}`)}>
          <Icon name="chevron-left" />
          {`Keep this ${noun}`}
        </a>
        <h1>{`Cancel ${noun} ${code}?`}</h1>
        <PostForm request={visit} action={href(`${path}/${code}/cancel`)}>
          <section>
            <h2>{offer.property.name}</h2>
            <TripFacts trip={reservation} />
            <p>{deadlineOf(booked)}</p>
            <CancellationSums {...booked} />
            <button type="submit" class="button danger">
              Yes, cancel it
            </button>
          </section>
        </PostForm>
      </div>
    </Layout>
  );
}

export function CancellationSums({ visit: { world }, reservation }: Booked): Html {
  const [paid, fee] = [paidFor(world.state, reservation), cancellationFee(world, reservation)];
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
