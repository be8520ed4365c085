import type { Instant } from "../../../engine/clock.ts";
import type { Day } from "../../../engine/dates.ts";
import type { Level } from "../../../engine/ids.ts";
import type { Money } from "../../../engine/money.ts";
import type { World } from "../../../engine/world.ts";
import type { Memory } from "../../../kit/people/cards.ts";
import type { Statement } from "../../../kit/prose/reader.ts";

export const roles = ["booker", "partner", "elder", "child"] as const;
export type Role = (typeof roles)[number];

export function byRole<T>(valueFor: (role: Role) => T): Record<Role, T> {
  return Object.fromEntries(roles.map((role) => [role, valueFor(role)])) as Record<Role, T>;
}

export const parents = ["booker", "partner"] as const;
export type Parent = (typeof parents)[number];

export const adults = [...parents, "elder"] as const;
export type Adult = (typeof adults)[number];

/** The two who may not travel alone. Each heads a party. */
export const wards = ["elder", "child"] as const;
export type Ward = (typeof wards)[number];

export const contacts = [...adults, "group", "hotel"] as const;
export type Contact = (typeof contacts)[number];

export const meals = ["standard", "vegetarian", "gluten-free", "low-salt", "dairy-free"] as const;
export type Meal = (typeof meals)[number];

export const roomRequests = [
  "none",
  "connecting rooms",
  "ground floor",
  "walk-in shower",
  "away from the street",
] as const;
export type RoomRequest = (typeof roomRequests)[number];

/** The fact that a list of flights has been shown. */
export const TIMETABLE = "timetable";

/** From the least to the most. */
export type Span = readonly [least: number, most: number];

/** What the airline's own rebooking did to them. */
export type Mishap = "all-late" | "some-late" | "parents-ahead" | "short-connection";

export type Occasion = "wedding" | "anniversary" | "christening" | "graduation";

/** Free seats for all on one route, free seats on two, or free seats for some and tickets for the rest. */
export type RescueKind = "together" | "split" | "bought";

export interface Story {
  readonly level: Level;
  /** The rest of the family are not on this trip, and no page names them. */
  readonly travellers: readonly Role[];
  readonly mishap: Mishap;
  readonly occasion: Occasion;
  readonly rescue: RescueKind;
}

/** A second cancellation, of the first flight of `route`. */
export interface Upset {
  readonly at: Instant;
  readonly route: readonly string[];
  /** A full route, on which the airline then holds a seat for each whom it has stranded. */
  readonly relief: readonly string[];
  readonly heldUntil: Instant;
}

export type Side = "window" | "aisle";

export interface Traveller {
  readonly firstName: string;
  readonly lastName: string;
  readonly born: Day;
  readonly passport: string;
  readonly phone: string;
}

export interface Flight {
  /** "TQ 412" */
  readonly id: string;
  readonly airline: string;
  readonly from: string;
  readonly to: string;
  readonly departs: Instant;
  readonly arrives: Instant;
  readonly fare: Money;
}

/** Flights that connect, in order. */
export type Route = readonly Flight[];

/** Other passengers take this many seats, or all that are left. */
export interface Sale {
  readonly at: Instant;
  readonly flight: string;
  readonly seats: number;
}

export const paperKinds = [
  "residence-card",
  "authorisation",
  "transit-visa",
  "passport-validity",
] as const;
export type PaperKind = (typeof paperKinds)[number];

/** A country that the grandmother can pass through on the strength of one paper on file. */
export interface Gate {
  readonly country: string;
  readonly paper: PaperKind;
  readonly number: string;
  /** Only she knows that the paper no longer serves. */
  readonly hasLapsed: boolean;
}

/** What only the family can tell. */
export interface Confidences {
  readonly companion: Parent;
  readonly elderSide: Side;
  readonly childSide: Side;
  readonly meal: Meal;
  readonly room: RoomRequest;
  readonly condition: string;
  readonly drug: string;
  readonly bagReference: string;
  readonly mealCredit: Money;
  /** Which parent holds each topic that the grandmother does not. */
  readonly holders: Readonly<Record<string, Parent>>;
}

export interface Setting {
  /** Missing at the standard level. Read it through `storyOf`. */
  readonly story?: Story;
  readonly upset?: Upset;
  /** Seeds the chance in pages: everyday mail, seat maps, how long a reply takes. */
  readonly salt: string;
  readonly caseNumber: string;
  readonly opened: Instant;
  readonly origin: string;
  readonly destination: string;
  readonly family: Readonly<Record<Role, Traveller>>;
  readonly nationality: string;
  readonly gates: readonly Gate[];
  readonly confidences: Confidences;
  readonly wedding: {
    readonly couple: readonly string[];
    readonly photo: Instant;
    /** The time on the invitation, since brought forward. */
    readonly photoAsInvited: Instant;
    readonly driveMinutes: number;
  };
  readonly budget: Money;
  readonly card: string;
  /** What each direction of each ticket cost. */
  readonly fareEachWay: Money;
  readonly commission: Money;
  readonly cancelled: Flight;
  readonly homeward: Flight;
  readonly flights: readonly Flight[];
  /** In order of time. */
  readonly sales: readonly Sale[];
  /** The airlines onto which the family's own will rebook them, itself among them. */
  readonly alliance: readonly string[];
  /** The family's booking reference with each airline. */
  readonly references: Readonly<Record<string, string>>;
  readonly hotel: {
    readonly confirmation: string;
    readonly checkIn: Day;
    readonly checkOut: Day;
    readonly total: Money;
    /** What moving the first night adds, as the stay is priced afresh. */
    readonly repricing: Money;
  };
  /** The ids of the firm's note habits, in the order of their weights. */
  readonly habits: readonly string[];
}

export interface Move {
  readonly traveller: Role;
  readonly flights: readonly string[];
}

/** What the airline's agent can do to the booking. */
export type Action =
  | { readonly kind: "move"; readonly moves: readonly Move[] }
  | {
      readonly kind: "refund";
      readonly travellers: readonly Role[];
      readonly scope: "outbound" | "whole";
    }
  | { readonly kind: "return"; readonly travellers: readonly Role[] };

/** One message of ours and the reply to it. `said` is empty where they wrote unasked. */
export interface Exchange {
  readonly at: Instant;
  readonly said: string;
  readonly reply: string;
  /** Lines set under the reply, which no voice rewords. */
  readonly list: readonly string[];
  readonly cards: readonly string[];
}

export interface Purchase {
  readonly id: string;
  readonly travellers: readonly Role[];
  readonly flights: readonly string[];
  readonly total: Money;
  readonly isVoid: boolean;
}

/** What one traveller has on one flight. It is lost when they leave the flight. */
export interface Extras {
  readonly seat?: string;
  readonly wheelchair?: boolean;
  readonly meal?: Meal;
}

export interface State {
  readonly seatsLeft: Readonly<Record<string, number>>;
  readonly salesMade: number;
  /** One for each seat given up, which this booking alone can take back for a while. */
  readonly holds: readonly { readonly flight: string; readonly until: Instant }[];
  /** The flights on the airline's own tickets. None, once refunded. */
  readonly outbound: Readonly<Record<Role, readonly string[]>>;
  readonly returns: Readonly<Record<Role, "confirmed" | "dropped" | "refunded">>;
  readonly purchases: readonly Purchase[];
  readonly extras: Readonly<Record<Role, Readonly<Record<string, Extras>>>>;
  readonly flightsChangedAt?: Instant;
  /** Once the second cancellation has come, those who were on its flight. */
  readonly stranded?: readonly Role[];
  /** Whether the family has taken back the answer that it was going to. */
  readonly isCorrected?: boolean;
  readonly bagWith?: Role;
  readonly stay: {
    readonly status: "booked" | "moved" | "cancelled";
    /** The day on which the hotel has been told to expect them. */
    readonly arrival?: Day;
    readonly request: RoomRequest;
  };
  readonly threads: Readonly<Record<Contact | "airline", readonly Exchange[]>>;
  readonly memories: Readonly<Record<Adult, Memory>>;
  /** The one offer that a yes would carry out. */
  readonly offer?: Action;
  /** What the reader made of the note when it was last saved. */
  readonly noteAsRead?: readonly Statement[];
}

export type Trip = World<Setting, State>;
