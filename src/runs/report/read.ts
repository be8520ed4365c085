import { realpathSync } from "node:fs";
import { groupBy, sum } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import { type Manifest, readManifest } from "../../records/manifest.ts";
import { countPlanned } from "../../records/planned.ts";
import { RunFolder } from "../../records/run-folder.ts";

export interface Runs {
  readonly results: readonly Result[];
  readonly manifests: readonly Manifest[];
  readonly unfinished: number;
  /** Why each record that cannot be read was left out. */
  readonly damaged: readonly string[];
  readonly planned: number;
  /** The same results, by their folder's name. */
  readonly byFolder: ReadonlyMap<string, readonly Result[]>;
}

/** The latest grades in some run folders. A folder that is named twice counts once. */
export function readRuns(paths: readonly string[]): Runs {
  const names = new Map(paths.map((path) => [realpathSync(RunFolder.open(path).path), path]));
  const folders = [...names.keys()].map(RunFolder.open);
  const damaged: string[] = [];
  const byFolder = new Map(
    folders.map((folder) => {
      const name = names.get(folder.path) ?? folder.path;
      return [name, folder.results((why) => damaged.push(why.replace(folder.path, name)))];
    }),
  );
  const results = [...byFolder.values()].flat();
  return {
    results,
    byFolder,
    damaged,
    planned: sum(folders.map(countPlanned)),
    manifests: folders.map(({ path }) => readManifest(path)),
    unfinished: sum(folders.map((folder) => folder.ids().length)) - results.length - damaged.length,
  };
}

/**
 * The tasks that a run played at one revision, and whose grades are now at several: `grade` keeps
 * the old one wherever a seed's world has changed.
 */
export function partlyRegraded(path: string, results: readonly Result[]): string[] {
  const folder = RunFolder.open(path);
  return [...groupBy(results, ({ task }) => task)]
    .filter(([, its]) => new Set(its.map(({ revision }) => revision)).size > 1)
    .filter(([, its]) => new Set(its.map(({ id }) => folder.read(id)?.revision)).size === 1)
    .map(([task]) => task);
}
