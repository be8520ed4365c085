import { Command } from "commander";
import { listingOf } from "../../engine/task.ts";
import { plainTable } from "../../runs/table.ts";
import { jsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { selectTasks } from "../select.ts";

export const list = new Command("list")
  .description("list the tasks")
  .option("--tag <tag>", "only tasks with this tag")
  .addOption(jsonOption())
  .action(async ({ tag, json }: { tag?: string; json?: boolean }) => {
    const tasks = (await selectTasks([], tag)).map(listingOf);
    if (json) return printJson(tasks);
    const rows = tasks.map(({ id, difficulty, interfaces, title }) => [
      id,
      String(difficulty),
      interfaces.join(" "),
      title,
    ]);
    print(plainTable([["task", "difficulty", "interfaces", "title"], ...rows]));
  });
