import { Attempt } from "../attempt/attempt.ts";
import { range } from "../engine/lists.ts";
import { variantOf } from "../engine/variant.ts";
import type { Result } from "../records/format.ts";
import type { RunFolder } from "../records/run-folder.ts";
import type { Job } from "./plan.ts";

export interface Execution {
  readonly folder: RunFolder;
  readonly concurrency: number;
  readonly maxSteps: number;
  onProgress(done: number, total: number): void;
}

/** Does each job that the folder holds no grade for. Results come in the jobs' order. */
export async function execute(jobs: readonly Job[], execution: Execution): Promise<Result[]> {
  const results: (Result | undefined)[] = [];
  const waiting = jobs.entries();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const [index, job] of waiting) {
      const stored = execution.folder.read(job.id)?.result;
      results[index] = stored?.status === "graded" ? stored : await attemptJob(job, execution);
      execution.onProgress(++done, jobs.length);
    }
  };
  await Promise.all(range(execution.concurrency).map(work));
  return results.filter((result) => result !== undefined);
}

async function attemptJob(job: Job, { folder, maxSteps }: Execution): Promise<Result | undefined> {
  const { task, seed, agent, ...rest } = job;
  const variant = variantOf(task, seed);
  if (!agent.appliesTo(variant)) return undefined;
  const attempt = await Attempt.start(variant, { ...rest, agent: agent.name, folder, maxSteps });
  await agent.play(attempt).catch((error: unknown) => attempt.fail(error));
  return attempt.grade();
}
