import { addDays, type Day } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";
import {
  type Cents,
  citiesIn,
  type Database,
  type Lodging,
  type Restaurant,
  type Road,
  type RoomType,
} from "../data/model.ts";

export const houseRules = ["pets", "smoking", "parties", "visitors", "children under 10"] as const;
export type HouseRule = (typeof houseRules)[number];

export const roomWishes = [
  "entire room",
  "private room",
  "shared room",
  "not shared room",
] as const;
export type RoomWish = (typeof roomWishes)[number];

export type Mode = "flight" | "self-driving" | "taxi";
export type RoadMode = Exclude<Mode, "flight">;

/** A TravelPlanner query. */
export interface Request {
  /** In the client's words. */
  readonly text: string;
  readonly origin: string;
  /** A city for a trip of up to three days, and a state for a longer one. */
  readonly destination: string;
  readonly cityCount: number;
  readonly start: Day;
  readonly days: number;
  readonly people: number;
  readonly budget: Cents;
  /** What the lodging must allow. */
  readonly houseRule?: HouseRule;
  readonly roomWish?: RoomWish;
  readonly cuisines: readonly string[];
  readonly banned?: "flight" | "self-driving";
}

export function isToAState({ days }: Pick<Request, "days">): boolean {
  return days > 3;
}

export function datesOf({ start, days }: Request): Day[] {
  return range(days).map((index) => addDays(start, index));
}

/** The cities that the trip may visit. */
export function destinationsOf(request: Request, database: Database): string[] {
  const { origin, destination } = request;
  const cities = isToAState(request) ? citiesIn(database, destination) : [destination];
  return cities.filter((city) => city !== origin);
}

export function allows({ houseRules }: Lodging, rule: HouseRule | undefined): boolean {
  return rule === undefined || !houseRules.toLowerCase().includes(`no ${rule}`);
}

export const wishedTypes: Readonly<Record<RoomWish, readonly RoomType[]>> = {
  "entire room": ["Entire home/apt"],
  "private room": ["Private room"],
  "shared room": ["Shared room"],
  "not shared room": ["Entire home/apt", "Private room"],
};

export function isOfType({ roomType }: Lodging, wish: RoomWish | undefined): boolean {
  return wish === undefined || wishedTypes[wish].includes(roomType);
}

export function serves({ cuisines }: Restaurant, cuisine: string): boolean {
  return cuisines.some((each) => each.toLowerCase() === cuisine.toLowerCase());
}

/** A party too large for one unit takes as many as it needs. */
export function nightCost({ price, sleeps }: Lodging, people: number): Cents {
  return price * Math.ceil(people / sleeps);
}

export const seats: Readonly<Record<RoadMode, number>> = { "self-driving": 5, taxi: 4 };

/** For one vehicle: 5 cents a kilometre to drive and a dollar by taxi, in whole dollars. */
export function fareOf({ km }: Road, mode: RoadMode): Cents {
  return 100 * (mode === "taxi" ? km : Math.floor(km / 20));
}

export function roadCost(road: Road, mode: RoadMode, people: number): Cents {
  return fareOf(road, mode) * Math.ceil(people / seats[mode]);
}
