import type { Guesses } from "../engine/evidence.ts";
import { groupBy, mean } from "../engine/lists.ts";

/** With fewer seeds than this, luck and bias cannot be told apart. */
export const SEEDS_TO_JUDGE_GUESSING = 100;
/** The most that a careless or blind agent may average, unless the task has two branches. */
export const BLIND_REWARD_LIMIT = 0.2;
const ALLOWED_SHARE = 0.15;
const MANY_OPTIONS = 10;
const ROUNDING = 1e-9;

export function playedFaults(means: Readonly<Record<string, number>>, limit: number): string[] {
  return Object.entries(means)
    .filter(([, reward]) => reward > limit + ROUNDING)
    .map(
      ([agent, reward]) =>
        `${agent} averages a reward of ${reward.toFixed(3)}; the limit is ${limit.toFixed(2)}`,
    );
}

export function emptyGuessFaults({ options, luckyRules }: Guesses): string[] {
  return [
    ...(options >= 2 ? [] : [`the evidence is empty: options is ${options}, and a guess needs 2`]),
    ...(luckyRules.length > 0 ? [] : ["the evidence is empty: it lists no lucky rule"]),
  ];
}

/** Each rule is held to the chance of a guess on the seeds that it solves. */
export function countedFaults(guesses: readonly Guesses[], hasTwoBranches: boolean): string[] {
  const seeds = Math.max(guesses.length, SEEDS_TO_JUDGE_GUESSING);
  const wins = [...groupBy(guesses, ({ options }) => options)].flatMap(([stated, alike]) => {
    const options =
      stated === 2 && hasTwoBranches ? 2 : Math.max(2, stated || 0, fewestOptionsBehind(alike));
    const chance = options < MANY_OPTIONS ? 1 / options : 0;
    return alike.flatMap(({ luckyRules }) =>
      [...new Set(luckyRules)].map((rule) => ({ rule, chance })),
    );
  });
  return [...groupBy(wins, ({ rule }) => rule)].flatMap(([rule, won]) => {
    const limit = ALLOWED_SHARE + mean(won.map(({ chance }) => chance));
    if (won.length <= limit * seeds + ROUNDING) return [];
    return `"${rule}" solves ${won.length} of ${seeds} seeds; the limit is ${Math.round(limit * 100)}%`;
  });
}

/**
 * Each way of ordering the options has one lucky rule a seed, so 20 different rules at one a seed
 * mean 20 options or more, whatever the task states.
 */
function fewestOptionsBehind(guesses: readonly Guesses[]): number {
  const orders = guesses.reduce(
    (most, { luckyRules }) => Math.max(most, new Set(luckyRules).size),
    1,
  );
  return new Set(guesses.flatMap(({ luckyRules }) => luckyRules)).size / orders;
}
