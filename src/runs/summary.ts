import { groupBy, mean } from "../engine/lists.ts";
import { suiteOf } from "../engine/task.ts";
import type { Result } from "../records/format.ts";
import type { Table } from "./table.ts";

export interface SummaryRow {
  readonly agent: string;
  readonly suite: string;
  readonly prompt: string;
  readonly interface: string;
  readonly attempts: number;
  readonly errors: number;
  /** Means over the graded attempts, or null if there are none. Errors are never averaged. */
  readonly points: number | null;
  readonly reward: number | null;
  readonly solved: number | null;
}

export function summarise(results: readonly Result[]): SummaryRow[] {
  const groups = groupBy(results, (result) =>
    JSON.stringify([result.agent, suiteOf(result.task), result.prompt, result.interface]),
  );
  return [...groups.values()].map((group) => {
    const { agent, task, prompt, interface: name } = group[0] as Result;
    const graded = group.filter(({ status }) => status === "graded");
    const meanOf = (field: "points" | "reward" | "solved"): number | null =>
      graded.length > 0 ? mean(graded.map((result) => Number(result[field]))) : null;
    return {
      agent,
      suite: suiteOf(task),
      prompt,
      interface: name,
      attempts: group.length,
      errors: group.length - graded.length,
      points: meanOf("points"),
      reward: meanOf("reward"),
      solved: meanOf("solved"),
    };
  });
}

export function summaryTable(rows: readonly SummaryRow[]): Table {
  return [
    ["suite", "agent", "prompt", "interface", "attempts", "points", "reward", "solved", "errors"],
    ...rows.map((row) => [
      row.suite,
      row.agent,
      row.prompt,
      row.interface,
      String(row.attempts),
      row.points?.toFixed(1) ?? "-",
      row.reward?.toFixed(3) ?? "-",
      row.solved === null ? "-" : `${Math.round(row.solved * 100)}%`,
      String(row.errors),
    ]),
  ];
}
