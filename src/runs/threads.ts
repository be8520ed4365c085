import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import { messageOf, must, UsageError } from "../engine/errors.ts";
import { range } from "../engine/lists.ts";
import type { Executor, Lane, Played } from "./executor.ts";
import type { Job } from "./plan.ts";

/** A thread that is deep in a computation gets this long to notice that it should exit. */
const EXIT_MS = 3_000;

type Order = Job | "exit";
type Reply = { readonly id: string; readonly played?: Played; readonly failure?: string };

export interface ThreadOptions {
  /** A module that calls `serveJobs`. It finds `data` in `workerData`. */
  readonly entry: URL;
  readonly data: unknown;
  readonly threads: number;
  readonly concurrency: number;
}

/** Plays attempts on worker threads, which leaves the main one free for progress and signals. */
export function threadExecutor({ entry, data, threads, concurrency }: ThreadOptions): Executor {
  const pool = range(threads).map(() => new Thread(entry, data));
  return {
    lanes: range(concurrency).map((lane) => must(pool[lane % threads], "a thread").play),
    async close() {
      await Promise.all(pool.map((thread) => thread.close()));
    },
  };
}

/** The other end, within a thread. */
export function serveJobs(play: Lane): void {
  const port = must(parentPort, "a parent thread");
  port.on("message", async (order: Order) => {
    // This ends only the thread, and runs the handlers that stop its Chromium and its programs.
    if (order === "exit") process.exit();
    const outcome = await play(order).then(
      (played) => ({ played }),
      (error: unknown) =>
        error instanceof UsageError
          ? { played: { halt: error.message } }
          : { failure: messageOf(error) },
    );
    port.postMessage({ id: order.id, ...outcome } satisfies Reply);
  });
}

/** Starts with its first job. If it dies, it fails the jobs that it held and starts again. */
class Thread {
  private worker: Worker | undefined;
  private readonly waiting = new Map<string, (reply: Reply) => void>();

  constructor(
    private readonly entry: URL,
    private readonly data: unknown,
  ) {}

  readonly play: Lane = async (job) => {
    const { played, failure } = await new Promise<Reply>((resolve) => {
      this.waiting.set(job.id, resolve);
      this.worker ??= this.start();
      this.worker.postMessage(job satisfies Order);
    });
    this.waiting.delete(job.id);
    if (!played) throw new Error(failure);
    return played;
  };

  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    const exited = new Promise((resolve) => worker.once("exit", resolve));
    worker.postMessage("exit" satisfies Order);
    await Promise.race([exited, sleep(EXIT_MS, undefined, { ref: false })]);
    await worker.terminate();
  }

  private start(): Worker {
    let cause = "it exited";
    return new Worker(this.entry, { workerData: this.data })
      .on("message", (reply: Reply) => this.waiting.get(reply.id)?.(reply))
      .on("error", (error) => {
        cause = messageOf(error);
      })
      .on("exit", () => {
        this.worker = undefined;
        for (const [id, settle] of this.waiting)
          settle({ id, failure: `The thread that played it stopped: ${cause}` });
      });
  }
}
