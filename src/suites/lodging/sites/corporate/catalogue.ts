import { breakfastFilter, freeCancellationFilter, starsFilter } from "../../world/filters.ts";
import { type Catalogue, sortKeys } from "../parts/catalogue.ts";
import { HOST } from "./brand.ts";

export const catalogue: Catalogue = {
  host: HOST,
  pageSize: 20,
  groups: [
    {
      title: "Rate",
      filters: [{ ...freeCancellationFilter, label: "Refundable" }, breakfastFilter],
    },
    { title: "Class", isAnyOf: true, filters: [3, 4, 5].map(starsFilter) },
  ],
  sorts: {
    preferred: { name: "Company preferred", key: sortKeys.popularity },
    rating: { name: "Guest rating", key: sortKeys.rating },
    distance: { name: "Distance", key: sortKeys.distance },
    rate: { name: "Base rate", key: sortKeys.nightly },
  },
};
