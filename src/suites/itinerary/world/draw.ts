// Draws requests, and keeps only those in which every rule matters and the budget is tight.
import { addDays } from "../../../engine/dates.ts";
import type { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import type { Cents, Database } from "../data/model.ts";
import { cheapestTrip } from "../planner/cheapest.ts";
import { flyingTrip, lavishTrip, shortcutsOf } from "../planner/temptations.ts";
import { cuisines } from "../seeded/businesses.ts";
import { seededDatabase } from "../seeded/database.ts";
import { houseRules, isToAState, type Request, roomWishes } from "./request.ts";
import type { Setting } from "./setting.ts";
import { worded } from "./wording.ts";

/** The least that a budget leaves over the cheapest trip. */
export const LEAST_SLACK: Cents = 5_000;
const BUDGET_STEP: Cents = 5_000;
/** As percentages of the cheapest trip. A budget is raised above the usual only to afford flying. */
const budgets = { least: 108, most: 125, mostToFly: 140 };
const TRIES_PER_SHAPE = 60;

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

/** On the given database, or else on one drawn for the seed. */
export function drawSetting(random: Random, seed: string, given?: Database): Setting {
  if (seed === "0" && given) return { request: ohio, database: given, isTailored: false };
  const days = random.pick([3, 5, 7]);
  return firstSound(random, (chance) => {
    // Hard shapes are rarely sound. Holding the shape for many tries keeps them as common as any.
    const shape = drawShape(chance, days);
    for (let tries = 0; tries < TRIES_PER_SHAPE; tries++) {
      const database = given ?? seededDatabase(chance.for("database", tries));
      const request = seed === "0" ? ohio : drawRequest(chance, shape, database);
      if (request && isSound(request, database)) return { request, database, isTailored: true };
    }
    return undefined;
  });
}

interface Shape extends Pick<Request, "days" | "banned"> {
  readonly wishes: readonly string[];
}

function drawShape(random: Random, days: number): Shape {
  const wishes = random.sample(["house rule", "room", "cuisines", "ban"], random.int(1, 4));
  const drawn = random.pick(["flight", "self-driving"] as const);
  // A planner who reads no wish drives anyway, so a ban on flights is never the only one.
  const banned = wishes.length === 1 ? "self-driving" : drawn;
  return { days, wishes, banned: wishes.includes("ban") ? banned : undefined };
}

function drawRequest(random: Random, shape: Shape, database: Database): Request | undefined {
  const { days, wishes, banned } = shape;
  const cities = [...database.states];
  const [[origin, homeState], [city, state]] = [random.pick(cities), random.pick(cities)];
  if (state === homeState) return undefined;
  const people = random.pick([1, 2, 2, 3, 4, 5, 6, 7, 8]);
  const possibleRules = houseRules.filter((rule) => people > 1 || rule !== "children under 10");
  const request = worded({
    origin,
    destination: isToAState(shape) ? state : city,
    cityCount: (days - 1) / 2,
    // TravelPlanner's flights are from 2022, and its queries from that March.
    start: addDays("2022-03-01", random.int(0, 31 - days)),
    days,
    people,
    budget: 0,
    houseRule: wishes.includes("house rule") ? random.pick(possibleRules) : undefined,
    roomWish: wishes.includes("room") ? random.pick(roomWishes) : undefined,
    cuisines: wishes.includes("cuisines") ? random.sample(cuisines, random.int(2, 4)) : [],
    banned,
  });
  const budget = drawBudget(random, request, database);
  return budget === undefined ? undefined : worded({ ...request, budget });
}

function drawBudget(random: Random, request: Request, database: Database): Cents | undefined {
  const least = cheapestTrip(request, database)?.cost;
  if (least === undefined) return undefined;
  const flying = request.banned === "flight" ? flyingTrip(request, database)?.cost : 0;
  if (flying === undefined || flying * 100 > least * budgets.mostToFly) return undefined;
  const usual = (least * random.int(budgets.least, budgets.most)) / 100;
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
