import { Command } from "commander";
import { auditTask, type TaskAudit } from "../../audit/audit.ts";
import { describeAudit } from "../../audit/describe.ts";
import { everyLevel } from "../../engine/levels.ts";
import { dataOption, jsonOption, queriesOption, seedsOption, tasksHelp } from "../options.ts";
import { note, print, printJson, progressLine } from "../output.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

interface Options extends TaskFlags {
  readonly seeds: string[];
  readonly json?: boolean;
}

export const check = new Command("check")
  .description("prove that tasks are solvable and fairly graded")
  .argument("[tasks...]", tasksHelp("all built-in tasks, at every level"))
  .addOption(seedsOption("0-19"))
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(jsonOption())
  .action(async (names: string[], { seeds, json, ...options }: Options) => {
    const tasks: TaskAudit[] = [];
    const named = await configureTasks(await selectTasks(names), options);
    const chosen = names.length === 0 ? everyLevel(named) : named;
    for (const task of chosen) {
      const showProgress = progressLine(`seeds of ${task.id}`);
      let done = 0;
      const audit = await auditTask(task, seeds, () => showProgress(++done, seeds.length));
      tasks.push(audit);
      if (!json) print(describeAudit(audit));
    }
    if (!json && everyLevel(chosen).length > chosen.length)
      note("Other levels were not checked. To check them too, add @all to the task's name.");
    const ok = tasks.every(({ failures }) => failures.length === 0);
    if (json) printJson({ ok, tasks });
    process.exitCode = ok ? 0 : 1;
  });
