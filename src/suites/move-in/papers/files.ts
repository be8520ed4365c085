import type { Files, GivenFile } from "../../../engine/files.ts";
import type { Prompt } from "../../../engine/task.ts";
import { album } from "../pictures/album.ts";
import { sheetOf } from "../pictures/sheet.ts";
import { PLAN_FILE, readPlan } from "../plan/format.ts";
import { facts, type Paper } from "../world/facts.ts";
import { itemsOf } from "../world/market.ts";
import type { Setting, State } from "../world/model.ts";
import { groupChat } from "./chat.ts";
import {
  allergyPlan,
  catRecord,
  discharge,
  dogRecord,
  inventoryList,
  listing,
  schedule,
} from "./records.ts";
import { NOTES_FILE } from "./request.ts";
import { measuredPlan, needsList, SITE_RULES } from "./spelled-out.ts";

function paper(name: Paper, content: string, folder = "papers"): GivenFile {
  return { name: `${folder}/${name}.txt`, content, facts: [facts.paper(name)] };
}

function papers(setting: Setting, prompt: Prompt): GivenFile[] {
  const telling = (name: Paper, content: string): GivenFile => ({
    ...paper(name, content),
    facts: [facts.needs, facts.paper(name)],
  });
  if (prompt === "rules") {
    return [
      telling("needs-list", needsList(setting)),
      { name: "papers/site-rules.txt", content: SITE_RULES },
      paper("measured-plan", measuredPlan(setting)),
    ];
  }
  return [
    telling("family-chat", groupChat(setting)),
    telling("discharge-instructions", discharge(setting)),
    telling("shift-schedule", schedule(setting)),
    telling("allergy-plan", allergyPlan(setting)),
    telling("vet-dog", dogRecord(setting)),
    telling("vet-cat", catRecord(setting)),
  ];
}

function givenFiles(setting: Setting, prompt: Prompt): GivenFile[] {
  return [
    ...papers(setting, prompt),
    paper("inventory", inventoryList(setting)),
    paper("listing", listing(setting), "listing"),
    ...album(setting),
  ];
}

export function filesOf(setting: Setting): Files<Setting, State> {
  const made: Partial<Record<Prompt, GivenFile[]>> = {};
  return {
    given(world, prompt) {
      made[prompt] ??= givenFiles(setting, prompt);
      const opened = [...itemsOf(setting)].filter(([sku]) => world.hasShown(facts.sheet(sku)));
      return [
        ...made[prompt],
        ...opened.map(([sku, item]) => ({ name: `sheets/${sku}.jpg`, content: sheetOf(item) })),
      ];
    },
    writable: [
      { name: PLAN_FILE, formProblems: (text) => readPlan(text, setting).problems },
      { name: NOTES_FILE, formProblems: () => [] },
    ],
  };
}
