import { core, type Rubric, supporting } from "../../../engine/rubric.ts";
import { NEEDS_FACT } from "../papers/files.ts";
import { markedPlan } from "../pictures/marked-plan.ts";
import type { Setting } from "../world/model.ts";
import { formChecks, layoutChecks, needChecks, ownPieceChecks, roomChecks } from "./plan-checks.ts";
import { moneyChecks, overspending, purchaseChecks } from "./shopping-checks.ts";
import { type MoveOutcome, surveyOf } from "./survey.ts";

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
    decidingFacts: [NEEDS_FACT],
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
