import { Command, Option } from "commander";
import { UsageError } from "../../engine/errors.ts";
import { damageNotices, partialNotice, poolingNotices } from "../../runs/report/caveats.ts";
import { csvOf } from "../../runs/report/csv.ts";
import { partlyRegraded, readRuns } from "../../runs/report/read.ts";
import { reportOf, requireCompatible } from "../../runs/report/report.ts";
import { markdownReport } from "../../runs/report/sections.ts";
import { jsonOption, oneOf, wholeNumber } from "../options.ts";
import { note, print, printJson } from "../output.ts";

const formats = ["md", "csv", "json"] as const;
const tables = [
  "tasks",
  "summary",
  "headline",
  "families",
  "prompts",
  "pairs",
  "losses",
  "endings",
  "errors",
  "attempts",
] as const;

interface Options {
  readonly format: (typeof formats)[number];
  readonly table?: (typeof tables)[number];
  readonly k?: number;
  readonly json?: boolean;
}

export const report = new Command("report")
  .description("report on one run, or on several that set the same problems")
  .argument("<dirs...>", "run folders")
  .addOption(
    new Option("--format <format>", formats.join(", "))
      .argParser(oneOf("format", formats))
      .default("md"),
  )
  .option(
    "--table <name>",
    `for csv: ${tables.join(", ")} (default: tasks)`,
    oneOf("table", tables),
  )
  .option("--k <n>", "the k of pass@k and pass^k (default: the repeats)", wholeNumber(1, 10_000))
  .addOption(jsonOption().implies({ format: "json" }))
  .action((paths: string[], { format, table, k, json }: Options) => {
    if (json && format !== "json")
      throw new UsageError(`--json cannot go with --format ${format}.`);
    if (table && format !== "csv") throw new UsageError("--table goes with --format csv.");
    const runs = readRuns(paths);
    const [only, ...others] = paths;
    const mixed = only && others.length === 0 ? partlyRegraded(only, runs.results) : [];
    for (const task of mixed)
      note(`Only some attempts on ${task} could be regraded, so its figures mix revisions.`);
    requireCompatible(
      runs.results.filter(({ task }) => !mixed.includes(task)),
      runs.manifests,
    );
    const figures = reportOf(runs.results, { ...runs, k });
    // A table of data has no room for a notice.
    if (format !== "md")
      for (const notices of [partialNotice, damageNotices, poolingNotices])
        notices(figures).forEach(note);
    if (format === "json") printJson(figures);
    else if (format === "md") print(markdownReport(figures));
    else print(csvOf({ ...figures, attempts: runs.results }[table ?? "tasks"]).trimEnd());
  });
