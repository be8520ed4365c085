import { UsageError, unknownName } from "../engine/errors.ts";
import type { Task } from "../engine/task.ts";
import { variantOf } from "../engine/variant.ts";
import type { Agent } from "./agent.ts";
import { scriptedAgent, scriptsOf } from "./scripted.ts";

const commonScripts = [
  "reference",
  "idle",
  "look-only",
  "claim-only",
  "first-result",
  "book-everything",
];

export function findAgent(name: string, tasks: readonly Task[]): Agent {
  if (commonScripts.includes(name)) return scriptedAgent(name);
  // Seeds 0 and 1 take both branches of a task, so between them they have all its scripts.
  const known = tasks.flatMap((task) =>
    ["0", "1"].flatMap((seed) => [...scriptsOf(variantOf(task, seed).errand).keys()]),
  );
  if (known.includes(name)) return scriptedAgent(name);
  throw new UsageError(unknownName("agent", name, [...commonScripts, ...known]));
}
