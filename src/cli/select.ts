import { catalog } from "../catalog.ts";
import { UsageError, unknownName } from "../engine/errors.ts";
import { suiteOf, type Task } from "../engine/task.ts";

/** The tasks that ids and suite names stand for. No names means all of them. */
export function selectTasks(names: readonly string[], tag?: string): Task[] {
  const named = names.length === 0 ? catalog : [...new Set(names.flatMap(tasksNamed))];
  if (tag === undefined) return [...named];
  const tagged = named.filter(({ tags }) => tags.includes(tag));
  if (tagged.length === 0)
    throw new UsageError(
      unknownName(
        "tag",
        tag,
        named.flatMap(({ tags }) => tags),
      ),
    );
  return tagged;
}

export function selectTask(name: string): Task {
  const [task, ...others] = tasksNamed(name);
  if (task && others.length === 0) return task;
  throw new UsageError(`${name} is a suite. Name one of its tasks, such as ${task?.id}.`);
}

function tasksNamed(name: string): Task[] {
  const tasks = catalog.filter(({ id }) => id === name || suiteOf(id) === name);
  if (tasks.length > 0) return tasks;
  throw new UsageError(
    unknownName(
      "task",
      name,
      catalog.flatMap(({ id }) => [id, suiteOf(id)]),
    ),
  );
}
