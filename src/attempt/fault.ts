// Traces an error to the line of a user's own task that it came from.
import { messageOf } from "../engine/errors.ts";

const ownSources = new Set<string>();

/** Notes the files that a user's task was built from, as stack traces name them. */
export function traceFaultsTo(paths: readonly string[]): void {
  for (const path of paths) ownSources.add(path);
}

/** "file:line" of the innermost frame that a user wrote, if there is one. */
export function placeOf(error: unknown): string | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  return [...stack.matchAll(/^ +at (?:async )?(?:[^(\n]*\()?((.+):\d+):\d+\)?$/gm)].find(
    ([, , path = ""]) => ownSources.has(path),
  )?.[1];
}

export function describeFault(error: unknown): string {
  const place = placeOf(error);
  return place ? `${messageOf(error)} (at ${place})` : messageOf(error);
}
