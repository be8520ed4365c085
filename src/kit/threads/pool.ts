import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { builtPath } from "../web/assets.ts";
import type { Job, Outcome } from "./worker.ts";

/** Threads that start as they are needed. Only one with a job keeps the process alive. */
export class ThreadPool {
  private readonly idle: Worker[] = [];
  private readonly waiting: (() => void)[] = [];
  private busy = 0;

  constructor(private readonly size: number) {}

  /** Calls an export of a built module. A job that is aborted before its turn is never done. */
  async run<Work extends (...args: never) => unknown>(
    job: Job<Parameters<Work>>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Work>>> {
    if (this.busy < this.size) this.busy++;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    try {
      signal?.throwIfAborted();
      const worker = this.idle.pop() ?? this.start();
      worker.ref();
      worker.postMessage(job);
      // If the worker dies, this throws, and it is not put back.
      const [outcome] = (await once(worker, "message")) as [Outcome];
      worker.unref();
      this.idle.push(worker);
      if ("thrown" in outcome) throw outcome.thrown;
      return outcome.value as Awaited<ReturnType<Work>>;
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.busy--;
    }
  }

  private start(): Worker {
    const worker = new Worker(builtPath("kit", "threads", "worker.js"), { execArgv: [] });
    worker.on("error", () => {});
    return worker.once("exit", () => {
      const at = this.idle.indexOf(worker);
      if (at >= 0) this.idle.splice(at, 1);
      else if (worker.listenerCount("message") > 0)
        worker.emit("error", new Error("A helper thread exited in the middle of a job"));
    });
  }
}
