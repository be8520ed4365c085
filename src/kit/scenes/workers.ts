import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { builtPath } from "../web/assets.ts";
import type { Job, Jobs } from "./renderer/worker.ts";
import type { Scene, Size } from "./scene.ts";

/** Workers always run the built renderer, since Node cannot load the source. */
export const RENDERER_FOLDER = builtPath("kit", "scenes", "renderer");
const MOST_WORKERS = Math.min(8, availableParallelism());

const idle: Worker[] = [];
const waiting: (() => void)[] = [];
let busy = 0;

/** Runs a job off the main thread. Only a worker with a job keeps the process alive. */
export async function inWorker<Name extends keyof Jobs>(
  name: Name,
  scene: Scene,
  size: Size,
): Promise<ReturnType<Jobs[Name]>> {
  if (busy < MOST_WORKERS) busy++;
  else await new Promise<void>((resolve) => waiting.push(resolve));
  try {
    const worker =
      idle.pop() ??
      new Worker(builtPath("kit", "scenes", "renderer", "worker.js"), { execArgv: [] });
    worker.ref();
    worker.postMessage({ name, scene, size } satisfies Job);
    // A worker that throws has ended, so it is not put back.
    const [result] = await once(worker, "message");
    worker.unref();
    idle.push(worker);
    return result;
  } finally {
    const next = waiting.shift();
    if (next) next();
    else busy--;
  }
}
