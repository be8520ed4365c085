// A task with two branches may pay a guess half of the time, so it must show that it has two.
import { groupBy } from "../engine/lists.ts";
import type { Script } from "../engine/script.ts";
import type { Variant } from "../engine/variant.ts";
import { listed } from "../engine/words.ts";
import { type Trial, trial, undrawn } from "./trial.ts";

/** A fair coin lands further than this from even, in standard deviations, once in 370 tries. */
const SAMPLING_ALLOWANCE = 3;

export interface Branching {
  readonly branch: string | undefined;
  /** What the reference did: the commands it issued, where it sent forms, and what it answered. */
  readonly deeds: ReadonlySet<string>;
}

export async function trialWithDeeds(
  variant: Variant,
  script: Script,
): Promise<Trial & Pick<Branching, "deeds">> {
  const deeds = new Set<string>();
  const played = await trial(variant, script, {
    ...undrawn,
    onReply(_reply, _web, { method, url }) {
      if (method === "POST") deeds.add(`form to ${url.host}`);
    },
  });
  const logged = played.record.log.flatMap((entry) => {
    if (entry.type === "command") return [entry.name, ...leavesOf(entry.name, entry.args)];
    return entry.type === "answer" ? leavesOf("answer", entry.value) : [];
  });
  return { ...played, deeds: new Set([...deeds, ...logged]) };
}

function leavesOf(path: string, value: unknown): string[] {
  if (typeof value !== "object" || value === null) return [`${path} = ${value}`];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(`${path}.${key}`, inner));
}

/** How many seeds took each branch. Empty for a task that names none. */
export function branchCounts(seeds: readonly Branching[]): Record<string, number> {
  return Object.fromEntries(
    [...groupBy(seeds, ({ branch }) => branch)].flatMap(([branch, taking]) =>
      branch === undefined ? [] : [[branch, taking.length]],
    ),
  );
}

export function branchFaults(seeds: readonly Branching[]): string[] {
  const branches = groupBy(seeds, ({ branch }) => branch);
  const names = Object.keys(branchCounts(seeds)).map((name) => `"${name}"`);
  const [one, other] = branches.values();
  if (names.length === 0) return [];
  if (branches.has(undefined)) return ["the task names a branch on only some of its seeds"];
  if (!one || !other || names.length > 2)
    return [`a task that names its branches must have two, and this has ${names.length}`];
  if (Math.abs(one.length - other.length) > SAMPLING_ALLOWANCE * Math.sqrt(seeds.length))
    return [
      `the branches ${listed(names)} are not equally common: ${one.length} seeds against ${other.length}`,
    ];
  if (isMarked(one, other) || isMarked(other, one)) return [];
  return [
    `${listed(names)} are branches in name only: no command, form or answer of the reference belongs to just one`,
  ];
}

/** Whether some deed is done on all of these seeds, and on none of the others. */
function isMarked(these: readonly Branching[], others: readonly Branching[]): boolean {
  return [...(these[0]?.deeds ?? [])].some(
    (deed) =>
      these.every(({ deeds }) => deeds.has(deed)) && !others.some(({ deeds }) => deeds.has(deed)),
  );
}
