// What each of a worker's threads starts with.
import { LRUCache } from "lru-cache";
import type { Cast } from "../../runs/plan.ts";
import { fulfil } from "../../runs/queue/fulfil.ts";
import type { Delivery, Order } from "../../runs/queue/orders.ts";
import { serveJobs } from "../../runs/threads.ts";
import { castOf, type Setup } from "./setup.ts";

const casts = new LRUCache<string, Cast>({ max: 8 });

serveJobs(async ({ order, setup }: { order: Order; setup: Setup }): Promise<Delivery> => {
  const key = JSON.stringify(setup);
  const cast = casts.get(key) ?? (await castOf(setup));
  casts.set(key, cast);
  return fulfil(order, cast);
});
