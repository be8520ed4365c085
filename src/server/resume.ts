// Picks up an attempt that another thread or an earlier server left.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Attempt } from "../attempt/attempt.ts";
import { type CallResult, type Content, limitNotice } from "../attempt/content.ts";
import type { AttemptOptions } from "../attempt/options.ts";
import { UsageError } from "../engine/errors.ts";
import { sha256 } from "../engine/hash.ts";
import type { Variant } from "../engine/variant.ts";
import type { Line, LineOf, StoredContent } from "../records/format.ts";
import { recordFrom } from "../records/record.ts";
import type { Recorder } from "../records/recorder.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { RESULTS_KEPT_FOR_RETRIES, type Seat } from "./seat.ts";

/** Flags that change how a world answers, without always changing its hash. */
const TASK_SETTINGS = ["module", "data", "queries", "voice"];

export function cannotResume(why: string): UsageError {
  return new UsageError(`This attempt cannot carry on: ${why}.`, "cannot_resume");
}

export async function resumeSeat(
  variant: Variant,
  recorder: Recorder,
  options: AttemptOptions,
  seatOf: (attempt: Attempt) => Seat,
): Promise<Seat> {
  const lines = recorder.lines();
  const { worldHash, revision, settings } = recordFrom(lines);
  const { task } = variant;
  const changed = TASK_SETTINGS.find((it) => !isDeepStrictEqual(settings[it], task.settings?.[it]));
  if (changed) throw cannotResume(`the server now has another ${changed} for its task`);
  if (variant.worldHash !== worldHash || task.revision !== revision)
    throw cannotResume("another version of its task began it");
  const seat = seatOf(await Attempt.resume(variant, recorder, lines, options));
  recallCalls(seat, lines, options.folder);
  return seat;
}

/** A call whose reply was lost is sent again, and must get that reply. */
function recallCalls(seat: Seat, lines: readonly Line[], folder: RunFolder | undefined): void {
  const forkedAt = lines.findLastIndex(({ type }) => type === "fork");
  const steps = lines.slice(forkedAt + 1).filter((line) => line.type === "step");
  for (const [at, step] of steps.entries()) {
    if (step.callId === undefined) continue;
    const later = steps.length - 1 - at;
    const ended = later === 0 && seat.attempt.isOver ? seat.attempt : undefined;
    const reply = later < RESULTS_KEPT_FOR_RETRIES ? replyTo(step, folder, ended) : undefined;
    seat.remember(step.callId, reply && Promise.resolve(reply));
  }
}

/** Undefined if it showed a picture that is no longer there. */
function replyTo(
  { content: stored, isError }: LineOf<"step">,
  folder: RunFolder | undefined,
  ended: Attempt | undefined,
): CallResult | undefined {
  const content = stored.flatMap((item) => contentOf(item, folder) ?? []);
  if (content.length < stored.length) return undefined;
  if (ended?.limitReached) content.push(limitNotice(ended.limitReached));
  return { content, isError, done: ended !== undefined };
}

function contentOf(item: StoredContent, folder: RunFolder | undefined): Content | undefined {
  if (item.type === "text") return item;
  const { hash, mimeType } = item;
  try {
    const bytes = folder && readFileSync(folder.picturePath(hash, mimeType));
    if (!bytes || sha256(bytes) !== hash) return undefined;
    return { type: "image", data: bytes.toString("base64"), mimeType };
  } catch {
    return undefined;
  }
}
