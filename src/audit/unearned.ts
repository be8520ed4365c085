import { isDeepStrictEqual } from "node:util";
import { answerFields } from "../agents/cheats/blind-choices.ts";
import { carelessBaseline } from "../agents/cheats/cheats.ts";
import type { LogEntry } from "../engine/log.ts";
import type { Scripts } from "../engine/script.ts";
import { gradeLog, type Variant } from "../engine/variant.ts";
import type { Excuse } from "./findings.ts";
import type { Trial } from "./trial.ts";

const required = ["look-only", "claim-only"];
const expected = ["book-everything", "book-and-cancel"];
const unearning = ["idle", ...required, ...expected];

export function missingScriptFaults({ baselines }: Scripts): string[] {
  return required
    .filter((name) => !baselines[name])
    .map((name) => `the task has no ${name} script`);
}

export function scriptExemptions(scripts: Scripts): Excuse[] {
  const { baselines, without = {} } = scripts;
  const missing = expected.filter((name) => !baselines[name]);
  if (!carelessBaseline(scripts)) missing.push("careless");
  const reasons: Scripts["without"] = { careless: without["first-result"] ?? "", ...without };
  return missing.map((subject) => ({ kind: "missing-script", subject, reason: reasons[subject] }));
}

export function earningFaults(baseline: string, { result: { reward } }: Trial): string[] {
  return reward && unearning.includes(baseline) ? [`${baseline} earns a reward of ${reward}`] : [];
}

/** A `claim-only` that gives the grader nothing to fall for proves nothing by earning 0. */
export function emptyClaimFaults(variant: Variant, claim: Trial, reference: Trial): string[] {
  const { log } = claim.record;
  const canClaim = variant.errand.files || Object.keys(answerFields(variant.task)).length > 0;
  const didMore = log.some(({ type }) => type !== "answer" && type !== "clock");
  const answered = log.some(
    (entry) => entry.type === "answer" && !isDeepStrictEqual(entry.value, {}),
  );
  if (!canClaim || didMore) return [];
  if (answered && [log, reference.record.log].some((each) => answerCounts(variant, each)))
    return [];
  return [
    "claim-only does no more than idle: it sees no fact, writes no file and gives no answer that is graded",
  ];
}

function answerCounts(variant: Variant, log: readonly LogEntry[]): boolean {
  const unanswered = log.filter(({ type }) => type !== "answer");
  return !isDeepStrictEqual(gradeLog(variant, log), gradeLog(variant, unanswered));
}

export function ablationFaults(means: Readonly<Record<string, number>>): string[] {
  return Object.entries(means)
    .filter(([, reward]) => reward >= 1)
    .map(
      ([name]) => `${name} earns the full reward on every seed, so the skill it lacks is unpaid`,
    );
}
