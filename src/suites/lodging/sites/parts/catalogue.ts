import type { Place } from "../../../../kit/maps/city.ts";
import { metresFrom } from "../../world/figures.ts";
import type { FilterGroup } from "../../world/filters.ts";
import type { Offer, Trip } from "../../world/model.ts";

export interface Sort {
  readonly name: string;
  key(offer: Offer, trip: Trip | undefined, near: Place | undefined): number;
}

/** What one site's search offers. */
export interface Catalogue {
  readonly host: string;
  readonly pageSize: number;
  /** Whether it asks how many rooms are wanted. */
  readonly countsRooms?: boolean;
  readonly groups: readonly FilterGroup[];
  /** The first is the default. */
  readonly sorts: Readonly<Record<string, Sort>>;
}

export const sortKeys = {
  popularity: ({ property }) => -property.popularity,
  nightly: ({ rate }) => rate.nightly.minor,
  rating: ({ property }) => -property.rating,
  distance: (offer, _trip, near) => metresFrom(offer, near),
} as const satisfies Record<string, Sort["key"]>;
