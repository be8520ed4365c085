// Seeing and cancelling orders: the same steps on every hotel and rental site, in its words.

import { groupBy } from "../../../../engine/lists.ts";
import { formatMoney } from "../../../../engine/money.ts";
import { capitalised, count, listed } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { HiddenFields, Icon, PostForm } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import { facts } from "../../world/facts.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Quote, Setting, State } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { formatStay } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import {
  type Booked,
  bookedIn,
  bookingsAt,
  CancellationSums,
  cancelRoute,
  type Desk,
  isOpen,
  orderOf,
  type Rooms,
  Status,
  stillOpenIn,
  sumOver,
  TripFacts,
} from "./manage.tsx";
import {
  cancellationNote,
  deadlineOf,
  isCancelled,
  paymentNote,
  remainderOf,
  tripOf,
  whatAndWhere,
  whenAndWho,
} from "./order-wording.ts";
import { Photo } from "./photos.tsx";
import { PriceTable } from "./price-table.tsx";

export function manageRoutes(desk: Desk): Routes<Setting, State> {
  const { host, path } = desk;
  return {
    [`GET ${path}`]: (visit: LodgingVisit) => page(listPage(desk, visit)),
    [`GET ${path}/:code`]: (visit: LodgingVisit) => {
      const rooms = orderOf(bookedIn(visit, host));
      visit.world.show(...rooms.map(({ reservation }) => facts.reservation(reservation.code)));
      return page(orderPage(desk, rooms));
    },
    [`GET ${path}/:code/cancel`]: (visit: LodgingVisit) => {
      const open = visit.query.has("alone") ? [] : orderOf(bookedIn(visit, host)).filter(isOpen);
      const [first = stillOpenIn(visit, host), ...others] = open;
      return page(cancelPage(desk, [first, ...others]));
    },
    ...cancelRoute(desk),
  };
}

function OrderStatus({ rooms }: { readonly rooms: Rooms }): Html {
  return rooms.some(isCancelled) && !rooms.every(isCancelled) ? (
    <span class="status requested">Partly cancelled</span>
  ) : (
    <Status reservation={rooms[0].reservation} />
  );
}

function listPage({ Layout, host, path, noun, listTitle }: Desk, visit: LodgingVisit): Html {
  const orders = bookingsAt(visit, host).filter(
    ({ reservation: { code, order } }) => code === order,
  );
  const rows = orders.map((booked) => {
    const { offer, reservation } = booked;
    const rooms = orderOf(booked);
    const { stay, party } = tripOf(remainderOf(rooms));
    return (
      <li>
        <Photo offer={offer} />
        <span>
          <b>{offer.property.name}</b>
          <span>{`${formatStay(stay)} · ${formatParty(party)}`}</span>
          <span class="muted">{whatAndWhere(remainderOf(rooms))}</span>
        </span>
        <OrderStatus rooms={rooms} />
        <a class="chip" href={href(`${path}/${reservation.code}`)}>
          View {reservation.code}
        </a>
      </li>
    );
  });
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

/** One room's own breakdown, or a line for each of several. */
function quoteOf(rooms: Rooms): Quote {
  if (rooms.length === 1) return rooms[0].reservation.quote;
  return {
    lines: rooms.map(({ offer, reservation }) => ({
      kind: "nights",
      label: `${roomTitle(offer.room)}, with tax`,
      amount: reservation.quote.total,
    })),
    total: sumOver(rooms, ({ reservation }) => reservation.quote.total),
  };
}

function RoomOfOrder({ path, room }: { readonly path: string; readonly room: Booked }): Html {
  const { offer, reservation } = room;
  const { code, quote } = reservation;
  return (
    <div class="order-room">
      <p>
        <b>{roomTitle(offer.room)}</b>
        {`${offer.rate.meals ? `, with ${offer.rate.meals}` : ""} · ${formatMoney(quote.total)} `}
        {isCancelled(room) && <Status reservation={reservation} />}
      </p>
      <p>{whenAndWho(room)}</p>
      {isCancelled(room) && <p class="hint">{cancellationNote(room)}</p>}
      {isOpen(room) && (
        <a
          href={href(`${path}/${code}/cancel`, { alone: 1 })}
          aria-label={`Cancel only room ${code}`}
        >
          Cancel only this room
        </a>
      )}
    </div>
  );
}

/** Rooms on the same terms share a line. */
function Deadlines({ rooms }: { readonly rooms: readonly Booked[] }): Html {
  const terms = [...groupBy(rooms, deadlineOf)];
  const lines = terms.map(([deadline, alike]) => {
    const names = listed([...new Set(alike.map(({ offer }) => roomTitle(offer.room)))]);
    return <p>{terms.length > 1 ? `${names}: ${deadline}` : deadline}</p>;
  });
  return <>{lines}</>;
}

function orderPage(desk: Desk, rooms: Rooms): Html {
  const { Layout, path, noun, listTitle } = desk;
  const [left, open] = [remainderOf(rooms), rooms.filter(isOpen)];
  const { visit, reservation, offer } = left[0];
  const { order, status, details } = reservation;
  const title = `${capitalised(noun)} ${order}`;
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
        {!rooms.some(isCancelled) && visit.query.has("done") && (
          <p class="success">
            <Icon name="circle-check" />
            {visit.query.get("done") === "booked" ? news : "Your changes have been saved."}
          </p>
        )}
        <h1>
          {title} <OrderStatus rooms={rooms} />
        </h1>
        <div class="manage-columns">
          <div>
            <section>
              <h2>{offer.property.name}</h2>
              <p class="muted">{`${whatAndWhere(left)} · ${addressOf(offer)}`}</p>
              <TripFacts trip={tripOf(left)} />
              {rooms.length > 1
                ? rooms.map((room) => <RoomOfOrder path={path} room={room} />)
                : details.guest && <p>Guest: {details.guest}</p>}
            </section>
            {desk.extras?.(left[0])}
            <section>
              <h3>Payment and cancellation</h3>
              <p>{paymentNote(rooms)}</p>
              <Deadlines rooms={open} />
              {open.length > 0 && (
                <a class="chip" href={href(`${path}/${order}/cancel`)}>{`Cancel ${noun}`}</a>
              )}
            </section>
          </div>
          <aside>
            <Photo offer={offer} />
            <PriceTable quote={quoteOf(left)} />
          </aside>
        </div>
      </div>
    </Layout>
  );
}

function cancelPage({ Layout, path, noun }: Desk, rooms: Rooms): Html {
  const { visit, reservation, offer } = rooms[0];
  const { code, order } = reservation;
  const whole = orderOf(rooms[0]);
  const isPart = whole.filter((room) => !isCancelled(room)).length > rooms.length;
  const all = rooms.length > 1 ? `the whole ${noun}` : `${noun} ${order}`;
  const what = isPart ? count(rooms.length, "room") : all;
  return (
    <Layout visit={visit} title={`Cancel ${order}`}>
      <div class="manage narrow">
        <a class="back" href={href(`${path}/${order}`)}>
          <Icon name="chevron-left" />
          {`Keep this ${noun}`}
        </a>
        <h1>{`Cancel ${what}?`}</h1>
        <PostForm request={visit} action={href(`${path}/${code}/cancel`)}>
          <section>
            <h2>{offer.property.name}</h2>
            <TripFacts trip={tripOf(rooms)} />
            {whole.length > 1 && (
              <ul>
                {rooms.map((room) => (
                  <li>{`${roomTitle(room.offer.room)} · ${whenAndWho(room)}`}</li>
                ))}
              </ul>
            )}
            {isPart && <p class="caution">{`The rest of the ${noun} stays booked.`}</p>}
            <Deadlines rooms={rooms} />
            <CancellationSums rooms={rooms} />
            <HiddenFields values={{ rooms: rooms.length > 1 ? "all" : undefined }} />
            <button type="submit" class="button danger">
              Yes, cancel it
            </button>
          </section>
        </PostForm>
      </div>
    </Layout>
  );
}
