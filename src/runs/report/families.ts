// A composed task's scores, broken down by what its variants are made of.

import { byNameAndLevel } from "../../engine/ids.ts";
import { sortBy } from "../../engine/lists.ts";
import type { Family } from "../../engine/task.ts";
import type { Result } from "../../records/format.ts";
import type { Table } from "../table.ts";
import { agentColumn, type Column, field, percent, scoreColumns, tableOf } from "./cells.ts";
import { type Figures, figuresOf, type Scores } from "./figures.ts";
import { grouped, type Key } from "./grouping.ts";

const facets = {
  constraint: ({ constraints }) => constraints,
  site: ({ site }) => [site],
  objective: ({ objective }) => [objective],
  wording: ({ wording }) => [wording],
  upset: ({ upsets }) => upsets,
} satisfies Record<string, (family: Family) => readonly string[]>;

export interface FamilyRow
  extends Key<"task" | "level" | "agent" | "prompt" | "interface">,
    Scores,
    Pick<Figures, "attempts" | "variants" | "solved"> {
  readonly by: string;
  readonly value: string;
}

/** An attempt counts once under each of its constraints and upsets. The lowest reward comes first. */
export function familyRows(results: readonly Result[]): FamilyRow[] {
  const composed = results.filter(({ family, status }) => family && status === "graded");
  const groups = grouped(composed, ["task", "level", "agent", "prompt", "interface"]);
  return sortBy(groups, ({ key }) => byNameAndLevel(key.task)).flatMap(({ key, results: its }) =>
    Object.entries(facets).flatMap(([by, valuesOf]) => {
      const valuesIn = ({ family }: Result): readonly string[] => (family ? valuesOf(family) : []);
      const rows = [...new Set(its.flatMap(valuesIn))].sort().map((value) => {
        const { attempts, variants, solved, points, pointsInterval, reward, rewardInterval } =
          figuresOf(its.filter((result) => valuesIn(result).includes(value)));
        return {
          ...key,
          by,
          value,
          attempts,
          variants,
          solved,
          points,
          pointsInterval,
          reward,
          rewardInterval,
        };
      });
      return sortBy(rows, ({ reward }) => reward ?? 0);
    }),
  );
}

export function familyTable(
  rows: readonly FamilyRow[],
  conditions: readonly Column<FamilyRow>[],
): Table {
  return tableOf(rows, [
    field("task"),
    agentColumn,
    ...conditions,
    field("by"),
    field("value"),
    field("attempts"),
    ...scoreColumns,
    ["solved", (row) => percent(row.solved)],
  ]);
}
