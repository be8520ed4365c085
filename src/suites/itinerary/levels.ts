// From one night away to a week with every kind of wish. docs/levels.md describes each row.
import type { Levels } from "../../engine/levels.ts";
import type { Request } from "./world/request.ts";
import { worded } from "./world/wording.ts";

export type Span = readonly [least: number, most: number];

const everyWish = ["house rule", "room", "cuisines", "ban"] as const;
export type Wish = (typeof everyWish)[number];

export interface Level {
  readonly difficulty: number;
  /** One of each of these two is picked. */
  readonly days: readonly number[];
  readonly people: readonly number[];
  readonly wishes: readonly Wish[];
  readonly wishCount: Span;
  readonly cuisineCount: Span;
  readonly bans: readonly Request["banned"][];
  /** As a percentage of the cheapest trip. */
  readonly budget: Span;
  /** An overnight plan is a short drive and a bed, with no meals, sights or flights. */
  readonly plan: "overnight" | "full";
  readonly unlistedTools: readonly string[];
  readonly seedZero?: Request;
  /**
   * Where every trip has one bed, its place by price would soon be guessed. So a seeded city has
   * more lodgings, and that place is drawn evenly.
   */
  readonly oneBed?: { readonly lodgings: Span; readonly placeByPrice: Span };
}

const ohio = worded({
  origin: "Minneapolis",
  destination: "Ohio",
  cityCount: 3,
  start: "2022-03-17",
  days: 7,
  people: 2,
  budget: 510_000,
  houseRule: "pets",
  cuisines: ["American", "Mediterranean", "Chinese", "Italian"],
  banned: "flight",
});

const usual = {
  wishes: everyWish,
  cuisineCount: [2, 4],
  bans: ["flight", "self-driving"],
  budget: [108, 125],
  plan: "full",
  unlistedTools: [],
} as const;

const oneBed = { lodgings: [22, 24], placeByPrice: [4, 18] } as const;
const idleInOneCity = ["search_cities", "count_words"];

export const levels: Levels<Level> = {
  1: {
    ...usual,
    difficulty: 1,
    days: [2],
    people: [1],
    wishes: ["house rule", "room"],
    wishCount: [1, 1],
    plan: "overnight",
    oneBed,
    unlistedTools: [
      ...idleInOneCity,
      "search_restaurants",
      "search_attractions",
      "search_flights",
      "read_file",
    ],
  },
  2: {
    ...usual,
    difficulty: 2,
    days: [3],
    people: [1, 2],
    wishes: ["house rule", "room", "cuisines"],
    wishCount: [2, 2],
    cuisineCount: [2, 2],
    budget: [115, 130],
    oneBed,
    unlistedTools: idleInOneCity,
  },
  3: {
    ...usual,
    difficulty: 3,
    days: [3, 5, 7],
    people: [1, 2, 2, 3, 4, 5, 6, 7, 8],
    wishCount: [1, 4],
    seedZero: ohio,
  },
  4: {
    ...usual,
    difficulty: 4,
    days: [7],
    people: [3, 4, 5, 6, 7, 8],
    wishCount: [4, 4],
    cuisineCount: [4, 4],
    budget: [101, 104],
    // A ban on flying needs a budget loose enough for a flight to tempt.
    bans: ["self-driving"],
  },
};
