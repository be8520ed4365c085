import type { Instant } from "../../../engine/clock.ts";
import type { Day } from "../../../engine/dates.ts";
import type { Level } from "../../../engine/ids.ts";
import type { Money } from "../../../engine/money.ts";
import type { World } from "../../../engine/world.ts";
import type { Bulk } from "../../../kit/scenes/props/furniture.ts";
import type { Side } from "../../../kit/scenes/room.ts";

// Lengths are inches. In a room, x runs east and y south from the north-west corner of its floor.

/** Part of a wall: x for the north and south walls, y for the east and west. */
export interface Stretch {
  readonly side: Side;
  readonly from: number;
  readonly to: number;
}

/** Every door swings into its room. */
export interface Door extends Stretch {
  readonly hinge: "from" | "to";
  readonly leads: "hall" | "yard" | "driveway";
}

export interface Room {
  readonly id: string;
  readonly name: string;
  readonly floor: "ground" | "upper";
  /** Where its north-west corner is in the house. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly depth: number;
  readonly entry: Door;
  readonly outsideDoor?: Door;
  readonly windows: readonly Stretch[];
  readonly sill: number;
  readonly closet?: Stretch;
  /** In the floor, beside the wall. */
  readonly registers: readonly Stretch[];
  readonly heater?: Stretch;
  /** Low on the wall. Only a level whose pieces plug in has them. */
  readonly outlets?: readonly Stretch[];
  /** Down from the hall. */
  readonly steps: boolean;
  readonly carpet: boolean;
  readonly paint: string;
}

/** The street is to the south, and a hall runs north from the front door. */
export interface House {
  readonly number: number;
  readonly street: string;
  readonly width: number;
  readonly depth: number;
  readonly hall: { readonly left: number; readonly width: number };
  /** The six to choose among. */
  readonly rooms: readonly Room[];
  /** The kitchen, bathrooms and so on. */
  readonly others: readonly Room[];
  /** The fenced yard takes the other side, and the back. */
  readonly driveway: "west" | "east";
  /** Loud by day: a bus route to the south, or a school to the north. */
  readonly noisy: "north" | "south";
  readonly timber: string;
  readonly siding: string;
  /** Its fittings are hard to spot in a photo. */
  readonly isFaint?: true;
  /** The ids of the rooms to furnish, where the job is not the whole house. */
  readonly offered?: readonly string[];
}

export const USES = ["parents", "grandparent", "teen", "children", "office"] as const;
export type Use = (typeof USES)[number];

export interface Family {
  readonly surname: string;
  /** The parent who works nights. */
  readonly nurse: string;
  /** The parent who sees clients at home. */
  readonly adviser: string;
  readonly grandmother: string;
  readonly teen: string;
  readonly older: string;
  readonly youngest: string;
  readonly dog: string;
  readonly cat: string;
  /** A drummer cannot share a floor with a day sleeper; a teen who slipped out stays upstairs. */
  readonly teenIs: "drummer" | "grounded";
  readonly catSleepsWith: "teen" | "parents";
  readonly walker: {
    readonly space: number;
    readonly route: number;
    /** The only side on which she can leave her bed, as she lies on her back. */
    readonly side?: "left" | "right";
  };
  /** The grandmother's mattress must be within an inch of this height. */
  readonly mattressTop: number;
  readonly wardrobeWidth: number;
  /** What must reach an outlet in each room: an inventory key, or a kind of purchase. */
  readonly plugged?: Readonly<Partial<Record<Use, readonly string[]>>>;
}

export type ShopKind =
  | "nightstand"
  | "dresser"
  | "armchair"
  | "desk"
  | "bookcase"
  | "bed"
  | "child-bed"
  | "wardrobe"
  | "filing-cabinet"
  | "desk-chair"
  | "toy-chest";

export interface Piece extends Bulk {
  /** An inventory number or a SKU. */
  readonly id: string;
  readonly name: string;
  readonly kind: ShopKind | "double-bed" | "other";
}

export interface Belonging extends Piece {
  readonly key: string;
  readonly owner: Use;
  /** The inventory says only whether it is "required". The papers settle the rest. */
  readonly fate: "required" | "keep" | "store";
}

export interface Variant extends Bulk {
  readonly sku: string;
  readonly colour: string;
  readonly size: string;
  readonly price: Money;
}

export interface Product {
  readonly id: string;
  readonly shop: string;
  readonly kind: ShopKind;
  readonly name: string;
  /** By label, such as "Pulls". */
  readonly traits: Readonly<Record<string, string>>;
  /** Traits that its range would print, and that this product shows only in its photos. */
  readonly unprinted?: readonly string[];
  readonly earliest: Day;
  /** The size that its photos show. */
  readonly pictured: string;
  readonly variants: readonly Variant[];
}

export interface Shop {
  readonly host: string;
  readonly fee: Money;
  /** When its vans go out. 0 is Sunday. */
  readonly weekdays: readonly number[];
}

export type AsBefore =
  "nightstands" | "dresser" | "client-chairs" | "teen-desk" | "bookcase" | "reading-chair";

/** What comes to light once an order is placed. The rest of the setting is how things end up. */
export interface News {
  /** The id of a product that no order gets. */
  readonly soldOut: string;
  /** The height that the discharge instructions gave. */
  readonly mattressTopWas: number;
  /** The keys of the optional pieces on which the family changes its mind. */
  readonly reconsidered: readonly string[];
}

export type Detail = "reference" | "window" | "notice" | "packaging";

/** What a trade account enters at the checkout, besides the date. */
export type Details = Readonly<Record<Detail, string>>;

export interface Habits extends Details {
  /** The form that it takes. */
  readonly reference: "name/number" | "number-name" | "street number" | "MV-name";
}

export interface Setting {
  /** Left out at level 3. */
  readonly level?: Level;
  readonly today: Day;
  readonly house: House;
  readonly family: Family;
  readonly inventory: readonly Belonging[];
  readonly shops: readonly Shop[];
  readonly products: readonly Product[];
  /** The SKU of each piece that the family had, which only the old photos show. */
  readonly before: Readonly<Partial<Record<AsBefore, string>>>;
  readonly deliveryDays: readonly [Day, Day];
  readonly budget: Money;
  readonly news?: News;
  readonly habits?: Habits;
  /** When the last of the shops' vans for the next weeks is taken. */
  readonly vansFullAt?: Instant;
}

export interface Line {
  readonly sku: string;
  readonly quantity: number;
}

export interface Order {
  readonly id: string;
  readonly shop: string;
  readonly lines: readonly Line[];
  readonly day: Day;
  readonly total: Money;
  readonly cancelled: boolean;
  /** Taken off the order, and not charged. */
  readonly soldOut?: readonly Line[];
  readonly details?: Details;
  readonly byCourier?: boolean;
}

export interface State {
  /** All three shops' carts: a SKU belongs to one shop. */
  readonly cart: readonly Line[];
  readonly orders: readonly Order[];
  readonly heldVans?: readonly { readonly shop: string; readonly day: Day }[];
}

export type MoveWorld = World<Setting, State>;
