// One model for every lodging site. A home is a property with one room and one rate.

import type { Instant } from "../../../engine/clock.ts";
import type { Day } from "../../../engine/dates.ts";
import type { Currency, Money } from "../../../engine/money.ts";
import type { Outcome } from "../../../engine/rubric.ts";
import type { World } from "../../../engine/world.ts";
import type { Point } from "../../../kit/maps/geometry.ts";
import type { Outline } from "../../../kit/maps/outlines.ts";
import type { Streets } from "../../../kit/maps/streets.ts";
import type { Person } from "../../../kit/people/names.ts";
import type { Amenity } from "./amenities.ts";
import type { Sleeping } from "./beds.ts";
import type { HostTopic } from "./hosts.ts";
import type { Party } from "./party.ts";
import type { Stay } from "./stay.ts";

export interface Policy {
  readonly name: string;
  /** Cancelling is free until this long before check-in, in whole days. Null if it never is. */
  readonly freeHoursBefore: number | null;
  /** The hour of that day at which it stops being free, if not the hour of check-in. */
  readonly cutoff?: string;
  readonly lateRefundPercent: number;
}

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
  /** The plan's name or code, where a site shows one. */
  readonly name?: string;
  readonly meals?: Meals;
  /** Whether it may be paid at the property. */
  readonly paysLater?: boolean;
  readonly isForMembers?: boolean;
  /** Taken off the nights of a stay of a month or more. */
  readonly monthlyDiscountPercent?: number;
  /** An old price, which pages give for `nightly` until a checkout has shown the true one. */
  readonly listedNightly?: Money;
  /** The nights that do not cost `nightly`. */
  readonly nightlyOn?: Readonly<Record<Day, Money>>;
}

export type Meals = "breakfast" | "dinner" | "dinner and breakfast";

/** What one washes in. A stall has a lip to step over. */
export type Fixture = "tub" | "stall" | "roll-in";

export type RoomFeature = "accessible" | "family" | "connecting" | "open-air-bath";

/** A whole home, or a kind of room in a hotel. */
export interface Room extends Sleeping {
  readonly id: string;
  /** Unique in its property. */
  readonly name: string;
  readonly sleeps: number;
  readonly bathrooms: number;
  readonly fixture: Fixture;
  /** Whether the bedroom in the photos has one, where that is not as its amenities say. */
  readonly hasDesk?: boolean;
  readonly features: readonly RoomFeature[];
  /** How many can be booked for a night that is not `taken`. */
  readonly units: number;
  readonly minNights: number;
  /** Other people's stays. */
  readonly taken: readonly Stay[];
  readonly rates: readonly Rate[];
}

export const wholeHomeKinds = ["apartment", "house", "loft"] as const;
export const homeKinds = [...wholeHomeKinds, "private room"] as const;
export type HomeKind = (typeof homeKinds)[number];

/** The most that a pet may weigh, as its host puts it. */
export interface PetLimit {
  readonly weight: number;
  readonly unit: "kg" | "lb";
}

export interface Property {
  readonly id: string;
  /** Unique in its market. */
  readonly name: string;
  readonly kind: HomeKind | "hotel";
  readonly stars?: number;
  /** The district that its host names, where that is not simply the nearest. */
  readonly claimedDistrict?: string;
  /** What its speed test shows for downloads. */
  readonly wifiMbps?: number;
  readonly at: Point;
  readonly amenities: readonly Amenity[];
  /** One of those that it has lost, as only its latest review says. */
  readonly lostAmenity?: Amenity;
  /** What its host says yes to, of the things that no listing tells. Without it, hosts answer no questions. */
  readonly hostOffers?: readonly HostTopic[];
  /** Another guest takes it at the setting's `sellOut`. */
  readonly isSellingFast?: boolean;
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
    readonly petLimit?: PetLimit;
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
  readonly outlines: readonly Outline[];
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
  /** For sites where the traveller is not yet signed in. */
  readonly password: string;
  /** Seeds what decides nothing, such as reviews and new booking codes. */
  readonly flavour: string;
  /** The first payment by card goes through, but its page never says so. */
  readonly paymentTimesOut?: boolean;
  /** When the homes that are selling fast are taken, and for which nights. */
  readonly sellOut?: { readonly at: Instant; readonly stay: Stay };
}

export interface PriceLine {
  readonly kind: "nights" | "discount" | "guests" | "pets" | "cleaning" | "service" | "tax";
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

export type Details = Readonly<Record<string, string>>;

export interface Reservation extends Trip {
  readonly code: string;
  /** Shared by the rooms that were booked together. */
  readonly order: string;
  readonly rateId: string;
  readonly status: "confirmed" | "requested" | "awaiting-payment" | "cancelled";
  readonly settledBy: "card" | "account" | "property" | "request" | "draft";
  readonly quote: Quote;
  /** What the site's forms asked for: a guest's name, requests, answers to a host. */
  readonly details: Details;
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

export const towelWishes = ["wanted", "unwanted", "unclear", "unsaid"] as const;
export type TowelWish = (typeof towelWishes)[number];

export interface Message {
  readonly propertyId: string;
  readonly from: "guest" | "host";
  readonly text: string;
  readonly sentOn: Day;
  /** How the host understood a guest's message. */
  readonly towels?: TowelWish;
  /** Logged as shown when its thread is opened. */
  readonly facts?: readonly string[];
}

export interface State {
  readonly reservations: readonly Reservation[];
  readonly payments: readonly Payment[];
  readonly messages: readonly Message[];
  /** The hosts of the sites where the agent has signed in. */
  readonly signedInAt: readonly string[];
}

export type Lodging = World<Setting, State>;

/** A task keeps its parameters in the setting, so that instruction and grader share them. */
export type SettingWith<Terms> = Setting & { readonly terms: Terms };

export type LodgingOutcome<Answer = unknown> = Outcome<Setting, State, Answer>;
