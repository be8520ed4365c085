import { join } from "node:path";
import { Command } from "commander";
import { findAgent } from "../../agents/find-agent.ts";
import { UsageError } from "../../engine/errors.ts";
import type { InterfaceName, Prompt } from "../../engine/task.ts";
import { RunFolder, writeWhole } from "../../records/run-folder.ts";
import { execute } from "../../runs/execute.ts";
import { jobsOf } from "../../runs/plan.ts";
import { summarise, summaryTable } from "../../runs/summary.ts";
import { markdownTable, plainTable } from "../../runs/table.ts";
import {
  dataOption,
  interfaceOption,
  jsonOption,
  maxStepsOption,
  outOption,
  promptOption,
  queriesOption,
  seedsOption,
  TASKS_HELP,
  voiceBaseUrlOption,
  voiceOption,
  wholeNumber,
} from "../options.ts";
import { note, print, printJson, progressLine } from "../output.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

interface Options extends TaskFlags {
  readonly agent: readonly string[];
  readonly seeds: readonly string[];
  readonly repeats: number;
  readonly prompt: Prompt;
  readonly interface?: InterfaceName;
  readonly tag?: string;
  readonly maxSteps: number;
  readonly concurrency: number;
  readonly out: string;
  readonly json?: boolean;
}

export const run = new Command("run")
  .description("run agents on tasks and grade them; the same command again resumes")
  .argument("[tasks...]", TASKS_HELP)
  .requiredOption(
    "--agent <agents...>",
    "reference, idle, look-only, claim-only, first-result, book-everything or slip:NAME",
  )
  .addOption(seedsOption("0"))
  .option("--repeats <n>", "attempts on each seed", wholeNumber(1, 10_000), 1)
  .addOption(promptOption())
  .addOption(interfaceOption())
  .option("--tag <tag>", "only tasks with this tag")
  .addOption(maxStepsOption())
  .option("--concurrency <n>", "attempts at a time", wholeNumber(1, 1_000), 2)
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(voiceOption())
  .addOption(voiceBaseUrlOption())
  .addOption(outOption().default("runs/default"))
  .addOption(jsonOption())
  .action(async (names: string[], options: Options) => {
    const tasks = await configureTasks(selectTasks(names, options.tag), options);
    const agents = [...new Set(options.agent)].map((name) => findAgent(name, tasks));
    if (options.interface === "url")
      throw new UsageError("Scripted agents have no browser of their own. Use text or screen.");
    const jobs = jobsOf({ ...options, tasks, agents, prompts: [options.prompt] });
    const folder = RunFolder.create(options.out);
    const attempts = await execute(jobs, {
      ...options,
      folder,
      onProgress: progressLine("attempts"),
    });

    const summary = summarise(attempts);
    const report = join(folder.path, "report.md");
    writeWhole(report, `${markdownTable(summaryTable(summary))}\n`);
    const failed = attempts.filter(({ status }) => status === "error");
    for (const { id, error } of failed.slice(0, 10)) note(`${id}: ${error}`);
    if (options.json) printJson({ attempts, summary });
    else print(`${plainTable(summaryTable(summary))}\n\nReport: ${report}`);
    process.exitCode = failed.length > 0 ? 1 : 0;
  });
