import { sha256 } from "../../engine/hash.ts";
import { splitLevel } from "../../engine/ids.ts";
import { groupBy, sortBy } from "../../engine/lists.ts";
import { suiteOf } from "../../engine/task.ts";
import type { Result } from "../../records/format.ts";

interface Facets
  extends Readonly<Record<"suite" | "task" | "agent" | "prompt" | "interface", string>> {
  readonly level: number;
}
export type Key<Name extends keyof Facets> = Pick<Facets, Name>;

function facetOf(result: Result, facet: keyof Facets): string | number {
  if (facet === "suite") return suiteOf(result.task);
  return facet === "level" ? splitLevel(result.task).level : result[facet];
}

/** The results that agree on each of the facets: by level, then in the order that they first appear. */
export function grouped<Name extends keyof Facets>(
  results: readonly Result[],
  facets: readonly Name[],
): { key: Key<Name>; results: Result[] }[] {
  const groups = groupBy(results, (result) =>
    JSON.stringify(facets.map((it) => [it, facetOf(result, it)])),
  );
  const all = [...groups].map(([key, results]) => ({
    key: Object.fromEntries(JSON.parse(key)) as Key<Name> & Partial<Facets>,
    results,
  }));
  return sortBy(all, ({ key }) => key.level ?? 0);
}

type Played = Pick<Result, "agent" | "task" | "settings">;

/**
 * Within one folder, a server that moved is still one agent, so each of its results gets all its
 * addresses. Across folders, addresses still tell agents apart.
 */
export function withAddressesJoined<T extends Played>(results: readonly T[]): T[] {
  const whose = ({ agent, settings }: Played): string => JSON.stringify([agent, settings.label]);
  const addresses = new Map(
    [...groupBy(results, whose)].map(([who, its]) => [
      who,
      [...new Set(its.map(({ settings }) => settings.baseUrl))].sort(),
    ]),
  );
  return results.map((result) => {
    const all = addresses.get(whose(result)) ?? [];
    return all.length > 1 ? { ...result, settings: { ...result.settings, baseUrl: all } } : result;
  });
}

/**
 * A label is always shown, as in "vllm/m (step-500)". Where one agent played under several
 * settings, its name gains those that differ, as in "codex (effort=high)". They are then never
 * pooled, and can be compared.
 */
export function distinguished<T extends Played>(given: readonly T[]): T[] {
  const results = given.map((result) => {
    const { label } = result.settings;
    return label ? { ...result, agent: `${result.agent} (${label})` } : result;
  });
  const differing = new Map(
    [...groupBy(results, ({ agent }) => agent)].map(([agent, its]) => [agent, varyingIn(its)]),
  );
  return results.map((result) => {
    const marks = (differing.get(result.agent) ?? []).map(
      (name) => `${name}=${briefly(result.settings[name])}`,
    );
    return marks.length > 0
      ? { ...result, agent: `${result.agent} (${marks.join(", ")})` }
      : result;
  });
}

function varyingIn(results: readonly Played[]): string[] {
  const kinds = [...groupBy(results, (it) => JSON.stringify([it.task, it.settings])).values()].map(
    ([first]) => first as Played,
  );
  const names = new Set(kinds.flatMap(({ settings }) => Object.keys(settings)));
  return [...names].filter((name) => {
    // A setting of one task, such as its data, says nothing about the others.
    const tasks = new Set(kinds.filter((it) => name in it.settings).map(({ task }) => task));
    const relevant = kinds.filter(({ task }) => tasks.has(task));
    return new Set(relevant.map(({ settings }) => briefly(settings[name]))).size > 1;
  });
}

function briefly(setting: unknown): string {
  const text = typeof setting === "string" ? setting : JSON.stringify(setting ?? null);
  return text === "null" ? "unset" : text.length > 40 ? `#${sha256(text).slice(0, 8)}` : text;
}
