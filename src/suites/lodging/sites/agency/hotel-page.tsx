import { formatTime } from "../../../../engine/clock.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import { formatBeds } from "../../world/beds.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery, Quotations, Stars } from "../parts/listing.tsx";
import { propertyIn, roomIn, todayOf } from "../parts/lookup.ts";
import { WalkMap, walkMapRoutes } from "../parts/maps.tsx";
import { Photo } from "../parts/photos.tsx";
import { descriptionOf, districtOf } from "../parts/prose.ts";
import { distanceFact, distanceNote, hotelHref, readSearch } from "../parts/search.ts";
import { hotelGuests, TripFields, tripIn, tripQuery } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Score } from "./layout.tsx";
import { type AtHotel, RoomTable } from "./room-table.tsx";

export const hotelRoutes: Routes<Setting, State> = {
  "GET /hotels/:id": (visit) => page(<HotelPage {...atHotel(visit)} />),
  "GET /hotels/:id/rooms/:room": (visit) =>
    page(<RoomPage {...atHotel(visit)} offer={roomIn(visit, HOST)} />),
  ...walkMapRoutes("/hotels", HOST),
};

export function atHotel(visit: LodgingVisit): AtHotel {
  const [offer, search] = [propertyIn(visit, HOST), readSearch(visit, catalogue)];
  // A landmark in another city is nothing to measure from.
  return {
    visit,
    offer,
    search: search.market === offer.market ? search : { ...search, near: undefined },
  };
}

export function HotelPage(props: AtHotel): Html {
  const { visit, offer, search, error = search.wish.problem } = props;
  const { property, market } = offer;
  const { city } = market.streets;
  visit.world.show(
    ...factsAbout(
      [offer],
      facts.stars,
      facts.rating,
      facts.amenities,
      facts.checkIn,
      distanceFact(search),
    ),
  );
  return (
    <Layout visit={visit} title={property.name}>
      {props.error && <Alert>{props.error}</Alert>}
      <header class="hotel-head">
        <div>
          <h1>
            {property.name} <Stars offer={offer} />
          </h1>
          <p class="muted">
            <Icon name="map-pin" />
            {` ${addressOf({ market, property })}, ${districtOf(offer)}, ${city.name} · ${distanceNote(offer, search)}`}
          </p>
        </div>
        <Score offer={offer} />
      </header>
      <div class="overview">
        <Gallery offer={offer} photos={3} />
        <aside>
          <p>{descriptionOf(visit.world.setting, offer)}</p>
          <AmenityList offer={offer} />
        </aside>
      </div>
      <section>
        <h2>Availability</h2>
        <form class="search-bar" action={href(`/hotels/${property.id}`)} novalidate>
          <HiddenFields values={{ where: search.where }} />
          <TripFields wish={search.wish} today={todayOf(visit)} guests={hotelGuests} />
          <button type="submit" class="button">
            Check prices
          </button>
        </form>
        {!props.error && error && <Alert>{error}</Alert>}
        <RoomTable {...props} trip={tripIn(search.wish)} />
      </section>
      <section>
        <h2>Getting there</h2>
        <p class="muted">{`The map shows the walk to ${city.station.name}. Check-in is from ${formatTime(property.rules.checkIn)}, and check-out by ${formatTime(property.rules.checkOut)}.`}</p>
        <WalkMap
          pages="/hotels"
          visit={visit}
          offer={offer}
          query={{ where: search.where, ...tripQuery(search.wish) }}
        />
      </section>
      <section>
        <h2>What guests said</h2>
        <Quotations visit={visit} offer={offer} />
      </section>
    </Layout>
  );
}

function featuresOf({ room }: Offer): string[] {
  return [
    ...(room.features.includes("accessible")
      ? ["Step-free access to the room", "Wide doorways", "Accessible bathroom"]
      : ["Private bathroom"]),
    "Free Wi-Fi",
    "Desk",
    "Safe",
    "Hairdryer",
  ];
}

/** Only its photo shows what the bathroom has to wash in. */
function RoomPage({ visit, offer, search }: AtHotel): Html {
  const { property, room } = offer;
  visit.world.show(facts.room(offer), facts.beds(offer));
  return (
    <Layout visit={visit} title={`${roomTitle(room)}, ${property.name}`}>
      <a class="back" href={hotelHref(offer, search)}>
        <Icon name="chevron-left" />
        Back to all rooms
      </a>
      <h1>{roomTitle(room)}</h1>
      <p class="muted">{`${property.name} · ${formatBeds(room.bedrooms.flat())} · sleeps ${room.sleeps}`}</p>
      <div class="room-photos">
        <Photo offer={offer} shot="bedroom" size="large" alt="The bedroom" />
        <Photo offer={offer} shot="bathroom" size="large" alt="The bathroom" />
      </div>
      <h2>As the hotel describes it</h2>
      <ul class="amenities">
        {featuresOf(offer).map((feature) => (
          <li>
            <Icon name="check" />
            {feature}
          </li>
        ))}
      </ul>
    </Layout>
  );
}
