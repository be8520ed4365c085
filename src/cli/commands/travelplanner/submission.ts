import { basename, dirname } from "node:path";
import { Command } from "commander";
import { UsageError } from "../../../engine/errors.ts";
import { groupBy } from "../../../engine/lists.ts";
import { type Prompt, prompts } from "../../../engine/task.ts";
import { count, listed } from "../../../engine/words.ts";
import type { AttemptRecord } from "../../../records/record.ts";
import { RunFolder } from "../../../records/run-folder.ts";
import { loadDatabase } from "../../../suites/itinerary/data/load.ts";
import { ITINERARY_FILE } from "../../../suites/itinerary/rules/plan.ts";
import { queriesSetting } from "../../../suites/itinerary/tasks/multi-city.ts";
import { locate, readQueries } from "../../../suites/itinerary/travelplanner/files.ts";
import { submissionLine } from "../../../suites/itinerary/travelplanner/submission.ts";
import { oneOf, wholeNumber } from "../../options.ts";
import { note, noteDamage, print } from "../../output.ts";
import { writeNewFiles } from "../../write-files.ts";

interface Options {
  readonly data: string;
  readonly queries: string;
  readonly out: string;
  readonly agent?: string;
  readonly prompt?: Prompt;
  readonly repeat?: number;
}

const choosers = ["agent", "prompt", "repeat"] as const;

export const submission = new Command("submission")
  .description("write a run on TravelPlanner's queries as its submission file")
  .argument("<dir>", "a run folder")
  .requiredOption("--data <dir>", "the database that the run used")
  .requiredOption("--queries <file>", "the queries that the run used")
  .requiredOption("--out <file>", "the JSON Lines file to write")
  .option("--agent <agent>", "whose attempts, if the run has several agents")
  .option("--prompt <prompt>", "which prompt, if it has both", oneOf("prompt", prompts))
  .option("--repeat <n>", "which repeat, from 0, if it has several", wholeNumber(0, 10_000))
  .action(async (path: string, options: Options) => {
    const [asWritten, folder] = [await readQueries(options.queries), RunFolder.open(path)];
    const database = await loadDatabase(options.data);
    const requests = locate(asWritten, database, options.queries);
    const bySeed = chooseRecords(folder, queriesSetting(requests), options);
    if ([...bySeed.values()].some(({ settings }) => settings.data !== database.digest)) {
      throw new UsageError(`The run used another database than ${options.data}.`);
    }
    const lines = requests.map((request, index) => {
      const written = bySeed
        .get(String(index))
        ?.log.flatMap((entry) =>
          entry.type === "file" && entry.name === ITINERARY_FILE ? [entry.text] : [],
        );
      return `${JSON.stringify(submissionLine(written?.at(-1), index, request, database))}\n`;
    });
    writeNewFiles(dirname(options.out), { [basename(options.out)]: lines.join("") });
    const unrun = requests.length - bySeed.size;
    if (unrun > 0)
      note(`No graded attempt, and so no plan, for ${count(unrun, "query", "queries")}.`);
    print(`Wrote ${count(lines.length, "line")} to ${options.out}.`);
  });

/** One graded attempt for each query. Where there are several, the user chooses, never the score. */
function chooseRecords(
  folder: RunFolder,
  queries: string,
  options: Options,
): Map<string, AttemptRecord> {
  const records = [...folder.records(noteDamage)].filter(
    (record) =>
      record.settings.queries === queries &&
      record.result?.status === "graded" &&
      choosers.every((key) => options[key] === undefined || options[key] === record[key]),
  );
  if (records.length === 0) {
    throw new UsageError(`${folder.path} has no such graded attempt on these queries.`);
  }
  for (const key of choosers) {
    const values = [...new Set(records.map((record) => String(record[key])))];
    if (values.length > 1) throw new UsageError(`Choose with --${key}: ${listed(values, "or")}.`);
  }
  for (const [seed, { length }] of groupBy(records, (record) => record.seed)) {
    if (length > 1)
      throw new UsageError(`The run has ${length} attempts on seed ${seed}, not one.`);
  }
  return new Map(records.map((record) => [record.seed, record]));
}
