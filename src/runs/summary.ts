import type { Result } from "../records/format.ts";
import {
  agentColumn,
  field,
  scoreColumns,
  solvedColumns,
  suiteColumns,
  tableOf,
} from "./report/cells.ts";
import { type Figures, figuresOf } from "./report/figures.ts";
import { distinguished, grouped, type Key } from "./report/grouping.ts";
import type { Table } from "./table.ts";

export type SummaryRow = Key<"agent" | "suite" | "level" | "prompt" | "interface"> & Figures;

export function summarise(results: readonly Result[], k?: number): SummaryRow[] {
  return grouped(distinguished(results), ["agent", "suite", "level", "prompt", "interface"]).map(
    (group) => ({ ...group.key, ...figuresOf(group.results, k) }),
  );
}

export function summaryTable(rows: readonly SummaryRow[]): Table {
  return tableOf(rows, [
    ...suiteColumns(rows),
    agentColumn,
    field("prompt"),
    field("interface"),
    field("attempts"),
    ...scoreColumns,
    ...solvedColumns,
    field("errors"),
  ]);
}
