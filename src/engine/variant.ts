import { LRUCache } from "lru-cache";
import { DeadEnd, UsageError } from "./errors.ts";
import { type Grade, grade, type Revision } from "./grade.ts";
import { digest } from "./hash.ts";
import type { LogEntry } from "./log.ts";
import { Random } from "./random.ts";
import { Simulation } from "./simulation.ts";
import type { Errand, Task } from "./task.ts";
import type { World } from "./world.ts";

export const MAX_SEED_LENGTH = 200;
const CACHED_VARIANTS_PER_TASK = 32;
const MOST_FRESH_STARTS = 5;

/** A task on one seed. It never changes, so any number of attempts can share it. */
export interface Variant {
  readonly task: Task;
  readonly seed: string;
  readonly world: World;
  readonly worldHash: string;
  readonly errand: Errand;
}

export function variantFromWorld(task: Task, seed: string, world: World): Variant {
  return { task, seed, world, worldHash: digest(world), errand: task.errand(world) };
}

export function generateVariant(task: Task, seed: string): Variant {
  if (seed === "" || seed.length > MAX_SEED_LENGTH) {
    throw new UsageError(`A seed has 1 to ${MAX_SEED_LENGTH} characters.`);
  }
  return variantFromWorld(task, seed, drawWorld(task, seed));
}

export function drawWorld(task: Task, seed: string, freshStarts = 0): World {
  const random = new Random(task.id, seed);
  try {
    return task.generate(freshStarts > 0 ? random.for("fresh start", freshStarts) : random, seed);
  } catch (error) {
    if (!(error instanceof DeadEnd) || freshStarts === MOST_FRESH_STARTS) throw error;
    return drawWorld(task, seed, freshStarts + 1);
  }
}

const caches = new WeakMap<Task, LRUCache<string, Variant>>();

/** A task's most recently used variants, by seed. */
export function recentVariants(task: Task): LRUCache<string, Variant> {
  const cache = caches.get(task) ?? new LRUCache({ max: CACHED_VARIANTS_PER_TASK });
  caches.set(task, cache);
  return cache;
}

/** Like `generateVariant`, but remembers the seeds used most recently. */
export function variantOf(task: Task, seed: string): Variant {
  const cache = recentVariants(task);
  const variant = cache.get(seed) ?? generateVariant(task, seed);
  cache.set(seed, variant);
  return variant;
}

export function gradeLog(
  { task, world, errand }: Variant,
  log: readonly LogEntry[],
  revise?: Revision,
): Grade {
  return grade(errand.rubric, Simulation.replay(task, world, log).outcome(), revise);
}

/** Tries derived streams of chance until `make` gives something sound, so that no seed is lost. */
export function firstSound<T>(random: Random, make: (random: Random) => T | undefined): T {
  for (let round = 0; round < 500; round++) {
    const made = make(random.for("round", round));
    if (made !== undefined) return made;
  }
  throw new DeadEnd("The generator found no sound world in 500 rounds");
}
