import {
  amenityFilter,
  breakfastFilter,
  freeCancellationFilter,
  scoreFilter,
} from "../../world/filters.ts";
import type { RoomRange } from "../../world/hotels.ts";
import { type Catalogue, sortKeys } from "../parts/catalogue.ts";
import { HOST } from "./brand.ts";

export const familyRoom = {
  name: "Family Room",
  beds: ["queen", "single", "single"],
  features: ["family"],
} as const;
export const connectingRooms = {
  name: "Two Connecting Rooms",
  beds: ["double", "single", "single"],
  features: ["connecting"],
} as const;
/** It sleeps as many, and is neither of those. */
export const separateRooms = {
  name: "Two Rooms, Not Connecting",
  beds: ["double", "single", "single"],
  features: [],
} as const;

export const roomRange: RoomRange = [
  { name: "Double Room", beds: ["double"], pricePercent: 100, prevalence: 100 },
  { name: "Twin Room", beds: ["single", "single"], pricePercent: 96, prevalence: 40 },
  { ...separateRooms, pricePercent: 150, prevalence: 75 },
  { ...familyRoom, pricePercent: 164, prevalence: 55 },
  { ...connectingRooms, pricePercent: 176, prevalence: 35 },
];

export const catalogue: Catalogue = {
  host: HOST,
  pageSize: 12,
  groups: [
    { title: "Review score", isAnyOf: true, filters: [9, 8, 7].map(scoreFilter) },
    {
      title: "Facilities",
      filters: (["pool", "parking", "restaurant", "gym", "spa"] as const).map(amenityFilter),
    },
    { title: "Your stay", filters: [freeCancellationFilter, breakfastFilter] },
  ],
  sorts: {
    top: { name: "Top picks", key: sortKeys.popularity },
    price: { name: "Cheapest", key: sortKeys.nightly },
    score: { name: "Top rated", key: sortKeys.rating },
  },
};
