// Draws requests, and keeps only those in which every rule matters and the budget is tight.

import { addDays } from "../../../engine/dates.ts";
import type { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import type { Cents, Database } from "../data/model.ts";
import type { Level, Wish } from "../levels.ts";
import { placeOf } from "../planner/blind.ts";
import { cheapestTrip, type Solution } from "../planner/cheapest.ts";
import { flyingTrip, lavishTrip, shortcutsOf } from "../planner/temptations.ts";
import { cuisines } from "../seeded/businesses.ts";
import { seededDatabase } from "../seeded/database.ts";
import { houseRules, isToAState, type Request, roomWishes } from "./request.ts";
import type { Setting } from "./setting.ts";
import { worded } from "./wording.ts";

/** The least that a budget leaves over the cheapest trip. */
export const LEAST_SLACK: Cents = 5_000;
const BUDGET_STEP: Cents = 5_000;
/** As a percentage of the cheapest trip. A budget is raised above the usual only to afford flying. */
const MOST_TO_FLY = 140;
const TRIES_PER_SHAPE = 60;
const LONGEST_OVERNIGHT_DRIVE_KM = 700;

/** On the given database, or else on one drawn for the seed. */
export function drawSetting(level: Level, random: Random, seed: string, given?: Database): Setting {
  const fixed = seed === "0" ? level.seedZero : undefined;
  if (fixed && given) return { request: fixed, database: given, isTailored: false };
  const days = random.pick(level.days);
  const oneBed = given ? undefined : level.oneBed;
  const bedPlace = oneBed && random.int(...oneBed.placeByPrice);
  return firstSound(random, (chance) => {
    // Hard shapes are rarely sound. Holding the shape for many tries keeps them as common as any.
    const shape = { ...drawShape(chance, level, days), bedPlace };
    for (let tries = 0; tries < TRIES_PER_SHAPE; tries++) {
      const database = given ?? seededDatabase(chance.for("database", tries), oneBed?.lodgings);
      const request = fixed ?? drawRequest(chance, level, shape, database);
      if (request && isSound(request, database)) return { request, database, isTailored: true };
    }
    return undefined;
  });
}

interface Shape extends Pick<Request, "days" | "banned"> {
  readonly wishes: readonly Wish[];
  /** Where the cheapest trip's bed must come among its city's, by price. */
  readonly bedPlace?: number;
}

function drawShape(random: Random, level: Level, days: number): Shape {
  const wishes = random.sample(level.wishes, random.int(...level.wishCount));
  const drawn = random.pick(level.bans);
  // A planner who reads no wish drives anyway, so a ban on flights is never the only one.
  const banned = wishes.length === 1 ? "self-driving" : drawn;
  return { days, wishes, banned: wishes.includes("ban") ? banned : undefined };
}

function drawRequest(
  random: Random,
  level: Level,
  shape: Shape,
  database: Database,
): Request | undefined {
  const { days, wishes, banned } = shape;
  const cities = [...database.states];
  const [[origin, homeState], [city, state]] = [random.pick(cities), random.pick(cities)];
  if (state === homeState) return undefined;
  if (level.plan === "overnight" && !isShortDrive(origin, city, database)) return undefined;
  const people = random.pick(level.people);
  const possibleRules = houseRules.filter((rule) => people > 1 || rule !== "children under 10");
  const request = worded({
    origin,
    destination: isToAState(shape) ? state : city,
    cityCount: Math.floor(days / 2),
    // TravelPlanner's flights are from 2022, and its queries from that March.
    start: addDays("2022-03-01", random.int(0, 31 - days)),
    days,
    people,
    budget: 0,
    houseRule: wishes.includes("house rule") ? random.pick(possibleRules) : undefined,
    roomWish: wishes.includes("room") ? random.pick(roomWishes) : undefined,
    cuisines: wishes.includes("cuisines")
      ? random.sample(cuisines, random.int(...level.cuisineCount))
      : [],
    banned,
  });
  const best = cheapestTrip(request, database);
  if (!best || !suits(best, level, shape, database)) return undefined;
  const budget = drawBudget(random, level, request, best.cost, database);
  return budget === undefined ? undefined : worded({ ...request, budget });
}

function isShortDrive(from: string, to: string, database: Database): boolean {
  return (database.road(from, to)?.km ?? Infinity) <= LONGEST_OVERNIGHT_DRIVE_KM;
}

function suits({ trip }: Solution, level: Level, { bedPlace }: Shape, database: Database): boolean {
  // An overnight plan is offered no flights, so its budget must not rest on one.
  if (level.plan === "overnight" && trip.some(({ leg }) => leg?.flight)) return false;
  const bed = trip[0]?.lodging?.place;
  return !bedPlace || !bed || placeOf(bed, "by price", database) === bedPlace;
}

function drawBudget(
  random: Random,
  level: Level,
  request: Request,
  least: Cents,
  database: Database,
): Cents | undefined {
  const flying = request.banned === "flight" ? flyingTrip(request, database)?.cost : 0;
  if (flying === undefined || flying * 100 > least * MOST_TO_FLY) return undefined;
  const usual = (least * random.int(...level.budget)) / 100;
  return Math.ceil(Math.max(usual, least + LEAST_SLACK, flying) / BUDGET_STEP) * BUDGET_STEP;
}

function isSound(request: Request, database: Database): boolean {
  const { budget, banned } = request;
  const least = cheapestTrip(request, database)?.cost ?? Infinity;
  return (
    least + LEAST_SLACK <= budget &&
    shortcutsOf(request, database).every(({ plan }) => (plan()?.cost ?? least) < least) &&
    (banned !== "flight" || (flyingTrip(request, database)?.cost ?? Infinity) <= budget) &&
    (lavishTrip(request, database)?.cost ?? 0) > budget
  );
}
