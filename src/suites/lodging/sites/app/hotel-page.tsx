import { groupBy } from "../../../../engine/lists.ts";
import { formatMoney } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { offerProblem } from "../../world/availability.ts";
import { formatBeds } from "../../world/beds.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { offerTitle, roomTitle } from "../../world/hotels.ts";
import { totalOf } from "../../world/pricing.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery, Stars } from "../parts/listing.tsx";
import { offersBeside, propertyIn, todayOf } from "../parts/lookup.ts";
import { districtOf } from "../parts/prose.ts";
import { cancellationTerms } from "../parts/rate-terms.tsx";
import { describeSearch, readSearch, searchHref } from "../parts/search.ts";
import { TripFields, tripIn, tripQuery } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Score } from "./layout.tsx";
import { appGuests } from "./search-pages.tsx";

export function HotelPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const [hotel, search] = [propertyIn(visit, HOST), readSearch(visit, catalogue)];
  const trip = tripIn(search.wish);
  const free = offersBeside(hotel).filter(
    (offer) => trip && !offerProblem(offer, trip, visit.world.state.reservations),
  );
  visit.world.show(
    ...factsAbout([hotel], facts.stars, facts.rating, facts.amenities),
    ...factsAbout(free, facts.room, facts.beds, facts.meals, facts.price, facts.cancellation),
  );
  return (
    <Layout
      visit={visit}
      title={hotel.property.name}
      back={search.where ? searchHref(search, {}) : href("/")}
    >
      <Gallery offer={hotel} photos={3} />
      <p class="headline">
        <span>
          <Stars offer={hotel} /> {districtOf(hotel)}
        </span>
        <Score offer={hotel} />
      </p>
      <AmenityList offer={hotel} />
      <h2>Choose a room</h2>
      {search.wish.problem && <Alert>{search.wish.problem}</Alert>}
      {trip ? (
        <p class="hint">{`${describeSearch(search)} · ${free.length > 0 ? "Totals include taxes" : "Nothing is free"}`}</p>
      ) : (
        <form class="search-bar" action={href(visit.path)} novalidate>
          <HiddenFields values={{ where: search.where }} />
          <TripFields wish={search.wish} today={todayOf(visit)} guests={appGuests} />
          <button type="submit" class="button">
            Show rooms
          </button>
        </form>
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
                  href={href(`/book/${offer.rate.id}`, tripQuery(trip))}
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
