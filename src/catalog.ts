import type { Task } from "./engine/task.ts";
import { itineraryTasks } from "./suites/itinerary/index.ts";
import { lodgingTasks } from "./suites/lodging/index.ts";
import { moveInTasks } from "./suites/move-in/index.ts";
import { tripRescueTasks } from "./suites/trip-rescue/index.ts";
import { typicalTokens } from "./typical-tokens.ts";

function measured(task: Task): Task {
  const otherLevels = task.otherLevels?.map(measured);
  return { ...task, typicalTokens: typicalTokens[task.id], ...(otherLevels && { otherLevels }) };
}

/** Every built-in task, in the order that `errandry list` shows. */
export const catalog: readonly Task[] = [
  ...lodgingTasks,
  ...tripRescueTasks,
  ...itineraryTasks,
  ...moveInTasks,
].map(measured);
