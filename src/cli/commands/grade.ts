import { Command } from "commander";
import { regrade } from "../../attempt/regrade.ts";
import { catalog } from "../../catalog.ts";
import { count } from "../../engine/words.ts";
import type { Result } from "../../records/format.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { summarise, summaryTable } from "../../runs/summary.ts";
import { plainTable } from "../../runs/table.ts";
import { dataOption, jsonOption, queriesOption } from "../options.ts";
import { note, print, printJson } from "../output.ts";
import { configureTasks, type TaskFlags } from "../select.ts";

export const grade = new Command("grade")
  .description("replay a run's logs and grade them again, keeping the first grades")
  .argument("<dir>", "a run folder")
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(jsonOption())
  .action(async (path: string, { json, ...options }: TaskFlags & { json?: boolean }) => {
    const folder = RunFolder.open(path);
    const tasks = await configureTasks(catalog, options);
    const attempts: Result[] = [];
    let changed = 0;
    for (const id of folder.ids()) {
      const record = folder.read(id);
      const regraded = record && regrade(record, tasks);
      if (!regraded) {
        note(`${id} never ended, so it has no grade.`);
        continue;
      }
      const { result, isNew, kept } = regraded;
      if (kept) note(`${id} keeps its stored grade: ${kept}.`);
      if (isNew) folder.amend(id, { type: "regrade", result });
      changed += Number(isNew);
      attempts.push(result);
    }
    const summary = summarise(attempts);
    if (json) printJson({ attempts, summary });
    else print(`${plainTable(summaryTable(summary))}\n\n${count(changed, "grade")} changed.`);
    process.exitCode = attempts.some(({ status }) => status === "error") ? 1 : 0;
  });
