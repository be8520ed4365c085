import { formatMoney, formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import type { Pin } from "../../../../kit/maps/scene.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import type { Html, Routes } from "../../../../kit/web/site.ts";
import { facts, factsAbout } from "../../world/facts.ts";
import { districtOf } from "../../world/figures.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { isFreeToCancel } from "../../world/policies.ts";
import { totalOf } from "../../world/pricing.ts";
import { formatStay, nightCount } from "../../world/stay.ts";
import { Stars } from "../parts/listing.tsx";
import { ResultsMap, resultsMapRoutes } from "../parts/maps.tsx";
import { Photo } from "../parts/photos.tsx";
import {
  describeSearch,
  distanceFact,
  distanceNote,
  hotelHref,
  mostPopular,
  roomTrip,
  type Search,
  searchHref,
  showResults,
  unfiltered,
} from "../parts/search.ts";
import {
  FilterForm,
  FilterGroups,
  Pager,
  PriceRange,
  SearchForm,
  SortLinks,
} from "../parts/search-controls.tsx";
import { NoResults, PlaceNotice } from "../parts/search-notices.tsx";
import { type Finding, type Searching, searchPageRoutes } from "../parts/search-routes.tsx";
import { hotelGuests, tripIn } from "../parts/trip-fields.tsx";
import { shortageAmong } from "../parts/vacancy.ts";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Score } from "./layout.tsx";

export const searchRoutes: Routes<Setting, State> = {
  ...searchPageRoutes(catalogue, FrontPage, ResultsPage),
  ...resultsMapRoutes(catalogue, pinFor),
};

function pinFor(offer: Offer, search: Search): Pin {
  const { at, name } = offer.property;
  return { at, name, text: formatPrice(offer.rate.nightly), href: hotelHref(offer, search) };
}

function SearchBar({ visit, search }: Searching): Html {
  return (
    <SearchForm
      visit={visit}
      search={search}
      where={["Destination", "City, landmark or hotel"]}
      guests={hotelGuests}
    >
      <button type="submit" class="button">
        Search
      </button>
    </SearchForm>
  );
}

function FrontPage({ visit, search, error }: Searching): Html {
  const banner = (
    <>
      <h1>The right room, wherever you land</h1>
      <p aria-hidden="true">
        Compare hotels by price, rating and distance, and cancel free on most rates.
      </p>
      <SearchBar visit={visit} search={search} />
    </>
  );
  return (
    <Layout visit={visit} title="Find a hotel" banner={banner}>
      {error && <Alert>{error}</Alert>}
      {visit.world.setting.markets.map((market) => (
        <section class="shelf">
          <h2>Guests’ favourites in {market.streets.city.name}</h2>
          <ul>
            {mostPopular(market, HOST, 4).map((offer) => (
              <li>
                <Photo offer={offer} />
                <a href={hotelHref(offer, search)}>{offer.property.name}</a>
                <span class="muted">{districtOf(offer)}</span>
                <Score offer={offer} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Layout>
  );
}

/** A search for a hotel by name says so when that hotel has nothing. */
function soldOutNotice(
  { visit: { world }, search, market }: Finding,
  hasOthers: boolean,
): Html | undefined {
  const trip = tripIn(search.wish);
  const offers = offersIn(market).filter(
    ({ property, rate }) => property === search.near && rate.seller === HOST,
  );
  const [named] = offers;
  if (!named || !trip) return undefined;
  world.show(facts.rooms(named, trip.stay));
  const shortage = shortageAmong(offers, trip, world.state.reservations, search.rooms);
  return (
    <p class={shortage ? "notice sold-out" : "notice"}>
      <Icon name={shortage ? "circle-alert" : "circle-check"} />
      <span>
        <b>{named.property.name}</b>
        {shortage
          ? ` ${shortage}${hasOthers ? " These hotels have space." : ""}`
          : ` has rooms for ${formatStay(trip.stay)}.`}
      </span>
      <a href={hotelHref(named, search)}>See this hotel</a>
    </p>
  );
}

function HotelCard({ visit, search, offer }: Searching & { readonly offer: Offer }): Html {
  const { property, room, rate } = offer;
  const trip = roomTrip(search);
  const perks = [
    isFreeToCancel(offer, trip?.stay, visit.world.now) && "Free cancellation",
    rate.meals && "Breakfast included",
  ];
  return (
    <li>
      <Photo offer={offer} />
      <div class="about">
        <span>
          <a href={hotelHref(offer, search)}>{property.name}</a>
          <Stars offer={offer} />
        </span>
        <span class="muted">{`${districtOf(offer)} · ${distanceNote(offer, search)}`}</span>
        <span class="room">
          <b>{roomTitle(room)}</b>
          {perks.map((perk) => perk && <span class="perk">{perk}</span>)}
        </span>
      </div>
      <div class="figures">
        <Score offer={offer} />
        <span>
          <b>{formatPrice(rate.nightly)}</b> a night
        </span>
        {trip && (
          <small class="muted">{`${formatMoney(totalOf(offer, trip))}${search.rooms > 1 ? " a room" : ""} for ${count(nightCount(trip.stay), "night")}, with taxes`}</small>
        )}
      </div>
    </li>
  );
}

function ResultsPage(props: Finding): Html {
  const { visit, search, market } = props;
  const { city } = market.streets;
  const results = showResults(
    visit,
    search,
    facts.pin,
    facts.stars,
    facts.rating,
    facts.room,
    facts.meals,
    facts.nightly,
    facts.refundable,
    distanceFact(search),
  );
  const { stay } = search.wish;
  if (stay)
    visit.world.show(
      ...factsAbout(results.shown, facts.price, (offer) => facts.rooms(offer, stay)),
    );
  return (
    <Layout visit={visit} title={`Hotels in ${city.name}`} banner={<SearchBar {...props} />}>
      <div class="with-sidebar">
        <div>
          <h1>{`${search.area ? "This map area" : city.name}: ${count(results.found, "hotel")} found`}</h1>
          <p class="muted">
            {describeSearch(search)}{" "}
            {search.area && (
              <a href={searchHref(search, { area: undefined })}>Search all of {city.name}</a>
            )}
          </p>
          <p class="hint">Distances are in a straight line.</p>
          <PlaceNotice {...props} />
          {soldOutNotice(props, results.found > 0)}
          <nav class="sorts" aria-label="Sort">
            <SortLinks search={search} />
          </nav>
          <details class="map-fold" open={visit.query.has("view")}>
            <summary class="chip">
              <Icon name="map-pin" />
              Show map
            </summary>
            <ResultsMap {...props} pins={results.shown.map((offer) => pinFor(offer, search))} />
          </details>
          {results.found === 0 && (
            <NoResults {...props}>No hotel matches. Try other dates, or fewer filters.</NoResults>
          )}
          <ul class="hotels">
            {results.shown.map((offer) => (
              <HotelCard {...props} offer={offer} />
            ))}
          </ul>
          <Pager search={search} results={results} />
        </div>
        <FilterForm search={search}>
          <header>
            <b>Filter by</b>
            <a href={searchHref(search, unfiltered)}>Clear</a>
          </header>
          <PriceRange search={search} title="A night before taxes" />
          <FilterGroups search={search} />
          <footer>
            <button type="submit" class="button">
              Apply filters
            </button>
          </footer>
        </FilterForm>
      </div>
    </Layout>
  );
}
