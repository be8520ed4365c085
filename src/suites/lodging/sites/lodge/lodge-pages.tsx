import { count } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { formatBeds } from "../../world/beds.ts";
import type { Setting, State } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { AmenityList, Gallery } from "../parts/listing.tsx";
import { offersBeside, propertyIn, todayOf } from "../parts/lookup.ts";
import { Photo } from "../parts/photos.tsx";
import { mostPopular } from "../parts/search.ts";
import {
  type GuestPicker,
  QueryForm,
  readTripWish,
  TripFields,
  tripQuery,
} from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { Layout } from "./layout.tsx";

export const lodgeGuests: GuestPicker = { label: "Guests", kinds: ["adults"] };

export const lodgeRoutes: Routes<Setting, State> = {
  "GET /": (visit) => page(<FrontPage visit={visit} />),
  "GET /lodges/:id": (visit) => page(<LodgePage visit={visit} />),
};

function FrontPage({ visit }: { readonly visit: LodgingVisit }): Html {
  const lodges = visit.world.setting.markets.flatMap((market) => mostPopular(market, HOST, 9));
  const trip = tripQuery(readTripWish(visit.query, todayOf(visit)));
  return (
    <Layout visit={visit} title="Mountain lodges">
      <header class="welcome">
        <h1>Small lodges, big country</h1>
        <p>
          Every room is one of a kind. If yours is taken for part of your stay, we’ll move your bags
          to the next.
        </p>
      </header>
      <ul class="lodges">
        {lodges.map((offer) => (
          <li>
            <Photo offer={offer} size="large" />
            <a href={href(`/lodges/${offer.property.id}`, trip)}>{offer.property.name}</a>
            <span class="muted">{`Outside ${offer.market.streets.city.name} · ${count(offer.property.rooms.length, "room")}`}</span>
          </li>
        ))}
      </ul>
    </Layout>
  );
}

function LodgePage({ visit }: { readonly visit: LodgingVisit }): Html {
  const [lodge, today] = [propertyIn(visit, HOST), todayOf(visit)];
  return (
    <Layout visit={visit} title={lodge.property.name}>
      <h1>{lodge.property.name}</h1>
      <QueryForm class="planner" action={href(`${visit.path}/plan`)}>
        <TripFields wish={readTripWish(visit.query, today)} today={today} guests={lodgeGuests} />
        <button type="submit" class="button">
          See availability
        </button>
      </QueryForm>
      <Gallery offer={lodge} photos={3} />
      <AmenityList offer={lodge} />
      <h2>The rooms</h2>
      <ul class="lodge-rooms">
        {offersBeside(lodge).map((offer) => (
          <li>
            <Photo offer={offer} shot="bedroom" />
            <b>{offer.room.name}</b>
            <span class="muted">{formatBeds(offer.room.bedrooms.flat())}</span>
          </li>
        ))}
      </ul>
    </Layout>
  );
}
