// Worlds that are made on one thread and played on another.
import { digest } from "./hash.ts";
import type { Task } from "./task.ts";
import { drawWorld } from "./variant.ts";
import type { World } from "./world.ts";

export interface PortableWorld {
  readonly world: World;
  readonly worldHash: string;
}

/**
 * Undefined if a copy might not play as the world itself does. That is so if it holds more than
 * plain data, or an object of its task's module, which the task might compare with `===`.
 */
export function portableWorld(
  task: Task,
  seed: string,
  { mayShare }: { mayShare: boolean },
): PortableWorld | undefined {
  const world = drawWorld(task, seed);
  const worldHash = digest(world);
  const parts = objectsIn(world);
  if ([...parts].some((part) => "toJSON" in part)) return undefined;
  // Whatever two drawings of one seed have in common, neither of them made.
  const isShared = !mayShare && [...objectsIn(drawWorld(task, seed))].some((it) => parts.has(it));
  return isShared ? undefined : { world, worldHash };
}

function objectsIn(world: World): Set<object> {
  const found = new Set<object>([world]);
  for (const object of found) {
    if ("toJSON" in object) continue;
    for (const part of Object.values(object)) if (typeof part === "object" && part) found.add(part);
  }
  return found;
}
