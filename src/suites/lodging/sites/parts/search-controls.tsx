import type { Child } from "hono/jsx";
import { range } from "../../../../engine/lists.ts";
import { perObject } from "../../../../engine/memo.ts";
import type { Pilot } from "../../../../engine/script.ts";
import { href } from "../../../../kit/web/href.ts";
import { HiddenFields } from "../../../../kit/web/markup.tsx";
import type { Html } from "../../../../kit/web/site.ts";
import { isOneOf, keyOf } from "../../world/filters.ts";
import type { Offer } from "../../world/model.ts";
import type { LodgingVisit } from "../booking-site.ts";
import type { Catalogue } from "./catalogue.ts";
import { todayOf } from "./lookup.ts";
import { type Suggestion, suggestionsIn } from "./places.ts";
import {
  filterQuery,
  type Results,
  type Search,
  searchHref,
  searchQuery,
  unfiltered,
} from "./search.ts";
import { type GuestPicker, QueryForm, TripFields } from "./trip-fields.tsx";

interface Props {
  readonly search: Search;
}

interface SearchFormProps extends Props {
  readonly visit: LodgingVisit;
  /** The label and the hint of the field for a place. */
  readonly where: readonly [label: string, hint: string];
  readonly guests?: GuestPicker;
  /** The button. */
  readonly children: Child;
}

const placesAsJson = perObject((places: readonly Suggestion[]) => JSON.stringify(places));

export function SearchForm({
  visit,
  search,
  where: [label, hint],
  guests,
  children,
}: SearchFormProps): Html {
  return (
    <QueryForm class="search-bar" action={href("/search")}>
      <label
        class="field"
        data-widget="places"
        data-places={placesAsJson(suggestionsIn(visit.world.setting, search.catalogue))}
      >
        <span>{label}</span>
        <input name="where" value={search.where} placeholder={hint} autocomplete="off" />
      </label>
      <TripFields
        wish={search.wish}
        today={todayOf(visit)}
        guests={guests}
        rooms={search.catalogue.countsRooms ? search.rooms : undefined}
      />
      <HiddenFields values={filterQuery(search)} />
      {children}
    </QueryForm>
  );
}

/** A form that repeats the search with whatever filters it holds. */
export function FilterForm({ search, children }: Props & { readonly children: Child }): Html {
  return (
    <QueryForm class="filters" action={href("/search")}>
      <HiddenFields values={searchQuery({ ...search, ...unfiltered, page: 1 })} />
      {children}
    </QueryForm>
  );
}

export function FilterGroups({ search: { catalogue, ticked } }: Props): Html {
  const groups = catalogue.groups.map((group) => {
    const { title, filters } = group;
    const type = isOneOf(group) ? "radio" : "checkbox";
    return (
      <fieldset>
        <legend>{title}</legend>
        <div class="ticks">
          {type === "radio" && (
            <label class="tick">
              <input
                type={type}
                name={filters[0]?.name}
                value=""
                checked={!filters.some((filter) => ticked.includes(filter))}
              />
              {`Any ${title.toLowerCase()}`}
            </label>
          )}
          {filters.map((filter) => (
            <label class="tick">
              <input
                type={type}
                name={filter.name}
                value={filter.value}
                checked={ticked.includes(filter)}
              />
              {filter.label}
            </label>
          ))}
        </div>
      </fieldset>
    );
  });
  return <>{groups}</>;
}

export function PriceRange({ search, title }: Props & { readonly title: string }): Html {
  return (
    <fieldset>
      <legend>{`${title}, in ${search.market?.currency}`}</legend>
      <div class="boxed-fields">
        {(["minPrice", "maxPrice"] as const).map((name) => (
          <label class="field">
            <span>{name === "minPrice" ? "Minimum" : "Maximum"}</span>
            <input
              name={name}
              value={search[name]}
              placeholder="Any"
              inputmode="numeric"
              autocomplete="off"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function SortLinks({ search }: Props): Html {
  const links = Object.entries(search.catalogue.sorts).map(([sort, { name }]) => (
    <a href={searchHref(search, { sort })} aria-current={sort === search.sort ? "true" : undefined}>
      {name}
    </a>
  ));
  return <>{links}</>;
}

export function Pager({
  search,
  results: { page, pages },
}: Props & { readonly results: Results }): Html {
  const to = (number: number): string => searchHref(search, { page: number });
  return (
    <nav class="pager" hidden={pages === 1}>
      {page > 1 && <a href={to(page - 1)}>Previous</a>}
      {range(pages).map((index) =>
        index + 1 === page ? (
          <b>{page}</b>
        ) : (
          <a href={to(index + 1)} aria-label={`Page ${index + 1}`}>
            {index + 1}
          </a>
        ),
      )}
      {page < pages && <a href={to(page + 1)}>Next</a>}
    </nav>
  );
}

/** Ticks whichever of these filters the site has, between the buttons that show and apply them. */
export async function applyFilters(
  browser: Pilot,
  { groups }: Catalogue,
  keys: readonly string[] | undefined,
  { show, apply }: { readonly show?: string; readonly apply: string },
): Promise<void> {
  const wanted = groups.flatMap((group) =>
    group.filters
      .filter((filter) => keys?.includes(keyOf(filter)))
      .map(({ label }) => [isOneOf(group) ? "radio" : "checkbox", label] as const),
  );
  if (wanted.length === 0) return;
  if (show) await browser.click("button", show);
  for (const [role, label] of wanted) await browser.click(role, label);
  await browser.click("button", apply);
}

export async function openFromResults(
  browser: Pilot,
  { property }: Offer,
  next = "Next",
): Promise<void> {
  while (!(await browser.names("link")).includes(property.name)) await browser.click("link", next);
  await browser.click("link", property.name);
}
