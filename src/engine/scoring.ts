import { clamp, groupBy, sum } from "./lists.ts";
import type { Role } from "./rubric.ts";

export interface ScoredCheck {
  readonly id: string;
  readonly group: string;
  readonly role: Role;
  /** Weights total 100. */
  readonly weight: number;
  readonly score: number;
  /** Its score on the untouched world. */
  readonly floor: number;
  readonly reason: string;
  readonly cause?: string;
  /** The deciding fact that was never shown, for want of which the score earns no reward. */
  readonly unseen?: string;
}

/** The rubric's total out of 100, with each cause's knock-on losses capped. */
export function pointsOf(checks: readonly ScoredCheck[], knockOnCap = Infinity): number {
  const lost = new Map(checks.filter(({ score }) => score < 1).map((check) => [check.id, check]));
  const families = groupBy([...lost.values()], (check) => rootCause(check, lost));
  const losses = [...families].map(([root, family]) => {
    const loss = sum(family.map(({ weight, score }) => weight * (1 - score)));
    return root ? Math.min(loss, knockOnCap) : loss;
  });
  return clamp(100 - sum(losses), 0, 100);
}

/** The lost check at the head of this one's chain of causes, if it has any. */
function rootCause(
  check: ScoredCheck,
  lost: ReadonlyMap<string, ScoredCheck>,
): ScoredCheck | undefined {
  const chain = [check];
  for (let next = lost.get(check.cause ?? ""); next; next = lost.get(next.cause ?? "")) {
    if (chain.includes(next)) throw new Error(`Check ${check.id} has a circle of causes`);
    chain.push(next);
  }
  return chain.slice(1).at(-1);
}

export function gain({ weight, score, floor, unseen }: ScoredCheck): number {
  return weight * ((unseen ? Math.min(score, floor) : score) - floor);
}

export function possibleGain({ weight, floor }: ScoredCheck): number {
  return weight * (1 - floor);
}

/** Their net gain over their possible gain, from 0 to 1. It is 1 if there was nothing to gain. */
export function shareEarned(checks: readonly ScoredCheck[]): number {
  const possible = sum(checks.map(possibleGain));
  return possible > 0 ? clamp(sum(checks.map(gain)) / possible, 0, 1) : 1;
}

/** What the agent added to the untouched world, from 0 to 1. See docs/scoring.md. */
export function rewardOf(checks: readonly ScoredCheck[], ownProgress = 1): number {
  const coreChecks = checks.filter(({ role }) => role === "core");
  if (sum(coreChecks.map(possibleGain)) <= 0) {
    throw new Error("The core checks are already full before any work");
  }
  const scaled = (gained: number, by: number): number => (gained > 0 ? gained * by : gained);
  const coreGain = scaled(sum(coreChecks.map(gain)), ownProgress);
  const progress = shareEarned(coreChecks) * ownProgress;
  const supportingGains = checks
    .filter(({ role }) => role === "supporting")
    .map((check) => scaled(gain(check), progress));
  return clamp((coreGain + sum(supportingGains)) / sum(checks.map(possibleGain)), 0, 1);
}
