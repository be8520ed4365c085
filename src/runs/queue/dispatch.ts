// The run's side of the queue. Only it writes to the run's folder, so each result lands once.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { z } from "zod";
import type { Agent } from "../../agents/agent.ts";
import { VERSION } from "../../attempt/version.ts";
import { UsageError } from "../../engine/errors.ts";
import { range } from "../../engine/lists.ts";
import type { RunFolder } from "../../records/run-folder.ts";
import type { Executor, Lane } from "../executor.ts";
import { type Cast, partsOf } from "../plan.ts";
import {
  claimKey,
  connect,
  deliveryKey,
  deliverySchema,
  LEFTOVER_SECONDS,
  type Order,
  PRESENCE,
  QUEUE_NAME,
  type Wish,
} from "./orders.ts";

const [FIRST_WAIT_MS, LONGEST_WAIT_MS] = [20, 1_000];
const ROLL_CALL_MS = 3_000;
/** Long enough for a second worker that took the job to see that it is done. */
const RECEIPT_SECONDS = 300;

export class Dispatch {
  private readonly queue: Queue<Order>;
  private readonly sent = new Set<string>();
  private readonly said = new Set<string>();
  private readonly rollCalls: NodeJS.Timeout;
  private isClosed = false;

  private constructor(
    private readonly redis: Redis,
    private readonly wish: Wish,
    private readonly say: (news: string) => void,
  ) {
    this.queue = new Queue(QUEUE_NAME, { connection: redis });
    this.queue.on("error", () => {});
    this.rollCalls = setInterval(() => this.callRoll().catch(() => {}), ROLL_CALL_MS);
  }

  static async open(url: string, wish: Wish, say: (news: string) => void): Promise<Dispatch> {
    const dispatch = new Dispatch(await connect(url), wish, say);
    await dispatch.callRoll();
    return dispatch;
  }

  /** A worker has the keys and the programs, so it is asked what the agents are. */
  async agents(): Promise<Agent[]> {
    const { halt, agents } = await this.send({ wish: this.wish });
    if (halt) throw new UsageError(halt);
    return agents.map(({ isScripted, ...agent }) => ({
      ...agent,
      allowance: isScripted ? undefined : this.wish.agentOptions,
      probe: isScripted ? undefined : (needs) => this.probe({ agent: agent.name, needs }),
      play: () => Promise.reject(new Error(`${agent.name} plays only on workers`)),
    }));
  }

  executor(cast: Cast, folder: RunFolder, concurrency: number): Executor {
    const lane: Lane = async (job) => {
      const { task, settings } = partsOf(job, cast);
      const { halt, lines, pictures } = await this.send({
        wish: this.wish,
        play: { job, revision: task.revision, settings },
      });
      if (lines.length === 0 || this.isClosed) return { halt };
      const recorder = folder.recorder(job.id);
      for (const { base64, mimeType } of pictures)
        recorder.savePicture(Buffer.from(base64, "base64"), mimeType);
      for (const line of lines) recorder.append(line);
      return { halt, result: lines.find((line) => line.type === "end")?.result };
    };
    return { lanes: range(concurrency).map(() => lane), close: () => this.close() };
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearInterval(this.rollCalls);
    const withdrawn = Promise.allSettled([...this.sent].map((id) => this.queue.remove(id)));
    await Promise.race([withdrawn, sleep(2_000, undefined, { ref: false })]);
    this.redis.disconnect();
  }

  private async probe(probe: Order["probe"]): Promise<string[]> {
    const { halt, warnings } = await this.send({ wish: this.wish, probe });
    if (halt) throw new UsageError(halt);
    return warnings;
  }

  /** It asks rather than listens: an event can be missed, and a restarted Redis may forget the job. */
  private async send(order: Order): Promise<z.infer<typeof deliverySchema>> {
    const jobId = randomUUID();
    this.sent.add(jobId);
    for (let wait = FIRST_WAIT_MS; !this.isClosed; wait = Math.min(wait * 1.3, LONGEST_WAIT_MS)) {
      // In this order: a job and its claim go only after its delivery has come.
      const job = await this.queue.getJob(jobId);
      const hasFailed = job?.finishedOn && !(await this.redis.exists(claimKey(jobId)));
      const delivery = await this.redis.get(deliveryKey(jobId));
      if (delivery) {
        await this.redis.set(deliveryKey(jobId), "", "EX", RECEIPT_SECONDS);
        await this.withdraw(jobId);
        return deliverySchema.parse(JSON.parse(delivery));
      }
      if (!job)
        await this.queue.add("order", order, {
          jobId,
          removeOnComplete: true,
          removeOnFail: { age: LEFTOVER_SECONDS },
        });
      if (hasFailed) {
        await this.withdraw(jobId);
        throw new Error(job.failedReason);
      }
      await sleep(wait);
    }
    throw new Error("The run was stopped");
  }

  private async withdraw(jobId: string): Promise<void> {
    this.sent.delete(jobId);
    await this.queue.remove(jobId);
  }

  private async callRoll(): Promise<void> {
    const keys = await this.redis.keys(`${PRESENCE}*`);
    const versions = keys.length > 0 ? await this.redis.mget(keys) : [];
    const refusals = keys.flatMap((key, at) =>
      versions[at] && versions[at] !== VERSION
        ? `Refused worker ${key.slice(PRESENCE.length)}: it runs Errandry ${versions[at]}, and this run ${VERSION}.`
        : [],
    );
    for (const news of [
      ...refusals,
      ...(versions.includes(VERSION)
        ? []
        : ["Waiting for a worker. Start one with: errandry worker --queue URL"]),
    ]) {
      if (!this.said.has(news)) this.say(news);
      this.said.add(news);
    }
  }
}
