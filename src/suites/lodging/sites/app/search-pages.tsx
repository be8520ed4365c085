import { formatMoney, formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import { districtOf } from "../../world/figures.ts";
import { roomTitle } from "../../world/hotels.ts";
import type { Offer } from "../../world/model.ts";
import { totalOf } from "../../world/pricing.ts";
import { Stars } from "../parts/listing.tsx";
import { Photo } from "../parts/photos.tsx";
import { describeSearch, mostPopular, searchQuery, showResults } from "../parts/search.ts";
import {
  FilterForm,
  FilterGroups,
  Pager,
  SearchForm,
  SortLinks,
} from "../parts/search-controls.tsx";
import { NoResults, PlaceNotice } from "../parts/search-notices.tsx";
import { type Finding, type Searching, searchPageRoutes } from "../parts/search-routes.tsx";
import { type GuestPicker, tripIn } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Score } from "./layout.tsx";

export const appGuests: GuestPicker = { label: "Who’s coming", kinds: ["adults", "children"] };

export const searchRoutes = searchPageRoutes(catalogue, FrontPage, ResultsPage);

function Card({ search, offer }: Pick<Searching, "search"> & { readonly offer: Offer }): Html {
  const trip = tripIn(search.wish);
  return (
    <li class="card">
      <Photo offer={offer} />
      <div>
        <a href={href(`/hotels/${offer.property.id}`, searchQuery(search))}>
          {offer.property.name}
        </a>
        <small>
          <Stars offer={offer} /> {districtOf(offer)}
        </small>
        <Score offer={offer} />
        <span class="price">
          <small>{roomTitle(offer.room)}</small>
          <b>
            {trip
              ? `${formatMoney(totalOf(offer, trip))} total`
              : `${formatPrice(offer.rate.nightly)} a night`}
          </b>
        </span>
      </div>
    </li>
  );
}

function FrontPage({ visit, search, error }: Searching): Html {
  const popular = visit.world.setting.markets.flatMap((market) => mostPopular(market, HOST, 3));
  return (
    <Layout visit={visit} title="Explore">
      <h1>Find your next den</h1>
      {error && <Alert>{error}</Alert>}
      <SearchForm
        visit={visit}
        search={search}
        where={["Where to", "Enter a city"]}
        guests={appGuests}
      >
        <button type="submit" class="button">
          Search
        </button>
      </SearchForm>
      {!search.wish.stay && (
        <>
          <h2>Popular right now</h2>
          <ul class="cards">
            {popular.map((offer) => (
              <Card search={search} offer={offer} />
            ))}
          </ul>
        </>
      )}
    </Layout>
  );
}

function ResultsPage(props: Finding): Html {
  const { visit, search, market } = props;
  const results = showResults(
    visit,
    search,
    facts.stars,
    facts.rating,
    facts.room,
    search.wish.stay ? facts.price : facts.nightly,
  );
  return (
    <Layout visit={visit} title={market.streets.city.name} back={href("/", searchQuery(search))}>
      <p class="hint">{`${count(results.found, "hotel")} · ${describeSearch(search)}`}</p>
      <PlaceNotice {...props} />
      <div class="controls">
        <nav class="segments" aria-label="Sort">
          <SortLinks search={search} />
        </nav>
        <details data-widget="menu">
          <summary class="chip">
            <Icon name="sliders-horizontal" />
            Filter
          </summary>
          <FilterForm search={search}>
            <FilterGroups search={search} />
            <button type="submit" class="button">
              Show results
            </button>
          </FilterForm>
        </details>
      </div>
      {results.found === 0 && (
        <NoResults {...props}>No hotel matches. Try other dates, or fewer filters.</NoResults>
      )}
      <ul class="cards">
        {results.shown.map((offer) => (
          <Card search={search} offer={offer} />
        ))}
      </ul>
      <Pager search={search} results={results} />
    </Layout>
  );
}
