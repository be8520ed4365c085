import type { IconName } from "../../../kit/web/icon-names.ts";

interface AmenityFacts {
  readonly name: string;
  readonly icon: IconName;
  /** How many in a hundred have it. */
  readonly homes: number;
  readonly hotels: number;
}

export const amenities = {
  wifi: { name: "Wi-Fi", icon: "wifi", homes: 100, hotels: 100 },
  kitchen: { name: "Kitchen", icon: "cooking-pot", homes: 82, hotels: 0 },
  washer: { name: "Washer", icon: "washing-machine", homes: 62, hotels: 0 },
  "air-conditioning": { name: "Air conditioning", icon: "air-vent", homes: 70, hotels: 85 },
  heating: { name: "Heating", icon: "flame", homes: 90, hotels: 0 },
  workspace: { name: "Dedicated workspace", icon: "laptop", homes: 45, hotels: 0 },
  tv: { name: "TV", icon: "tv", homes: 72, hotels: 0 },
  coffee: { name: "Coffee maker", icon: "coffee", homes: 60, hotels: 0 },
  bathtub: { name: "Bathtub", icon: "bath", homes: 40, hotels: 0 },
  crib: { name: "Crib", icon: "baby", homes: 24, hotels: 0 },
  "high-chair": { name: "High chair", icon: "armchair", homes: 26, hotels: 0 },
  "self-check-in": { name: "Self check-in", icon: "key-round", homes: 58, hotels: 0 },
  balcony: { name: "Balcony", icon: "sun", homes: 30, hotels: 0 },
  "fenced-yard": { name: "Fenced yard", icon: "fence", homes: 24, hotels: 0 },
  parking: { name: "Free parking", icon: "car", homes: 18, hotels: 25 },
  gym: { name: "Gym", icon: "dumbbell", homes: 10, hotels: 50 },
  "hot-tub": { name: "Hot tub", icon: "waves", homes: 14, hotels: 0 },
  pool: { name: "Swimming pool", icon: "waves-ladder", homes: 5, hotels: 32 },
  "front-desk": { name: "24-hour front desk", icon: "concierge-bell", homes: 0, hotels: 78 },
  restaurant: { name: "Restaurant", icon: "utensils", homes: 0, hotels: 55 },
  bar: { name: "Bar", icon: "wine", homes: 0, hotels: 60 },
  "shared-bath": { name: "Shared open-air bath", icon: "waves", homes: 0, hotels: 0 },
  "reservable-bath": { name: "Reservable open-air bath", icon: "key-round", homes: 0, hotels: 0 },
  spa: { name: "Spa", icon: "flower-2", homes: 0, hotels: 18 },
} as const satisfies Record<string, AmenityFacts>;

export type Amenity = keyof typeof amenities;

export const amenityIds = Object.keys(amenities) as Amenity[];

export function amenitiesFoundIn(places: "homes" | "hotels"): Amenity[] {
  return amenityIds.filter((id) => amenities[id][places] > 0);
}

/** The ways in which a review says that an amenity is gone. */
export function complaintsAbout(amenity: Amenity): string[] {
  const name = amenities[amenity].name.replace(/^\w(?=[a-z])/, (letter) => letter.toLowerCase());
  return [
    `One thing to know: there is no ${name} any more, whatever the listing says.`,
    `The listing is out of date, though, as the ${name} is gone for good.`,
    `We chose it for the ${name}, only to be told that they have done away with that.`,
  ];
}
