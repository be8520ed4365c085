import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../engine/errors.ts";
import { everyLevel } from "../engine/levels.ts";
import type { Judgment } from "../engine/rubric.ts";
import { Simulation } from "../engine/simulation.ts";
import type { Task } from "../engine/task.ts";
import { gradeLog, variantOf } from "../engine/variant.ts";
import type { Result } from "../records/format.ts";
import { type AttemptRecord, latestResult } from "../records/record.ts";
import { revisedBy } from "./readers.ts";
import { marksOf } from "./result.ts";

export interface Regrade {
  readonly result: Result;
  /** Whether it differs from the record's latest grade. */
  readonly isNew: boolean;
  /** Why the stored grade was kept, if the attempt could not be replayed. */
  readonly kept?: string;
}

/** Replays a record's log on today's code. Undefined for an attempt that never ended. */
export function regrade(
  record: AttemptRecord,
  tasks: readonly Task[],
  reading = record.regrades.at(-1)?.reading,
): Regrade | undefined {
  const stored = latestResult(record);
  if (!stored) return undefined;
  const keep = (why: string): Regrade => ({ result: stored, isNew: false, kept: why });
  const task = taskOf(record, tasks);
  if (stored.status === "error") return keep("it ended in an error, so its log may be incomplete");
  if (!task) return keep(`${record.task} is not a task of this version`);
  try {
    const variant = variantOf(task, record.seed);
    if (variant.worldHash !== record.worldHash) {
      return keep(
        `its seed gives another world at revision ${task.revision} than at revision ${record.revision}`,
      );
    }
    const { withheld: _withheld, progress: _progress, ...rest } = stored;
    const marks = marksOf(gradeLog(variant, record.log, reading && revisedBy(reading)));
    const result = { ...rest, revision: task.revision, ...marks, ...(reading && { reading }) };
    return { result, isNew: !isDeepStrictEqual(result, stored) };
  } catch (error) {
    return keep(`its log no longer replays: ${messageOf(error)}`);
  }
}

/** What readers could be asked about a graded attempt whose world can still be made. */
export function judgmentIn(record: AttemptRecord, tasks: readonly Task[]): Judgment | undefined {
  const task = taskOf(record, tasks);
  const replayed = regrade(record, tasks);
  if (!task || !replayed || replayed.kept) return undefined;
  const { world, errand } = variantOf(task, record.seed);
  return errand.rubric.judgment?.(Simulation.replay(task, world, record.log).outcome());
}

function taskOf(record: AttemptRecord, tasks: readonly Task[]): Task | undefined {
  return everyLevel(tasks).find(({ id }) => id === record.task);
}
