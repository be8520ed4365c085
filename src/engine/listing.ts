import { splitLevel } from "./ids.ts";
import { everyLevel, levelOfTask } from "./levels.ts";
import { groupBy } from "./lists.ts";
import { interfacesOf, suiteOf, type Task, type TaskFacts } from "./task.ts";

export interface TaskListing extends TaskFacts {
  readonly suite: string;
  readonly levels: number[];
  /** The hosts of its sites. */
  readonly sites: string[];
  /** The context that a typical `text` attempt fills, by level, where that has been measured. */
  readonly tokens: Record<string, number>;
}

/** One row for each task, however many levels it has. The row describes level 3, if that is there. */
export function listingsOf(
  tasks: readonly Task[],
  isWanted: (level: Task) => boolean = () => true,
): TaskListing[] {
  const families = groupBy(everyLevel(tasks).filter(isWanted), ({ id }) => splitLevel(id).base);
  return [...families].flatMap(([base, levels]) => {
    const task = levels.find(({ id }) => id === base) ?? levels[0];
    return task ? [listingOf(task, levels)] : [];
  });
}

function listingOf(task: Task, levels: readonly Task[]): TaskListing {
  const { id, title, revision, difficulty, defaultInterface, needsVision, tags } = task;
  return {
    id,
    suite: suiteOf(id),
    title,
    revision,
    difficulty,
    interfaces: interfacesOf(task),
    defaultInterface,
    ...(task.device && { device: task.device }),
    needsVision,
    tags,
    levels: levels.map(levelOfTask).sort(),
    sites: task.sites.filter(({ isUnlisted }) => !isUnlisted).map(({ host }) => host),
    tokens: Object.fromEntries(
      levels.flatMap((it) => (it.typicalTokens ? [[levelOfTask(it), it.typicalTokens]] : [])),
    ),
  };
}
