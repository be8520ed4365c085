// Runs on a thread of its own, so that no step waits while a world is made.
import { findTask } from "../../engine/levels.ts";
import { type PortableWorld, portableWorld } from "../../engine/portable.ts";
import { bundleOf } from "../own-task.ts";
import { type Setup, tasksOf } from "./setup.ts";

export async function prepare(setup: Setup): Promise<void> {
  await tasksOf(setup);
}

/** Undefined if it must be made where it is played. A failure is thrown there, in its own class. */
export async function makeWorld(
  setup: Setup,
  id: string,
  seed: string,
): Promise<PortableWorld | undefined> {
  const task = findTask(await tasksOf(setup), id);
  try {
    // The built-in tasks are tested on copies of their worlds.
    return portableWorld(task, seed, { mayShare: bundleOf(task) === undefined });
  } catch {
    return undefined;
  }
}
