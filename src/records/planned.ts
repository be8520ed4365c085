// The ids of the attempts that a run was asked for, so that a report can tell how much is missing.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readManifest } from "./manifest.ts";
import type { RunFolder } from "./run-folder.ts";
import { writeWhole } from "./writing.ts";

const FILE = "planned.txt";

function readPlanned({ path }: RunFolder): string[] | undefined {
  const file = join(path, FILE);
  return existsSync(file) ? (readFileSync(file, "utf8").match(/\S+/g) ?? []) : undefined;
}

/** A script is `skipped` on a variant that it does not apply to, and no record is then due. */
export function notePlanned(
  folder: RunFolder,
  { added = [], skipped = [] }: Partial<Record<"added" | "skipped", readonly string[]>>,
): void {
  const ids = new Set([...(readPlanned(folder) ?? []), ...added]);
  for (const id of skipped) ids.delete(id);
  writeWhole(join(folder.path, FILE), [...ids].map((id) => `${id}\n`).join(""));
}

/** How many attempts the folder will hold once it is complete. */
export function countPlanned(folder: RunFolder): number {
  const [planned, ids] = [readPlanned(folder), folder.ids()];
  if (planned) return new Set([...planned, ...ids]).size;
  // A run of release 0.1 has only a count, which takes in any attempts that a script skipped.
  const asked = readManifest(folder.path).launches.at(-1)?.planned ?? 0;
  if (asked <= ids.length) return ids.length;
  const results = folder.results(() => {});
  const maySkip = results.some(({ settings }) => !("maxMinutes" in settings));
  return maySkip && results.length === ids.length ? ids.length : asked;
}
