// The library. Whatever is exported here is promised for good, so little is.
import { z } from "zod";
import { Attempt as LiveAttempt } from "./attempt/attempt.ts";
import type { CallResult } from "./attempt/content.ts";
import { catalog } from "./catalog.ts";
import { describeIssues, UsageError } from "./engine/errors.ts";
import { findTask } from "./engine/levels.ts";
import { listingsOf, type TaskListing } from "./engine/listing.ts";
import { type InterfaceName, type Prompt, type Task, toolInterfaces } from "./engine/task.ts";
import { variantOf } from "./engine/variant.ts";
import type { Result, ToolListing } from "./records/format.ts";
import type { AttemptRecord } from "./records/record.ts";
import { RunFolder } from "./records/run-folder.ts";
import { startSchema } from "./server/schemas.ts";

export { Refusal } from "./engine/errors.ts";
export { defineLevels } from "./engine/levels.ts";
export type { Script } from "./engine/script.ts";
export { defineTask, type Task as TaskDefinition } from "./engine/task.ts";
export { html, page } from "./kit/web/html.ts";
export type { AttemptRecord, CallResult, Result, TaskListing, ToolListing };

export interface StartOptions {
  /** An id, with or without "@level", or a task of your own. */
  readonly task: string | Task;
  /** For a task of your own, since only an id can end in "@level". */
  readonly level?: number;
  /** Any string. `7` and `"7"` are one seed. */
  readonly seed: string | number;
  /** "request" unless given. */
  readonly prompt?: Prompt;
  /** The task's default unless given. For `url`, use `errandry serve`. */
  readonly interface?: Exclude<InterfaceName, "url">;
  /** Under `text`, sends no page twice. */
  readonly compact?: boolean;
  /** Answers a request for a picture in words. */
  readonly textOnly?: boolean;
  readonly maxSteps?: number;
  /** A run folder to write the record to. */
  readonly out?: string;
}

export interface Attempt {
  readonly id: string;
  readonly instruction: string;
  readonly tools: readonly ToolListing[];
  readonly worldHash: string;
  /** A wrong call comes back with `isError`, and changes nothing. */
  call(tool: string, args?: unknown): Promise<CallResult>;
  /** A copy that is independent from here on. */
  fork(): Promise<Attempt>;
  /** Ends the attempt as it stands and frees what it holds. Asking again gives the same result. */
  grade(): Promise<Result>;
}

export function listTasks(): TaskListing[] {
  return listingsOf(catalog);
}

const optionsSchema = startSchema.omit({ idleSeconds: true }).extend({
  level: z.int().optional(),
  interface: z.enum(toolInterfaces).optional(),
  out: z.string().min(1).optional(),
});

export async function startAttempt(options: StartOptions): Promise<Attempt> {
  const own = typeof options?.task === "object" ? options.task : undefined;
  const parsed = optionsSchema.safeParse(own ? { ...options, task: own.id } : options);
  if (!parsed.success) throw new UsageError(describeIssues(parsed.error));
  const { task, level, seed, out, ...rest } = parsed.data;
  const id = level === undefined ? task : `${task}@${level}`;
  const chosen = own && level === undefined ? own : findTask(own ? [own] : catalog, id);
  const variant = variantOf(chosen, String(seed));
  const folder = out === undefined ? undefined : RunFolder.create(out);
  return handleOn(await LiveAttempt.start(variant, { ...rest, folder }));
}

/** Every record in a run folder, finished or not. */
export function readRun(path: string): AttemptRecord[] {
  return [...RunFolder.open(path).records()];
}

function handleOn(attempt: LiveAttempt): Attempt {
  return {
    id: attempt.identity.id,
    instruction: attempt.instruction,
    tools: attempt.tools,
    worldHash: attempt.identity.worldHash,
    call: (tool, args) => attempt.call(String(tool), args),
    fork: async () => handleOn(await attempt.fork()),
    grade: () => attempt.grade(),
  };
}
