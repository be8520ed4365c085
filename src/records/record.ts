import { describeIssues, UsageError } from "../engine/errors.ts";
import type { LogEntry } from "../engine/log.ts";
import {
  type DecidedAt,
  FORMAT,
  type Line,
  type LineOf,
  lineSchema,
  type Result,
  type Sight,
} from "./format.ts";

export type Step = Omit<LineOf<"step">, "type" | "callId" | "bookmark">;

/** All that is known of one attempt. It needs no generator, browser or model to be read. */
export interface AttemptRecord extends Omit<LineOf<"start">, "type"> {
  /** The attempt that this one was forked from. */
  readonly forkOf?: string;
  readonly steps: readonly Step[];
  readonly log: readonly LogEntry[];
  /** The agent's own words after its last call. */
  readonly lastWords?: string;
  readonly lastReasoning?: string;
  /** The first grade. Missing if the attempt has not ended. */
  readonly result?: Result;
  readonly regrades: readonly Result[];
  /** The steps that decided the first grade. Only a record in a run folder has them. */
  readonly decidedAt?: DecidedAt;
  /** The pictures and papers that a browser fetched under `url`. */
  readonly sights?: readonly Sight[];
}

export function recordFrom(lines: readonly Line[]): AttemptRecord {
  const [first] = lines;
  if (first?.type !== "start") throw new UsageError("A record opens with its start line.");
  const { type: _, ...start } = first;
  const only = <Type extends Line["type"]>(type: Type): LineOf<Type>[] =>
    lines.filter((line): line is LineOf<Type> => line.type === type);
  const ids = [start.id, ...only("fork").map(({ id }) => id)];
  const sights = only("log").flatMap(({ seen }) => seen ?? []);
  return {
    ...start,
    id: ids.at(-1) ?? start.id,
    forkOf: ids.at(-2),
    steps: only("step").map(({ type: _, callId: _id, bookmark: _at, ...step }) => step),
    log: lines.flatMap((line) => ("log" in line ? line.log : [])),
    lastWords: only("end")[0]?.said,
    lastReasoning: only("end")[0]?.reasoning,
    result: only("end")[0]?.result,
    regrades: only("regrade").map(({ result }) => result),
    decidedAt: only("end")[0]?.decidedAt,
    ...(sights.length > 0 && { sights }),
  };
}

export function latestResult({ regrades, result }: AttemptRecord): Result | undefined {
  return regrades.at(-1) ?? result;
}

/** Reads a record's lines. A last line that a kill tore was never acknowledged, so it is dropped. */
export function parseLines(text: string, source: string): Line[] {
  const rows = text.replace(/^\uFEFF/, "").split("\n");
  const lines = rows.flatMap((row, index) => {
    if (row.trim() === "") return [];
    const place = `${source}, line ${index + 1}`;
    let json: { format?: unknown } | null;
    try {
      json = JSON.parse(row);
    } catch {
      const isTorn = index === rows.length - 1 && (index > 0 || row.startsWith("{"));
      if (isTorn) return [];
      throw damagedRecord(place, "not JSON");
    }
    if (typeof json?.format === "number" && json.format > FORMAT)
      throw damagedRecord(source, `format ${json.format} needs a newer Errandry`);
    const line = lineSchema.safeParse(json);
    if (!line.success) throw damagedRecord(place, describeIssues(line.error));
    return [line.data];
  });
  if (lines[0] && lines[0].type !== "start") throw damagedRecord(source, "it has no start line");
  return lines;
}

export function damagedRecord(place: string, why: string): UsageError {
  return new UsageError(`${place}: ${why}`, "damaged_record");
}

export function isDamage(error: unknown): error is UsageError {
  return error instanceof UsageError && error.code === "damaged_record";
}
