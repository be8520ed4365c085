// What each thread of a pool runs.
import { getPriority, setPriority } from "node:os";
import { parentPort } from "node:worker_threads";
import { isServing } from "./serving.ts";

const NICENESS = 5;

export interface Job<Args = unknown[]> {
  /** A file URL. */
  readonly module: string;
  readonly name: string;
  readonly args: Args;
}

export type Outcome = { readonly value: unknown } | { readonly thrown: unknown };

// A step then gets a core ahead of this work. Only on Linux is a priority the thread's own.
if (isServing() && process.platform === "linux") setPriority(Math.max(getPriority(), NICENESS));

parentPort?.on("message", async ({ module, name, args }: Job) => {
  try {
    const value = await (await import(module))[name](...args);
    parentPort?.postMessage({ value } satisfies Outcome);
  } catch (thrown) {
    parentPort?.postMessage({ thrown } satisfies Outcome);
  }
});
