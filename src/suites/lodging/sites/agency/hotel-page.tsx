import { href } from "../../../../kit/web/href.ts";
import { Alert, HiddenFields, Icon } from "../../../../kit/web/markup.tsx";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { addressOf } from "../../world/addresses.ts";
import { formatBeds } from "../../world/beds.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { districtOf } from "../../world/figures.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery, Quotations, Stars } from "../parts/listing.tsx";
import { propertyIn, roomIn, todayOf } from "../parts/lookup.ts";
import { WalkMap, walkMapRoutes } from "../parts/maps.tsx";
import { Photo } from "../parts/photos.tsx";
import { descriptionOf } from "../parts/prose.ts";
import { hotelHours } from "../parts/rate-terms.tsx";
import { AlreadyBooked } from "../parts/repeats.tsx";
import { distanceFact, distanceNote, hotelHref, hotelQuery, readSearch } from "../parts/search.ts";
import { hotelGuests, QueryForm, TripFields } from "../parts/trip-fields.tsx";
import { HOST, ledger } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Score } from "./layout.tsx";
import { type AtHotel, RoomTable, type RoomTableProps } from "./room-table.tsx";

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
  const { visit, offer, search, error } = props;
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
      {error && <Alert>{error}</Alert>}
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
      <Availability {...props} path={`/hotels/${property.id}`} />
      <section>
        <h2>Getting there</h2>
        <p class="muted">{`The map shows the walk to ${city.station.name}. ${hotelHours(offer)}`}</p>
        <WalkMap pages="/hotels" visit={visit} offer={offer} query={hotelQuery(search)} />
      </section>
      <section>
        <h2>What guests said</h2>
        <Quotations visit={visit} offer={offer} />
      </section>
    </Layout>
  );
}

/** The dates, and what can be booked for them on the page at `path`. */
function Availability({ path, ...props }: RoomTableProps & { readonly path: string }): Html {
  const { visit, offer, search } = props;
  const { where, wish, rooms } = search;
  return (
    <section>
      <h2>Availability</h2>
      <QueryForm class="search-bar" action={href(path)}>
        <HiddenFields values={{ where }} />
        <TripFields wish={wish} today={todayOf(visit)} guests={hotelGuests} rooms={rooms} />
        <button type="submit" class="button">
          Check prices
        </button>
      </QueryForm>
      {wish.problem && <Alert>{wish.problem}</Alert>}
      <AlreadyBooked visit={visit} ledger={ledger} rooms={[{ offer, trip: wish }]} />
      <RoomTable {...props} />
    </section>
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
      <Availability visit={visit} offer={offer} search={search} path={visit.path} isOneRoom />
    </Layout>
  );
}
