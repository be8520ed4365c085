import type { Guesses } from "../engine/evidence.ts";
import { groupBy, mean } from "../engine/lists.ts";

/** With fewer seeds than this, luck and bias cannot be told apart. */
export const SEEDS_TO_JUDGE_GUESSING = 100;
const ALLOWED_SHARE = 0.15;

export function guessingFaults(guesses: readonly Guesses[]): string[] {
  const chance = mean(guesses.map(({ options }) => (options < 10 ? 1 / options : 0)));
  const limit = ALLOWED_SHARE + chance;
  const wins = groupBy(
    guesses.flatMap(({ luckyRules }) => [...new Set(luckyRules)]),
    (rule) => rule,
  );
  return [...wins]
    .filter(([, seeds]) => seeds.length > limit * guesses.length + 1e-9)
    .map(
      ([rule, seeds]) =>
        `"${rule}" solves ${seeds.length} of ${guesses.length} seeds; the limit is ${Math.round(limit * 100)}%`,
    );
}
