// A worker's side of the queue.
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "bullmq";
import type { Redis } from "ioredis";
import { VERSION } from "../../attempt/version.ts";
import {
  claimKey,
  connect,
  type Delivery,
  deliveryKey,
  LEFTOVER_SECONDS,
  type Order,
  orderSchema,
  PRESENCE,
  QUEUE_NAME,
} from "./orders.ts";

/** A worker that is silent for this long loses its jobs' locks. */
const LOCK_MS = 15_000;
const HEARTBEAT_MS = 2_000;
/** Counted in answers from Redis and not in time, since a pause in Redis silences every worker. */
const MISSED_BEATS = 3;

export interface Shift {
  readonly url: string;
  readonly name: string;
  readonly concurrency: number;
  fulfil(order: Order): Promise<Delivery>;
}

/** Takes orders until the function that it returns is called. Attempts in play then go to other workers. */
export async function startWork({
  url,
  name,
  concurrency,
  fulfil,
}: Shift): Promise<() => Promise<void>> {
  const redis = await connect(url);
  const playing = new Set<string>();
  const announce = (): Promise<unknown> =>
    Promise.allSettled([
      redis.set(`${PRESENCE}${name}`, VERSION, "PX", LOCK_MS),
      ...[...playing].map((id) => redis.set(claimKey(id), name, "PX", LOCK_MS)),
    ]);
  await announce();
  const heartbeat = setInterval(announce, HEARTBEAT_MS);

  async function play(id: string, order: Order): Promise<void> {
    playing.add(id);
    try {
      const { halt, ...rest } = await fulfil(order);
      const delivery = { ...rest, halt: halt && `Worker ${name} cannot go on: ${halt}` };
      await redis.set(deliveryKey(id), JSON.stringify(delivery), "EX", LEFTOVER_SECONDS, "NX");
    } finally {
      playing.delete(id);
      await redis.del(claimKey(id));
    }
  }

  const worker = new Worker(
    QUEUE_NAME,
    async ({ id = "", data, attemptsStarted }) => {
      const beats = attemptsStarted > 1 ? MISSED_BEATS : 0;
      if (!(await isDoneByAnother(redis, id, beats))) await play(id, orderSchema.parse(data));
    },
    {
      connection: redis,
      concurrency,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 3,
      maxStalledCount: 3,
    },
  );
  worker.on("error", () => {});
  return async () => {
    clearInterval(heartbeat);
    await worker.close(true);
    redis.disconnect();
  };
}

/**
 * A job whose lock ran out is handed on, though its first worker may still be playing it and paying
 * a model. This waits for that worker, until it has delivered or has missed so many beats.
 */
async function isDoneByAnother(redis: Redis, id: string, beats: number): Promise<boolean> {
  for (let missed = 0; ; await sleep(HEARTBEAT_MS)) {
    // In this order: a claim goes only after its delivery has come.
    missed = (await redis.exists(claimKey(id))) ? 0 : missed + 1;
    if (await redis.exists(deliveryKey(id))) return true;
    if (missed > beats) return false;
  }
}
