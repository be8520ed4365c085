import { Command } from "commander";
import { listingsOf } from "../../engine/listing.ts";
import { plainTable } from "../../runs/table.ts";
import { jsonOption } from "../options.ts";
import { print, printJson } from "../output.ts";
import { needsNoVision, selectTasks } from "../select.ts";

function inThousands(tokens: number | undefined): string {
  return tokens === undefined ? "?" : `${Math.ceil(tokens / 1_000)}k`;
}

export const list = new Command("list")
  .description("list the tasks")
  .option("--tag <tag>", "only tasks with this tag, such as touch; docs/commands.md explains each")
  .option("--text-only", "only the tasks and levels that need no vision")
  .addOption(jsonOption())
  .action(async ({ tag, json, textOnly }: { tag?: string; json?: boolean; textOnly?: boolean }) => {
    const tasks = listingsOf(await selectTasks([], tag), textOnly ? needsNoVision : undefined);
    if (json) return printJson(tasks);
    const rows = tasks.map(({ id, levels, difficulty, interfaces, tokens, title }) => [
      id,
      levels.join(" "),
      String(difficulty),
      interfaces.join(" "),
      levels.map((level) => inThousands(tokens[level])).join(" "),
      title,
    ]);
    print(plainTable([["task", "levels", "difficulty", "interfaces", "tokens", "title"], ...rows]));
  });
