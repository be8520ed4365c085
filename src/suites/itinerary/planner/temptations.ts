// The planner again, with one rule forgotten. These trips show that the rule matters, and are the
// mistakes that slips make.

import { remembering } from "../../../engine/memo.ts";
import type { Database, Lodging, Place, Restaurant } from "../data/model.ts";
import { readPlan } from "../rules/plan.ts";
import { type Review, review } from "../rules/review.ts";
import type { TripDay } from "../rules/trip.ts";
import { writeDay } from "../rules/write.ts";
import type { Request } from "../world/request.ts";
import { cheapestTrip, type Solution } from "./cheapest.ts";

export function withRows(
  database: Database,
  edit: { lodging?(row: Lodging): Lodging; restaurant?(row: Restaurant): Restaurant },
): Database {
  const edited = <Row extends Place>(
    rowsIn: (city: string) => readonly Row[],
    change?: (row: Row) => Row,
  ) => (change ? remembering((city) => rowsIn(city).map(change)) : rowsIn);
  return {
    ...database,
    lodgings: edited(database.lodgings, edit.lodging),
    restaurants: edited(database.restaurants, edit.restaurant),
  };
}

export function reviewTrip(trip: readonly TripDay[], request: Request, database: Database): Review {
  return review(readPlan(trip.map(writeDay), request.days), request, database);
}

export interface Shortcut {
  /** The check that taking it loses. */
  readonly check: "minimum-nights" | "house-rule" | "room-type" | "cuisines" | "transport";
  plan(): Solution | undefined;
}

/** For each rule that could make the trip dearer, the cheapest trip without it. */
export function shortcutsOf(request: Request, database: Database): Shortcut[] {
  const without = (check: Shortcut["check"], dropped: Partial<Request>): Shortcut => ({
    check,
    plan: () => cheapestTrip({ ...request, ...dropped }, database),
  });
  const anyLength = withRows(database, { lodging: (row) => ({ ...row, minimumNights: 1 }) });
  const { houseRule, roomWish, cuisines, banned } = request;
  return [
    ...(roomWish ? [without("room-type", { roomWish: undefined })] : []),
    ...(houseRule ? [without("house-rule", { houseRule: undefined })] : []),
    { check: "minimum-nights", plan: () => cheapestTrip(request, anyLength) },
    ...(cuisines.length > 0 ? [without("cuisines", { cuisines: [] })] : []),
    ...(banned === "self-driving" ? [without("transport", { banned: undefined })] : []),
  ];
}

/** Driving costs so little that a ban on flights seldom raises the least cost, but it can tempt. */
export function flyingTrip(request: Request, database: Database): Solution | undefined {
  const solution = cheapestTrip({ ...request, banned: undefined }, database, [["flight", "taxi"]]);
  return solution?.trip.some(({ leg }) => leg?.flight) ? solution : undefined;
}

const ABOVE_ANY_PRICE = 1e9;

/** A trip that keeps every other rule, through the dearest places. */
export function lavishTrip(request: Request, database: Database): Solution | undefined {
  const inverted = withRows(database, {
    lodging: (row) => ({ ...row, price: ABOVE_ANY_PRICE - row.price, sleeps: request.people }),
    restaurant: (row) => ({ ...row, price: ABOVE_ANY_PRICE - row.price }),
  });
  const trip = cheapestTrip(request, inverted)?.trip;
  return trip && { trip, cost: reviewTrip(trip, request, database).cost };
}
