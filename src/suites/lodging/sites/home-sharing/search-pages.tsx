import { formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import type { Pin } from "../../../../kit/maps/scene.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert } from "../../../../kit/web/markup.tsx";
import type { Html, Routes } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { isFreeToCancel } from "../../world/policies.ts";
import { ResultsMap, resultsMapRoutes } from "../parts/maps.tsx";
import { Photo } from "../parts/photos.tsx";
import { headlineOf } from "../parts/prose.ts";
import {
  describeSearch,
  mostPopular,
  type Search,
  searchHref,
  showResults,
} from "../parts/search.ts";
import { Pager } from "../parts/search-controls.tsx";
import { NoResults, PlaceNotice } from "../parts/search-notices.tsx";
import { type Finding, type Searching, searchPageRoutes } from "../parts/search-routes.tsx";
import { tripQuery } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Rating } from "./layout.tsx";
import { FilterDialog, SearchBar, SortMenu } from "./search-controls.tsx";

export const searchRoutes: Routes<Setting, State> = {
  ...searchPageRoutes(catalogue, FrontPage, ResultsPage),
  ...resultsMapRoutes(catalogue, pinFor),
};

function homeHref({ property }: Offer, { wish }: Search): string {
  return href(`/rooms/${property.id}`, tripQuery(wish));
}

function pinFor(offer: Offer, search: Search): Pin {
  const { at, name } = offer.property;
  return { at, name, text: formatPrice(offer.rate.nightly), href: homeHref(offer, search) };
}

function Cards({ visit, search, offers }: Searching & { readonly offers: readonly Offer[] }): Html {
  const cards = offers.map((offer) => {
    const { property, room, rate } = offer;
    const size = `${count(room.bedrooms.length, "bedroom")} · sleeps ${room.sleeps}`;
    return (
      <li>
        <Photo offer={offer} />
        <a href={homeHref(offer, search)}>{property.name}</a>
        <span class="muted">{headlineOf(offer)}</span>
        <span class="muted">{size}</span>
        <span class="price">
          <b>{formatPrice(rate.nightly)}</b> a night
        </span>
        <Rating offer={offer} />
        {isFreeToCancel(offer, search.wish.stay, visit.world.now) && (
          <span class="badge">Free cancellation</span>
        )}
        {property.isSellingFast && <span class="badge urgent">Selling fast</span>}
      </li>
    );
  });
  return <ul class="cards">{cards}</ul>;
}

function FrontPage({ visit, search, error }: Searching): Html {
  return (
    <Layout visit={visit} title="Homes to stay in">
      <section class="hero">
        <h1>Stay somewhere that feels lived in</h1>
        <p aria-hidden="true">
          Apartments, lofts and townhouses, kept by the people who love them.
        </p>
        <SearchBar visit={visit} search={search} />
        {error && <Alert>{error}</Alert>}
      </section>
      {visit.world.setting.markets.map((market) => (
        <section class="shelf">
          <h2>Popular in {market.streets.city.name}</h2>
          <Cards visit={visit} search={search} offers={mostPopular(market, HOST, 4)} />
        </section>
      ))}
    </Layout>
  );
}

function ResultsPage(props: Finding): Html {
  const { visit, search, market } = props;
  const { city } = market.streets;
  const results = showResults(
    visit,
    search,
    facts.pin,
    facts.kind,
    facts.bedrooms,
    facts.rating,
    facts.nightly,
    facts.refundable,
  );
  return (
    <Layout
      visit={visit}
      title={`Stays in ${city.name}`}
      width="full"
      search={<SearchBar visit={visit} search={search} />}
    >
      <div class="results">
        <div class="results-head">
          <div>
            <h1>{`${count(results.found, "stay")} in ${search.area ? "this map area" : city.name}`}</h1>
            <p class="muted">{describeSearch(search)}</p>
          </div>
          <FilterDialog search={search} />
          <SortMenu search={search} />
        </div>
        <PlaceNotice {...props} />
        <p class="hint">
          Nightly prices leave out fees and taxes. Open a stay to see its total.{" "}
          {search.area && (
            <a href={searchHref(search, { area: undefined })}>Search all of {city.name}</a>
          )}
        </p>
        {results.found === 0 && (
          <NoResults {...props}>
            Nothing matches. Try other dates, fewer filters or a wider area.
          </NoResults>
        )}
        <Cards visit={visit} search={search} offers={results.shown} />
        <Pager search={search} results={results} />
      </div>
      <ResultsMap
        visit={visit}
        search={search}
        market={market}
        pins={results.shown.map((offer) => pinFor(offer, search))}
      />
    </Layout>
  );
}
