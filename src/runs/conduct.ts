import { errorMarks } from "../attempt/result.ts";
import { messageOf, UsageError } from "../engine/errors.ts";
import { FORMAT, type Result } from "../records/format.ts";
import { redacted } from "../records/recorder.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { dealer, type Executor, type Lane, type Played } from "./executor.ts";
import { type Cast, type Job, partsOf } from "./plan.ts";

/** An agent that fails this often in a row has an outage or a broken set-up. */
const MAX_ERRORS_IN_A_ROW = 10;

export interface Venue {
  readonly cast: Cast;
  readonly folder: RunFolder;
  readonly executor: Executor;
  /** Abandons the attempts in play. */
  readonly signal?: AbortSignal;
  onStart?(job: Job): void;
  /** A skipped job has no result. */
  onEnd?(job: Job, played: Played): void;
  /** No more attempts will begin. Those in play are paid for, so they are left to finish. */
  onHalt?(cause: Error): void;
}

/** Plays the jobs, then closes the executor. Returns why it stopped early, if it did. */
export async function conduct(jobs: readonly Job[], venue: Venue): Promise<Error | undefined> {
  const { executor, signal } = venue;
  const errorsInARow = new Map<string, number>();
  const hand = dealer(jobs);
  let halted: Error | undefined;
  let isClosed = false;

  function haltAfter(job: Job, { result, halt }: Played): Error | undefined {
    if (halt !== undefined) return new UsageError(halt);
    // A scripted agent's errors cost nothing, and a sweep should find them all.
    if (!result || !partsOf(job, venue.cast).agent.allowance) return undefined;
    const { agent } = job;
    const errors = result.status === "error" ? (errorsInARow.get(agent) ?? 0) + 1 : 0;
    errorsInARow.set(agent, errors);
    if (errors < MAX_ERRORS_IN_A_ROW) return undefined;
    return new Error(`${errors} attempts in a row by ${agent} ended in an error: ${result.error}`);
  }

  async function work(lane: Lane): Promise<void> {
    for (const job of hand()) {
      if (halted || isClosed) return;
      venue.onStart?.(job);
      const played: Played = await lane(job).catch((error: unknown) =>
        isClosed ? {} : { result: recordFailure(job, messageOf(error), venue) },
      );
      if (isClosed) return;
      venue.onEnd?.(job, played);
      const cause = haltAfter(job, played);
      if (cause && !halted) {
        halted = cause;
        venue.onHalt?.(cause);
      }
    }
  }

  const abandoned = new Promise((resolve) => signal?.addEventListener("abort", resolve));
  try {
    await Promise.race([Promise.all(executor.lanes.map(work)), abandoned]);
  } finally {
    isClosed = true;
    await executor.close();
  }
  return halted;
}

/** For an attempt that could not record its own failure, as when its world would not generate. */
function recordFailure(job: Job, error: string, { cast, folder }: Venue): Result {
  const { task, agent, settings } = partsOf(job, cast);
  const redact = agent.redact ?? String;
  const identity = redacted({ ...job, revision: task.revision, worldHash: "", settings }, redact);
  const marks = errorMarks(redact(error));
  const result = { ...identity, endedBy: "error", steps: 0, seconds: 0, ...marks };
  try {
    const recorder = folder.recorder(job.id);
    const opening = { startedAt: new Date().toISOString(), instruction: "", tools: [] };
    recorder.append({ type: "start", format: FORMAT, ...identity, ...opening });
    recorder.append({ type: "end", result });
  } catch {
    // The disk itself may be the fault. The result still tells of it.
  }
  return result;
}
