import { randomBytes } from "node:crypto";
import { UsageError } from "../engine/errors.ts";
import { range } from "../engine/lists.ts";
import { type Manifest, readManifest } from "../records/manifest.ts";
import { RunFolder } from "../records/run-folder.ts";
import { MAX_SEEDS, parseSeeds } from "./seeds.ts";

/** What `run --seeds` may say, beyond a list. */
export type SeedSource =
  { readonly listed: readonly string[] } | { readonly fresh: number } | { readonly from: string };

export function parseSeedSource(text: string): SeedSource {
  const [, kind, rest = ""] = text.trim().match(/^(fresh|from):(.*)$/s) ?? [];
  if (kind === "from") return { from: rest };
  if (kind === "fresh") {
    if (/^[1-9]\d*$/.test(rest) && Number(rest) <= MAX_SEEDS) return { fresh: Number(rest) };
    throw new UsageError(`fresh:N takes a whole number from 1 to ${MAX_SEEDS}.`);
  }
  const listed = parseSeeds(text);
  if (listed.some((seed) => /^(fresh|from):/.test(seed)))
    throw new UsageError(
      "fresh:N and from:DIR stand alone, and cannot be part of a list of seeds.",
    );
  return { listed };
}

/** The seeds to play, and the run's manifest with them saved. Fresh ones are drawn only once. */
export function resolveSeeds(
  source: SeedSource,
  manifest: Manifest,
): { seeds: readonly string[]; manifest: Manifest } {
  const freshSeeds = [...manifest.freshSeeds];
  let seeds: readonly string[];
  if ("fresh" in source) {
    for (const _ of range(Math.max(source.fresh - freshSeeds.length, 0)))
      freshSeeds.push(randomBytes(16).toString("hex"));
    seeds = freshSeeds.slice(0, source.fresh);
  } else seeds = "from" in source ? seedsOfRun(source.from) : source.listed;
  const all = [...new Set([...manifest.seeds, ...seeds])];
  return { seeds, manifest: { ...manifest, seeds: all, freshSeeds } };
}

function seedsOfRun(path: string): string[] {
  const folder = RunFolder.open(path);
  const { seeds: saved } = readManifest(path);
  const seeds = saved.length > 0 ? saved : [...new Set(folder.results().map(({ seed }) => seed))];
  if (seeds.length === 0) throw new UsageError(`The run in ${path} has no seeds.`);
  return seeds;
}
