// Each agent's mean score at each level of a task. No figure here spans two levels.
import { splitLevel } from "../../engine/ids.ts";
import { groupBy, sortBy } from "../../engine/lists.ts";
import { estimate, type Interval, intervalOf } from "../../runs/report/statistics.ts";
import type { Row } from "../data.ts";
import { type Score, scales } from "./figures.ts";
import { distinct } from "./rows.ts";

export interface Rung {
  /** The task's id at this level. */
  readonly task: string;
  readonly agent: string;
  readonly level: number;
  readonly mean: number;
  readonly interval: Interval | null;
  readonly graded: number;
}

export interface Ladder {
  readonly task: string;
  readonly levels: readonly number[];
  /** One for each agent, prompt and interface. */
  readonly lines: readonly { readonly name: string; readonly rungs: readonly Rung[] }[];
}

const levelOf = ({ task }: Row): number => splitLevel(task).level;

/** The tasks that were graded at several levels. */
export function laddersOf(rows: readonly Row[], score: Score): Ladder[] {
  const graded = rows.filter(({ status }) => status === "graded");
  const tasks = [...groupBy(graded, ({ task }) => splitLevel(task).base)].filter(
    ([, its]) => new Set(its.map(levelOf)).size > 1,
  );
  const plotted = tasks.flatMap(([, its]) => its);
  const differs = (["prompt", "interface"] as const).filter((name) =>
    plotted.some((row) => row[name] !== plotted[0]?.[name]),
  );
  const nameOf = (row: Row): string => [row.agent, ...differs.map((it) => row[it])].join(" · ");
  return sortBy(tasks, ([task]) => task).map(([task, its]) => {
    const lines = groupBy(its, nameOf);
    return {
      task,
      levels: sortBy([...new Set(its.map(levelOf))], Number),
      lines: distinct([...lines.keys()]).map((name) => ({
        name,
        rungs: rungsOf(lines.get(name) ?? [], score),
      })),
    };
  });
}

function rungsOf(rows: readonly Row[], score: Score): Rung[] {
  return [...groupBy(sortBy(rows, levelOf), levelOf)].map(([level, its]) => {
    const [{ task, agent }] = its as [Row];
    const found = estimate(its.map((row) => ({ ...row, value: Number(row[score]) })));
    const interval = intervalOf(found, [0, scales[score].top]);
    return { task, agent, level, mean: found.mean, interval, graded: its.length };
  });
}
