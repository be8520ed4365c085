// Putting a stay together from the chart, and paying for it. No word here says what is free.

import { addDays, type Day, formatDays, readDay } from "../../../../engine/dates.ts";
import { Refusal } from "../../../../engine/errors.ts";
import { formatMoney } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { count } from "../../../../engine/words.ts";
import { textField } from "../../../../kit/web/fields.ts";
import { href, type Query } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { BOOKING_WINDOW_DAYS } from "../../world/availability.ts";
import { authorise } from "../../world/card.ts";
import { facts } from "../../world/facts.ts";
import type { Setting, State } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { describePolicy } from "../../world/policies.ts";
import { totalOf } from "../../world/pricing.ts";
import { spanOf } from "../../world/reservations.ts";
import { formatStay, isSameStay, nightCount, overlap } from "../../world/stay.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { CheckoutForm, type OrderedRoom, placeOrder } from "../parts/checkout.tsx";
import { offersBeside, todayOf } from "../parts/lookup.ts";
import { RepeatRefusal } from "../parts/repeats.tsx";
import { QueryForm, TripFields, tripQuery } from "../parts/trip-fields.tsx";
import { type Basket, MAX_PARTS, type Part, partsQuery, readBasket, totalFor } from "./basket.ts";
import { ledger } from "./brand.ts";
import { availabilityChart, CHART_NIGHTS, chartNights } from "./chart.ts";
import { Layout } from "./layout.tsx";
import { lodgeGuests } from "./lodge-pages.tsx";

export const planRoutes: Routes<Setting, State> = {
  "GET /lodges/:id/plan": (visit) => {
    const basket = readBasket(visit);
    return page(
      <PlanPage {...basket} error={visit.query.has("from") ? undefined : basket.wish.problem} />,
    );
  },
  "GET /lodges/:id/add": (visit) => {
    const basket = readBasket(visit);
    return orShowAgain(
      () => addPart(basket),
      (error) => <PlanPage {...basket} error={error} />,
    );
  },
  "GET /lodges/:id/chart": (visit) => {
    const basket = readBasket(visit);
    const [from, { world }] = [chartStart(basket), visit];
    world.show(...chartNights(from).map(facts.chart));
    return {
      kind: "picture",
      picture: availabilityChart(offersBeside(basket.lodge), from, world.state.reservations),
    };
  },
  "GET /lodges/:id/pay": (visit) => {
    const basket = readBasket(visit);
    return basket.parts.length > 0
      ? page(<PayPage {...basket} />)
      : redirect(linkTo("plan", basket));
  },
  "POST /lodges/:id/pay": (visit) => {
    const basket = readBasket(visit);
    return orShowAgain(
      () => order(basket),
      (error) => <PayPage {...basket} error={error} />,
    );
  },
};

function chartStart({ visit, wish }: Basket): Day {
  const today = todayOf(visit);
  const asked =
    readDay(textField(visit.query, "from")) ?? (wish.stay && addDays(wish.stay.checkIn, -3));
  return asked && asked > today && asked <= addDays(today, BOOKING_WINDOW_DAYS) ? asked : today;
}

function linkTo(step: "plan" | "pay", basket: Basket, changes: Query = {}): string {
  const { lodge, parts, wish } = basket;
  return href(`/lodges/${lodge.property.id}/${step}`, {
    from: chartStart(basket),
    ...tripQuery(wish),
    ...partsQuery(parts),
    ...changes,
  });
}

function addPart(basket: Basket): Reply {
  const { visit, lodge, wish, parts } = basket;
  const { stay, party } = wish;
  const offer = offersBeside(lodge).find(({ room }) => room.name === visit.query.get("room"));
  if (!offer) throw new Refusal("Choose a room.");
  if (!stay) throw new Refusal(wish.problem ?? "Give the days on which you move in and out.");
  if (party.adults > offer.room.sleeps)
    throw new Refusal(`The ${offer.room.name} sleeps ${offer.room.sleeps}.`);
  if (parts.some((part) => overlap(part.stay, stay)))
    throw new Refusal("Your stay already has a room for some of those nights.");
  if (parts.length === MAX_PARTS) throw new Refusal(`A stay can have ${MAX_PARTS} parts at most.`);
  return redirect(
    linkTo("plan", basket, {
      ...partsQuery([...parts, { offer, stay }]),
      checkin: stay.checkOut,
      checkout: undefined,
    }),
  );
}

function roomsIn({ parts, wish: { party } }: Basket): OrderedRoom[] {
  return parts.map(({ offer, stay }) => ({ offer, trip: { stay, party } }));
}

function order(basket: Basket): Reply {
  const { visit, parts } = basket;
  if (parts.length === 0) throw new Refusal("This stay has no rooms in it.");
  const card = readCard(visit.form);
  // The card comes first, or a bad one would be a free way to ask what is taken.
  authorise(card, visit.world.setting.card);
  try {
    return placeOrder(visit, ledger, roomsIn(basket), { by: "card", card });
  } catch (error) {
    if (!(error instanceof Refusal) || error instanceof RepeatRefusal) throw error;
    throw new Refusal(
      "We can’t give you all of these rooms, and you haven’t been charged. Check each night against the chart, and that each room sleeps your party.",
    );
  }
}

function Parts({
  basket,
  canRemove,
}: {
  readonly basket: Basket;
  readonly canRemove?: boolean;
}): Html {
  const { parts, wish, lodge } = basket;
  const without = (gone: Part): string =>
    linkTo("plan", basket, {
      ...partsQuery(parts.filter((part) => part !== gone)),
      ...tripQuery({ stay: gone.stay, party: wish.party }),
    });
  return (
    <table class="prices">
      {parts.map((part) => (
        <tr>
          <th>
            <b>{part.offer.room.name}</b>
            {` · ${formatStay(part.stay)} · ${count(nightCount(part.stay), "night")} `}
            {canRemove && <a href={without(part)}>Remove</a>}
          </th>
          <td>{formatMoney(totalOf(part.offer, { ...part, party: wish.party }))}</td>
        </tr>
      ))}
      <tr class="total">
        <th>{`Total for ${formatParty(wish.party)}, with tax`}</th>
        <td>{formatMoney(totalFor(parts, wish.party, lodge))}</td>
      </tr>
    </table>
  );
}

function PlanPage(basket: Basket): Html {
  const { visit, lodge, wish, parts, error } = basket;
  const [from, path] = [chartStart(basket), `/lodges/${lodge.property.id}`];
  const turned = (days: number): string => linkTo("plan", basket, { from: addDays(from, days) });
  return (
    <Layout visit={visit} title={`Availability at ${lodge.property.name}`}>
      <header class="chart-head">
        <h2>{lodge.property.name}</h2>
        <a class="chip" href={turned(-7)}>
          <Icon name="chevron-left" />
          Earlier
        </a>
        <a class="chip" href={turned(7)}>
          Later
          <Icon name="chevron-right" />
        </a>
      </header>
      <div class="chart">
        <img
          src={href(`${path}/chart`, { from })}
          alt={`Availability chart, ${formatDays(from, addDays(from, CHART_NIGHTS - 1))}`}
        />
      </div>
      {error && <Alert>{error}</Alert>}
      <QueryForm class="planner" action={href(`${path}/add`)}>
        <HiddenFields values={{ from, ...partsQuery(parts) }} />
        <label class="field">
          <span>Room</span>
          <select name="room" aria-label="Room">
            <option value="">Choose</option>
            {lodge.property.rooms.map(({ name }) => (
              <option selected={name === visit.query.get("room")}>{name}</option>
            ))}
          </select>
        </label>
        <TripFields wish={wish} today={todayOf(visit)} guests={lodgeGuests} />
        <button type="submit" class="button">
          Add to my stay
        </button>
      </QueryForm>
      <section class="card">
        <h3>My stay</h3>
        {parts.length > 0 ? (
          <>
            <Parts basket={basket} canRemove />
            <a class="button" href={linkTo("pay", basket)}>
              Continue to payment
            </a>
          </>
        ) : (
          <p class="muted">
            Add a room for some or all of your nights. To change rooms, check out of one and in to
            the next on the same day. One reservation can hold them all. We confirm that they are
            free when you pay.
          </p>
        )}
      </section>
    </Layout>
  );
}

function PayPage(basket: Basket): Html {
  const { visit, lodge, wish, parts, error } = basket;
  const { stay } = wish;
  const isLeftOut = stay && !isSameStay(stay, spanOf(roomsIn(basket).map(({ trip }) => trip)).stay);
  return (
    <Layout visit={visit} title="Payment">
      <div class="payment boxed">
        <a class="back" href={linkTo("plan", basket)}>
          <Icon name="chevron-left" />
          Back to the chart
        </a>
        <h1>{`Your stay at ${lodge.property.name}`}</h1>
        {isLeftOut && (
          <p class="caution">{`You entered ${formatStay(stay)}, but added no room for those dates. Only the nights below will be booked.`}</p>
        )}
        <CheckoutForm visit={visit} ledger={ledger} rooms={roomsIn(basket)} error={error}>
          <section class="card">
            <Parts basket={basket} />
            <p class="hint">{describePolicy(lodge, parts[0]?.stay, visit.world.now)}</p>
          </section>
          <section class="card">
            <CardFields form={visit.form} />
            <button type="submit" class="button">
              Pay and reserve
            </button>
          </section>
        </CheckoutForm>
      </div>
    </Layout>
  );
}
