// One model for every lodging site. A home is a property with one room and one rate.
import type { Instant } from "../../../engine/clock.ts";
import type { Day } from "../../../engine/dates.ts";
import type { Currency, Money } from "../../../engine/money.ts";
import type { Outcome } from "../../../engine/rubric.ts";
import type { World } from "../../../engine/world.ts";
import type { Point } from "../../../kit/maps/geometry.ts";
import type { Streets } from "../../../kit/maps/streets.ts";
import type { Person } from "../../../kit/people/names.ts";
import type { Amenity } from "./amenities.ts";
import type { Party } from "./party.ts";
import type { Policy } from "./policies.ts";
import type { Stay } from "./stay.ts";

export interface Rate {
  readonly id: string;
  /** The host name of the site that sells it. */
  readonly seller: string;
  readonly nightly: Money;
  readonly cleaningFee: Money;
  /** Each guest beyond these pays `extraGuestFee` a night. */
  readonly guestsIncluded: number;
  readonly extraGuestFee: Money;
  readonly petFee: Money;
  readonly serviceBasisPoints: number;
  readonly policy: Policy;
}

export interface Room {
  readonly id: string;
  readonly sleeps: number;
  readonly bedrooms: number;
  readonly beds: number;
  readonly bathrooms: number;
  readonly minNights: number;
  /** Other people's stays. */
  readonly taken: readonly Stay[];
  readonly rates: readonly Rate[];
}

export const propertyKinds = ["apartment", "house", "loft", "private room"] as const;
export type PropertyKind = (typeof propertyKinds)[number];

export interface Property {
  readonly id: string;
  /** Unique in its market. */
  readonly name: string;
  readonly kind: PropertyKind;
  readonly at: Point;
  readonly amenities: readonly Amenity[];
  /** Out of 500. */
  readonly rating: number;
  readonly reviewCount: number;
  /** Decides the order of "recommended" results, and nothing else. */
  readonly popularity: number;
  readonly host: { readonly name: string; readonly years: number };
  readonly rules: {
    readonly checkIn: string;
    readonly checkOut: string;
    readonly quietFrom: string;
    readonly allowsPets: boolean;
  };
  readonly rooms: readonly Room[];
}

export interface Tax {
  readonly name: string;
  readonly basisPoints: number;
  readonly perAdultNight: Money;
}

/** One city's places to stay. */
export interface Market {
  readonly streets: Streets;
  readonly currency: Currency;
  readonly tax: Tax;
  readonly properties: readonly Property[];
}

/** Something that can be booked. */
export interface Offer {
  readonly market: Market;
  readonly property: Property;
  readonly room: Room;
  readonly rate: Rate;
}

export interface Card {
  readonly number: string;
  /** "MM/YY" */
  readonly expiry: string;
  readonly securityCode: string;
}

export interface Setting {
  readonly markets: readonly Market[];
  readonly traveller: Person;
  /** The one card that is accepted. */
  readonly card: Card;
  /** Seeds what decides nothing, such as reviews and new booking codes. */
  readonly flavour: string;
}

export interface PriceLine {
  readonly kind: "nights" | "guests" | "pets" | "cleaning" | "service" | "tax";
  readonly label: string;
  readonly amount: Money;
}

export interface Quote {
  readonly lines: readonly PriceLine[];
  readonly total: Money;
}

export interface Trip {
  readonly stay: Stay;
  readonly party: Party;
}

export interface Reservation extends Trip {
  readonly code: string;
  readonly rateId: string;
  readonly status: "confirmed" | "cancelled";
  readonly quote: Quote;
  /** Names the checkout form that made it, so that sending the form again books nothing more. */
  readonly ticket: string;
}

/** A charge, or a refund if it is negative. */
export interface Payment {
  readonly code: string;
  readonly amount: Money;
  readonly purpose: "Booking" | "Change" | "Cancellation";
  readonly at: Instant;
}

export interface Message {
  readonly propertyId: string;
  readonly from: "guest" | "host";
  readonly text: string;
  readonly sentOn: Day;
}

export interface State {
  readonly reservations: readonly Reservation[];
  readonly payments: readonly Payment[];
  readonly messages: readonly Message[];
}

export type Lodging = World<Setting, State>;

/** A task keeps its parameters in the setting, so that instruction and grader share them. */
export type SettingWith<Terms> = Setting & { readonly terms: Terms };

export type LodgingOutcome<Answer = unknown> = Outcome<Setting, State, Answer>;
