import { formatPrice } from "../../../../engine/money.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import { offerProblem } from "../../world/availability.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { formatRating } from "../../world/figures.ts";
import { offerTitle, roomTitle } from "../../world/hotels.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery, Stars } from "../parts/listing.tsx";
import { offersBeside, propertyIn, todayOf } from "../parts/lookup.ts";
import { cancellationTerms, hotelHours } from "../parts/rate-terms.tsx";
import { AlreadyBooked } from "../parts/repeats.tsx";
import { distanceFact, distanceNote, hotelQuery, readSearch } from "../parts/search.ts";
import { noGuestPicker, QueryForm, TripFields, tripIn } from "../parts/trip-fields.tsx";
import { shortageAmong } from "../parts/vacancy.ts";
import { HOST, ledger } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Progress } from "./layout.tsx";

/** It shows no tax or fee, and no total. */
export function HotelPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const [hotel, search] = [propertyIn(visit, HOST), readSearch(visit, catalogue)];
  const { property, market } = hotel;
  const trip = tripIn(search.wish);
  const onSale = offersBeside(hotel).filter(
    (offer) => trip && !offerProblem(offer, trip, visit.world.state.reservations),
  );
  visit.world.show(
    ...factsAbout([hotel], facts.stars, facts.rating, facts.amenities, distanceFact(search)),
    ...factsAbout(onSale, facts.room, facts.meals, facts.nightly, facts.cancellation),
  );
  const rows = onSale.map((offer) => (
    <tr>
      <td>{roomTitle(offer.room)}</td>
      <td>{offer.rate.meals ? "Breakfast included" : "Room only"}</td>
      <td>{cancellationTerms({ visit, offer, stay: trip?.stay })}</td>
      <td class="figure">{formatPrice(offer.rate.nightly)}</td>
      <td class="figure">
        <a
          class="chip"
          href={href(`/review/${offer.rate.id}`, hotelQuery(search))}
          aria-label={`Select ${offerTitle(offer)}`}
        >
          Select
        </a>
      </td>
    </tr>
  ));
  return (
    <Layout visit={visit} title={property.name}>
      <Progress at="Rate" />
      <section class="panel profile">
        <div>
          <h1>
            {property.name} <Stars offer={hotel} />
          </h1>
          <p class="muted">{`${addressOf({ market, property })} · ${distanceNote(hotel, search)}`}</p>
          <p>
            <b class="rating">{formatRating(hotel)}</b> guest rating, out of 10
          </p>
          <p class="muted">{hotelHours(hotel)}</p>
          <AmenityList offer={hotel} />
        </div>
        <Gallery offer={hotel} photos={2} />
      </section>
      <QueryForm class="search-bar" action={href(visit.path)}>
        <HiddenFields values={{ where: search.where }} />
        <TripFields wish={search.wish} today={todayOf(visit)} guests={noGuestPicker} />
        <button type="submit" class="button">
          Show rates
        </button>
      </QueryForm>
      {search.wish.problem && <Alert>{search.wish.problem}</Alert>}
      <AlreadyBooked visit={visit} ledger={ledger} rooms={[{ offer: hotel, trip: search.wish }]} />
      <section class="panel">
        {rows.length > 0 ? (
          <table class="grid">
            <thead>
              <tr>
                <th>Room</th>
                <th>Board</th>
                <th>Cancellation</th>
                <th class="figure">A night before tax and fees</th>
                <th />
              </tr>
            </thead>
            <tbody>{rows}</tbody>
          </table>
        ) : (
          <p class="empty">
            {trip
              ? `${property.name} ${shortageAmong(offersBeside(hotel), trip, visit.world.state.reservations)}`
              : "Enter your dates."}
          </p>
        )}
      </section>
    </Layout>
  );
}
