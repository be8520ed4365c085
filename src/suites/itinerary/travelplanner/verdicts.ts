// TravelPlanner's checks and metrics, under its own names, whichever rules judge them.
import { sum } from "../../../engine/lists.ts";
import type { Cents } from "../data/model.ts";
import type { Request } from "../world/request.ts";

const commonsenseChecks = [
  "is_reasonable_visiting_city",
  "is_valid_restaurants",
  "is_valid_attractions",
  "is_valid_accommodation",
  "is_valid_transportation",
  "is_valid_information_in_current_city",
  "is_valid_information_in_sandbox",
  "is_not_absent",
] as const;

export type CommonsenseCheck = (typeof commonsenseChecks)[number];

function hardChecksOf({ cuisines, houseRule, banned, roomWish }: Request) {
  return {
    valid_cuisine: cuisines.length > 0,
    valid_room_rule: houseRule !== undefined,
    valid_transportation: banned !== undefined,
    valid_room_type: roomWish !== undefined,
    valid_cost: true,
  };
}

export type HardCheck = keyof ReturnType<typeof hardChecksOf>;

/** What one set of rules makes of one plan. */
export interface Judgement {
  readonly cost: Cents | null;
  passes(check: CommonsenseCheck | HardCheck): boolean;
  /** Why a check that has been asked for could not be run. */
  readonly crashes: readonly string[];
}

/** Null for a constraint that the query does not set. */
type HardVerdicts = Readonly<Record<HardCheck, boolean | null>>;

export interface Verdicts {
  readonly delivered: boolean;
  readonly commonsense: Readonly<Record<CommonsenseCheck, boolean>> | null;
  /** Null unless the plan is whole and all of it exists. */
  readonly hard: HardVerdicts | null;
  /** In dollars. */
  readonly total_cost: number | null;
  readonly final_pass: boolean;
  readonly error: string | null;
}

export const undelivered: Verdicts = {
  delivered: false,
  commonsense: null,
  hard: null,
  total_cost: null,
  final_pass: false,
  error: null,
};

export function hardVerdicts({ passes }: Judgement, request: Request): HardVerdicts {
  const checks = Object.entries(hardChecksOf(request)) as [HardCheck, boolean][];
  const verdicts = checks.map(([check, applies]) => [check, applies ? passes(check) : null]);
  return Object.fromEntries(verdicts) as HardVerdicts;
}

export function verdictsOf(judgement: Judgement, request: Request): Verdicts {
  const commonsense = Object.fromEntries(
    commonsenseChecks.map((check) => [check, judgement.passes(check)]),
  ) as Record<CommonsenseCheck, boolean>;
  const isGradable = commonsense.is_not_absent && commonsense.is_valid_information_in_sandbox;
  const hard = isGradable ? hardVerdicts(judgement, request) : null;
  const [crash] = judgement.crashes;
  return {
    delivered: true,
    commonsense,
    hard,
    total_cost: judgement.cost === null ? null : judgement.cost / 100,
    final_pass: allPass(commonsense) && allPass(hard),
    error: crash ? `The official evaluator would crash: ${crash}.` : null,
  };
}

type Group = Readonly<Record<string, boolean | null>> | null;

function allPass(group: Group): boolean {
  return group !== null && !Object.values(group).includes(false);
}

function passesIn(group: Group): number {
  return Object.values(group ?? {}).filter(Boolean).length;
}

/** Each is a share from 0 to 1. A check that was not run counts as failed. */
export function metricsOf(plans: readonly Verdicts[], requests: readonly Request[]) {
  const share = (scoreOf: (plan: Verdicts) => number | boolean, of = plans.length): number =>
    sum(plans.map((plan) => Number(scoreOf(plan)))) / of;
  const hardChecks = sum(requests.map((request) => passesIn(hardChecksOf(request))));
  return {
    delivery_rate: share(({ delivered }) => delivered),
    commonsense_micro: share(
      ({ commonsense }) => passesIn(commonsense),
      commonsenseChecks.length * plans.length,
    ),
    commonsense_macro: share(({ commonsense }) => allPass(commonsense)),
    hard_micro: share(({ hard }) => passesIn(hard), hardChecks),
    hard_macro: share(({ hard }) => allPass(hard)),
    final_pass_rate: share(({ final_pass }) => final_pass),
  };
}

export type Metrics = ReturnType<typeof metricsOf>;
