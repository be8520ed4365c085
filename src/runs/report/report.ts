import { isDeepStrictEqual } from "node:util";
import { UsageError } from "../../engine/errors.ts";
import { byNameAndLevel } from "../../engine/ids.ts";
import { groupBy, sortBy, sum } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import type { Manifest } from "../../records/manifest.ts";
import { type SummaryRow, summarise } from "../summary.ts";
import { type EndingRow, endingsOf } from "./endings.ts";
import { type FamilyRow, familyRows } from "./families.ts";
import { byVariant, type Figures, figuresOf, gradedIn } from "./figures.ts";
import { distinguished, grouped, type Key, withAddressesJoined } from "./grouping.ts";
import { type Headline, headlinesOf } from "./headline.ts";
import { type Loss, lossesOf } from "./losses.ts";
import { type AgentPair, agentPairs, type PromptPair, promptPairs } from "./pairs.ts";

export type TaskRow = Key<"task" | "level" | "agent" | "prompt" | "interface"> & Figures;

export interface Report {
  /** The run is partial while fewer are graded than planned. */
  readonly graded: number;
  readonly planned: number;
  /** Agents whose rows hold attempts from several folders. */
  readonly pooled: readonly { agent: string; folders: string[] }[];
  readonly headline: readonly Headline[];
  readonly summary: readonly SummaryRow[];
  readonly tasks: readonly TaskRow[];
  readonly families: readonly FamilyRow[];
  readonly prompts: readonly PromptPair[];
  readonly pairs: readonly AgentPair[];
  readonly losses: readonly Loss[];
  readonly endings: readonly EndingRow[];
  readonly errors: readonly { agent: string; error: string; attempts: number; example: string }[];
  readonly settings: readonly { agent: string; settings: Result["settings"] }[];
  /** Earlier tries that were played again, and records that have no result yet. */
  readonly redone: Readonly<Record<"unfinished" | "error", number>>;
  readonly unfinished: number;
  /** Why each record that cannot be read was left out. */
  readonly damaged: readonly string[];
}

export interface ReportOptions {
  readonly manifests?: readonly Manifest[];
  readonly unfinished?: number;
  readonly damaged?: readonly string[];
  readonly planned?: number;
  /** The results again, if they come from several folders. */
  readonly byFolder?: ReadonlyMap<string, readonly Result[]>;
  readonly k?: number;
}

export function reportOf(given: readonly Result[], options: ReportOptions = {}): Report {
  const { manifests = [], unfinished = 0, planned = given.length + unfinished, k } = options;
  const { byFolder = new Map([["", given]]), damaged = [] } = options;
  const joined = [...byFolder].flatMap(([folder, its]) =>
    withAddressesJoined(its).map((result) => ({ ...result, folder })),
  );
  const results = distinguished(joined);
  const preset = manifests.find((manifest) => manifest.preset)?.preset;
  const redone = manifests.flatMap(({ launches }) => launches.flatMap((it) => it.redone));
  const timesAfter = (state: string): number => sum(redone.map(({ was }) => Number(was === state)));
  const byAgent = grouped(results, ["agent"]);
  return {
    graded: gradedIn(results).length,
    planned,
    pooled: [...groupBy(results, ({ agent }) => agent)]
      .map(([agent, its]) => ({ agent, folders: [...new Set(its.map(({ folder }) => folder))] }))
      .filter(({ folders }) => folders.length > 1),
    headline: preset ? headlinesOf(results, preset) : [],
    summary: summarise(joined, k),
    tasks: sortBy(grouped(results, ["task", "level", "agent", "prompt", "interface"]), (it) =>
      byNameAndLevel(it.key.task),
    ).map((group) => ({ ...group.key, ...figuresOf(group.results, k) })),
    families: familyRows(results),
    prompts: promptPairs(results),
    pairs: agentPairs(results),
    losses: lossesOf(results),
    endings: endingsOf(results),
    errors: byAgent.flatMap(({ key, results: its }) =>
      [...groupBy(its, ({ error }) => error)].flatMap(([error, all]) =>
        error === undefined
          ? []
          : [{ ...key, error, attempts: all.length, example: all[0]?.id ?? "" }],
      ),
    ),
    settings: byAgent.map(({ key, results: its }) => ({
      ...key,
      settings: its.reduce((all, { settings }) => Object.assign(all, settings), {}),
    })),
    redone: { unfinished: timesAfter("unfinished"), error: timesAfter("error") },
    unfinished,
    damaged,
  };
}

/** Runs go in one table only if they set the same problems and graded them alike. */
export function requireCompatible(
  results: readonly Result[],
  manifests: readonly Manifest[],
): void {
  const refuse = (why: string): never => {
    throw new UsageError(`These results cannot share a table: ${why}.`);
  };
  const graded = gradedIn(results);
  for (const [task, its] of groupBy(graded, (result) => result.task)) {
    const revisions = [...new Set(its.map(({ revision }) => revision))];
    if (revisions.length > 1) refuse(`${task} is at revisions ${revisions.join(" and ")}`);
  }
  for (const [first, ...others] of byVariant(graded).values()) {
    if (others.some(({ worldHash }) => worldHash !== first?.worldHash))
      refuse(`seed ${first?.seed} of ${first?.task} gave them different worlds`);
  }
  const [preset, ...rest] = manifests.flatMap((manifest) => manifest.preset ?? []);
  if (rest.some((other) => !isDeepStrictEqual(other, preset))) refuse("their presets differ");
}
