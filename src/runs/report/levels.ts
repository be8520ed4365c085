// Score against level, drawn in text so that a terminal and Markdown both show it.
import { splitLevel } from "../../engine/ids.ts";
import { groupBy } from "../../engine/lists.ts";
import type { Table } from "../table.ts";
import { agentColumn, type Column, field, scoreColumns, solvedColumns, tableOf } from "./cells.ts";
import type { TaskRow } from "./report.ts";

const BAR_LENGTH = 20;

function bar({ points }: TaskRow): string {
  if (points === null) return "";
  return "█".repeat(Math.round((points * BAR_LENGTH) / 100)).padEnd(BAR_LENGTH, "░");
}

/** Wherever one agent played one task at several levels. `tasks` has each task's levels in order. */
export function levelTable(
  tasks: readonly TaskRow[],
  conditions: readonly Column<TaskRow>[],
): Table {
  const ladders = groupBy(
    tasks.map((row) => ({ ...row, task: splitLevel(row.task).base })),
    (row) => JSON.stringify([row.task, row.agent, row.prompt, row.interface]),
  );
  return tableOf([...ladders.values()].filter(({ length }) => length > 1).flat(), [
    field("task"),
    agentColumn,
    ...conditions,
    field("level"),
    ["0 to 100 points", bar],
    ...scoreColumns.slice(0, -1),
    ...solvedColumns,
  ]);
}
