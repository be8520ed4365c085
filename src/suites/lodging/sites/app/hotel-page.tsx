import { groupBy } from "../../../../engine/lists.ts";
import { formatMoney } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { offerProblem } from "../../world/availability.ts";
import { formatBeds } from "../../world/beds.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { districtOf } from "../../world/figures.ts";
import { offerTitle, roomTitle } from "../../world/hotels.ts";
import { totalOf } from "../../world/pricing.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery, Stars } from "../parts/listing.tsx";
import { offersBeside, propertyIn, todayOf } from "../parts/lookup.ts";
import { cancellationTerms, hotelHours } from "../parts/rate-terms.tsx";
import { AlreadyBooked } from "../parts/repeats.tsx";
import {
  describeSearch,
  filterQuery,
  readSearch,
  searchQuery,
  unfiltered,
} from "../parts/search.ts";
import { QueryForm, TripFields, tripIn } from "../parts/trip-fields.tsx";
import { shortageAmong } from "../parts/vacancy.ts";
import { HOST, ledger } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Score } from "./layout.tsx";
import { appGuests } from "./search-pages.tsx";

export function HotelPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const [hotel, search] = [propertyIn(visit, HOST), readSearch(visit, catalogue)];
  const trip = tripIn(search.wish);
  const free = offersBeside(hotel).filter(
    (offer) => trip && !offerProblem(offer, trip, visit.world.state.reservations),
  );
  const shortage = trip && shortageAmong(offersBeside(hotel), trip, visit.world.state.reservations);
  visit.world.show(
    ...factsAbout([hotel], facts.stars, facts.rating, facts.amenities),
    ...factsAbout(free, facts.room, facts.beds, facts.meals, facts.price, facts.cancellation),
  );
  return (
    <Layout
      visit={visit}
      title={hotel.property.name}
      back={href(search.where ? "/search" : "/", searchQuery(search))}
    >
      <Gallery offer={hotel} photos={3} />
      <p class="headline">
        <span>
          <Stars offer={hotel} /> {districtOf(hotel)}
        </span>
        <Score offer={hotel} />
      </p>
      <p class="hint">{hotelHours(hotel)}</p>
      <AmenityList offer={hotel} />
      <h2>Choose a room</h2>
      {search.wish.problem && <Alert>{search.wish.problem}</Alert>}
      <AlreadyBooked visit={visit} ledger={ledger} rooms={[{ offer: hotel, trip: search.wish }]} />
      {shortage && <p class="hint">{`${hotel.property.name} ${shortage}`}</p>}
      {free.length > 0 ? (
        <p class="hint">{`${describeSearch({ ...search, ...unfiltered })} · Totals include taxes`}</p>
      ) : (
        <QueryForm class="search-bar" action={href(visit.path)}>
          <HiddenFields values={{ where: search.where, ...filterQuery(search) }} />
          <TripFields wish={search.wish} today={todayOf(visit)} guests={appGuests} />
          <button type="submit" class="button">
            Show rooms
          </button>
        </QueryForm>
      )}
      {trip &&
        [...groupBy(free, ({ room }) => room)].map(([room, offers]) => (
          <section class="group">
            <h3>{roomTitle(room)}</h3>
            <small class="muted">{formatBeds(room.bedrooms.flat())}</small>
            {offers.map((offer) => (
              <p class="option">
                <span>
                  <b>{formatMoney(totalOf(offer, trip))}</b>{" "}
                  <small>{`${cancellationTerms({ visit, offer, stay: trip.stay })}${offer.rate.meals ? " · Breakfast included" : ""}`}</small>
                </span>
                <a
                  class="button"
                  href={href(`/book/${offer.rate.id}`, searchQuery(search))}
                  aria-label={`Choose ${offerTitle(offer)}`}
                >
                  Choose
                </a>
              </p>
            ))}
          </section>
        ))}
    </Layout>
  );
}
