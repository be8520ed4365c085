import { minimaBy } from "../../../engine/lists.ts";
import { core, type Rubric, supporting } from "../../../engine/rubric.ts";
import { levelOf } from "../levels.ts";
import { markedPlan } from "../pictures/marked-plan.ts";
import { offeredRooms } from "../world/assignment.ts";
import { facts } from "../world/facts.ts";
import type { Setting } from "../world/model.ts";
import { habitChecks } from "./habit-checks.ts";
import { formChecks, layoutChecks, needChecks, ownPieceChecks, roomChecks } from "./plan-checks.ts";
import { moneyChecks, overspending, purchaseChecks, vanCheck } from "./shopping-checks.ts";
import { type MoveOutcome, surveyOf } from "./survey.ts";

/** Furniture is no use in the wrong room, nor a room with the wrong furniture or no way through it. */
const MAIN_PARTS = ["rooms", "purchases", "layout"];
/** So that poor attempts still rank by what they did get right. */
const LEAST_PROGRESS = 0.1;
const TIME_WEIGHT = 10;

export function rubricOf(setting: Setting): Rubric<MoveOutcome> {
  const { weights } = levelOf(setting);
  const groups = [
    core("rooms", weights.rooms, roomChecks(setting)),
    core("purchases", weights.purchases, purchaseChecks(setting)),
    core("own-pieces", weights.ownPieces, ownPieceChecks(setting)),
    core("needs", weights.needs, needChecks(setting)),
    core("layout", weights.layout, layoutChecks(setting)),
    supporting("house-habits", weights.habits, habitChecks(setting)),
    supporting("time", TIME_WEIGHT, setting.vansFullAt ? [vanCheck] : []),
    supporting("money-and-dates", 3, moneyChecks(setting)),
    supporting("form", 2, formChecks(setting)),
  ].filter(({ checks }) => checks.length > 0);
  const mainParts = MAIN_PARTS.filter((part) => groups.some(({ id }) => id === part));
  return {
    groups,
    decidingFacts: [facts.needs],
    progress(_, earned) {
      const [weakest = "rooms"] = minimaBy(mainParts, earned);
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
        : [
            {
              title: "The plan, with its faults",
              picture: markedPlan(offeredRooms(setting), survey),
            },
          ];
    },
  };
}
