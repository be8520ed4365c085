import type { Day } from "../../../engine/dates.ts";
import { formatPrice } from "../../../engine/money.ts";

/** Every price is in US cents. */
export type Cents = number;

export function dollars(minor: Cents): string {
  return formatPrice({ minor, currency: "USD" });
}

export interface Place {
  readonly name: string;
  readonly city: string;
}

export const roomTypes = ["Entire home/apt", "Private room", "Shared room"] as const;
export type RoomType = (typeof roomTypes)[number];

export interface Lodging extends Place {
  readonly roomType: RoomType;
  /** For one unit, for one night. */
  readonly price: Cents;
  readonly minimumNights: number;
  readonly sleeps: number;
  /** Bans only: "No pets & No parties". */
  readonly houseRules: string;
  readonly rating: string;
}

export interface Restaurant extends Place {
  /** For one person. */
  readonly price: Cents;
  readonly cuisines: readonly string[];
  readonly rating: string;
}

export interface Attraction extends Place {
  readonly latitude: string;
  readonly longitude: string;
  readonly address: string;
  readonly phone: string;
  readonly website: string;
}

export interface Road {
  readonly duration: string;
  /** Rounded down, as fares are. */
  readonly km: number;
}

export interface Flight {
  readonly number: string;
  /** For one person. */
  readonly price: Cents;
  readonly date: Day;
  readonly departs: string;
  readonly arrives: string;
  readonly duration: string;
  readonly miles: number;
}

/** Rows come in the order of their files. An unknown city has none. */
export interface Database {
  /** Each city's state. */
  readonly states: ReadonlyMap<string, string>;
  lodgings(city: string): readonly Lodging[];
  restaurants(city: string): readonly Restaurant[];
  attractions(city: string): readonly Attraction[];
  /** Missing where there is no road, or the drive takes a day or more. */
  road(from: string, to: string): Road | undefined;
  flights(from: string, to: string, date: Day): readonly Flight[];
}

export function citiesIn({ states }: Database, state: string): string[] {
  return [...states].flatMap(([city, its]) => (its === state ? [city] : []));
}

/** Every ordered pair of two different cities. */
export function routesAmong(cities: readonly string[]): [from: string, to: string][] {
  return cities.flatMap((from) =>
    cities.flatMap((to): [string, string][] => (from === to ? [] : [[from, to]])),
  );
}
