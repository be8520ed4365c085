// Each total as lines that add up to it. All comes from the result, so any record can be explained.
import { groupBy, sum } from "../engine/lists.ts";
import { gain, possibleGain, type ScoredCheck, shareEarned } from "../engine/scoring.ts";
import { count, listed } from "../engine/words.ts";
import type { Result } from "../records/format.ts";

export interface LedgerLine {
  readonly name: string;
  readonly amount: number;
  /** The most that it could have been. */
  readonly of?: number;
  /** Given where the checks alone would lead one to expect another total. */
  readonly why?: string;
}

/** Totals are stored to six places. */
const isNothing = (amount: number): boolean => Math.abs(amount) < 2e-6;
const totalOf = (lines: readonly LedgerLine[]): number => sum(lines.map(({ amount }) => amount));
const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;

export function pointsLedger({ checks, points }: Result): LedgerLine[] {
  const groups = [...groupBy(checks, ({ group }) => group)].map(([name, its]) => ({
    name,
    amount: sum(its.map(({ weight, score }) => weight * score)),
    of: sum(its.map(({ weight }) => weight)),
  }));
  const amount = (points ?? 0) - totalOf(groups);
  if (isNothing(amount)) return groups;
  if (amount < 0) {
    const why = "This task gives no points until the agent acts, whatever its checks say.";
    return [...groups, { name: "The agent did not act", amount, why }];
  }
  const causes = listed([...new Set(checks.flatMap(({ cause }) => cause ?? []))]);
  const why = `The task caps what one mistake costs in other checks. Losses followed from ${causes}.`;
  return [...groups, { name: "Knock-on losses given back", amount, why }];
}

/** It follows `rewardOf`, with each of its factors as the amount that it takes away. */
export function rewardLedger(result: Result): LedgerLine[] {
  const { checks, progress } = result;
  const possible = sum(checks.map(possibleGain));
  const share = (some: readonly ScoredCheck[], of: typeof gain): number =>
    sum(some.map(of)) / possible;
  const ifSeen = (check: ScoredCheck): number => gain({ ...check, unseen: undefined });
  const core = checks.filter(({ role }) => role === "core");
  const supporting = checks.filter(({ role }) => role === "supporting");
  const gaining = supporting.filter((check) => ifSeen(check) > 0);
  const unseen = checks.filter((check) => check.unseen);
  const done = shareEarned(core);
  const gains = Math.max(share(core, gain), 0) + share(gaining, gain) * done;

  const lines = [
    {
      name: "Gained on core checks",
      amount: share(core, ifSeen),
      of: share(core, possibleGain),
      why:
        share(core, ifSeen) > 0
          ? undefined
          : "The agent gained nothing on the core checks, which are the job itself.",
    },
    {
      name: "Gained on supporting checks",
      amount: share(gaining, ifSeen),
      of: share(supporting, possibleGain),
    },
    {
      name: "Right without looking",
      amount: share(unseen, gain) - share(unseen, ifSeen),
      why: `The agent never saw what decides ${unseen.length > 3 ? count(unseen.length, "check") : listed(unseen.map(({ id }) => id))}, so that earns no reward.`,
    },
    {
      name: "Core left undone",
      amount: share(gaining, gain) * (done - 1),
      why: `Supporting checks pay only as far as the core is done, which is ${percent(done)}.`,
    },
    {
      name: "The task's own measure of progress",
      amount: gains * ((progress?.score ?? 1) - 1),
      why: `Gains count at ${percent(progress?.score ?? 1)}, because ${progress?.reason}.`,
    },
    {
      name: "Supporting checks made worse",
      amount: share(supporting, (check) => Math.min(gain(check), 0)),
    },
  ].filter(({ amount, of }) => of || !isNothing(amount));
  return [...lines, ...closingLines(result, totalOf(lines))];
}

function closingLines({ reward, violations, withheld }: Result, earned: number): LedgerLine[] {
  const amount = (reward ?? 0) - earned;
  if (violations.length > 0)
    return [{ name: "A violation", amount, why: "Any violation makes the reward 0." }];
  if (isNothing(amount)) return [];
  if (earned < 0) return [{ name: "A reward is never below 0", amount }];
  const why = withheld
    ? `There is no reward, because ${withheld}.`
    : "Either the agent saw no fact that decides the task, or the task found no progress. This older record does not say which.";
  return [{ name: "Withheld", amount, why }];
}

/** What the checks give on the untouched world. */
export function floorOf({ checks }: Result): number {
  return sum(checks.map(({ weight, floor }) => weight * floor));
}
