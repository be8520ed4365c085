// What each of a run's worker threads starts with.
import { workerData } from "node:worker_threads";
import { RunFolder } from "../../records/run-folder.ts";
import type { Cast, Job } from "../../runs/plan.ts";
import { playJob } from "../../runs/play.ts";
import { serveJobs } from "../../runs/threads.ts";
import { castOf, type Setup } from "./setup.ts";

const { setup, out } = workerData as { setup: Setup; out: string };
const folder = RunFolder.open(out);
let cast: Promise<Cast> | undefined;

serveJobs(async (job: Job) => {
  cast ??= castOf(setup);
  return playJob(job, await cast, folder);
});
