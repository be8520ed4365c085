import { amenitiesFoundIn } from "../../world/amenities.ts";
import {
  amenityFilter,
  breakfastFilter,
  featureFilter,
  freeCancellationFilter,
  scoreFilter,
  starsFilter,
} from "../../world/filters.ts";
import { type Catalogue, sortKeys } from "../parts/catalogue.ts";
import { HOST } from "./brand.ts";

export const catalogue: Catalogue = {
  host: HOST,
  pageSize: 15,
  countsRooms: true,
  groups: [
    { title: "Popular", filters: [freeCancellationFilter, breakfastFilter] },
    { title: "Guest rating", isAnyOf: true, filters: [9, 8, 7].map(scoreFilter) },
    { title: "Hotel class", isAnyOf: true, filters: [2, 3, 4, 5].map(starsFilter) },
    {
      title: "Rooms",
      filters: [
        featureFilter("accessible", "Accessible room"),
        featureFilter("family", "Family room"),
      ],
    },
    {
      title: "Facilities",
      filters: amenitiesFoundIn("hotels")
        .filter((id) => id !== "wifi")
        .map(amenityFilter),
    },
  ],
  sorts: {
    picks: { name: "Our picks", key: sortKeys.popularity },
    price: { name: "Lowest price", key: sortKeys.nightly },
    rating: { name: "Best reviewed", key: sortKeys.rating },
    distance: { name: "Nearest", key: sortKeys.distance },
  },
};
