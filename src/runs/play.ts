import { Meter } from "../agents/meter.ts";
import { Attempt } from "../attempt/attempt.ts";
import { UsageError } from "../engine/errors.ts";
import { variantOf } from "../engine/variant.ts";
import { redacted } from "../records/recorder.ts";
import type { RunFolder } from "../records/run-folder.ts";
import type { Played } from "./executor.ts";
import { type Cast, type Job, partsOf } from "./plan.ts";

/** Plays a job in this thread. Every executor ends up here. */
export async function playJob(job: Job, cast: Cast, folder: RunFolder): Promise<Played> {
  const { task, agent } = partsOf(job, cast);
  const { redact, settings } = agent;
  const variant = variantOf(task, job.seed);
  if (agent.appliesTo?.(variant) === false) return {};
  const { maxSteps } = cast;
  const { textOnly, compact, coordinates } = agent.senses ?? {};
  const options = { ...job, maxSteps, settings, redact, folder, textOnly, compact, coordinates };
  const attempt = await Attempt.start(variant, options);
  const meter = new Meter(agent.allowance);
  let halt: string | undefined;
  const endedBy = await agent.play(attempt, meter).catch((error: unknown) => {
    if (error instanceof UsageError) halt = error.message;
    return attempt.fail(error);
  });
  const played = { result: await attempt.grade(meter.limitReached ?? endedBy, meter.stop()), halt };
  return redact ? redacted(played, redact) : played;
}
