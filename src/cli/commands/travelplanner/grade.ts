import { Command, Option } from "commander";
import { count } from "../../../engine/words.ts";
import { plainTable } from "../../../runs/table.ts";
import { loadDatabase } from "../../../suites/itinerary/data/load.ts";
import { GARBLED, isGarbled, readText } from "../../../suites/itinerary/data/text-file.ts";
import {
  type Evaluation,
  evaluate,
  type GradedPlan,
  pairUp,
  type RuleSet,
  ruleSets,
} from "../../../suites/itinerary/travelplanner/evaluate.ts";
import { locate, readPlans, readQueries } from "../../../suites/itinerary/travelplanner/files.ts";
import { jsonOption, oneOf } from "../../options.ts";
import { note, print, printJson } from "../../output.ts";

interface Options {
  readonly data: string;
  readonly queries: string;
  readonly plans: string;
  readonly rules: RuleSet;
  readonly json?: boolean;
}

export const grade = new Command("grade")
  .description("grade a submission (the default); it needs --data, --queries and --plans")
  .requiredOption("--data <dir>", "TravelPlanner's database folder")
  .requiredOption("--queries <file>", "its queries, as JSON Lines, JSON or CSV")
  .requiredOption("--plans <file>", "a submission: one line for each query, in order")
  .addOption(
    new Option("--rules <rules>", "strict, or official to compare with published scores")
      .argParser(oneOf("rules", ruleSets))
      .default("strict"),
  )
  .addOption(jsonOption())
  .action(async ({ data, queries, plans, rules, json }: Options) => {
    const requests = await readQueries(queries);
    const submitted = await readPlans(plans);
    // A model may have written the mark itself, so the plans are still graded.
    if (isGarbled(await readText(plans))) note(`${plans} ${GARBLED}.`);
    // A wrong count of plans should show before a long load.
    pairUp(submitted, requests);
    const database = await loadDatabase(data);
    const entries = pairUp(submitted, locate(requests, database, queries));
    const evaluation = evaluate(entries, database, rules);
    if (json) printJson(evaluation);
    else print(describeEvaluation(evaluation));
  });

function describeEvaluation({ rules, metrics, official_metrics, plans }: Evaluation): string {
  const columns = official_metrics ? [metrics, official_metrics] : [metrics];
  const rows = (Object.keys(metrics) as (keyof typeof metrics)[]).map((name) => [
    name.replaceAll("_", " "),
    ...columns.map((column) => `${(100 * column[name]).toFixed(1)}%`),
  ]);
  const heading = [count(plans.length, "plan"), rules, ...(official_metrics ? ["official"] : [])];
  const notes = plans.flatMap((plan, at) => notesOn(plan).map((text) => `plan ${at + 1}: ${text}`));
  const title = official_metrics ? "Where the rules differ:" : "Malformed plans:";
  return [plainTable([heading, ...rows]), ...(notes.length > 0 ? ["", title, ...notes] : [])].join(
    "\n",
  );
}

function notesOn({ error, differences = [], faults }: GradedPlan): string[] {
  if (error) return [error];
  return differences.map(({ check, strict }) =>
    strict ? `only official fails ${check}` : `only strict fails ${check}: ${faults?.[check]?.[0]}`,
  );
}
