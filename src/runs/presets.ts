import { UsageError } from "../engine/errors.ts";
import { splitLevel } from "../engine/ids.ts";
import { everyLevel, levelOfTask } from "../engine/levels.ts";
import { range } from "../engine/lists.ts";
import type { Task } from "../engine/task.ts";
import type { Preset } from "../records/manifest.ts";

export const presetNames = ["standard", "hard"] as const;
export type PresetName = (typeof presetNames)[number];

/** Each is one level of every task that has it, but for those that it leaves out. */
const presets: Readonly<Record<PresetName, { level: number; without: readonly string[] }>> = {
  // Headlines stay comparable with those of release 0.1, which had no composed stays.
  standard: { level: 3, without: ["lodging/any-stay", "lodging/held-out-stay"] },
  hard: { level: 5, without: ["lodging/any-stay"] },
};

/** Each task is on its own default interface, as a client would ask for it. */
export function presetOf(name: PresetName, catalog: readonly Task[]): Preset {
  const { level, without } = presets[name];
  const tasks = everyLevel(catalog).filter(
    (task) => levelOfTask(task) === level && !without.includes(splitLevel(task.id).base),
  );
  if (tasks.length === 0) throw new UsageError(`No task has level ${level}.`);
  return {
    name,
    tasks: tasks.map(({ id, defaultInterface }) => ({ id, interface: defaultInterface })),
    seeds: range(10).map(String),
    repeats: 2,
    prompt: "request",
  };
}
