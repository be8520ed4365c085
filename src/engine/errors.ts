import { closest } from "fastest-levenshtein";
import type { z } from "zod";

/** The world or a tool says no. Nothing has changed, and the agent may try something else. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

/** A generator's earlier draws leave it no way on, so the whole world must be drawn again. */
export class DeadEnd extends Error {
  override readonly name = "DeadEnd";
}

/** The operator asked for something that does not exist or cannot be done. */
export class UsageError extends Error {
  override readonly name = "UsageError";

  constructor(
    message: string,
    readonly code: string = "bad_request",
  ) {
    super(message);
  }
}

/** "Unknown task "x". Did you mean "y"?" */
export function unknownName(kind: string, name: string, known: readonly string[]): string {
  const shown = name.slice(0, 100);
  const lowered = known.map((each) => each.toLowerCase());
  const nearest = known[lowered.indexOf(closest(shown.toLowerCase(), lowered))];
  const hint = nearest === undefined ? "" : ` Did you mean "${nearest}"?`;
  return `Unknown ${kind} ${JSON.stringify(shown)}.${hint}`;
}

export function describeIssues(error: z.ZodError): string {
  return error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ")
    .slice(0, 1_000);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For lookups that cannot miss unless we have a bug. */
export function must<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing ${what}`);
  return value;
}
