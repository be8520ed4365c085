import type { Day } from "../../../../engine/dates.ts";
import { capitalised } from "../../../../engine/words.ts";
import { href } from "../../../../kit/web/href.ts";
import { HiddenFields, Icon } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { amenities, amenityIds } from "../../world/amenities.ts";
import { propertyKinds } from "../../world/model.ts";
import { TripFields } from "../parts/trip-fields.tsx";
import { filterCount, noFilters, type Search, searchQuery, sortIds, sorts } from "./search.ts";

interface Props {
  readonly search: Search;
}

export function searchHref(search: Search, changes: Partial<Search>): string {
  return href("/search", searchQuery({ ...search, page: 1, ...changes }));
}

export function SearchBar({ search, today }: Props & { readonly today: Day }): Html {
  const { sort } = searchQuery(search);
  return (
    <form class="search-bar" action={href("/search")} novalidate>
      <label class="field">
        <span>Where</span>
        <input name="where" value={search.where} placeholder="Search a city" autocomplete="off" />
      </label>
      <TripFields wish={search.wish} today={today} />
      <HiddenFields values={{ ...search.filters, sort }} />
      <button type="submit" aria-label="Search">
        <Icon name="search" />
      </button>
    </form>
  );
}

export function SortMenu({ search }: Props): Html {
  return (
    <details class="menu" data-widget="menu">
      <summary class="chip">
        <Icon name="arrow-up-down" />
        Sort: {sorts[search.sort].name}
      </summary>
      <div>
        {sortIds.map((sort) => (
          <a
            href={searchHref(search, { sort })}
            aria-current={sort === search.sort ? "true" : undefined}
          >
            {sorts[sort].name}
          </a>
        ))}
      </div>
    </details>
  );
}

function Tick({
  name,
  value,
  label,
  chosen,
}: {
  name: string;
  value: string;
  label: string;
  chosen: readonly unknown[];
}): Html {
  return (
    <label class="tick">
      <input type="checkbox" name={name} value={value} checked={chosen.includes(value)} />
      {label}
    </label>
  );
}

export function FilterDialog({ search }: Props): Html {
  const { filters, market } = search;
  const applied = filterCount(filters);
  return (
    <>
      <button type="button" class={applied > 0 ? "chip on" : "chip"} popovertarget="filters">
        <Icon name="sliders-horizontal" />
        {applied > 0 ? `Filters (${applied})` : "Filters"}
      </button>
      <div id="filters" class="dialog" popover="auto">
        <form action={href("/search")} novalidate>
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
          <HiddenFields values={searchQuery({ ...search, filters: noFilters, page: 1 })} />
          <div class="dialog-body">
            <h3>Nightly price before fees, in {market?.currency}</h3>
            <div class="boxed-fields">
              {(["minPrice", "maxPrice"] as const).map((name) => (
                <label class="field">
                  <span>{name === "minPrice" ? "Minimum" : "Maximum"}</span>
                  <input
                    name={name}
                    value={filters[name]}
                    placeholder="Any"
                    inputmode="numeric"
                    autocomplete="off"
                  />
                </label>
              ))}
              <select name="bedrooms" aria-label="Bedrooms">
                <option value="">Any bedrooms</option>
                {[1, 2, 3, 4].map((least) => (
                  <option
                    value={least}
                    selected={least === filters.bedrooms}
                  >{`${least}+ bedrooms`}</option>
                ))}
              </select>
            </div>
            <h3>Type of place</h3>
            <div class="ticks">
              {propertyKinds.map((kind) => (
                <Tick name="kind" value={kind} label={capitalised(kind)} chosen={filters.kind} />
              ))}
            </div>
            <h3>Amenities</h3>
            <div class="ticks">
              {amenityIds.map((id) => (
                <Tick
                  name="amenity"
                  value={id}
                  label={amenities[id].name}
                  chosen={filters.amenity}
                />
              ))}
            </div>
            <h3>Booking options</h3>
            <Tick
              name="cancellation"
              value="free"
              label="Free cancellation"
              chosen={[filters.cancellation]}
            />
          </div>
          <footer>
            <a href={searchHref(search, { filters: noFilters })}>Clear all</a>
            <button type="submit" class="button">
              Show stays
            </button>
          </footer>
        </form>
      </div>
    </>
  );
}

/** The filters in force, in words, since the dialog that sets them is closed. */
export function describeFilters({ filters, market }: Search): string[] {
  const { minPrice, maxPrice, bedrooms, kind, amenity, cancellation } = filters;
  return [
    ...amenity.map((id) => amenities[id].name),
    ...kind.map(capitalised),
    minPrice !== undefined && `from ${minPrice} ${market?.currency}`,
    maxPrice !== undefined && `up to ${maxPrice} ${market?.currency}`,
    bedrooms !== undefined && `${bedrooms}+ bedrooms`,
    cancellation !== undefined && "Free cancellation",
  ].filter((words) => words !== false);
}
