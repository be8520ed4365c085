import { groupBy } from "../../../../engine/lists.ts";
import { formatPrice } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { fits, offerProblem } from "../../world/availability.ts";
import { formatBeds } from "../../world/beds.ts";
import { districtOf } from "../../world/figures.ts";
import { offerTitle, roomTitle } from "../../world/hotels.ts";
import type { Offer, Setting, State, Trip } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Quotations } from "../parts/listing.tsx";
import { offersBeside, propertyIn, todayOf } from "../parts/lookup.ts";
import { Photo } from "../parts/photos.tsx";
import { descriptionOf } from "../parts/prose.ts";
import { cancellationTerms } from "../parts/rate-terms.tsx";
import { AlreadyBooked } from "../parts/repeats.tsx";
import {
  hotelGuests,
  QueryForm,
  readTripWish,
  TripFields,
  tripIn,
  tripQuery,
} from "../parts/trip-fields.tsx";
import { HOST, ledger } from "./brand.ts";
import { isSignedIn, Layout } from "./layout.tsx";

interface Props {
  readonly visit: LodgingVisit;
}

export const roomRoutes: Routes<Setting, State> = {
  "GET /": (visit) => page(<FrontPage visit={visit} />),
  "GET /rooms": (visit) => page(<RoomsPage visit={visit} />),
};

function BookingBar({ visit }: Props): Html {
  const today = todayOf(visit);
  return (
    <QueryForm class="booking-bar" action={href("/rooms")}>
      <TripFields wish={readTripWish(visit.query, today)} today={today} guests={hotelGuests} />
      <button type="submit" class="button">
        Check rates
      </button>
    </QueryForm>
  );
}

function FrontPage({ visit }: Props): Html {
  const hotel = propertyIn(visit, HOST);
  return (
    <Layout visit={visit} title="Welcome">
      <BookingBar visit={visit} />
      <section class="opening">
        <Photo offer={hotel} shot={1} size="large" />
        <div>
          <h1>{`At home in ${districtOf(hotel)}`}</h1>
          <p>{descriptionOf(visit.world.setting, hotel)}</p>
          <p class="aside">Members pay less. Sign in to see your rates.</p>
          <AmenityList offer={hotel} />
        </div>
      </section>
      <Quotations visit={visit} offer={hotel} />
    </Layout>
  );
}

function RateRow({
  visit,
  offer,
  trip,
}: Props & { readonly offer: Offer; readonly trip: Trip }): Html {
  const { rate } = offer;
  const isLocked = rate.isForMembers && !isSignedIn(visit);
  return (
    <tr>
      <th>
        <b>{rate.name}</b>{" "}
        <small>{`Room only · ${cancellationTerms({ visit, offer, stay: trip.stay })}`}</small>
      </th>
      {isLocked ? (
        <td colspan={2}>
          <a href={href("/sign-in", tripQuery(trip))}>
            <Icon name="lock" /> Sign in to see this rate
          </a>
        </td>
      ) : (
        <>
          <td>
            <b>{formatPrice(rate.nightly)}</b> <small>a night, before fees and taxes</small>
          </td>
          <td>
            <a
              class="button"
              href={href(`/reserve/${rate.id}`, tripQuery(trip))}
              aria-label={`Book ${offerTitle(offer)}`}
            >
              Book
            </a>
          </td>
        </>
      )}
    </tr>
  );
}

function whyNot(offer: Offer, { party }: Trip): string {
  return fits(offer, party)
    ? "Sold out for your dates."
    : `Too small for your party: it sleeps ${offer.room.sleeps}. Each room is booked on its own.`;
}

function RoomsPage({ visit }: Props): Html {
  const wish = readTripWish(visit.query, todayOf(visit));
  const trip = tripIn(wish);
  const hotel = propertyIn(visit, HOST);
  const rooms = [...groupBy(offersBeside(hotel), ({ room }) => room).values()];
  return (
    <Layout visit={visit} title="Rooms and rates">
      <BookingBar visit={visit} />
      {wish.problem && <Alert>{wish.problem}</Alert>}
      <AlreadyBooked visit={visit} ledger={ledger} rooms={[{ offer: hotel, trip: wish }]} />
      {rooms.map((offers) =>
        offers.slice(0, 1).map((first) => (
          <section class="chamber">
            <Photo offer={first} shot="bedroom" />
            <div>
              <h2>{roomTitle(first.room)}</h2>
              <p class="muted">{formatBeds(first.room.bedrooms.flat())}</p>
              {trip && !offerProblem(first, trip, visit.world.state.reservations) ? (
                <table>
                  {offers.map((offer) => (
                    <RateRow visit={visit} offer={offer} trip={trip} />
                  ))}
                </table>
              ) : (
                <p class="aside">{trip ? whyNot(first, trip) : "Give your dates to see rates."}</p>
              )}
            </div>
          </section>
        )),
      )}
    </Layout>
  );
}
