// What each of a server's threads starts with.
import { workerData } from "node:worker_threads";
import { SharedWork } from "../../engine/shared-work.ts";
import type { Task } from "../../engine/task.ts";
import { recentVariants, type Variant, variantOf } from "../../engine/variant.ts";
import { ThreadPool } from "../../kit/threads/pool.ts";
import { markAsServing } from "../../kit/threads/serving.ts";
import { hostAttempts } from "../../server/threads/host.ts";
import type { HostData } from "../../server/threads/messages.ts";
import { type Setup, tasksOf } from "./setup.ts";
import type { makeWorld, prepare } from "./world-maker.ts";

const data = workerData as HostData & { readonly setup: Setup };
const module = new URL("./world-maker.js", import.meta.url).href;
const maker = new ThreadPool(1);
/** A database is not copied with each world, so the maker need not load one. */
const setup = {
  ...data.setup,
  flags: { ...data.setup.flags, data: undefined, queries: undefined },
};
const making = new SharedWork<Variant>();
const unportable = new Set<Task>();

async function fromMaker(task: Task, seed: string): Promise<Variant> {
  const job = { module, name: "makeWorld" };
  const made = await maker.run<typeof makeWorld>({ ...job, args: [setup, task.id, seed] });
  const variant = made
    ? { task, seed, ...made, errand: task.errand(made.world) }
    : variantOf(task, seed);
  if (!made) unportable.add(task);
  recentVariants(task).set(seed, variant);
  return variant;
}

async function makeVariant(task: Task, seed: string): Promise<Variant> {
  const { data, queries } = task.settings ?? {};
  if (data || queries || unportable.has(task) || recentVariants(task).has(seed))
    return variantOf(task, seed);
  return making.join(`${task.id} ${seed}`, () => fromMaker(task, seed));
}

markAsServing();
// Whatever stops the tasks from loading there stops them here too, and is told from here.
maker.run<typeof prepare>({ module, name: "prepare", args: [setup] }).catch(() => {});
hostAttempts(data, await tasksOf(data.setup), makeVariant);
