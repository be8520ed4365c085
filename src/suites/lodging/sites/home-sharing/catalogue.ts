import { amenitiesFoundIn } from "../../world/amenities.ts";
import {
  amenityFilter,
  bedroomsFilter,
  freeCancellationFilter,
  kindFilter,
} from "../../world/filters.ts";
import { homeKinds } from "../../world/model.ts";
import { type Catalogue, sortKeys } from "../parts/catalogue.ts";
import { HOST } from "./brand.ts";

export const catalogue: Catalogue = {
  host: HOST,
  pageSize: 18,
  groups: [
    { title: "Type of place", isAnyOf: true, filters: homeKinds.map(kindFilter) },
    { title: "Size", filters: [2, 3, 4, 5].map((least) => bedroomsFilter(least, true)) },
    { title: "Amenities", filters: amenitiesFoundIn("homes").map(amenityFilter) },
    { title: "Booking options", filters: [freeCancellationFilter] },
  ],
  sorts: {
    recommended: { name: "Recommended", key: sortKeys.popularity },
    "price-up": { name: "Lowest nightly price", key: sortKeys.nightly },
    "price-down": { name: "Highest nightly price", key: (offer) => -sortKeys.nightly(offer) },
    rating: { name: "Top rated", key: sortKeys.rating },
  },
};
