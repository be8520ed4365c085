import { formatPrice, roundedTo } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import type { Pin } from "../../../../kit/maps/scene.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import type { Html, Routes } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import { formatRating } from "../../world/figures.ts";
import type { Offer, Setting, State } from "../../world/model.ts";
import { isFreeToCancel } from "../../world/policies.ts";
import { MONTH_NIGHTS, totalOf } from "../../world/pricing.ts";
import { nightCount } from "../../world/stay.ts";
import { outlinesOf, ResultsMap, resultsMapRoutes } from "../parts/maps.tsx";
import { Photo } from "../parts/photos.tsx";
import { headlineOf } from "../parts/prose.ts";
import {
  describeSearch,
  mostPopular,
  type Search,
  searchHref,
  showResults,
  unfiltered,
} from "../parts/search.ts";
import {
  FilterForm,
  FilterGroups,
  Pager,
  SearchForm,
  SortLinks,
} from "../parts/search-controls.tsx";
import { NoResults, PlaceNotice } from "../parts/search-notices.tsx";
import { type Finding, type Searching, searchPageRoutes } from "../parts/search-routes.tsx";
import { tripIn } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { catalogue, listedTotal } from "./catalogue.ts";
import { Layout, rentalHref } from "./layout.tsx";

export const searchRoutes: Routes<Setting, State> = {
  ...searchPageRoutes(catalogue, FrontPage, ResultsPage),
  ...resultsMapRoutes(catalogue, pinFor, outlinesOf),
};

function priceOf(offer: Offer, { wish }: Search): string {
  const trip = tripIn(wish);
  return formatPrice(trip ? roundedTo(listedTotal(offer, trip), 100) : offer.rate.nightly);
}

function pinFor(offer: Offer, search: Search): Pin {
  const { at, name } = offer.property;
  return { at, name, text: priceOf(offer, search), href: rentalHref(offer, search.wish) };
}

function SearchBar({ visit, search }: Searching): Html {
  return (
    <SearchForm visit={visit} search={search} where={["Town or city", "Where to?"]}>
      <button type="submit" class="button">
        Find rentals
      </button>
    </SearchForm>
  );
}

function FrontPage(props: Searching): Html {
  const { visit, search, error } = props;
  const picks = visit.world.setting.markets.flatMap((market) => mostPopular(market, HOST, 3));
  return (
    <Layout visit={visit} title="Vacation rentals">
      <section class="welcome">
        <h1>
          Your own front door, <em>for a while</em>
        </h1>
        <SearchBar {...props} />
        {error && <Alert>{error}</Alert>}
        <ul class="postcards">
          {picks.map((offer) => (
            <li>
              <Photo offer={offer} />
              <a href={rentalHref(offer, search.wish)}>{offer.property.name}</a>
              <span class="muted">{`${headlineOf(offer)}, ${offer.market.streets.city.name}`}</span>
            </li>
          ))}
        </ul>
      </section>
    </Layout>
  );
}

function Rental({ visit, search, offer }: Searching & { readonly offer: Offer }): Html {
  const { property, room, rate } = offer;
  const { stay } = search.wish;
  const isMonthly = stay && nightCount(stay) >= MONTH_NIGHTS && rate.monthlyDiscountPercent;
  const tags = [
    isFreeToCancel(offer, stay, visit.world.now) && "Free cancellation",
    property.rules.allowsPets && "Pets allowed",
    Boolean(isMonthly) && "Monthly discount",
  ];
  return (
    <li>
      <Photo offer={offer} />
      <div>
        <small>{headlineOf(offer)}</small>
        <a href={rentalHref(offer, search.wish)}>{property.name}</a>
        <span class="muted">{`Sleeps ${room.sleeps} · ${count(room.bedrooms.length, "bedroom")} · ${formatRating(offer)}/5`}</span>
        <span class="tags">{tags.map((tag) => tag && <span>{tag}</span>)}</span>
        <span class="amount">
          <b>{priceOf(offer, search)}</b>{" "}
          {stay ? `for ${count(nightCount(stay), "night")}` : "a night"}
        </span>
      </div>
    </li>
  );
}

function ResultsPage(props: Finding): Html {
  const { visit, search, market } = props;
  const results = showResults(
    visit,
    search,
    facts.pin,
    facts.kind,
    facts.bedrooms,
    facts.rating,
    facts.refundable,
  );
  const trip = tripIn(search.wish);
  const pricedInFull = results.shown.filter(
    (offer) => trip && listedTotal(offer, trip).minor === totalOf(offer, trip).minor,
  );
  visit.world.show(...pricedInFull.map(facts.price));
  const { name } = market.streets.city;
  return (
    <Layout visit={visit} title={`${name} rentals`}>
      <div class="toolbar">
        <SearchBar {...props} />
        <details class="drawer" data-widget="menu">
          <summary class="chip">
            <Icon name="sliders-horizontal" />
            Refine
          </summary>
          <FilterForm search={search}>
            <FilterGroups search={search} />
            <footer>
              <button type="submit" class="button">
                Update results
              </button>
              <a href={searchHref(search, unfiltered)}>Start over</a>
            </footer>
          </FilterForm>
        </details>
      </div>
      <div class="browse">
        <div class="list">
          <h1>{`${count(results.found, "rental")} in ${search.area ? "this part of " : ""}${name}`}</h1>
          <p class="muted">
            {describeSearch(search)}{" "}
            {search.area && (
              <a href={searchHref(search, { area: undefined })}>Show the whole city</a>
            )}
          </p>
          <PlaceNotice {...props} />
          <nav class="tabs" aria-label="Sort">
            <SortLinks search={search} />
          </nav>
          <p class="hint">
            Totals include fees and taxes, but not pet fees or monthly discounts: those are worked
            out on each rental’s page. Hosts choose the neighborhood that their listing names.
          </p>
          {results.found === 0 && (
            <NoResults {...props}>No rental fits all of that. Try loosening something.</NoResults>
          )}
          <ul class="rentals">
            {results.shown.map((offer) => (
              <Rental {...props} offer={offer} />
            ))}
          </ul>
          <Pager search={search} results={results} />
        </div>
        <ResultsMap {...props} pins={results.shown.map((offer) => pinFor(offer, search))} />
      </div>
    </Layout>
  );
}
