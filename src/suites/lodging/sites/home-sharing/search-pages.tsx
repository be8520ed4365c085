import { range, sortBy } from "../../../../engine/lists.ts";
import { formatPrice } from "../../../../engine/money.ts";
import { count, listed } from "../../../../engine/words.ts";
import { MapView, mapRoutes } from "../../../../kit/maps/map.tsx";
import type { Pin } from "../../../../kit/maps/scene.ts";
import { readView } from "../../../../kit/maps/view.ts";
import { href } from "../../../../kit/web/href.ts";
import { Alert } from "../../../../kit/web/markup.tsx";
import { found, type Html, page, type Routes } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import type { Market, Offer, Setting, State } from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { formatParty } from "../../world/party.ts";
import { isFreeToCancel } from "../../world/policies.ts";
import { formatStay } from "../../world/stay.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { headlineOf } from "../parts/prose.ts";
import { tripQuery } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { Layout, Photo, Rating, todayOf } from "./layout.tsx";
import { pageOf, readSearch, resultsOf, type Search, searchQuery, sorts } from "./search.ts";
import {
  describeFilters,
  FilterDialog,
  SearchBar,
  SortMenu,
  searchHref,
} from "./search-controls.tsx";

interface Props {
  readonly visit: LodgingVisit;
  readonly search: Search;
}

export const searchRoutes: Routes<Setting, State> = {
  "GET /": (visit) => page(<FrontPage visit={visit} search={readSearch(visit)} />),
  "GET /search": (visit) => {
    const search = readSearch(visit);
    const { market, wish } = search;
    if (!market)
      return page(<FrontPage visit={visit} search={search} error={noSuchCity(visit, search)} />);
    if (wish.problem) return page(<FrontPage visit={visit} search={search} error={wish.problem} />);
    if (wish.stay) visit.world.show(facts.vacancies(wish.stay));
    return page(<ResultsPage visit={visit} search={search} market={market} />);
  },
  ...mapRoutes<Setting, State>("/map/:city", (visit) => {
    const market = found(
      visit.world.setting.markets.find(({ streets }) => streets.city.id === visit.params.city),
    );
    const pins = (): Pin[] => {
      const search = readSearch(visit);
      return pinsFor(pageOf(resultsOf(visit.world, search), search).shown, search);
    };
    return { streets: market.streets, overlays: [], facts: [facts.streets(market)], pins };
  }),
};

function noSuchCity({ world }: LodgingVisit, { where }: Search): string {
  const cities = listed(
    world.setting.markets.map(({ streets }) => streets.city.name),
    "or",
  );
  return where ? `We have no homes in “${where}” yet. Try ${cities}.` : "Say where you’re going.";
}

function homeHref({ property }: Offer, { wish }: Search): string {
  return href(`/rooms/${property.id}`, tripQuery(wish));
}

function pinsFor(offers: readonly Offer[], search: Search): Pin[] {
  return offers.map((offer) => ({
    at: offer.property.at,
    text: formatPrice(offer.rate.nightly),
    name: offer.property.name,
    href: homeHref(offer, search),
  }));
}

function Cards({ visit, search, offers }: Props & { readonly offers: readonly Offer[] }): Html {
  const cards = offers.map((offer) => {
    const { property, room, rate } = offer;
    const size = `${count(room.bedrooms, "bedroom")} · sleeps ${room.sleeps}`;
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
      </li>
    );
  });
  return <ul class="cards">{cards}</ul>;
}

function FrontPage({ visit, search, error }: Props & { readonly error?: string }): Html {
  return (
    <Layout visit={visit} title="Homes to stay in">
      <section class="hero">
        <h1>Stay somewhere that feels lived in</h1>
        <p aria-hidden="true">
          Apartments, lofts and townhouses, kept by the people who love them.
        </p>
        <SearchBar search={search} today={todayOf(visit)} />
        {error && <Alert>{error}</Alert>}
      </section>
      {visit.world.setting.markets.map((market) => {
        const homes = offersIn(market).filter(({ rate }) => rate.seller === HOST);
        return (
          <section class="shelf">
            <h2>Popular in {market.streets.city.name}</h2>
            <Cards
              visit={visit}
              search={search}
              offers={sortBy(homes, sorts.recommended.key).slice(0, 4)}
            />
          </section>
        );
      })}
    </Layout>
  );
}

function ResultsPage({ visit, search, market }: Props & { readonly market: Market }): Html {
  const { city } = market.streets;
  const results = resultsOf(visit.world, search);
  const { shown, page: number, pages } = pageOf(results, search);
  const { stay, party } = search.wish;
  const terms = [
    stay ? formatStay(stay) : "Any dates",
    formatParty(party),
    ...describeFilters(search),
  ];
  return (
    <Layout
      visit={visit}
      title={`Stays in ${city.name}`}
      width="full"
      search={<SearchBar search={search} today={todayOf(visit)} />}
    >
      <div class="results">
        <div class="results-head">
          <div>
            <h1>{`${count(results.length, "stay")} in ${search.area ? "this map area" : city.name}`}</h1>
            <p class="muted">{terms.join(" · ")}</p>
          </div>
          <FilterDialog search={search} />
          <SortMenu search={search} />
        </div>
        <p class="hint">
          Nightly prices leave out fees and taxes. Open a stay to see its total.{" "}
          {search.area && (
            <a href={searchHref(search, { area: undefined })}>Search all of {city.name}</a>
          )}
        </p>
        {results.length === 0 && (
          <p class="empty">Nothing matches. Try other dates, fewer filters or a wider area.</p>
        )}
        <Cards visit={visit} search={search} offers={shown} />
        {pages > 1 && <Pager search={search} current={number} pages={pages} />}
      </div>
      <MapView
        label={`Map of ${city.name} with this page’s stays`}
        source={`/map/${city.id}`}
        page={{ path: "/search", query: searchQuery(search) }}
        frame={[city.station.at, ...shown.map(({ property }) => property.at)]}
        view={readView(visit.query.get("view"))}
        pins={pinsFor(shown, search)}
        searchable
      />
    </Layout>
  );
}

function Pager({
  search,
  current,
  pages,
}: {
  search: Search;
  current: number;
  pages: number;
}): Html {
  const to = (number: number): string => searchHref(search, { page: number });
  return (
    <nav class="pager">
      {current > 1 && <a href={to(current - 1)}>Previous</a>}
      {range(pages).map((index) =>
        index + 1 === current ? (
          <b>{current}</b>
        ) : (
          <a href={to(index + 1)} aria-label={`Page ${index + 1}`}>
            {index + 1}
          </a>
        ),
      )}
      {current < pages && <a href={to(current + 1)}>Next</a>}
    </nav>
  );
}
