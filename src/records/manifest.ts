import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { describeIssues, messageOf, UsageError } from "../engine/errors.ts";
import { interfaceNames, prompts } from "../engine/task.ts";
import { writeWhole } from "./writing.ts";

/** A preset as it stood when the run began, so that its headline needs no catalog. */
const presetSchema = z.object({
  name: z.string(),
  tasks: z.array(z.object({ id: z.string(), interface: z.enum(interfaceNames) })),
  seeds: z.array(z.string()),
  repeats: z.int(),
  prompt: z.enum(prompts),
});

export type Preset = z.infer<typeof presetSchema>;

/** One use of `errandry run` on the folder. */
const launchSchema = z.object({
  startedAt: z.string(),
  /** Attempts asked for, and how many of them were already graded. */
  planned: z.int(),
  kept: z.int(),
  /** Attempts that it began again, because an earlier try was cut off or ended in an error. */
  redone: z.array(z.object({ id: z.string(), was: z.enum(["unfinished", "error"]) })),
});

export type Launch = z.infer<typeof launchSchema>;

const manifestSchema = z.object({
  /** Every seed asked for, and those of them that `fresh:N` drew. */
  seeds: z.array(z.string()).default([]),
  freshSeeds: z.array(z.string()).default([]),
  preset: presetSchema.optional(),
  launches: z.array(launchSchema).default([]),
});

/** What a run knows beyond its records. A folder that `serve` or `mcp` wrote has an empty one. */
export type Manifest = z.infer<typeof manifestSchema>;

const FILE = "run.json";

export function readManifest(folder: string): Manifest {
  const path = join(folder, FILE);
  try {
    // Trimming also drops a byte order mark.
    return manifestSchema.parse(
      existsSync(path) ? JSON.parse(readFileSync(path, "utf8").trim()) : {},
    );
  } catch (error) {
    const why = error instanceof z.ZodError ? describeIssues(error) : messageOf(error);
    throw new UsageError(`${path} is damaged: ${why}`, "damaged_record");
  }
}

export function writeManifest(folder: string, manifest: Manifest): void {
  writeWhole(join(folder, FILE), `${JSON.stringify(manifest, null, 2)}\n`);
}
