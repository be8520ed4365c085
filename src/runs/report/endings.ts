import { CALL_AS_TEXT, CUT_IN_SILENCE } from "../../agents/model/endings.ts";
import { groupBy, mean, sortBy } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import { grouped, type Key } from "./grouping.ts";
import { tidy } from "./statistics.ts";

/** The attempts of one agent that ended in one way. */
export interface EndingRow extends Key<"agent"> {
  readonly endedBy: string;
  readonly attempts: number;
  /** All of the agent's attempts, errors included. */
  readonly of: number;
  readonly solves: number;
  /** The mean. */
  readonly steps: number;
  /** What to look at before blaming the model. Empty if nothing suggests itself. */
  readonly advice: string;
  /** The commonest cause, and an attempt that shows it. */
  readonly cause: string;
  readonly example: string;
}

const adviceByEnding = new Map([
  ["context", "Serve the model with a longer context, if it has one."],
  ["max-output", "Raise --max-output-tokens, or the server's own limit."],
  ["malformed-call", "Check that the server's tool parser suits the model."],
  ["max-minutes", "If the server is slow, raise --max-minutes or lower --concurrency."],
  ["error", "These have no grade. The same command plays them again."],
]);

function adviceOn({ endedBy, endedBecause = "" }: Result): string {
  if (endedBecause.startsWith(CALL_AS_TEXT))
    return "Calls came as plain text: the server's tool parser may be off.";
  if (endedBecause.startsWith(CUT_IN_SILENCE))
    return "The server truncated the prompt: raise its context (OLLAMA_CONTEXT_LENGTH).";
  return adviceByEnding.get(endedBy) ?? "";
}

export function endingsOf(results: readonly Result[]): EndingRow[] {
  const causeOf = ({ endedBecause, error }: Result): string => error ?? endedBecause ?? "";
  const commonestFirst = (all: readonly Result[], keyOf: (it: Result) => string): Result[][] =>
    sortBy([...groupBy(all, keyOf).values()], ({ length }) => -length);
  return grouped(results, ["agent"]).flatMap(({ key, results: all }) =>
    commonestFirst(all, (it) => `${it.endedBy}\n${adviceOn(it)}`).map((alike) => {
      const example = commonestFirst(alike, causeOf).flat()[0] as Result;
      return {
        ...key,
        endedBy: example.endedBy,
        attempts: alike.length,
        of: all.length,
        solves: alike.filter(({ solved }) => solved).length,
        steps: tidy(mean(alike.map(({ steps }) => steps))),
        advice: adviceOn(example),
        cause: causeOf(example),
        example: example.id,
      };
    }),
  );
}
