import { availableParallelism } from "node:os";
import { hasScreen } from "../../engine/task.ts";
import type { Result } from "../../records/format.ts";
import { type Launch, type Manifest, writeManifest } from "../../records/manifest.ts";
import { notePlanned } from "../../records/planned.ts";
import type { RunFolder } from "../../records/run-folder.ts";
import { conduct } from "../../runs/conduct.ts";
import type { Executor } from "../../runs/executor.ts";
import type { Cast, Job } from "../../runs/plan.ts";
import type { Dispatch } from "../../runs/queue/dispatch.ts";
import { movesSince, standingOf } from "../../runs/resume.ts";
import { threadExecutor } from "../../runs/threads.ts";
import { interrupted, note, noteDamage } from "../output.ts";
import { probeAgents } from "./probes.ts";
import { Progress } from "./progress.ts";
import type { Setup } from "./setup.ts";

/** Each thread that plays on a screen starts a Chromium of its own. */
const MAX_SCREEN_THREADS = 4;

export interface Launching {
  readonly setup: Setup;
  readonly cast: Cast;
  readonly jobs: readonly Job[];
  readonly manifest: Manifest;
  readonly folder: RunFolder;
  readonly concurrency: number;
  readonly probes: boolean;
  /** Present if the attempts are played on workers. */
  readonly dispatch?: Dispatch;
}

export interface Landing {
  /** In the jobs' order. */
  readonly attempts: readonly Result[];
  /** The jobs, less any that a script did not apply to. */
  readonly planned: number;
  readonly manifest: Manifest;
  readonly halt?: Error;
  readonly wasInterrupted: boolean;
}

/** Plays whatever the folder lacks. The caller holds the folder's lock. */
export async function launch(launching: Launching): Promise<Landing> {
  const { cast, jobs, folder } = launching;
  const { kept, waiting, tried, damaged } = standingOf(jobs, cast, folder);
  damaged.forEach(noteDamage);
  const results = new Map(kept);
  const inOrder = (): Result[] => jobs.flatMap(({ id }) => results.get(id) ?? []);
  const failed = launching.probes ? await probeAgents(waiting, cast) : undefined;
  if (failed) {
    note(`error: ${failed.message}`);
    const { manifest } = launching;
    return {
      attempts: inOrder(),
      planned: jobs.length,
      manifest,
      halt: failed,
      wasInterrupted: false,
    };
  }
  const startedAt = new Date().toISOString();
  const entry: Launch = { startedAt, planned: jobs.length, kept: kept.size, redone: [] };
  const manifest = { ...launching.manifest, launches: [...launching.manifest.launches, entry] };
  writeManifest(folder.path, manifest);
  notePlanned(folder, { added: jobs.map(({ id }) => id) });
  const solved = [...kept.values()].filter((result) => result.solved).length;
  if (kept.size > 0)
    note(`Resuming ${folder.path}: ${kept.size} of ${jobs.length} are graded, ${solved} solved.`);
  for (const move of movesSince(kept.values(), cast)) note(move);

  const skipped: string[] = [];
  const progress = new Progress([...kept.values()], waiting.length);
  const interruption = new AbortController();
  interrupted().then(() => interruption.abort());
  const halt = await conduct(waiting, {
    cast,
    folder,
    executor: executorFor(waiting, launching),
    signal: interruption.signal,
    onStart({ id }) {
      progress.started();
      const was = tried.get(id);
      if (!was) return;
      entry.redone.push({ id, was });
      writeManifest(folder.path, manifest);
    },
    onEnd({ id }, { result, halt }) {
      progress.ended(result);
      if (result) results.set(id, result);
      else if (halt === undefined) skipped.push(id);
    },
    onHalt: ({ message }) => progress.say(`error: ${message}`),
  }).finally(() => progress.stop());
  if (skipped.length > 0) notePlanned(folder, { skipped });
  const planned = jobs.length - skipped.length;
  return {
    attempts: inOrder(),
    planned,
    manifest,
    halt,
    wasInterrupted: interruption.signal.aborted,
  };
}

function executorFor(
  jobs: readonly Job[],
  { setup, cast, folder, concurrency, dispatch }: Launching,
): Executor {
  if (dispatch) return dispatch.executor(cast, folder, concurrency);
  const hasScreens = jobs.some((job) => hasScreen(job.interface));
  return threadExecutor({
    entry: new URL("./thread.js", import.meta.url),
    data: { setup, out: folder.path },
    threads: Math.min(
      availableParallelism(),
      concurrency,
      hasScreens ? MAX_SCREEN_THREADS : Infinity,
    ),
    concurrency,
  });
}
