import { byNameAndLevel, splitLevel } from "../../engine/ids.ts";
import type { Row } from "../data.ts";
import { facets, type Route } from "./route.ts";

export type Outcome = "solved" | "partial" | "no reward" | "error" | "unfinished";

export function outcomeOf({ status, solved, reward }: Row): Outcome {
  if (status !== "graded") return status;
  return solved ? "solved" : reward ? "partial" : "no reward";
}

export function facetOf(row: Row, facet: (typeof facets)[number]): string {
  if (facet === "level") return String(splitLevel(row.task).level);
  return facet === "outcome" ? outcomeOf(row) : row[facet];
}

/** Its agent, and whatever else tells it from another attempt on the same seed. */
export function labelOf(row: Row, other: Row): string {
  const differing = (["task", "seed", "prompt", "interface"] as const).filter(
    (name) => row[name] !== other[name],
  );
  const repeat = row.repeat > 0 || row.agent === other.agent ? [`#${row.repeat + 1}`] : [];
  return [row.agent, ...differing.map((name) => row[name]), ...repeat].join(" · ");
}

export const sortKeys = ["task", "seed", "agent", "points", "reward", "steps", "seconds"] as const;

const naturally = new Intl.Collator("en", { numeric: true }).compare;

function compare(a: string | number | null, b: string | number | null): number {
  if (a === b) return 0;
  return typeof a === "string" ? naturally(a, String(b)) : (a ?? -1) - Number(b ?? -1);
}

function compareTasks({ task: a }: Row, { task: b }: Row): number {
  return a === b ? 0 : compare(byNameAndLevel(a), byNameAndLevel(b));
}

export function distinct(values: readonly string[]): string[] {
  return [...new Set(values)].sort(naturally);
}

/** The rows that the filters let through. A sort that begins with "-" is descending. */
export function chosenRows(rows: readonly Row[], route: Route): Row[] {
  const words = (route.search ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  const textOf = (row: Row): string =>
    [row.task, row.seed, row.agent, row.endedBy, ...row.lost].join(" ").toLowerCase();
  const first = sortKeys.find((key) => key === route.sort?.replace("-", "")) ?? "task";
  const direction = route.sort?.startsWith("-") ? -1 : 1;
  return rows
    .filter(
      (row) =>
        facets.every((facet) => !route[facet] || route[facet] === facetOf(row, facet)) &&
        (!route.lost || row.lost.includes(route.lost)) &&
        words.every((word) => textOf(row).includes(word)),
    )
    .sort(
      (a, b) =>
        direction * (first === "task" ? compareTasks(a, b) : compare(a[first], b[first])) ||
        compareTasks(a, b) ||
        compare(a.seed, b.seed) ||
        compare(a.agent, b.agent) ||
        a.repeat - b.repeat,
    );
}
