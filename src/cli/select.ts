import { askingModel } from "../agents/models.ts";
import { catalog } from "../catalog.ts";
import { UsageError, unknownName } from "../engine/errors.ts";
import { splitLevel } from "../engine/ids.ts";
import { groupBy } from "../engine/lists.ts";
import { remembering } from "../engine/memo.ts";
import { type Model, suiteOf, type Task, type TaskOptions } from "../engine/task.ts";
import { atLevels, splitName, withoutOtherLevels } from "./levels.ts";
import { isModulePath, loadOwnTask } from "./own-task.ts";

/**
 * The tasks that ids, suite names and paths of modules stand for, each with any levels after an
 * "@". No names means all built-in tasks, at level 3.
 */
export async function selectTasks(names: readonly string[], tag?: string): Promise<Task[]> {
  const named = names.length === 0 ? catalog : await tasksAtLevels(names);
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

export async function selectTask(name: string): Promise<Task> {
  const [task, ...others] = await selectTasks([name]);
  if (task && others.length === 0) return task;
  const isSuite = others.some(({ id }) => splitLevel(id).base !== splitLevel(task?.id ?? "").base);
  const fault = isSuite ? "is a suite. Name one of its tasks" : "is several levels. Name one";
  throw new UsageError(`${name} ${fault}, such as ${task?.id}.`);
}

export function needsNoVision({ needsVision, interfaces }: Task): boolean {
  return !needsVision && interfaces.includes("text");
}

export function withoutVision(tasks: readonly Task[]): Task[] {
  const left = tasks.filter(needsNoVision);
  if (left.length > 0) return left;
  throw new UsageError(
    "Each of these tasks needs vision. `errandry list --text-only` has those that do not.",
  );
}

/** A task's options as the command line gives them. */
export interface TaskFlags extends Omit<TaskOptions, "voice"> {
  readonly voice?: string;
  readonly voiceBaseUrl?: string;
}

/** The tasks as the options configure them. An option that none of them uses is wrong usage. */
export async function configureTasks(
  tasks: readonly Task[],
  { data, queries, voice, voiceBaseUrl: baseUrl }: TaskFlags,
  modelNamed: (name: string, options: { baseUrl?: string }) => Model = askingModel,
): Promise<Task[]> {
  if (baseUrl !== undefined && voice === undefined)
    throw new UsageError("--voice-base-url goes with --voice.");
  const model = voice === undefined ? undefined : modelNamed(voice, { baseUrl });
  const options = { data, queries, voice: model };
  const given = Object.entries(options).flatMap(([name, value]) =>
    value === undefined ? [] : [name],
  );
  if (given.length === 0) return [...tasks];
  const configured = await Promise.all(
    tasks.map(async (task) => {
      const changed = (await task.withOptions?.(options)) ?? task;
      return task.otherLevels ? changed : withoutOtherLevels(changed);
    }),
  );
  const unused = given.find((name) => !configured.some(({ settings = {} }) => name in settings));
  if (unused) throw new UsageError(`None of the selected tasks uses --${unused}.`);
  return configured;
}

export async function configureTask(task: Task, options: TaskFlags): Promise<Task> {
  const [configured = task] = await configureTasks([task], options);
  return configured;
}

async function tasksAtLevels(names: readonly string[]): Promise<Task[]> {
  const load = remembering(tasksNamed);
  const asked = await Promise.all(
    names.map(splitName).map(async (name) => ({ ...name, tasks: await load(name.source) })),
  );
  const loaded = [...new Set(asked.flatMap(({ tasks }) => tasks))];
  const twin = loaded.find((task, at) => loaded.findIndex(({ id }) => id === task.id) < at);
  if (twin) throw new UsageError(`Two of the modules define ${twin.id}.`);
  const found = asked.flatMap(({ source, tasks, levels }) => atLevels(source, tasks, levels));
  return [...groupBy(found, ({ id }) => id).values()].flatMap(
    (same) => same.find(({ otherLevels }) => otherLevels) ?? same.slice(0, 1),
  );
}

async function tasksNamed(name: string): Promise<Task[]> {
  if (isModulePath(name)) return [await loadOwnTask(name)];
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
