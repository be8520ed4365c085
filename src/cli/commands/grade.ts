import { readFileSync } from "node:fs";
import { Command } from "commander";
import { z } from "zod";
import { askingModel } from "../../agents/models.ts";
import { openSplits, read } from "../../attempt/readers.ts";
import { judgmentIn, type Regrade, regrade } from "../../attempt/regrade.ts";
import { catalog } from "../../catalog.ts";
import { describeIssues, messageOf, UsageError } from "../../engine/errors.ts";
import { unfenced } from "../../engine/files.ts";
import type { Model, Task } from "../../engine/task.ts";
import { count, listed } from "../../engine/words.ts";
import { type Reading, type Result, rulingSchema } from "../../records/format.ts";
import { type AttemptRecord, latestResult } from "../../records/record.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { summarise, summaryTable } from "../../runs/summary.ts";
import { plainTable } from "../../runs/table.ts";
import { dataOption, jsonOption, queriesOption } from "../options.ts";
import { note, noteDamage, print, printJson } from "../output.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

interface Flags extends TaskFlags {
  readonly json?: boolean;
  readonly readers?: string[];
  readonly baseUrl?: string;
  readonly rulings?: string;
}

const rulingsSchema = z.array(rulingSchema.extend({ attempt: z.string(), check: z.string() }));
type Rulings = z.infer<typeof rulingsSchema>;

function readRulings(path: string, folder: RunFolder): Rulings {
  let json: unknown;
  try {
    json = JSON.parse(unfenced(readFileSync(path, "utf8")));
  } catch (error) {
    throw new UsageError(`Cannot read the rulings in ${path}: ${messageOf(error)}`);
  }
  const { data, error } = rulingsSchema.safeParse(json);
  if (!data)
    throw new UsageError(
      `${path} must be a list of {attempt, check, passes, reason}: ${describeIssues(error)}`,
    );
  const ids = new Set(folder.ids());
  for (const { attempt, check } of data) {
    const item =
      ids.has(attempt) &&
      folder.result(attempt)?.reading?.items.find((each) => each.check === check);
    if (!item || new Set(item.verdicts).size === 1)
      throw new UsageError(
        `The readers did not split on ${check} of ${attempt}, so there is nothing to rule on.`,
      );
  }
  return data;
}

/** An attempt that these readers have read already is not read again. */
async function readingOf(
  record: AttemptRecord,
  tasks: readonly Task[],
  readers: readonly Model[],
  rulings: Rulings,
): Promise<Reading | undefined> {
  let reading = latestResult(record)?.reading;
  const judgment =
    readers.length > 0 &&
    String(reading?.readers) !== String(readers.map(({ name }) => name)) &&
    judgmentIn(record, tasks);
  if (judgment) {
    const fresh = await read(judgment, readers, record.id);
    if ("thrownOut" in fresh) {
      note(`${record.id} keeps its grade: ${fresh.thrownOut}.`);
      process.exitCode = 1;
    } else reading = fresh;
  }
  const ruled = (item: Reading["items"][number]): typeof item => {
    const given = rulings.findLast(
      ({ attempt, check }) => attempt === record.id && check === item.check,
    );
    return given ? { ...item, ruling: { passes: given.passes, reason: given.reason } } : item;
  };
  return reading && { ...reading, items: reading.items.map(ruled) };
}

export const grade = new Command("grade")
  .description("replay a run's logs and grade them again, keeping the first grades")
  .argument("<dir>", "a run folder")
  .argument("[tasks...]", "the modules of your own tasks, if the run has any")
  .option("--readers <models...>", "two PROVIDER/MODELs to judge what the notes say")
  .option("--base-url <url>", "where the readers are served")
  .option("--rulings <file>", "a JSON list that settles the readers' splits")
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(jsonOption())
  .action(
    async (
      path: string,
      modules: string[],
      { json, readers: names, baseUrl, rulings: rulingsPath, ...options }: Flags,
    ) => {
      if (names && names.length !== 2)
        throw new UsageError("--readers takes two models, which may be the same one twice.");
      const folder = RunFolder.open(path);
      const tasks = await configureTasks(
        [...catalog, ...(modules.length > 0 ? await selectTasks(modules) : [])],
        options,
      );
      const readers = (names ?? []).map((name) => askingModel(name, { baseUrl }));
      const rulings = rulingsPath ? readRulings(rulingsPath, folder) : [];
      const attempts: Result[] = [];
      let changed = 0;
      for (const [id, record] of folder.entries(noteDamage)) {
        const regraded: Regrade | undefined =
          record && regrade(record, tasks, await readingOf(record, tasks, readers, rulings));
        if (!regraded) {
          note(`${id} never ended, so it has no grade.`);
          continue;
        }
        const { result, isNew, kept } = regraded;
        const splits = result.reading ? openSplits(result.reading) : [];
        if (kept) note(`${id} keeps its stored grade: ${kept}.`);
        if (splits.length > 0)
          note(`${id} is provisional: the readers split on ${listed(splits)}.`);
        if (isNew) folder.amend(id, { type: "regrade", result });
        changed += Number(isNew);
        attempts.push(result);
      }
      const summary = summarise(attempts);
      if (json) printJson({ attempts, summary });
      else print(`${plainTable(summaryTable(summary))}\n\n${count(changed, "grade")} changed.`);
      if (attempts.some(({ status }) => status === "error")) process.exitCode = 1;
    },
  );
