// A task's levels. Each is a whole task with an id of its own, so nothing downstream treats it apart.
import { UsageError, unknownName } from "./errors.ts";
import { LEVELS, type Level, levelledId, STANDARD_LEVEL, splitLevel } from "./ids.ts";
import { sortBy } from "./lists.ts";
import type { Task } from "./task.ts";
import { listed } from "./words.ts";

/** One row of parameters for each level that a task has. Every task has level 3. */
export type Levels<Row> = Readonly<Partial<Record<Level, Row>> & Record<3, Row>>;

/**
 * Makes one task for each row, and returns level 3, which carries the others. `taskAt` gives the
 * bare id at every level.
 */
export function defineLevels<Row>(rows: Levels<Row>, taskAt: (row: Row) => Task): Task {
  const names = Object.keys(rows);
  if (!(STANDARD_LEVEL in rows) || names.some((name) => !LEVELS.map(String).includes(name)))
    throw new Error(`Levels run from 1 to 5 and must include 3, but these are ${listed(names)}.`);
  const standard = taskAt(rows[STANDARD_LEVEL]);
  const otherLevels = LEVELS.flatMap((level) => {
    const row = rows[level];
    if (row === undefined || level === STANDARD_LEVEL) return [];
    const task = taskAt(row);
    if (task.id !== standard.id)
      throw new Error(
        `Every level needs the id ${standard.id}, but level ${level} has ${task.id}.`,
      );
    return [atLevel(task, level)];
  });
  return { ...standard, otherLevels };
}

/** `withOptions` returns a task with all its levels, of which this one is kept. */
function atLevel(task: Task, level: Level): Task {
  const id = levelledId(task.id, level);
  const { withOptions } = task;
  if (!withOptions) return { ...task, id };
  return {
    ...task,
    id,
    async withOptions(options) {
      const configured = await withOptions.call(task, options);
      const same = configured.otherLevels?.find((other) => other.id === id);
      if (same) return same;
      throw new UsageError(`With these options, ${task.id} has no level ${level}.`);
    },
  };
}

/** The tasks with all the levels that they carry, each from its lowest up. */
export function everyLevel(tasks: readonly Task[]): Task[] {
  const all = tasks.flatMap((task) => sortBy([task, ...(task.otherLevels ?? [])], levelOfTask));
  return all.filter((task, at) => all.findIndex(({ id }) => id === task.id) === at);
}

export function levelOfTask({ id }: Pick<Task, "id">): number {
  return splitLevel(id).level;
}

/** "x has no level 5. It has levels 1, 2 and 3." */
export function noSuchLevel(name: string, level: string, tasks: readonly Task[]): UsageError {
  const levels = LEVELS.filter((each) => tasks.some((task) => levelOfTask(task) === each));
  const has =
    levels.length === 1 ? `only level ${levels[0]}` : `levels ${listed(levels.map(String))}`;
  const shown = /^\d{1,3}$/.test(level) ? level : JSON.stringify(level.slice(0, 20));
  return new UsageError(`${name} has no level ${shown}. It has ${has}.`, "unknown_task");
}

/** Takes `ID` or `ID@LEVEL`. */
export function findTask(tasks: readonly Task[], id: string): Task {
  const [name = "", ...after] = id.split("@");
  const isNamed = (task: Task): boolean => splitLevel(task.id).base === name;
  const levels = everyLevel(tasks.filter(isNamed));
  if (levels.length === 0) {
    const known = tasks.map((task) => task.id);
    throw new UsageError(unknownName("task", id, known), "unknown_task");
  }
  const level = after.length === 0 ? String(STANDARD_LEVEL) : after.join("@");
  const task = levels.find((each) => String(levelOfTask(each)) === level);
  if (task) return task;
  throw noSuchLevel(name, level, levels);
}
