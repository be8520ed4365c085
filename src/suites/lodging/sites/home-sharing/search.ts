import { sortBy } from "../../../../engine/lists.ts";
import { money } from "../../../../engine/money.ts";
import { folded } from "../../../../engine/words.ts";
import { type Box, isInBox } from "../../../../kit/maps/geometry.ts";
import { formatBox, readBox } from "../../../../kit/maps/view.ts";
import { choiceField, choicesField, numberField, textField } from "../../../../kit/web/fields.ts";
import type { Query } from "../../../../kit/web/href.ts";
import { type Amenity, amenityIds } from "../../world/amenities.ts";
import { offerProblem, partyProblem } from "../../world/availability.ts";
import {
  type Lodging,
  type Market,
  type Offer,
  type PropertyKind,
  propertyKinds,
  type Setting,
} from "../../world/model.ts";
import { offersIn } from "../../world/offers.ts";
import { isFreeToCancel } from "../../world/policies.ts";
import type { LodgingVisit } from "../booking-site.ts";
import { readTripWish, type TripWish, tripIn, tripQuery } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";
import { todayOf } from "./layout.tsx";

export const PAGE_SIZE = 18;

export const sorts = {
  recommended: { name: "Recommended", key: ({ property }: Offer) => -property.popularity },
  "price-up": { name: "Lowest nightly price", key: ({ rate }: Offer) => rate.nightly.minor },
  "price-down": { name: "Highest nightly price", key: ({ rate }: Offer) => -rate.nightly.minor },
  rating: { name: "Top rated", key: ({ property }: Offer) => -property.rating },
} as const;

export type Sort = keyof typeof sorts;
export const sortIds = Object.keys(sorts) as Sort[];

export interface Filters {
  /** Nightly, in whole units of the market's currency. */
  readonly minPrice?: number;
  readonly maxPrice?: number;
  readonly bedrooms?: number;
  readonly kind: readonly PropertyKind[];
  readonly amenity: readonly Amenity[];
  readonly cancellation?: "free";
}

export const noFilters: Filters = { kind: [], amenity: [] };

export interface Search {
  readonly where: string;
  readonly market: Market | undefined;
  readonly wish: TripWish;
  readonly filters: Filters;
  readonly area: Box | undefined;
  readonly sort: Sort;
  readonly page: number;
}

/** Finds a city from its name, a part of it, or one of its places. */
function marketNamed({ markets }: Setting, where: string): Market | undefined {
  const wanted = folded(where);
  const isMeant = (name: string): boolean =>
    wanted.includes(folded(name)) || (wanted.length > 2 && folded(name).startsWith(wanted));
  return (
    markets.find(({ streets }) => isMeant(streets.city.name)) ??
    markets.find(({ streets: { city } }) =>
      [city.station, ...city.districts, ...city.sights].some(({ name }) => isMeant(name)),
    )
  );
}

export function readSearch(visit: LodgingVisit): Search {
  const { query, world } = visit;
  const where = textField(query, "where").slice(0, 100);
  return {
    where,
    market: marketNamed(world.setting, where),
    wish: readTripWish(query, todayOf(visit)),
    filters: {
      minPrice: numberField(query, "minPrice", 0, 10_000_000),
      maxPrice: numberField(query, "maxPrice", 0, 10_000_000),
      bedrooms: numberField(query, "bedrooms", 1, 8),
      kind: choicesField(query, "kind", propertyKinds),
      amenity: choicesField(query, "amenity", amenityIds),
      cancellation: choiceField(query, "cancellation", ["free"]),
    },
    area: readBox(query.get("area")),
    sort: choiceField(query, "sort", sortIds) ?? "recommended",
    page: numberField(query, "page", 1, 1_000) ?? 1,
  };
}

export function searchQuery({ where, wish, filters, area, sort, page }: Search): Query {
  return {
    where,
    ...tripQuery(wish),
    ...filters,
    area: area && formatBox(area),
    sort: sort === "recommended" ? undefined : sort,
    page: page > 1 ? page : undefined,
  };
}

export function filterCount(filters: Filters): number {
  return Object.values(filters)
    .flat()
    .filter((value) => value !== undefined).length;
}

export function resultsOf(
  { state, now }: Lodging,
  { market, wish, filters, area, sort }: Search,
): Offer[] {
  if (!market) return [];
  const { minPrice = 0, maxPrice = Infinity, bedrooms = 0, kind, amenity, cancellation } = filters;
  const [least, most] = [
    money(minPrice, market.currency).minor,
    money(maxPrice, market.currency).minor,
  ];
  const trip = tripIn(wish);
  const matches = offersIn(market).filter((offer) => {
    const { property, room, rate } = offer;
    return (
      rate.seller === HOST &&
      rate.nightly.minor >= least &&
      rate.nightly.minor <= most &&
      room.bedrooms >= bedrooms &&
      (kind.length === 0 || kind.includes(property.kind)) &&
      amenity.every((wanted) => property.amenities.includes(wanted)) &&
      (!area || isInBox(property.at, area)) &&
      (!cancellation || isFreeToCancel(offer, wish.stay, now)) &&
      !(trip ? offerProblem(offer, trip, state.reservations) : partyProblem(offer, wish.party))
    );
  });
  return sortBy(matches, sorts[sort].key);
}

/** The results on the search's page, or on the last page if it asks for one beyond. */
export function pageOf(
  results: readonly Offer[],
  search: Search,
): { shown: Offer[]; page: number; pages: number } {
  const pages = Math.max(1, Math.ceil(results.length / PAGE_SIZE));
  const page = Math.min(search.page, pages);
  return { shown: results.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE), page, pages };
}
