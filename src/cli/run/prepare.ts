import { isDeepStrictEqual } from "node:util";
import { catalog } from "../../catalog.ts";
import { UsageError } from "../../engine/errors.ts";
import { type Manifest, readManifest } from "../../records/manifest.ts";
import { type Cast, type Job, jobsOf } from "../../runs/plan.ts";
import { presetOf } from "../../runs/presets.ts";
import { resolveSeeds } from "../../runs/run-seeds.ts";
import { withoutVision } from "../select.ts";
import type { RunFlags } from "./flags.ts";

/** The jobs that the flags ask for, and the folder's manifest as it will be. It writes nothing. */
export function prepare(cast: Cast, flags: RunFlags): { jobs: Job[]; manifest: Manifest } {
  if (flags.price && cast.agents.filter(({ allowance }) => allowance).length > 1)
    throw new UsageError("--price is one model's. Run the agents in turn, with the same --out.");
  const stored = readManifest(flags.out);
  const preset = flags.preset ? presetOf(flags.preset, catalog) : undefined;
  if (preset && stored.preset && !isDeepStrictEqual(preset, stored.preset)) {
    const { name } = stored.preset;
    const held = name === preset.name ? "another version of the preset" : `the ${name} preset`;
    throw new UsageError(`${flags.out} holds ${held}. Use another --out.`);
  }
  const { seeds, manifest } = resolveSeeds(preset ? { listed: preset.seeds } : flags.seeds, stored);
  const jobs = jobsOf({
    ...cast,
    tasks: flags.textOnly ? withoutVision(cast.tasks) : cast.tasks,
    seeds,
    repeats: preset?.repeats ?? flags.repeats,
    prompts: preset ? [preset.prompt] : (flags.prompt ?? ["request"]),
    interface: flags.textOnly || flags.compact ? "text" : flags.interface,
  });
  return { jobs, manifest: { ...manifest, preset: preset ?? stored.preset } };
}
