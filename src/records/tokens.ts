// How much of a model's context an attempt fills. Each model has its own tokenizer, so this estimates.
import { sum } from "../engine/lists.ts";
import type { AttemptRecord, Step } from "./record.ts";

/** What a chat template puts round a call and its result. */
const FRAMING_PER_CALL = 20;
/** Providers charge from a few hundred to this for a picture the size of a screen. */
const PER_PICTURE = 1_600;

/** A short word or a piece of a long one, one digit, a few marks, or a run of white space. */
const token = / ?[A-Z]?[a-z]{1,8}| ?[A-Z]{1,3}| ?[!-/:-@[-`{-~]{1,3}|\s+|./gsu;

export interface ContextTokens {
  readonly instruction: number;
  readonly tools: number;
  /** The agent's calls and its own words. */
  readonly calls: number;
  readonly results: number;
  readonly total: number;
}

export function tokensIn(text = ""): number {
  return text.match(token)?.length ?? 0;
}

function callTokens({ said, tool, args }: Step): number {
  return FRAMING_PER_CALL + tokensIn(said) + tokensIn(JSON.stringify({ tool, args }));
}

function resultTokens({ content }: Step): number {
  return sum(content.map((item) => (item.type === "text" ? tokensIn(item.text) : PER_PICTURE)));
}

/** The whole conversation as it stands at its end, with each message counted once. */
export function contextTokens(record: AttemptRecord): ContextTokens {
  const parts = {
    instruction: tokensIn(record.instruction),
    tools: tokensIn(JSON.stringify(record.tools)),
    calls: sum(record.steps.map(callTokens)) + tokensIn(record.lastWords),
    results: sum(record.steps.map(resultTokens)),
  };
  return { ...parts, total: sum(Object.values(parts)) };
}
