import { Command, Option } from "commander";
import { UsageError } from "../../engine/errors.ts";
import { csvOf } from "../../runs/report/csv.ts";
import { readRuns } from "../../runs/report/read.ts";
import { reportOf, requireCompatible } from "../../runs/report/report.ts";
import { markdownReport } from "../../runs/report/sections.ts";
import { jsonOption, oneOf, wholeNumber } from "../options.ts";
import { print, printJson } from "../output.ts";

const formats = ["md", "csv", "json"] as const;
const tables = [
  "tasks",
  "summary",
  "headline",
  "prompts",
  "pairs",
  "losses",
  "errors",
  "attempts",
] as const;

interface Options {
  readonly format: (typeof formats)[number];
  readonly table?: (typeof tables)[number];
  readonly k?: number;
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
  .addOption(jsonOption().implies({ format: "json" }).conflicts("format"))
  .action((paths: string[], { format, table, k }: Options) => {
    if (table && format !== "csv") throw new UsageError("--table goes with --format csv.");
    const runs = readRuns(paths);
    requireCompatible(runs.results, runs.manifests);
    const figures = reportOf(runs.results, { ...runs, k });
    if (format === "json") printJson(figures);
    else if (format === "md") print(markdownReport(figures));
    else print(csvOf({ ...figures, attempts: runs.results }[table ?? "tasks"]).trimEnd());
  });
