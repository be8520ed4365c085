import { groupBy, mean, sortBy } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import {
  chanceOfAll,
  type Estimate,
  estimate,
  type Interval,
  intervalOf,
  median,
  shareInterval,
  tidy,
} from "./statistics.ts";

export const bounds = { points: [0, 100], reward: [0, 1] } as const;
export type Score = keyof typeof bounds;

/** A mean of each score, with its 95% interval. */
export type Scores = Readonly<
  Record<Score, number | null> & Record<`${Score}Interval`, Interval | null>
>;

/** Over graded attempts only, and null if there are none. Errors are counted, never averaged. */
export interface Figures extends Scores {
  readonly attempts: number;
  readonly errors: number;
  readonly variants: number;
  /** Of single attempts' points. The spread is the best less the worst. */
  readonly best: number | null;
  readonly median: number | null;
  readonly spread: number | null;
  /** The share solved, weighted as the means are. */
  readonly solved: number | null;
  readonly solvedInterval: Interval | null;
  readonly fullSolves: number;
  readonly withReward: number;
  readonly k: number | null;
  /** The chance that at least one of k attempts on a seed solves it, and that all k do. */
  readonly passAtK: number | null;
  readonly passAllK: number | null;
  /** Means for one attempt. Tokens and cost are null unless every attempt has them. */
  readonly steps: number | null;
  readonly seconds: number | null;
  readonly inputTokens: number | null;
  readonly outputTokens: number | null;
  readonly cost: number | null;
  readonly unsandboxed: number;
}

export function gradedIn(results: readonly Result[]): Result[] {
  return results.filter(({ status }) => status === "graded");
}

export function estimateOf(graded: readonly Result[], field: Score | "solved"): Estimate {
  return estimate(graded.map((it) => ({ task: it.task, seed: it.seed, value: Number(it[field]) })));
}

export function scoresOf(
  estimateFor: (score: Score) => Estimate | undefined,
  boundsFor = (score: Score): Interval => bounds[score],
): Scores {
  const [points, reward] = [estimateFor("points"), estimateFor("reward")];
  return {
    points: points ? tidy(points.mean) : null,
    pointsInterval: points ? intervalOf(points, boundsFor("points")) : null,
    reward: reward ? tidy(reward.mean) : null,
    rewardInterval: reward ? intervalOf(reward, boundsFor("reward")) : null,
  };
}

export function byVariant(results: readonly Result[]): Map<string, Result[]> {
  return groupBy(results, ({ task, seed }) => `${task}\n${seed}`);
}

/** Without a `k`, it is the largest that every seed has enough graded repeats for. */
export function figuresOf(results: readonly Result[], givenK?: number): Figures {
  const graded = gradedIn(results);
  const variants = [...byVariant(graded).values()];
  const points = sortBy(
    graded.map((result) => Number(result.points)),
    Number,
  );
  const [worst = 0, best = 0] = [points[0], points.at(-1)];
  const ifAny = (figure: () => number): number | null =>
    graded.length > 0 ? tidy(figure()) : null;
  const meanOf = (pick: (result: Result) => number | undefined): number | null => {
    const known = graded.flatMap((result) => pick(result) ?? []);
    return known.length === graded.length ? ifAny(() => mean(known)) : null;
  };
  const k = givenK ?? ifAny(() => variants.reduce((n, it) => Math.min(n, it.length), Infinity));
  const solved = ifAny(() => estimateOf(graded, "solved").mean);
  const seedsPerTask = [...groupBy(variants, ([first]) => first?.task).values()].map(
    ({ length }) => length,
  );
  return {
    attempts: results.length,
    errors: results.length - graded.length,
    variants: variants.length,
    ...scoresOf((score) => (graded.length > 0 ? estimateOf(graded, score) : undefined)),
    best: ifAny(() => best),
    median: ifAny(() => median(points)),
    spread: ifAny(() => best - worst),
    solved,
    solvedInterval: solved === null ? null : shareInterval(solved, seedsPerTask),
    fullSolves: graded.filter(({ solved }) => solved).length,
    withReward: graded.filter(({ reward }) => Number(reward) > 0).length,
    k,
    passAtK: passRate(variants, k, (solves, n, k) => 1 - chanceOfAll(n - solves, n, k)),
    passAllK: passRate(variants, k, chanceOfAll),
    steps: meanOf(({ steps }) => steps),
    seconds: meanOf(({ seconds }) => seconds),
    inputTokens: meanOf(({ tokens }) => tokens?.input),
    outputTokens: meanOf(({ tokens }) => tokens?.output),
    cost: meanOf(({ cost }) => cost),
    unsandboxed: results.filter(({ settings }) => settings.sandbox === "none").length,
  };
}

function passRate(
  variants: readonly Result[][],
  k: number | null,
  chance: (solves: number, n: number, k: number) => number,
): number | null {
  if (k === null || variants.length === 0 || variants.some(({ length }) => length < k)) return null;
  const chances = variants.map((repeats) => {
    const { task, seed } = repeats[0] as Result;
    const solves = repeats.filter(({ solved }) => solved).length;
    return { task, seed, value: chance(solves, repeats.length, k) };
  });
  return tidy(estimate(chances).mean);
}
