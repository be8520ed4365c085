import { UsageError } from "../../engine/errors.ts";
import { type Cast, type Job, needsOf } from "../../runs/plan.ts";
import { note } from "../output.ts";

/** Probes each model that has attempts to play. Returns the fault that stops the run, if any. */
export async function probeAgents(jobs: readonly Job[], cast: Cast): Promise<Error | undefined> {
  const probes = cast.agents.map(async (agent) => {
    const its = jobs.filter((job) => job.agent === agent.name);
    const warnings = its.length > 0 ? await agent.probe?.(needsOf(its, cast)) : [];
    for (const warning of warnings ?? []) note(`warning: ${warning}`);
  });
  try {
    await Promise.all(probes);
    return undefined;
  } catch (error) {
    if (error instanceof UsageError) return error;
    throw error;
  }
}
