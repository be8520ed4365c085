import { realpathSync } from "node:fs";
import { sum } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import { type Manifest, readManifest } from "../../records/manifest.ts";
import { RunFolder } from "../../records/run-folder.ts";

export interface Runs {
  readonly results: readonly Result[];
  readonly manifests: readonly Manifest[];
  readonly unfinished: number;
}

/** The latest grades in some run folders. A folder that is named twice counts once. */
export function readRuns(paths: readonly string[]): Runs {
  const distinct = new Set(paths.map((path) => realpathSync(RunFolder.open(path).path)));
  const folders = [...distinct].map(RunFolder.open);
  const results = folders.flatMap((folder) => folder.results());
  return {
    results,
    manifests: folders.map(({ path }) => readManifest(path)),
    unfinished: sum(folders.map((folder) => folder.ids().length)) - results.length,
  };
}
