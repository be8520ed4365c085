import { Command } from "commander";
import { auditTask, type TaskAudit } from "../../audit/audit.ts";
import { describeAudit } from "../../audit/describe.ts";
import { dataOption, jsonOption, queriesOption, seedsOption, TASKS_HELP } from "../options.ts";
import { print, printJson, progressLine } from "../output.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

interface Options extends TaskFlags {
  readonly seeds: string[];
  readonly json?: boolean;
}

export const check = new Command("check")
  .description("prove that tasks are solvable and fairly graded")
  .argument("[tasks...]", TASKS_HELP)
  .addOption(seedsOption("0-19"))
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(jsonOption())
  .action(async (names: string[], { seeds, json, ...options }: Options) => {
    const tasks: TaskAudit[] = [];
    for (const task of await configureTasks(await selectTasks(names), options)) {
      const showProgress = progressLine(`seeds of ${task.id}`);
      let done = 0;
      const audit = await auditTask(task, seeds, () => showProgress(++done, seeds.length));
      tasks.push(audit);
      if (!json) print(describeAudit(audit));
    }
    const ok = tasks.every(({ failures }) => failures.length === 0);
    if (json) printJson({ ok, tasks });
    process.exitCode = ok ? 0 : 1;
  });
