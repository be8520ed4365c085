// What pages and graders both say of an offer, so that they say it alike.

import { districtAt, type Place } from "../../../kit/maps/city.ts";
import { distance } from "../../../kit/maps/geometry.ts";
import type { Offer } from "./model.ts";

export function districtOf({ market, property }: Offer): string {
  return property.claimedDistrict ?? districtAt(market.streets.city, property.at);
}

/** Hotels are rated out of 10, and homes out of 5. */
export function formatRating({ property: { kind, rating } }: Offer): string {
  return kind === "hotel" ? (rating / 50).toFixed(1) : (rating / 100).toFixed(2);
}

/** "850 m", "1.24 km", "2 km" */
export function formatDistance(metres: number): string {
  return metres < 1_000 ? `${metres} m` : `${Number((metres / 1_000).toFixed(2))} km`;
}

/** In a straight line, to the 10 m that pages show. With no landmark, it is from the station. */
export function metresFrom({ market, property }: Offer, near: Place | undefined): number {
  return Math.round(distance(property.at, (near ?? market.streets.city.station).at) / 10) * 10;
}
