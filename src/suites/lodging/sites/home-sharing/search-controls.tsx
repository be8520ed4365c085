import { Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { describeFilters, type Search, searchHref, unfiltered } from "../parts/search.ts";
import {
  FilterForm,
  FilterGroups,
  PriceRange,
  SearchForm,
  SortLinks,
} from "../parts/search-controls.tsx";
import type { Searching } from "../parts/search-routes.tsx";

interface Props {
  readonly search: Search;
}

export function SearchBar({ visit, search }: Searching): Html {
  return (
    <SearchForm visit={visit} search={search} where={["Where", "Search a city"]}>
      <button type="submit" aria-label="Search">
        <Icon name="search" />
      </button>
    </SearchForm>
  );
}

export function SortMenu({ search }: Props): Html {
  return (
    <details class="menu" data-widget="menu">
      <summary class="chip">
        <Icon name="arrow-up-down" />
        Sort: {search.catalogue.sorts[search.sort]?.name}
      </summary>
      <div>
        <SortLinks search={search} />
      </div>
    </details>
  );
}

export function FilterDialog({ search }: Props): Html {
  const applied = describeFilters(search).length;
  return (
    <>
      <button type="button" class={applied > 0 ? "chip on" : "chip"} popovertarget="filters">
        <Icon name="sliders-horizontal" />
        {applied > 0 ? `Filters (${applied})` : "Filters"}
      </button>
      <div id="filters" class="dialog" popover="auto">
        <FilterForm search={search}>
          <header>
            <b aria-hidden="true">Filters</b>
            <button
              type="button"
              popovertarget="filters"
              popovertargetaction="hide"
              aria-label="Close"
            >
              <Icon name="x" />
            </button>
          </header>
          <div class="dialog-body">
            <PriceRange search={search} title="Nightly price before fees" />
            <FilterGroups search={search} />
          </div>
          <footer>
            <a href={searchHref(search, unfiltered)}>Clear all</a>
            <button type="submit" class="button">
              Show stays
            </button>
          </footer>
        </FilterForm>
      </div>
    </>
  );
}
