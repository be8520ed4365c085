// A search's meaning, for every site. How it looks is each site's own affair.

import { groupBy, sortBy } from "../../../../engine/lists.ts";
import { money } from "../../../../engine/money.ts";
import { folded, listed } from "../../../../engine/words.ts";
import type { Place } from "../../../../kit/maps/city.ts";
import { type Box, distance, isInBox } from "../../../../kit/maps/geometry.ts";
import { formatBox, readBox } from "../../../../kit/maps/view.ts";
import { choiceField, numberField, textField } from "../../../../kit/web/fields.ts";
import { href, type Query } from "../../../../kit/web/href.ts";
import { fits, isBookable } from "../../world/availability.ts";
import { facts, factsAbout, type OfferFact } from "../../world/facts.ts";
import type { Lodging, Market, Offer, Setting, Trip } from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { formatParty } from "../../world/party.ts";
import { formatStay } from "../../world/stay.ts";
import type { LodgingVisit, Order } from "../booking-site.ts";
import type { Filter, FilterGroup } from "./filters.ts";
import { todayOf } from "./lookup.ts";
import { formatDistance } from "./prose.ts";
import { readTripWish, type TripWish, tripIn, tripQuery } from "./trip-fields.tsx";

export interface Sort {
  readonly name: string;
  key(offer: Offer, trip: Trip | undefined, near: Place | undefined): number;
}

/** What one site's search offers. */
export interface Catalogue {
  readonly host: string;
  readonly pageSize: number;
  readonly groups: readonly FilterGroup[];
  /** The first is the default. */
  readonly sorts: Readonly<Record<string, Sort>>;
}

export interface Search {
  readonly catalogue: Catalogue;
  readonly where: string;
  readonly market: Market | undefined;
  /** The landmark or hotel that `where` names, if it names more than a city. */
  readonly near: Place | undefined;
  readonly wish: TripWish;
  readonly ticked: readonly Filter[];
  /** Nightly, in whole units of the market's currency. */
  readonly minPrice: number | undefined;
  readonly maxPrice: number | undefined;
  readonly area: Box | undefined;
  readonly sort: string;
  readonly page: number;
}

export const unfiltered = { ticked: [], minPrice: undefined, maxPrice: undefined } as const;

/** In a straight line, to the 10 m that pages show. With no landmark, it is from the station. */
export function metresFrom({ market, property }: Offer, near: Place | undefined): number {
  return Math.round(distance(property.at, (near ?? market.streets.city.station).at) / 10) * 10;
}

export const sortKeys = {
  popularity: ({ property }) => -property.popularity,
  nightly: ({ rate }) => rate.nightly.minor,
  rating: ({ property }) => -property.rating,
  distance: (offer, _trip, near) => metresFrom(offer, near),
} as const satisfies Record<string, Sort["key"]>;

/** Finds a city from its name or from a place in it, as people type them. */
function whereabouts({ markets }: Setting, where: string): Pick<Search, "market" | "near"> {
  const wanted = folded(where).replaceAll("'", "’");
  const isCity = ({ streets: { city } }: Market): boolean =>
    wanted.includes(folded(city.name)) ||
    (wanted.length > 2 && folded(city.name).startsWith(wanted));
  const placeIn = ({ streets: { city }, properties }: Market): Place | undefined => {
    const rest = wanted
      .replace(folded(city.name), "")
      .replace(folded(city.country), "")
      .replace(/^[\s,]+|[\s,]+$/g, "");
    const places = [
      city.station,
      ...city.sights,
      ...properties.filter(({ kind }) => kind === "hotel"),
      ...city.districts,
    ];
    const whole = places.filter(({ name }) => wanted.includes(folded(name)));
    return (
      sortBy(whole, ({ name }) => -name.length)[0] ??
      places.find(({ name }) => rest.length > 3 && folded(name).includes(rest))
    );
  };
  const market = markets.find(isCity) ?? markets.find(placeIn);
  return { market, near: market && placeIn(market) };
}

export function readSearch(visit: LodgingVisit, catalogue: Catalogue): Search {
  const { query, world } = visit;
  const where = textField(query, "where").slice(0, 100);
  const sortIds = Object.keys(catalogue.sorts);
  return {
    catalogue,
    where,
    ...whereabouts(world.setting, where),
    wish: readTripWish(query, todayOf(visit)),
    ticked: catalogue.groups.flatMap(({ filters }) =>
      filters.filter(({ name, value }) => query.has(name, value)),
    ),
    minPrice: numberField(query, "minPrice", 0, 10_000_000),
    maxPrice: numberField(query, "maxPrice", 0, 10_000_000),
    area: readBox(query.get("area")),
    sort: choiceField(query, "sort", sortIds) ?? sortIds[0] ?? "",
    page: numberField(query, "page", 1, 1_000) ?? 1,
  };
}

/** Why a search has no results page. */
export function searchProblem(
  { setting }: Lodging,
  { market, where, wish }: Search,
): string | undefined {
  if (market) return wish.problem;
  const cities = listed(
    setting.markets.map(({ streets }) => streets.city.name),
    "or",
  );
  return where ? `We have nothing in “${where}” yet. Try ${cities}.` : "Say where you’re going.";
}

/** What a new search for other dates or another place keeps. */
export function filterQuery({ catalogue, ticked, minPrice, maxPrice, sort }: Search): Query {
  const boxes = [...groupBy(ticked, ({ name }) => name)].map(([name, filters]) => [
    name,
    filters.map(({ value }) => value),
  ]);
  return {
    ...Object.fromEntries(boxes),
    minPrice,
    maxPrice,
    sort: sort === Object.keys(catalogue.sorts)[0] ? undefined : sort,
  };
}

export function searchQuery(search: Search): Query {
  const { where, wish, area, page } = search;
  return {
    where,
    ...tripQuery(wish),
    ...filterQuery(search),
    area: area && formatBox(area),
    page: page > 1 ? page : undefined,
  };
}

export function searchHref(search: Search, changes: Partial<Search>): string {
  return href("/search", searchQuery({ ...search, page: 1, ...changes }));
}

/** The filters in force, in words. */
export function describeFilters({ ticked, minPrice, maxPrice, market }: Search): string[] {
  return [
    ...ticked.map(({ label }) => label),
    minPrice !== undefined && `from ${minPrice} ${market?.currency}`,
    maxPrice !== undefined && `up to ${maxPrice} ${market?.currency}`,
  ].filter((words) => words !== false);
}

/** "Dec 18 – 21, 2026 · 2 adults · Crib" */
export function describeSearch(search: Search): string {
  const { stay, party } = search.wish;
  return [
    stay ? formatStay(stay) : "Any dates",
    formatParty(party),
    ...describeFilters(search),
  ].join(" · ");
}

function inOrder(
  offers: readonly Offer[],
  { key }: Sort,
  trip: Trip | undefined,
  near: Place | undefined,
): Offer[] {
  const byProperty = groupBy(offers, ({ property }) => property);
  const cheapest = [...byProperty.values()].flatMap((each) =>
    sortBy(each, sortKeys.nightly).slice(0, 1),
  );
  return sortBy(cheapest, (offer) => key(offer, trip, near));
}

export function ordersOf({ sorts }: Catalogue): Record<string, Order> {
  return Object.fromEntries(
    Object.values(sorts).map((sort): [string, Order] => [
      sort.name,
      (offers, trip, near) => inOrder(offers, sort, trip, near),
    ]),
  );
}

export interface Results {
  readonly found: number;
  /** Those on this page, which is the last if the search asks for one beyond. */
  readonly shown: readonly Offer[];
  readonly page: number;
  readonly pages: number;
}

export function resultsOf({ state, now }: Lodging, search: Search): Results {
  const { catalogue, market, near, wish, ticked, minPrice = 0, maxPrice = Infinity, area } = search;
  const sort = catalogue.sorts[search.sort];
  if (!market || !sort) return { found: 0, shown: [], page: 1, pages: 1 };
  const [least, most] = [
    money(minPrice, market.currency).minor,
    money(maxPrice, market.currency).minor,
  ];
  const groups = catalogue.groups
    .map(({ isAnyOf, filters }) => ({
      isAnyOf,
      filters: filters.filter((filter) => ticked.includes(filter)),
    }))
    .filter(({ filters }) => filters.length > 0);
  const trip = tripIn(wish);
  const matches = offersIn(market).filter((offer) => {
    const { property, rate } = offer;
    const passes = (filter: Filter): boolean => filter.test(offer, wish.stay, now);
    return (
      rate.seller === catalogue.host &&
      rate.nightly.minor >= least &&
      rate.nightly.minor <= most &&
      groups.every(({ isAnyOf, filters }) =>
        isAnyOf ? filters.some(passes) : filters.every(passes),
      ) &&
      (!area || isInBox(property.at, area)) &&
      (trip ? isBookable(offer, trip, state.reservations) : fits(offer, wish.party))
    );
  });
  const results = inOrder(matches, sort, trip, near);
  const { pageSize } = catalogue;
  const pages = Math.max(1, Math.ceil(results.length / pageSize));
  const page = Math.min(search.page, pages);
  return {
    found: results.length,
    shown: results.slice((page - 1) * pageSize, page * pageSize),
    page,
    pages,
  };
}

/** The results for a page that is about to show them, each on a card with these facts. */
export function showResults(
  { world }: LodgingVisit,
  search: Search,
  ...onCards: readonly OfferFact[]
): Results {
  const results = resultsOf(world, search);
  const implied = search.ticked.flatMap(({ implies }) => implies ?? []);
  if (search.wish.stay) world.show(facts.vacancies(search.wish.stay));
  world.show(...factsAbout(results.shown, ...onCards, ...implied));
  return results;
}

/** What a front page recommends. */
export function mostPopular(market: Market, host: string, howMany: number): Offer[] {
  const offers = offersIn(market).filter(({ rate }) => rate.seller === host);
  return inOrder(offers, { name: "", key: sortKeys.popularity }, undefined, undefined).slice(
    0,
    howMany,
  );
}

/** It carries the search along, so that the hotel's page can give the same distance. */
export function hotelHref(
  { property }: Offer,
  { where, wish }: Pick<Search, "where" | "wish">,
): string {
  return href(`/hotels/${property.id}`, { where, ...tripQuery(wish) });
}

/** What `distanceNote` tells. */
export function distanceFact({ near }: Search): OfferFact {
  return (offer) => facts.distance(offer, near ?? offer.market.streets.city.station);
}

export function distanceNote(offer: Offer, { near }: Search): string {
  const from = near ?? offer.market.streets.city.station;
  return from === offer.property
    ? "The hotel you searched for"
    : `${formatDistance(metresFrom(offer, from))} from ${from.name}`;
}
