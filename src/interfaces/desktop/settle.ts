// Knows when a desktop has finished reacting. No application says so, so this watches them all.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { clamp } from "../../engine/lists.ts";

const POLL_MS = 20;
/** Applications put work off with timers. The more they have had to do, the longer they may pause. */
const QUIET_MS = { least: 100, most: 600 };
const PATIENCE_MS = 30_000;
/** A picture counts as shown once it is asked for, and a busy machine can take long to draw it. */
const PATIENCE_FOR_SITES_MS = 180_000;

export interface Activity {
  /** The first process of each sandbox. */
  readonly pids: readonly number[];
  isAwaitingSite(): boolean;
  hasDrawn(): Promise<boolean>;
}

/** Resolves once nothing is drawn, loading or computing. `isPatient` allows for the longest pause. */
export async function settle(activity: Activity, isPatient = false): Promise<void> {
  const start = performance.now();
  let quietMs = 0;
  for (let busyMs = 0; ; await sleep(POLL_MS)) {
    const isAwaitingSite = activity.isAwaitingSite();
    const isBusy = (await activity.hasDrawn()) || isAwaitingSite || activity.pids.some(isWorking);
    // Counted in looks and not by the clock, since we may be kept waiting ourselves.
    quietMs = isBusy ? 0 : quietMs + POLL_MS;
    if (isBusy) busyMs = performance.now() - start;
    const { least, most } = QUIET_MS;
    if (quietMs >= (isPatient ? most : clamp(busyMs / 4, least, most))) return;
    if (busyMs > (isAwaitingSite ? PATIENCE_FOR_SITES_MS : PATIENCE_MS)) return;
  }
}

/**
 * Whether any thread of a process, or of one below it, has work to do. One that waits for a core
 * or for the disk counts, so the answer holds on a busy machine.
 */
function isWorking(pid: number | string): boolean {
  try {
    const threads = readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}`);
    return (
      threads.some((thread) => /\) [RD] /.test(readFileSync(`${thread}/stat`, "utf8"))) ||
      threads.some((thread) =>
        readFileSync(`${thread}/children`, "utf8").match(/\d+/g)?.some(isWorking),
      )
    );
  } catch {
    // A thread has just ended, which is work too, or else the whole process has.
    return existsSync(`/proc/${pid}`);
  }
}
