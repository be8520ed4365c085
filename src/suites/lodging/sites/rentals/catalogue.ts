import type { Money } from "../../../../engine/money.ts";
import {
  amenityFilter,
  bedroomsFilter,
  type Filter,
  freeCancellationFilter,
  kindFilter,
} from "../../world/filters.ts";
import { type Offer, type Trip, wholeHomeKinds } from "../../world/model.ts";
import { totalOf } from "../../world/pricing.ts";
import { type Catalogue, sortKeys } from "../parts/catalogue.ts";
import { HOST } from "./brand.ts";

/** What the results show for a stay: it leaves out pet fees and monthly discounts. */
export function listedTotal(offer: Offer, { stay, party }: Trip): Money {
  return totalOf(
    { ...offer, rate: { ...offer.rate, monthlyDiscountPercent: 0 } },
    { stay, party: { ...party, pets: 0 } },
  );
}

const petsFilter: Filter = {
  name: "pets-allowed",
  value: "yes",
  label: "Pets allowed",
  test: ({ property }) => property.rules.allowsPets,
};

const offered = [
  "kitchen",
  "washer",
  "air-conditioning",
  "workspace",
  "fenced-yard",
  "parking",
  "balcony",
  "hot-tub",
  "pool",
] as const;

export const catalogue: Catalogue = {
  host: HOST,
  pageSize: 20,
  groups: [
    { title: "Property type", isAnyOf: true, filters: wholeHomeKinds.map(kindFilter) },
    {
      title: "Bedrooms",
      isAnyOf: true,
      filters: [1, 2, 3, 4].map((size) => bedroomsFilter(size, size === 4)),
    },
    { title: "Features", filters: offered.map(amenityFilter) },
    { title: "Policies", filters: [freeCancellationFilter, petsFilter] },
  ],
  sorts: {
    featured: { name: "Featured", key: sortKeys.popularity },
    price: {
      name: "Price, low to high",
      key: (offer, trip) => (trip ? listedTotal(offer, trip).minor : sortKeys.nightly(offer)),
    },
    rating: { name: "Guest score", key: sortKeys.rating },
  },
};
