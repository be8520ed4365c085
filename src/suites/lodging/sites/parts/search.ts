// A search's meaning, for every site. How it looks is each site's own affair.

import { groupBy, sortBy } from "../../../../engine/lists.ts";
import { money } from "../../../../engine/money.ts";
import { listed } from "../../../../engine/words.ts";
import type { Place } from "../../../../kit/maps/city.ts";
import { type Box, isInBox } from "../../../../kit/maps/geometry.ts";
import { formatBox, readBox } from "../../../../kit/maps/view.ts";
import { choiceField, numberField, textField } from "../../../../kit/web/fields.ts";
import { href, type Query } from "../../../../kit/web/href.ts";
import { fits, isBookable } from "../../world/availability.ts";
import { facts, factsAbout, type OfferFact } from "../../world/facts.ts";
import { formatDistance, metresFrom } from "../../world/figures.ts";
import type { Filter } from "../../world/filters.ts";
import type { Lodging, Market, Offer, Trip } from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { formatParty } from "../../world/party.ts";
import { formatStay } from "../../world/stay.ts";
import type { LodgingVisit, Order } from "../booking-site.ts";
import { type Catalogue, type Sort, sortKeys } from "./catalogue.ts";
import { todayOf } from "./lookup.ts";
import { likelyMeant, type Whereabouts, whereabouts } from "./places.ts";
import { readTripWish, roomCounter, type TripWish, tripQuery } from "./trip-fields.tsx";
import { fullestShare, roomsLeft } from "./vacancy.ts";

export interface Search extends Whereabouts {
  readonly catalogue: Catalogue;
  readonly where: string;
  readonly wish: TripWish;
  /** How many the party is to share. */
  readonly rooms: number;
  readonly ticked: readonly Filter[];
  /** Nightly, in whole units of the market's currency. */
  readonly minPrice: number | undefined;
  readonly maxPrice: number | undefined;
  readonly area: Box | undefined;
  readonly sort: string;
  readonly page: number;
}

export const unfiltered = { ticked: [], minPrice: undefined, maxPrice: undefined } as const;

export function readSearch(visit: LodgingVisit, catalogue: Catalogue): Search {
  const { query, world } = visit;
  const where = textField(query, "where").slice(0, 100);
  const sortIds = Object.keys(catalogue.sorts);
  const wish = readTripWish(query, todayOf(visit));
  const rooms = (catalogue.countsRooms && numberField(query, "rooms", 1, roomCounter.most)) || 1;
  const problem = "Each room needs an adult. Add adults, or ask for fewer rooms.";
  return {
    catalogue,
    where,
    ...whereabouts(world.setting, where),
    wish: rooms > wish.party.adults ? { ...wish, stay: undefined, problem } : wish,
    rooms,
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
export function searchProblem({ setting }: Lodging, search: Search): string | undefined {
  const { market, where, wish } = search;
  if (market) return wish.problem;
  const cities = listed(
    setting.markets.map(({ streets }) => streets.city.name),
    "or",
  );
  if (!where) return "Say where you’re going.";
  const meant = likelyMeant(setting, search);
  return `We have nothing in “${where}” yet. ${meant ? `Did you mean ${meant}?` : `Try ${cities}.`}`;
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

/** What a hotel's pages keep of a search, so that they give the same distance and prices. */
export function hotelQuery({ where, wish, rooms }: Search): Query {
  return { where, ...tripQuery(wish), rooms: rooms > 1 ? rooms : undefined };
}

/** The trip that one room is priced for. */
export function roomTrip({ wish: { stay, party }, rooms }: Search): Trip | undefined {
  return stay && { stay, party: fullestShare(party, rooms) };
}

export function searchQuery(search: Search): Query {
  const { area, page } = search;
  return {
    ...hotelQuery(search),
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
    ...(search.rooms > 1 ? [`${search.rooms} rooms`] : []),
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
  const [trip, party] = [roomTrip(search), fullestShare(wish.party, search.rooms)];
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
      (trip ? isBookable(offer, trip, state.reservations) : fits(offer, party))
    );
  });
  const hasEnough = ({ property }: Offer): boolean =>
    !trip ||
    search.rooms === 1 ||
    roomsLeft(
      matches.filter((offer) => offer.property === property),
      trip.stay,
      state.reservations,
    ) >= search.rooms;
  const results = inOrder(matches, sort, trip, near).filter(hasEnough);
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

export function hotelHref({ property }: Offer, search: Search): string {
  return href(`/hotels/${property.id}`, hotelQuery(search));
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
