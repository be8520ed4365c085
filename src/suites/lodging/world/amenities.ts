import type { IconName } from "../../../kit/web/icon-names.ts";

interface AmenityFacts {
  readonly name: string;
  readonly icon: IconName;
  /** How many homes in a hundred have it. */
  readonly prevalence: number;
}

export const amenities = {
  wifi: { name: "Wi-Fi", icon: "wifi", prevalence: 98 },
  kitchen: { name: "Kitchen", icon: "cooking-pot", prevalence: 82 },
  washer: { name: "Washer", icon: "washing-machine", prevalence: 62 },
  "air-conditioning": { name: "Air conditioning", icon: "air-vent", prevalence: 70 },
  heating: { name: "Heating", icon: "flame", prevalence: 90 },
  workspace: { name: "Dedicated workspace", icon: "laptop", prevalence: 45 },
  tv: { name: "TV", icon: "tv", prevalence: 72 },
  coffee: { name: "Coffee maker", icon: "coffee", prevalence: 60 },
  bathtub: { name: "Bathtub", icon: "bath", prevalence: 40 },
  crib: { name: "Crib", icon: "baby", prevalence: 24 },
  "high-chair": { name: "High chair", icon: "armchair", prevalence: 26 },
  "self-check-in": { name: "Self check-in", icon: "key-round", prevalence: 58 },
  balcony: { name: "Balcony", icon: "sun", prevalence: 30 },
  parking: { name: "Free parking", icon: "car", prevalence: 18 },
  gym: { name: "Gym", icon: "dumbbell", prevalence: 10 },
  "hot-tub": { name: "Hot tub", icon: "waves", prevalence: 6 },
} as const satisfies Record<string, AmenityFacts>;

export type Amenity = keyof typeof amenities;

export const amenityIds = Object.keys(amenities) as Amenity[];
