import { range } from "../engine/lists.ts";
import type { Task } from "../engine/task.ts";
import type { Preset } from "../records/manifest.ts";

export const presetNames = ["standard"] as const;

/** Every built-in task on its own default interface, as a client would ask for it. */
export function standardPreset(catalog: readonly Task[]): Preset {
  return {
    name: "standard",
    tasks: catalog.map(({ id, defaultInterface }) => ({ id, interface: defaultInterface })),
    seeds: range(10).map(String),
    repeats: 2,
    prompt: "request",
  };
}
