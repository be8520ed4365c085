// What a constraint needs to know of a stay, as plain data. Sites say which of it they show.

/** All that pages can tell of a stay. Money is in minor units, and a time is "15:00". */
export interface StayDetails {
  readonly kind: string;
  readonly stars: number;
  /** Out of 500. */
  readonly rating: number;
  readonly reviews: number;
  readonly hostYears: number;
  readonly amenities: readonly string[];
  /** Metres in a straight line, from the landmark that was searched for. */
  readonly distance: number;
  /** Metres on foot, from the station. */
  readonly walk: number;
  /** To and from the venues of a trip, which only a journey planner tells. */
  readonly transitMinutes: number;
  /** Those whose outlines it lies inside. */
  readonly neighborhoods: readonly string[];
  readonly checkIn: string;
  readonly checkOut: string;
  readonly quietFrom: string;
  readonly petKilos: number;
  readonly wifiMbps: number;
  /** A hotel room's title. */
  readonly room: string;
  /** A hotel room's: "1 queen bed, 2 single beds". */
  readonly beds: string;
  readonly bedrooms: number;
  /** How many a home sleeps without its sofa beds and air beds. */
  readonly bedPlaces: number;
  readonly fixture: string;
  /** In the bedroom that the photos show. */
  readonly desk: boolean;
  /** What the host has said yes to. */
  readonly hostOffers: readonly string[];
  readonly meals: string;
  readonly refundable: boolean;
  /** Cancelling is free until this many hours before check-in. */
  readonly freeHours: number;
  readonly nightly: number;
  readonly cleaningFee: number;
  readonly total: number;
}

export type Detail = keyof StayDetails;

/** A test of one detail. Every part that is given must hold. */
export interface Need {
  readonly of: Detail;
  readonly atLeast?: number | string;
  readonly atMost?: number | string;
  readonly oneOf?: readonly (number | string | boolean)[];
  /** An item of a list. */
  readonly has?: string;
  /** A regular expression. */
  readonly matches?: string;
}

export function satisfies(value: StayDetails[Detail], need: Need): boolean {
  const { atLeast, atMost, oneOf, has, matches } = need;
  if (typeof value === "object") return has !== undefined && value.includes(has);
  return (
    (atLeast === undefined || value >= atLeast) &&
    (atMost === undefined || value <= atMost) &&
    (oneOf?.includes(value) ?? true) &&
    (matches === undefined || new RegExp(matches).test(String(value)))
  );
}

/** Browsing costs no time in the world, but waiting for a host does. */
export function takesTime({ of }: Need): boolean {
  return of === "hostOffers";
}
