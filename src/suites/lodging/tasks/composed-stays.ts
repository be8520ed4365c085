// Two tasks that draw their site, constraints, objective and wording, and share no combination of them.

import { defineLevels } from "../../../engine/levels.ts";
import { Random } from "../../../engine/random.ts";
import { defineTask, type Errand, type Task } from "../../../engine/task.ts";
import { searchErrand, searchTask } from "../search/search-errand.ts";
import { facts } from "../world/facts.ts";
import type { SettingWith, State } from "../world/model.ts";
import { type ComposedWorld, generateStay, searchOf } from "./composed/generate.ts";
import { type StayLevel, stayLevels } from "./composed/levels.ts";
import { choicesOf, kindOf, type StayPlan, sitesAt } from "./composed/plan.ts";
import { wordings } from "./composed/wordings.ts";

function errandIn(world: ComposedWorld, level: StayLevel): Errand<SettingWith<StayPlan>, State> {
  const { terms: plan, traveller } = world.setting;
  const choices = choicesOf(plan);
  const { site, aim } = choices;
  const wishes = choices.wishes.filter(({ isUnstated }) => !isUnstated);
  const wording = (closing: string): string =>
    wordings[plan.wording](
      {
        site: site.site.name,
        city: plan.destination.city.name,
        trip: plan.trip,
        wishes,
        aim,
        client: traveller.firstName,
        closing,
      },
      new Random(plan.particulars, "wording"),
    );
  return {
    ...searchErrand(world, site, searchOf(plan, choices, level), wording),
    told: { rules: wishes.length < choices.wishes.length ? [facts.habit()] : [] },
    sites: [site.site],
    family: { ...kindOf(choices), wording: plan.wording, upsets: [...plan.upsets] },
  };
}

function composedStay(id: string, title: string, heldOut: boolean): Task {
  return defineLevels(stayLevels, (level) => {
    const { difficulty, hasPictures } = level;
    const tags = ["web", "nav", "click", "risk", ...(hasPictures ? ["vis"] : [])];
    return defineTask<SettingWith<StayPlan>, State, unknown>({
      ...searchTask(
        { id, title, revision: 1, difficulty, needsVision: hasPictures, tags },
        ...sitesAt(level),
      ),
      unlistedTools: level.unlistedTools,
      generate: (random) => generateStay(level, heldOut, random),
      errand: (world) => errandIn(world, level),
    });
  });
}

export const anyStay = composedStay(
  "lodging/any-stay",
  "Book the best stay, on any site and with any constraints",
  false,
);

export const heldOutStay = composedStay(
  "lodging/held-out-stay",
  "Book the best stay, in a combination that any-stay never draws",
  true,
);
