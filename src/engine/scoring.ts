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

/** What the agent added to the untouched world, from 0 to 1. See docs/scoring.md. */
export function rewardOf(checks: readonly ScoredCheck[], hasProgressed = true): number {
  const gain = ({ weight, score, floor, unseen }: ScoredCheck): number =>
    weight * ((unseen ? Math.min(score, floor) : score) - floor);
  const possibleGain = ({ weight, floor }: ScoredCheck): number => weight * (1 - floor);
  const coreChecks = checks.filter(({ role }) => role === "core");
  const possibleCoreGain = sum(coreChecks.map(possibleGain));
  if (possibleCoreGain <= 0) throw new Error("The core checks are already full before any work");

  const coreGain = Math.min(sum(coreChecks.map(gain)), hasProgressed ? Infinity : 0);
  const progress = clamp(coreGain / possibleCoreGain, 0, 1);
  const supportingGains = checks
    .filter(({ role }) => role === "supporting")
    .map((check) => (gain(check) > 0 ? gain(check) * progress : gain(check)));
  return clamp((coreGain + sum(supportingGains)) / sum(checks.map(possibleGain)), 0, 1);
}
