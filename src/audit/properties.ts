// Each function gives the ways in which one variant breaks one property. None means that it holds.
import { isDeepStrictEqual } from "node:util";
import { marksOf } from "../attempt/result.ts";
import { type Binding, binds, type Clarity, isClear } from "../engine/evidence.ts";
import { generateVariant, gradeLog, type Variant } from "../engine/variant.ts";
import type { Excuse } from "./findings.ts";
import { lostChecks, shortfall, type Trial, trial } from "./trial.ts";

export function repeatableFaults(variant: Variant, { result, record }: Trial): string[] {
  const again = generateVariant(variant.task, variant.seed);
  if (again.worldHash !== variant.worldHash) return ["the same seed gave two worlds"];
  if (!isDeepStrictEqual(again.errand.instructions, variant.errand.instructions)) {
    return ["the same seed gave two instructions"];
  }
  const replayed = marksOf(gradeLog(again, JSON.parse(JSON.stringify(record.log))));
  return isDeepStrictEqual({ ...result, ...replayed }, result)
    ? []
    : ["replaying the reference's log gave another grade"];
}

export async function falsifiableFaults(variant: Variant): Promise<string[]> {
  const { scripts, rubric } = variant.errand;
  const faults: string[] = [];
  for (const [name, { loses, play }] of Object.entries(scripts.slips)) {
    const lost = lostChecks((await trial(variant, play)).result);
    for (const { id, reason } of lost) {
      if (!loses.includes(id)) faults.push(`slip ${name} also loses ${id}: ${reason}`);
    }
    for (const id of loses) {
      if (!lost.some((check) => check.id === id)) faults.push(`slip ${name} does not lose ${id}`);
    }
  }
  const named = Object.values(scripts.slips).flatMap(({ loses }) => loses);
  const unnamed = rubric.groups
    .flatMap(({ checks }) => checks)
    .filter(({ id }) => !named.includes(id));
  return [...faults, ...unnamed.map(({ id }) => `no slip loses ${id}`)];
}

/** The rules that are held to less than changing the best answer. */
export function bindingExemptions(bindings: readonly Binding[]): Excuse[] {
  return bindings.flatMap((binding): Excuse[] => {
    const subject = binding.constraint;
    if ("inapplicable" in binding)
      return [{ kind: "need-not-bind", subject, reason: binding.inapplicable }];
    return "excludes" in binding
      ? [{ kind: "weak-binding", subject, reason: binding.because }]
      : [];
  });
}

export function bindingFaults(bindings: readonly Binding[]): string[] {
  if (bindings.length === 0) return ["the evidence is empty: it lists no constraint"];
  if (bindings.every((binding) => "inapplicable" in binding))
    return ["the evidence is empty: every constraint is exempt"];
  return bindings
    .filter((binding) => !binds(binding))
    .map((binding) =>
      "excludes" in binding
        ? `${binding.constraint} rules out no otherwise valid option`
        : `ignoring ${binding.constraint} does not change the best answer`,
    );
}

export async function clarityFaults(
  variant: Variant,
  { margins, alternatives }: Clarity,
): Promise<string[]> {
  if (margins.length === 0 && Object.keys(alternatives).length === 0)
    return ["the evidence is empty: it has no margin and no alternative"];
  const faults = margins
    .filter((margin) => !isClear(margin))
    .map(
      ({ what, distance, readingError }) =>
        `${what} is ${Math.abs(distance)} from its limit, within a reading error of ${readingError}`,
    );
  for (const [name, script] of Object.entries(alternatives)) {
    const missed = shortfall((await trial(variant, script)).result);
    if (missed) faults.push(`${name} ${missed}`);
  }
  return faults;
}
