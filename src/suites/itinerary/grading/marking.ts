import { sum } from "../../../engine/lists.ts";
import type { Outcome } from "../../../engine/rubric.ts";
import type { Cents } from "../data/model.ts";
import { ITINERARY_FILE, type Itinerary, readItinerary } from "../rules/plan.ts";
import { type Review, review, stayRules } from "../rules/review.ts";
import { holdsRealPlace, requiredSlotCount } from "../rules/slots.ts";
import { travels } from "../rules/trip.ts";
import { nightCost } from "../world/request.ts";
import type { Setting } from "../world/setting.ts";

export type Judged = Outcome<Setting, null>;

export interface Marked extends Review {
  readonly itinerary: Itinerary;
  /** How many slots must be filled, and how many of them hold a real place in the right city. */
  readonly required: number;
  readonly held: number;
}

// A dozen checks read each outcome.
const markings = new WeakMap<Judged["files"], Marked>();

export function marked({ files, setting: { request, database } }: Judged): Marked {
  const known = markings.get(files);
  if (known?.request === request) return known;
  const itinerary = readItinerary(files.get(ITINERARY_FILE), request.days);
  const reviewed = review(itinerary, request, database);
  const held = reviewed.slots.filter((slot) => slot.isRequired && holdsRealPlace(slot)).length;
  const required = requiredSlotCount(reviewed.slots, request);
  const marking = { ...reviewed, itinerary, required, held };
  markings.set(files, marking);
  return marking;
}

/** Only nights in real lodging count, so inventing a lodging is no way round its rules. */
export function nightsKeeping(rule: keyof typeof stayRules, { stays, request }: Marked): number {
  return sum(stays.filter((stay) => !stayRules[rule](stay, request)).map(({ nights }) => nights));
}

/**
 * Leaving something out must never save money. A missing or invented meal or night counts at its
 * city's top price, and a missing or invented journey could cost anything.
 */
export function mostItCouldCost({ trip, slots, cost, request, database }: Marked): Cents {
  const isUnbroken = trip.every(
    (day, at) =>
      day.from === (trip[at - 1]?.to ?? request.origin) &&
      (!travels(day) || day.leg?.cost !== undefined),
  );
  if (!isUnbroken || trip[request.days - 1]?.to !== request.origin) return Infinity;
  const standIns = slots
    .filter(({ field, cities, entry }) => field !== "attraction" && cities[0] && !entry?.place)
    .map(({ field, cities }) => {
      const prices =
        field === "accommodation"
          ? cities.flatMap(database.lodgings).map((row) => nightCost(row, request.people))
          : cities.flatMap(database.restaurants).map((row) => row.price * request.people);
      return prices.length > 0 ? Math.max(...prices) : Infinity;
    });
  return cost + sum(standIns);
}
