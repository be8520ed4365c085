import type { Files, GivenFile } from "../../../engine/files.ts";
import { perObject } from "../../../engine/memo.ts";
import type { Prompt } from "../../../engine/task.ts";
import { levelOf } from "../levels.ts";
import { album } from "../pictures/album.ts";
import { sheetOf } from "../pictures/sheet.ts";
import { PLAN_FILE, readPlan } from "../plan/format.ts";
import { facts, type Paper } from "../world/facts.ts";
import { itemsOf } from "../world/market.ts";
import type { Setting, State } from "../world/model.ts";
import { asFirstTold } from "../world/news.ts";
import { FILE_SECONDS } from "../world/vans.ts";
import { groupChat } from "./chat.ts";
import { mailOf } from "./mail.ts";
import { jobSheet, norms } from "./norms.ts";
import {
  allergyPlan,
  catRecord,
  discharge,
  dogRecord,
  inventoryList,
  listing,
  schedule,
} from "./records.ts";
import { JOB_SHEET, NOTES_FILE } from "./request.ts";
import { measuredPlan, needsList, SITE_RULES } from "./spelled-out.ts";

function paper(name: Paper, content: string, folder = "papers"): GivenFile {
  return { name: `${folder}/${name}.txt`, content, facts: [facts.paper(name)] };
}

function papers(setting: Setting, prompt: Prompt): GivenFile[] {
  const telling = (name: Paper, content: string): GivenFile => ({
    ...paper(name, content),
    facts: [facts.needs, facts.paper(name)],
  });
  const ofTheHouse = (): GivenFile[] => [
    { name: "papers/site-rules.txt", content: SITE_RULES },
    paper("measured-plan", measuredPlan(setting)),
  ];
  if (prompt === "rules" && levelOf(setting).rulesGive === "answers")
    return [telling("needs-list", needsList(setting)), ...ofTheHouse()];
  return [
    ...(prompt === "rules" ? [telling("norms", norms(setting)), ...ofTheHouse()] : []),
    telling("family-chat", groupChat(setting)),
    telling("discharge-instructions", discharge(setting)),
    telling("shift-schedule", schedule(setting)),
    telling("allergy-plan", allergyPlan(setting)),
    telling("vet-dog", dogRecord(setting)),
    telling("vet-cat", catRecord(setting)),
  ];
}

/** Steps are left off it where a photo is there to show them. */
function sheet(setting: Setting, prompt: Prompt): GivenFile {
  const isComplete = prompt === "rules" || levelOf(setting).photos === "none";
  const papers: Paper[] = isComplete ? ["job-sheet", "measured-plan"] : ["job-sheet"];
  return {
    name: JOB_SHEET,
    content: jobSheet(setting, isComplete),
    facts: [facts.needs, ...papers.map(facts.paper)],
  };
}

function givenFiles(setting: Setting, prompt: Prompt): GivenFile[] {
  if (levelOf(setting).papers === "job-sheet") return [sheet(setting, prompt), ...album(setting)];
  return [
    ...papers(asFirstTold(setting), prompt),
    paper("inventory", inventoryList(setting)),
    paper("listing", listing(setting), "listing"),
    ...album(setting),
  ].map((file) => (setting.vansFullAt ? { ...file, seconds: FILE_SECONDS } : file));
}

/** Every file that can hold a cue under the `request` prompt. */
export const filesWithCues = perObject((setting: Setting): GivenFile[] => [
  ...givenFiles(setting, "request"),
  ...mailOf(setting),
]);

export function filesOf(setting: Setting): Files<Setting, State> {
  const made: Partial<Record<Prompt, GivenFile[]>> = {};
  return {
    given(world, prompt) {
      made[prompt] ??= givenFiles(setting, prompt);
      const opened = [...itemsOf(setting)].filter(([sku]) => world.hasShown(facts.sheet(sku)));
      return [
        ...made[prompt],
        ...(world.state.orders.length > 0 ? mailOf(setting, world.state.orders) : []),
        ...opened.map(([sku, item]) => ({ name: `sheets/${sku}.jpg`, content: sheetOf(item) })),
      ];
    },
    writable: [
      { name: PLAN_FILE, formProblems: (text) => readPlan(text, setting).problems },
      { name: NOTES_FILE, formProblems: () => [] },
    ],
  };
}
