// The boxes that a search can tick. Each site chooses its own groups of them.
import type { Instant } from "../../../engine/clock.ts";
import { capitalised } from "../../../engine/words.ts";
import { type Amenity, amenities } from "./amenities.ts";
import { facts, type OfferFact } from "./facts.ts";
import type { HomeKind, Offer, RoomFeature } from "./model.ts";
import { isFreeToCancel } from "./policies.ts";
import type { Stay } from "./stay.ts";

export interface Filter {
  /** Its query parameter, and that parameter's value. */
  readonly name: string;
  readonly value: string;
  readonly label: string;
  /** As in "3+ bedrooms". */
  readonly isMinimum?: boolean;
  test(offer: Offer, stay: Stay | undefined, now: Instant): boolean;
  /** What a result is known to have by passing it, where no card would say so. */
  readonly implies?: OfferFact;
}

export interface FilterGroup {
  readonly title: string;
  /** Whether one ticked box is enough, as with kinds of home, or all must hold. */
  readonly isAnyOf?: boolean;
  readonly filters: readonly Filter[];
}

/** Whether each of its filters takes in the stricter ones, so that only one is worth choosing. */
export function isOneOf({ filters }: FilterGroup): boolean {
  return filters.every(({ isMinimum }) => isMinimum);
}

export function keyOf({ name, value }: Filter): string {
  return `${name}=${value}`;
}

export function amenityFilter(amenity: Amenity): Filter {
  return {
    name: "amenity",
    value: amenity,
    label: amenities[amenity].name,
    test: ({ property }) => property.amenities.includes(amenity),
    implies: (offer) => facts.amenity(offer, amenity),
  };
}

export function kindFilter(kind: HomeKind): Filter {
  return {
    name: "kind",
    value: kind,
    label: capitalised(kind),
    test: ({ property }) => property.kind === kind,
  };
}

/** `orMore` widens it to larger homes. */
export function bedroomsFilter(bedrooms: number, orMore: boolean): Filter {
  return {
    name: orMore ? "bedrooms" : "exactBedrooms",
    value: String(bedrooms),
    label: orMore ? `${bedrooms}+ bedrooms` : `${bedrooms} bedroom${bedrooms > 1 ? "s" : ""}`,
    isMinimum: orMore,
    test: ({ room }) =>
      orMore ? room.bedrooms.length >= bedrooms : room.bedrooms.length === bedrooms,
  };
}

export function starsFilter(stars: number): Filter {
  return {
    name: "stars",
    value: String(stars),
    label: `${stars} stars`,
    test: ({ property }) => property.stars === stars,
  };
}

/** `least` is out of 10. */
export function scoreFilter(least: number): Filter {
  return {
    name: "score",
    value: String(least),
    label: `Rated ${least}+`,
    isMinimum: true,
    test: ({ property }) => property.rating >= least * 50,
  };
}

export function featureFilter(feature: RoomFeature, label: string): Filter {
  return {
    name: "room",
    value: feature,
    label,
    test: ({ room }) => room.features.includes(feature),
  };
}

export const freeCancellationFilter: Filter = {
  name: "cancellation",
  value: "free",
  label: "Free cancellation",
  test: isFreeToCancel,
};

export const breakfastFilter: Filter = {
  name: "meals",
  value: "breakfast",
  label: "Breakfast included",
  test: ({ rate }) => rate.meals?.includes("breakfast") ?? false,
};
