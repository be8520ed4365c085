import type { Task } from "../../engine/task.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

/** Tasks cannot be sent to a thread, so each thread loads them from this. */
export interface Setup {
  readonly names: readonly string[];
  readonly flags: TaskFlags;
}

let loaded: Promise<Task[]> | undefined;

export function tasksOf({ names, flags }: Setup): Promise<Task[]> {
  loaded ??= selectTasks(names).then((tasks) => configureTasks(tasks, flags));
  return loaded;
}
