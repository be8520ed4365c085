// What a reader must know before trusting a figure.
import { count, groupDigits, listed } from "../../engine/words.ts";
import { agentLabel } from "./cells.ts";
import type { Report } from "./report.ts";

/** "17 of 80", while some attempts have no grade. */
export function shareGraded({ graded, planned }: Pick<Report, "graded" | "planned">): string {
  return graded < planned ? `${groupDigits(graded)} of ${groupDigits(planned)}` : "";
}

export function partialNotice(report: Pick<Report, "graded" | "planned">): string[] {
  const share = shareGraded(report);
  return share
    ? [`Partial run: ${share} attempts are graded. The rest could change every figure.`]
    : [];
}

export function poolingNotices({ pooled }: Report): string[] {
  return pooled.map(
    ({ agent, folders }) =>
      `Pooled as one agent: ${agent}, from ${listed(folders)}. If these are different checkpoints, run each with its own --label.`,
  );
}

export function damageNotices({ damaged }: Report): string[] {
  return damaged.map((why) => `Left out ${why}`);
}

export function caveatsOf(report: Report): string[] {
  const { redone, unfinished, summary, endings } = report;
  const again = (times: number, why: string): string[] =>
    times > 0 ? [`Played again after ${why}: ${count(times, "attempt")}.`] : [];
  // A cause that ends most attempts decides the score.
  const ruling = endings.filter(
    (it) => it.advice && it.endedBy !== "error" && it.attempts > it.of / 2,
  );
  return [
    ...partialNotice(report),
    ...(summary.length === 0 ? ["No attempt has a result."] : []),
    ...damageNotices(report),
    ...poolingNotices(report),
    ...ruling.map(
      (it) =>
        `${it.attempts} of ${count(it.of, "attempt")} by ${agentLabel(it)} ended as "${it.endedBy}", so its score may be its set-up's. ${it.advice}`,
    ),
    ...again(redone.unfinished, "an interruption"),
    ...again(redone.error, "an error"),
    ...(unfinished > 0 ? [`Unfinished, and left out: ${count(unfinished, "attempt")}.`] : []),
  ];
}
