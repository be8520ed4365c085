import { formatPrice } from "../../../../engine/money.ts";
import { count } from "../../../../engine/words.ts";
import { Alert, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { facts } from "../../world/facts.ts";
import { districtOf, formatRating } from "../../world/figures.ts";
import { isFreeToCancel } from "../../world/policies.ts";
import { Stars } from "../parts/listing.tsx";
import { Photo } from "../parts/photos.tsx";
import {
  describeSearch,
  distanceFact,
  distanceNote,
  hotelHref,
  showResults,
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
import { noGuestPicker } from "../parts/trip-fields.tsx";
import { COMPANY } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { Layout, Progress } from "./layout.tsx";

export const searchRoutes = searchPageRoutes(catalogue, FrontPage, ResultsPage);

function SearchBar({ visit, search }: Searching): Html {
  return (
    <SearchForm
      visit={visit}
      search={search}
      where={["Near", "City, office district or landmark"]}
      guests={noGuestPicker}
    >
      <button type="submit" class="button">
        Find hotels
      </button>
    </SearchForm>
  );
}

const guidance = [
  ["user-round", "One traveller", "Each booking is one room, in your own name."],
  ["credit-card", "Billed centrally", `${COMPANY} pays directly. You need no card.`],
  [
    "badge-check",
    "Check before you confirm",
    "Rates are listed before tax and fees. Review has it all.",
  ],
] as const;

function FrontPage({ visit, search, error }: Searching): Html {
  return (
    <Layout visit={visit} title="Book a hotel">
      <Progress at="Search" />
      <h1>Where is work taking you, {visit.world.setting.traveller.firstName}?</h1>
      {error && <Alert>{error}</Alert>}
      <SearchBar visit={visit} search={search} />
      <ul class="guidance">
        {guidance.map(([icon, title, text]) => (
          <li class="panel">
            <Icon name={icon} />
            <b>{title}</b>
            <span class="muted">{text}</span>
          </li>
        ))}
      </ul>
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
    facts.nightly,
    facts.refundable,
    distanceFact(search),
  );
  const rows = results.shown.map((offer) => (
    <tr>
      <td class="hotel">
        <Photo offer={offer} />
        <span>
          <a href={hotelHref(offer, search)}>{offer.property.name}</a>
          <small>
            <Stars offer={offer} /> {districtOf(offer)}
          </small>
        </span>
      </td>
      <td>
        <b class="rating">{formatRating(offer)}</b>
      </td>
      <td>{distanceNote(offer, search)}</td>
      <td>
        {isFreeToCancel(offer, search.wish.stay, visit.world.now) ? "Refundable" : "Non-refundable"}
      </td>
      <td class="figure">{formatPrice(offer.rate.nightly)}</td>
    </tr>
  ));
  return (
    <Layout visit={visit} title={`Hotels in ${market.streets.city.name}`}>
      <Progress at="Hotel" />
      <SearchBar {...props} />
      <PlaceNotice {...props} />
      <FilterForm search={search}>
        <FilterGroups search={search} />
        <button type="submit" class="chip">
          Update results
        </button>
      </FilterForm>
      <section class="panel">
        <header>
          <h2>{`${count(results.found, "hotel")} in ${market.streets.city.name}`}</h2>
          <span class="muted">{describeSearch(search)}</span>
          <nav class="sorts" aria-label="Sort">
            <SortLinks search={search} />
          </nav>
        </header>
        <table class="grid">
          <thead>
            <tr>
              <th>Hotel</th>
              <th>Rating /10</th>
              <th>Straight-line distance</th>
              <th>Its lowest rate is</th>
              <th class="figure">From, a night before tax and fees</th>
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
        {results.found === 0 && (
          <NoResults {...props}>No hotel matches. Try other dates, or fewer filters.</NoResults>
        )}
      </section>
      <Pager search={search} results={results} />
    </Layout>
  );
}
