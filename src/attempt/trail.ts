import { messageOf } from "../engine/errors.ts";
import type { Outcome, Rubric } from "../engine/rubric.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { DecidedAt } from "../records/format.ts";

/** A verdict that quotes the clock changes at every step, and would be judged at every one. */
const MOST_STEPS_EACH = 3;

/** The world as a step left it. Step 0 is the start. */
export interface Moment {
  readonly step: number;
  readonly simulation: Simulation;
}

/** Says how one thing stands in a world, in words that differ whenever it does. */
type Probe = (outcome: Outcome) => string;

/** The last steps that changed each verdict. A rubric that fails halfway never costs a grade. */
export function decidingSteps(
  rubric: Rubric<Outcome>,
  trail: readonly Moment[],
  hasViolations: boolean,
): DecidedAt | undefined {
  const checks = rubric.groups.flatMap((group) => group.checks);
  const probes = checks.map((check): Probe => {
    return (outcome) => {
      const { score, reason, unseen } = check.judge(outcome);
      // The reason counts too: a wrong booking scores as no booking does, but reads otherwise.
      return JSON.stringify([score, reason, unseen]);
    };
  });
  if (hasViolations) probes.push((outcome) => JSON.stringify(rubric.violations(outcome)));
  try {
    const steps = changesOf(probes, trail);
    return {
      checks: Object.fromEntries(checks.map(({ id }, at) => [id, steps[at] ?? []])),
      violations: steps[checks.length] ?? [],
    };
  } catch (error) {
    process.emitWarning(`The steps that decided a grade could not be found: ${messageOf(error)}`);
    return undefined;
  }
}

/**
 * Halves the trail, latest half first, and follows a probe only into a half whose ends differ. A
 * change so costs a few judgings however long the attempt, and one that was undone may cost none.
 */
function changesOf(probes: readonly Probe[], trail: readonly Moment[]): number[][] {
  const momentAt = (at: number): Moment => trail[at] as Moment;
  const [start, end] = [0, trail.length - 1].map((at) => momentAt(at).simulation.outcome());
  const spans = probes.map((probe) => ({
    probe,
    steps: new Set<number>(),
    before: probe(start as Outcome),
    after: probe(end as Outcome),
  }));
  function narrow(from: number, to: number, all: typeof spans): void {
    const open = all.filter((it) => it.before !== it.after && it.steps.size < MOST_STEPS_EACH);
    if (open.length === 0) return;
    if (to - from <= 1) {
      for (const { steps } of open) steps.add(momentAt(to).step);
      return;
    }
    const middle = (from + to) >> 1;
    const outcome = momentAt(middle).simulation.outcome();
    const halves = open.map((span) => ({ span, between: span.probe(outcome) }));
    narrow(
      middle,
      to,
      halves.map(({ span, between }) => ({ ...span, before: between })),
    );
    narrow(
      from,
      middle,
      halves.map(({ span, between }) => ({ ...span, after: between })),
    );
  }
  narrow(0, trail.length - 1, spans);
  return spans.map(({ steps }) => [...steps].filter((step) => step > 0).reverse());
}
