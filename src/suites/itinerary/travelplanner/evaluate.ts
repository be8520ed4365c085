import { must, UsageError } from "../../../engine/errors.ts";
import { count } from "../../../engine/words.ts";
import type { LoadedDatabase } from "../data/load.ts";
import { readPlan } from "../rules/plan.ts";
import { type Rule, review } from "../rules/review.ts";
import type { Request } from "../world/request.ts";
import { judgeOfficially } from "./official.ts";
import {
  type CommonsenseCheck,
  type HardCheck,
  type Metrics,
  metricsOf,
  undelivered,
  type Verdicts,
  verdictsOf,
} from "./verdicts.ts";

export const ruleSets = ["strict", "official"] as const;
export type RuleSet = (typeof ruleSets)[number];

type Check = CommonsenseCheck | HardCheck;

/** Which of TravelPlanner's checks each strict rule belongs to. */
const checkOf: Readonly<Record<Rule, Check>> = {
  form: "is_not_absent",
  gaps: "is_not_absent",
  "city-count": "is_not_absent",
  route: "is_reasonable_visiting_city",
  "unknown-legs": "is_valid_information_in_sandbox",
  "unknown-places": "is_valid_information_in_sandbox",
  "misplaced-legs": "is_valid_information_in_current_city",
  "misplaced-places": "is_valid_information_in_current_city",
  "repeated-restaurants": "is_valid_restaurants",
  "repeated-attractions": "is_valid_attractions",
  "minimum-nights": "is_valid_accommodation",
  "mixed-modes": "is_valid_transportation",
  "house-rule": "valid_room_rule",
  "room-type": "valid_room_type",
  cuisines: "valid_cuisine",
  "banned-mode": "valid_transportation",
  budget: "valid_cost",
};

/** A check on which the two sets of rules disagree. */
export interface Difference {
  readonly check: Check;
  readonly strict: boolean;
  readonly official: boolean;
}

export interface GradedPlan extends Verdicts {
  /** These three come only with the strict rules. */
  readonly faults?: Readonly<Partial<Record<Check, readonly string[]>>>;
  readonly differences?: readonly Difference[];
  readonly official_final_pass?: boolean;
}

export interface Evaluation {
  readonly rules: RuleSet;
  readonly metrics: Metrics;
  /** For comparison, under the strict rules. */
  readonly official_metrics?: Metrics;
  readonly plans: readonly GradedPlan[];
}

export interface Submitted {
  readonly plan: unknown;
  readonly request: Request;
}

/** Plans pair with queries by their order, as in TravelPlanner. */
export function pairUp(plans: readonly unknown[], requests: readonly Request[]): Submitted[] {
  if (plans.length === requests.length) {
    return requests.map((request, at) => ({ plan: plans[at], request }));
  }
  throw new UsageError(
    `There are ${count(plans.length, "plan")} for ${count(requests.length, "query", "queries")}. They pair by order, so give each query a line, with "plan": null if it has none.`,
  );
}

export function evaluate(
  entries: readonly Submitted[],
  database: LoadedDatabase,
  rules: RuleSet,
): Evaluation {
  const requests = entries.map(({ request }) => request);
  const official = entries.map((entry) => gradeOfficially(entry, database));
  const official_metrics = metricsOf(official, requests);
  if (rules === "official") return { rules, metrics: official_metrics, plans: official };
  const plans = entries.map((entry, at) =>
    gradeStrictly(entry, database, must(official[at], "verdicts")),
  );
  return { rules, metrics: metricsOf(plans, requests), official_metrics, plans };
}

function gradeOfficially({ plan, request }: Submitted, database: LoadedDatabase): Verdicts {
  if (!plan || Object.keys(plan).length === 0) return undelivered;
  const days = Array.isArray(plan) ? plan : [{}];
  return verdictsOf(judgeOfficially(days, request, database), request);
}

function gradeStrictly(
  { plan, request }: Submitted,
  database: LoadedDatabase,
  official: Verdicts,
): GradedPlan {
  if (!official.delivered) return undelivered;
  const reviewed = review(readPlan(plan, request.days), request, database);
  const faults: Partial<Record<Check, string[]>> = {};
  for (const [rule, check] of Object.entries(checkOf) as [Rule, Check][]) {
    for (const fault of reviewed.faults[rule]) faults[check] = [...(faults[check] ?? []), fault];
  }
  const passes = (check: Check): boolean => !faults[check];
  const strict = verdictsOf({ cost: reviewed.cost, passes, crashes: [] }, request);
  const differences = differencesOf(strict, official);
  return { ...strict, faults, differences, official_final_pass: official.final_pass };
}

function differencesOf(strict: Verdicts, official: Verdicts): Difference[] {
  const [ours, theirs] = [strict, official].map(
    ({ commonsense, hard }) => new Map(Object.entries({ ...commonsense, ...hard })),
  );
  return [...(ours ?? [])].flatMap(([check, passed]) =>
    passed !== null && theirs?.get(check) === !passed
      ? [{ check: check as Check, strict: passed, official: !passed }]
      : [],
  );
}
