// Two agents are compared only where both were graded: the same task, seed, prompt and interface.
import { groupBy, mean, sortBy } from "../../engine/lists.ts";
import type { Row } from "../data.ts";

/** Each agent's repeats on one variant. */
export type Match = readonly [first: readonly Row[], second: readonly Row[]];
export type Figures = readonly [first: number, second: number];

export function matchesOf(rows: readonly Row[], first: string, second: string): Match[] {
  const graded = rows.filter(({ status }) => status === "graded");
  const variants = groupBy(graded, (it) =>
    JSON.stringify([it.task, it.seed, it.prompt, it.interface]),
  );
  return [...variants.values()].flatMap((its): Match[] => {
    const by = (name: string): Row[] => its.filter(({ agent }) => agent === name);
    const match: Match = [by(first), by(second)];
    return match.every((side) => side.length > 0) ? [match] : [];
  });
}

export const rowOf = ([[row]]: Match): Row => row as Row;

/** As in reports: the mean of each seed's repeats, then of the seeds. */
export function meansOf(matches: readonly Match[], figure: (row: Row) => number | null): Figures {
  const of = (side: 0 | 1): number =>
    mean(matches.map((match) => mean(match[side].map((row) => figure(row) ?? 0))));
  return [of(0), of(1)];
}

export const gapOf = ([first, second]: Figures): number => Math.abs(second - first);

/** One task's matches under one prompt and interface, which are never pooled with another's. */
export function byTask(matches: readonly Match[]): Match[][] {
  const keyOf = (row: Row): string => JSON.stringify([row.task, row.prompt, row.interface]);
  return [...groupBy(matches, (match) => keyOf(rowOf(match))).values()];
}

/** All that either agent lost, with the widest gaps first. */
export function lossesOf(matches: readonly Match[]) {
  const losses = byTask(matches).flatMap((its) =>
    [...new Set(its.flat(2).flatMap(({ lost }) => lost))].map((id) => {
      const costOf = ({ lost, costs }: Row): number => costs[lost.indexOf(id)] ?? 0;
      const lostIt = ({ lost }: Row): number => Number(lost.includes(id));
      const gapIn = (match: Match): number =>
        gapOf(meansOf([match], costOf)) + gapOf(meansOf([match], lostIt));
      const [example] = sortBy(its, (match) => -gapIn(match)) as [Match];
      const [costs, shares] = [meansOf(its, costOf), meansOf(its, lostIt)];
      return { id, example, costs, shares, differs: gapIn(example) > 0 };
    }),
  );
  // A violation or an unseen fact costs reward and no points, so it is ranked by how often it came.
  return sortBy(losses, ({ costs, shares, differs }) =>
    differs ? -(gapOf(costs) || 100 * gapOf(shares)) : 1,
  );
}
