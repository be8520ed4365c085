import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, Worker } from "node:worker_threads";
import { describeFault } from "../attempt/fault.ts";
import { messageOf, must, UsageError } from "../engine/errors.ts";
import { range } from "../engine/lists.ts";
import type { Executor, Played } from "./executor.ts";
import type { Job } from "./plan.ts";

/** A thread that is deep in a computation gets this long to notice that it should exit. */
const EXIT_MS = 3_000;

type Message<Order> = { readonly id: number; readonly order: Order } | "exit";
type Reply<Outcome> = { readonly id: number; readonly played?: Outcome; readonly failure?: string };
type Halting = Pick<Played, "halt">;

export interface ThreadOptions {
  /** A module that calls `serveJobs`. It finds `data` in `workerData`. */
  readonly entry: URL;
  readonly data: unknown;
  readonly threads: number;
  readonly concurrency: number;
}

/** Plays attempts on worker threads, which leaves the main one free for progress and signals. */
export function threadExecutor({ entry, data, threads, concurrency }: ThreadOptions): Executor {
  const pool = range(threads).map(() => new Thread<Job, Played>(entry, data));
  return {
    lanes: range(concurrency).map((lane) => must(pool[lane % threads], "a thread").play),
    async close() {
      await Promise.all(pool.map((thread) => thread.close()));
    },
  };
}

/** The other end, within a thread. */
export function serveJobs<Order>(play: (order: Order) => Promise<Halting>): void {
  const port = must(parentPort, "a parent thread");
  port.on("message", async (message: Message<Order>) => {
    // This ends only the thread, and runs the handlers that stop its Chromium and its programs.
    if (message === "exit") process.exit();
    const outcome = await play(message.order).then(
      (played) => ({ played }),
      (error: unknown) =>
        error instanceof UsageError
          ? { played: { halt: error.message } }
          : { failure: describeFault(error) },
    );
    port.postMessage({ id: message.id, ...outcome } satisfies Reply<Halting>);
  });
}

/** Starts with its first job. If it dies, it fails the jobs that it held and starts again. */
export class Thread<Order, Outcome extends Halting> {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (reply: Reply<Outcome>) => void>();
  private sent = 0;

  constructor(
    private readonly entry: URL,
    private readonly data?: unknown,
  ) {}

  get load(): number {
    return this.waiting.size;
  }

  readonly play = async (order: Order): Promise<Outcome> => {
    const id = this.sent++;
    const { played, failure } = await new Promise<Reply<Outcome>>((resolve) => {
      this.waiting.set(id, resolve);
      this.worker ??= this.start();
      this.worker.postMessage({ id, order } satisfies Message<Order>);
    });
    this.waiting.delete(id);
    if (!played) throw new Error(failure);
    return played;
  };

  async close(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    const exited = new Promise((resolve) => worker.once("exit", resolve));
    worker.postMessage("exit" satisfies Message<Order>);
    await Promise.race([exited, sleep(EXIT_MS, undefined, { ref: false })]);
    await worker.terminate();
  }

  private start(): Worker {
    let cause = "it exited";
    return new Worker(this.entry, { workerData: this.data })
      .on("message", (reply: Reply<Outcome>) => this.waiting.get(reply.id)?.(reply))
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
