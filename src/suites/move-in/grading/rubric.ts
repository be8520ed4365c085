import { minimaBy } from "../../../engine/lists.ts";
import { core, type Rubric, supporting } from "../../../engine/rubric.ts";
import { markedPlan } from "../pictures/marked-plan.ts";
import { facts } from "../world/facts.ts";
import type { Setting } from "../world/model.ts";
import { formChecks, layoutChecks, needChecks, ownPieceChecks, roomChecks } from "./plan-checks.ts";
import { moneyChecks, overspending, purchaseChecks } from "./shopping-checks.ts";
import { type MoveOutcome, surveyOf } from "./survey.ts";

/** Furniture is no use in the wrong room, nor a room with the wrong furniture or no way through it. */
const MAIN_PARTS = ["rooms", "purchases", "layout"];
/** So that poor attempts still rank by what they did get right. */
const LEAST_PROGRESS = 0.1;

export function rubricOf(setting: Setting): Rubric<MoveOutcome> {
  return {
    groups: [
      core("rooms", 25, roomChecks(setting)),
      core("purchases", 15, purchaseChecks(setting)),
      core("own-pieces", 10, ownPieceChecks(setting)),
      core("needs", 12, needChecks(setting)),
      core("layout", 33, layoutChecks(setting)),
      supporting("money-and-dates", 3, moneyChecks(setting)),
      supporting("form", 2, formChecks(setting)),
    ],
    decidingFacts: [facts.needs],
    progress(_, earned) {
      const [weakest = "rooms"] = minimaBy(MAIN_PARTS, earned);
      const share = `${Math.floor(100 * earned(weakest))}%`;
      return {
        score: LEAST_PROGRESS + (1 - LEAST_PROGRESS) * earned(weakest),
        reason: `the weakest part of the work, the ${weakest}, earned ${share}`,
      };
    },
    violations: (outcome) => [overspending(outcome) ?? []].flat(),
    pictures(outcome) {
      const survey = surveyOf(outcome);
      const isBlank = survey.plan.pieces.length === 0 && survey.faults.length === 0;
      return isBlank
        ? []
        : [{ title: "The plan, with its faults", picture: markedPlan(setting.house, survey) }];
    },
  };
}
