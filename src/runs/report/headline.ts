import type { Result } from "../../records/format.ts";
import type { Preset } from "../../records/manifest.ts";
import { estimateOf, gradedIn, type Scores, scoresOf } from "./figures.ts";
import { grouped } from "./grouping.ts";
import { average } from "./statistics.ts";

/** The equal-weight mean of a preset's suites. It is null until every attempt has a grade. */
export interface Headline extends Scores {
  readonly preset: string;
  readonly agent: string;
  readonly graded: number;
  readonly planned: number;
  readonly unsandboxed: number;
}

export function headlinesOf(results: readonly Result[], preset: Preset): Headline[] {
  const { tasks, seeds, repeats, prompt } = preset;
  const belongs = (result: Result): boolean =>
    result.prompt === prompt &&
    result.repeat < repeats &&
    seeds.includes(result.seed) &&
    tasks.some((task) => task.id === result.task && task.interface === result.interface);
  const planned = tasks.length * seeds.length * repeats;
  return grouped(results.filter(belongs), ["agent"]).map(({ key, results: its }) => {
    const graded = gradedIn(its);
    // Several runs may each hold the same attempt.
    const covered = new Set(graded.map((it) => JSON.stringify([it.task, it.seed, it.repeat]))).size;
    const suites = grouped(graded, ["suite"]);
    return {
      preset: preset.name,
      ...key,
      graded: covered,
      planned,
      ...scoresOf((score) =>
        covered < planned
          ? undefined
          : average(suites.map((suite) => estimateOf(suite.results, score))),
      ),
      unsandboxed: its.filter(({ settings }) => settings.sandbox === "none").length,
    };
  });
}
