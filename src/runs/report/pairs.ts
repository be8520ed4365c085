import { groupBy, mean } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import { bounds, byVariant, gradedIn, type Score, type Scores, scoresOf } from "./figures.ts";
import { grouped, type Key } from "./grouping.ts";
import { estimate, type Observation } from "./statistics.ts";

/** The first less the second, on the variants that both have a grade for. */
export interface Difference extends Scores {
  readonly first: string;
  readonly second: string;
  readonly variants: number;
  /** Variants on which the first had more points, and fewer. */
  readonly wins: number;
  readonly losses: number;
}

export type AgentPair = Key<"suite" | "level" | "prompt" | "interface"> & Difference;
export type PromptPair = Key<"suite" | "level" | "agent" | "interface"> & Difference;

export function agentPairs(results: readonly Result[]): AgentPair[] {
  return grouped(gradedIn(results), ["suite", "level", "prompt", "interface"]).flatMap((group) => {
    const sides = [...groupBy(group.results, ({ agent }) => agent)];
    return sides.flatMap((first, index) =>
      sides.slice(index + 1).flatMap((second) => difference(group.key, first, second)),
    );
  });
}

/** What being told the rules is worth. */
export function promptPairs(results: readonly Result[]): PromptPair[] {
  return grouped(gradedIn(results), ["suite", "level", "agent", "interface"]).flatMap((group) => {
    const side = (name: string): Side => [name, group.results.filter((it) => it.prompt === name)];
    return difference(group.key, side("rules"), side("request"));
  });
}

type Side = readonly [name: string, graded: readonly Result[]];

function difference<K>(key: K, [first, ours]: Side, [second, theirs]: Side): (K & Difference)[] {
  const others = byVariant(theirs);
  const shared = [...byVariant(ours)].filter(([variant]) => others.has(variant));
  if (shared.length === 0) return [];
  const gaps = (score: Score): Observation[] =>
    shared.map(([variant, repeats]) => {
      const { task, seed } = repeats[0] as Result;
      const meanOf = (some: readonly Result[] = []): number =>
        mean(some.map((result) => Number(result[score])));
      return { task, seed, value: meanOf(repeats) - meanOf(others.get(variant)) };
    });
  const points = gaps("points");
  return [
    {
      ...key,
      first,
      second,
      variants: shared.length,
      ...scoresOf(
        (score) => estimate(gaps(score)),
        (score) => [-bounds[score][1], bounds[score][1]],
      ),
      wins: points.filter(({ value }) => value > 1e-9).length,
      losses: points.filter(({ value }) => value < -1e-9).length,
    },
  ];
}
