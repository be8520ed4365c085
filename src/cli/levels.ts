// The levels that follow a name on the command line, as in "trip-rescue@1-2".
import { UsageError } from "../engine/errors.ts";
import { everyLevel, levelOfTask, noSuchLevel } from "../engine/levels.ts";
import { range } from "../engine/lists.ts";
import type { Task } from "../engine/task.ts";
import { isModulePath } from "./own-task.ts";

/** A module's path may have an "@" of its own. */
export function splitName(name: string): { source: string; levels?: string } {
  const at = name.lastIndexOf("@");
  if (at < 0 || isModulePath(name)) return { source: name };
  return { source: name.slice(0, at), levels: name.slice(at + 1) };
}

/**
 * Of a suite, the tasks that have the levels. A level that none of them has is wrong usage. Only a
 * task that is named with no level still carries its others.
 */
export function atLevels(source: string, tasks: readonly Task[], levels?: string): readonly Task[] {
  if (levels === undefined) return tasks;
  const all = everyLevel(tasks).map(withoutOtherLevels);
  if (levels.toLowerCase() === "all") return all;
  const wanted = levels.split(",").flatMap((item) => expanded(item.trim()));
  const levelOf = (task: Task): string => String(levelOfTask(task));
  const lacking = wanted.find((level) => !all.map(levelOf).includes(level));
  if (lacking !== undefined) throw noSuchLevel(source, lacking, all);
  return all.filter((task) => wanted.includes(levelOf(task)));
}

export function withoutOtherLevels(task: Task): Task {
  return task.otherLevels ? { ...task, otherLevels: undefined } : task;
}

function expanded(item: string): string[] {
  const [first, last] =
    item
      .match(/^(\d)-(\d)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (first === undefined || last === undefined) return [item];
  if (last < first) throw new UsageError(`The range of levels ${item} runs backwards.`);
  return range(last - first + 1).map((offset) => String(first + offset));
}
