import { Refusal } from "../../../../engine/errors.ts";
import { groupBy, range, sortBy } from "../../../../engine/lists.ts";
import { formatMoney, total } from "../../../../engine/money.ts";
import type { Reply } from "../../../../engine/site.ts";
import { count } from "../../../../engine/words.ts";
import { numberField } from "../../../../kit/web/fields.ts";
import { href } from "../../../../kit/web/href.ts";
import { Icon } from "../../../../kit/web/markup.tsx";
import { type Html, orShowAgain, page, type Routes, redirect } from "../../../../kit/web/site.ts";
import { offerProblem, unitsLeft } from "../../world/availability.ts";
import { MAX_ROOMS_AN_ORDER } from "../../world/commands.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Offer, Quote, Setting, State, Trip } from "../../world/model.ts";
import { formatParty } from "../../world/party.ts";
import { quoteFor } from "../../world/pricing.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { CardFields, readCard } from "../parts/card-fields.tsx";
import { CheckoutForm, type OrderedRoom, placeOrder } from "../parts/checkout.tsx";
import { DetailFields, readDetails } from "../parts/detail-fields.tsx";
import { Stars } from "../parts/listing.tsx";
import { offersBeside } from "../parts/lookup.ts";
import { TripFacts } from "../parts/manage.tsx";
import { Photo } from "../parts/photos.tsx";
import { PriceTable } from "../parts/price-table.tsx";
import { RateTerms } from "../parts/rate-terms.tsx";
import { hotelHref, hotelQuery } from "../parts/search.ts";
import { tripIn } from "../parts/trip-fields.tsx";
import { sharesOf } from "../parts/vacancy.ts";
import { ledger } from "./brand.ts";
import { leadGuestFields, roomGuestFields } from "./guest-fields.ts";
import { atHotel, HotelPage } from "./hotel-page.tsx";
import { Layout } from "./layout.tsx";
import type { AtHotel } from "./room-table.tsx";

interface Basket extends AtHotel {
  readonly trip: Trip;
  /** In the order of the hotel's table. */
  readonly rooms: readonly OrderedRoom[];
}

export const checkoutRoutes: Routes<Setting, State> = {
  "GET /hotels/:id/checkout": withBasket((basket) => {
    const error = basketProblem(basket);
    if (error) return page(<HotelPage {...basket} error={error} />, 422);
    basket.visit.world.show(
      ...factsAbout(
        basket.rooms.map(({ offer }) => offer),
        facts.stars,
        facts.room,
        facts.meals,
        facts.nightly,
        facts.price,
        facts.cancellation,
      ),
    );
    return page(<CheckoutPage {...basket} />);
  }),
  "POST /hotels/:id/checkout": withBasket((basket) =>
    orShowAgain(
      () => order(basket),
      (error) => <CheckoutPage {...basket} error={error} />,
    ),
  ),
};

function withBasket(handle: (basket: Basket) => Reply): (visit: LodgingVisit) => Reply {
  return (visit) => {
    const hotel = atHotel(visit);
    const trip = tripIn(hotel.search.wish);
    const offers = offersBeside(hotel.offer).flatMap((offer) =>
      range(numberField(visit.query, offer.rate.id, 0, MAX_ROOMS_AN_ORDER) ?? 0).map(() => offer),
    );
    return trip
      ? handle({ ...hotel, trip, rooms: housed(offers, trip, hotel.search.rooms) })
      : redirect(hotelHref(hotel.offer, hotel.search));
  };
}

/** A party that asked for several rooms shares them. Otherwise each room is for as many. */
function housed(offers: readonly Offer[], trip: Trip, roomsAsked: number): OrderedRoom[] {
  const shares = roomsAsked > 1 ? sharesOf(trip.party, offers.length) : [];
  const largestFirst = sortBy([...offers.entries()], ([, { room }]) => -room.sleeps).map(
    ([index]) => index,
  );
  return offers.map((offer, index) => ({
    offer,
    trip: { ...trip, party: shares[largestFirst.indexOf(index)] ?? trip.party },
  }));
}

function basketProblem({ visit, search, rooms }: Basket): string | undefined {
  if (rooms.length === 0) return "Choose at least one room in the “How many” column first.";
  if (rooms.length > MAX_ROOMS_AN_ORDER)
    return `One booking can hold ${MAX_ROOMS_AN_ORDER} rooms at most.`;
  if (search.rooms > 1 && rooms.length !== search.rooms)
    return `You asked for ${search.rooms} rooms, and chose ${rooms.length}. Change one or the other.`;
  const { reservations } = visit.world.state;
  for (const { offer, trip } of rooms) {
    const { room } = offer;
    const left = unitsLeft(room, trip.stay, reservations);
    const problem = offerProblem(offer, trip, reservations);
    if (problem) return `${roomTitle(room)}: ${problem}`;
    if (rooms.filter((each) => each.offer.room === room).length > left)
      return `The hotel has only ${count(left, roomTitle(room))} left, on all its rates together.`;
  }
  return undefined;
}

function order(basket: Basket): Reply {
  const { visit, rooms } = basket;
  const { form } = visit;
  if (rooms.length === 0) throw new Refusal("This booking has no rooms in it.");
  const lead = readDetails(form, leadGuestFields());
  const guests = Object.values(readDetails(form, roomGuestFields(rooms.length)));
  return placeOrder(
    visit,
    ledger,
    rooms.map((room, index) => ({
      ...room,
      details: { ...lead, guest: guests[index] ?? `${lead.firstName} ${lead.lastName}` },
    })),
    form.get("pay") === "property" ? { by: "property" } : { by: "card", card: readCard(form) },
  );
}

/** Each room's nights on a line of its own, and the rest added up. */
function quoteOf({ offer, rooms }: Basket): Quote {
  const { currency } = offer.market;
  const lines = rooms.flatMap((room, index) =>
    quoteFor(room.offer, room.trip).lines.map((line) =>
      line.kind === "nights" && rooms.length > 1
        ? { ...line, label: `Room ${index + 1}: ${line.label}` }
        : line,
    ),
  );
  const sumOf = (some: typeof lines) =>
    total(
      some.map(({ amount }) => amount),
      currency,
    );
  const merged = [...groupBy(lines, ({ label }) => label).values()].flatMap((alike) =>
    alike.slice(0, 1).map((line) => ({ ...line, amount: sumOf(alike) })),
  );
  return {
    lines: [
      ...merged.filter(({ kind }) => kind === "nights"),
      ...merged.filter(({ kind }) => kind !== "nights"),
    ],
    total: sumOf(lines),
  };
}

function CheckoutPage(basket: Basket): Html {
  const { visit, offer, search, trip, rooms, error } = basket;
  const { form, world } = visit;
  const [quote, guestFields] = [quoteOf(basket), roomGuestFields(rooms.length)];
  const chosen = [...groupBy(rooms, (room) => room.offer.rate.id)].map(([id, alike]) => [
    id,
    alike.length,
  ]);
  const paysLater = form.get("pay") === "property";
  return (
    <Layout visit={visit} title="Your details">
      <a
        class="back"
        href={href(`/hotels/${offer.property.id}`, {
          ...hotelQuery(search),
          ...Object.fromEntries(chosen),
        })}
      >
        <Icon name="chevron-left" />
        Change your selection
      </a>
      <div class="checkout boxed">
        <aside>
          <Photo offer={offer} />
          <h2>
            {offer.property.name} <Stars offer={offer} />
          </h2>
          <TripFacts trip={trip} />
          {rooms.length > 1 && (
            <p class="hint">{`Those guests ${search.rooms > 1 ? "share" : "are for each of"} the ${rooms.length} rooms.`}</p>
          )}
          <PriceTable quote={quote} />
        </aside>
        <CheckoutForm visit={visit} ledger={ledger} rooms={rooms} error={error}>
          <section>
            <h2>{rooms.length > 1 ? "Who is booking?" : "Who is staying?"}</h2>
            <DetailFields form={form} fields={leadGuestFields(world.setting.traveller)} />
          </section>
          {rooms.map((room, index) => (
            <section>
              <h2>{`${rooms.length > 1 ? `Room ${index + 1}: ` : ""}${roomTitle(room.offer.room)}${search.rooms > 1 ? `, for ${formatParty(room.trip.party)}` : ""}`}</h2>
              <RateTerms visit={visit} offer={room.offer} stay={trip.stay} />
              {rooms.length > 1 && (
                <DetailFields form={form} fields={guestFields.slice(index, index + 1)} />
              )}
            </section>
          ))}
          <section class="payment">
            <h2>When do you want to pay?</h2>
            <label class="tick">
              <input type="radio" name="pay" value="card" checked={!paysLater} />
              Pay now by card
            </label>
            <CardFields form={form} />
            {rooms.every((room) => room.offer.rate.paysLater) ? (
              <label class="tick">
                <input type="radio" name="pay" value="property" checked={paysLater} />
                Pay at the property
              </label>
            ) : (
              <p class="hint">A non-refundable rate is paid when you book.</p>
            )}
          </section>
          <button type="submit" class="button">
            <Icon name="lock" />
            Complete booking · {formatMoney(quote.total)}
          </button>
        </CheckoutForm>
      </div>
    </Layout>
  );
}
