// How figures are written for people. A dash stands for one that is not known.
import { STANDARD_LEVEL } from "../../engine/ids.ts";
import { groupDigits } from "../../engine/words.ts";
import type { Table } from "../table.ts";
import type { Figures, Scores } from "./figures.ts";
import type { Key } from "./grouping.ts";
import type { Interval } from "./statistics.ts";

export type Column<Row> = readonly [heading: string, cell: (row: Row) => string | number];

export function tableOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Table {
  return [
    columns.map(([heading]) => heading),
    ...rows.map((row) => columns.map(([, cell]) => String(cell(row)))),
  ];
}

export const fixed = (value: number | null, digits: number): string =>
  value?.toFixed(digits) ?? "-";

export const whole = (value: number | null): string =>
  value === null ? "-" : groupDigits(Math.round(value));

/** Rounding never turns "nearly all" into 100%, or "a few" into 0%. */
export function percent(share: number | null): string {
  if (share === null) return "-";
  const rounded = Math.round(share * 100);
  return share < 1 && rounded === 100 ? ">99%" : share > 0 && rounded === 0 ? "<1%" : `${rounded}%`;
}

function between(interval: Interval | null, digits: number): string {
  return interval?.map((end) => end.toFixed(digits)).join(" to ") ?? "-";
}

export const scoreColumns: readonly Column<Scores>[] = [
  ["points", (row) => fixed(row.points, 1)],
  ["95% interval", (row) => between(row.pointsInterval, 1)],
  ["reward", (row) => fixed(row.reward, 3)],
  ["95% interval", (row) => between(row.rewardInterval, 2)],
];

export const solvedColumns: readonly Column<Pick<Figures, "solved" | "solvedInterval">>[] = [
  ["solved", (row) => percent(row.solved)],
  ["95% interval", (row) => row.solvedInterval?.map(percent).join(" to ") ?? "-"],
];

type Named = { readonly agent: string; readonly unsandboxed?: number };

export function agentLabel({ agent, unsandboxed }: Named): string {
  return unsandboxed ? `${agent} (no sandbox)` : agent;
}

export const agentColumn: Column<Named> = ["agent", agentLabel];

export function field<Name extends string>(name: Name): Column<Record<Name, string | number>> {
  return [name, (row) => row[name]];
}

/** The level is left out where every row is at the standard one. */
export function suiteColumns(rows: readonly Key<"level">[]): Column<Key<"suite" | "level">>[] {
  const hasLevels = rows.some(({ level }) => level !== STANDARD_LEVEL);
  return hasLevels ? [field("suite"), field("level")] : [field("suite")];
}
