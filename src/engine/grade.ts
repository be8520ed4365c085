import { sum } from "./lists.ts";
import type { Check, Outcome, Progress, Rubric, Verdict } from "./rubric.ts";
import { pointsOf, rewardOf, type ScoredCheck, shareEarned } from "./scoring.ts";

export interface Grade {
  readonly points: number;
  readonly reward: number;
  readonly solved: boolean;
  readonly violations: readonly string[];
  readonly checks: readonly ScoredCheck[];
  /** Why the reward is 0, when the checks and violations do not show it. */
  readonly withheld?: string;
  /** The rubric's own measure of progress, where it lowered the reward. */
  readonly progress?: Progress;
}

/** Puts another verdict in place of the one that code gave a check. */
export type Revision = (check: string, byCode: Verdict) => Verdict;

export function grade(
  rubric: Rubric<Outcome>,
  outcome: Outcome,
  revise: Revision = (_check, byCode) => byCode,
): Grade {
  const checks = scoreChecks(rubric, outcome, revise);
  const violations = rubric.violations(outcome);
  const informed = rubric.decidingFacts.some((fact) => outcome.shown.has(fact));
  const progress = progressOf(rubric, outcome, checks);
  const earned = rounded(rewardOf(checks, progress?.score));
  const isPaid = informed && violations.length === 0;
  const byChecks = rounded(rewardOf(checks));
  return {
    points: rubric.hasActed?.(outcome) === false ? 0 : rounded(pointsOf(checks, rubric.knockOnCap)),
    reward: isPaid ? earned : 0,
    solved: violations.length === 0 && checks.every(({ score }) => score === 1),
    violations,
    checks,
    ...(!informed &&
      byChecks > 0 && { withheld: "none of the facts that decide the task was seen" }),
    ...(isPaid && earned < byChecks && { progress }),
  };
}

function progressOf(
  rubric: Rubric<Outcome>,
  outcome: Outcome,
  checks: readonly ScoredCheck[],
): Progress | undefined {
  if (rubric.hasProgressed?.(outcome) === false)
    return { score: 0, reason: "the task counts none of this as progress on the errand" };
  const progress = rubric.progress?.(outcome, (id) => {
    if (!rubric.groups.some((group) => group.id === id)) throw new Error(`No group is named ${id}`);
    return rounded(shareEarned(checks.filter(({ group }) => group === id)));
  });
  if (!progress) return undefined;
  const { score, reason } = progress;
  if (score >= 0 && score <= 1) return { score: rounded(score), reason };
  throw new Error(`Progress is ${score}, which is not between 0 and 1`);
}

function scoreChecks(
  { groups }: Rubric<Outcome>,
  outcome: Outcome,
  revise: Revision,
): ScoredCheck[] {
  const { start } = outcome;
  const untouched = { ...start, start, log: [], shown: new Set<string>(), files: new Map() };
  const applying = groups.filter(({ checks }) => checks.length > 0);
  const scale = 100 / sum(applying.map(({ weight }) => weight));
  const scored = applying.flatMap(({ id: group, role, weight, checks }) => {
    const shares = sum(checks.map(({ share = 1 }) => share));
    return checks.map((check) => {
      const { score, reason, cause, unseen } = revise(check.id, judged(check, outcome));
      const floor = judged(check, { ...untouched, answer: undefined }).score;
      const part = (weight * scale * (check.share ?? 1)) / shares;
      return {
        id: check.id,
        group,
        role,
        weight: part,
        score,
        floor,
        reason,
        ...(cause && { cause }),
        ...(unseen && score > floor && { unseen }),
      };
    });
  });
  if (new Set(scored.map(({ id }) => id)).size < scored.length) {
    throw new Error("Two checks of the rubric have the same id");
  }
  return scored;
}

function judged(check: Check<Outcome>, outcome: Outcome): Verdict {
  const result = check.judge(outcome);
  if (result.score >= 0 && result.score <= 1) return result;
  throw new Error(`Check ${check.id} scored ${result.score}, which is not between 0 and 1`);
}

/** Drops the noise of floating-point sums, so that a full score is exactly 100 or 1. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
