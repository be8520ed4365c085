// Reads a whole response of Anthropic's Messages or OpenAI's Responses, streamed or not.
import { z } from "zod";
import type { Tokens } from "../../records/format.ts";
import { Failure, failureWithin, jsonLine } from "../model/failure.ts";

const count = z.int().nullish();
const text = z.string().nullish();
const reportSchema = z.object({
  model: text,
  stop_reason: text,
  incomplete_details: z.object({ reason: text }).nullish(),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    })
    .nullish(),
});
type Counts = NonNullable<z.infer<typeof reportSchema>["usage"]>;

const part = reportSchema.optional().catch(undefined);
const eventSchema = reportSchema.extend({
  type: text,
  message: part,
  response: part,
  delta: part,
  item: z
    .object({ content: z.array(z.object({ refusal: text })) })
    .optional()
    .catch(undefined),
});

const LAST_EVENT = /^(message|message_stop|response\.(completed|incomplete))$/;

export interface Turn {
  readonly model?: string;
  readonly tokens?: Tokens;
  readonly finishReason?: string;
  /** What the model said in refusing. */
  readonly refusal?: string;
  /** Present if the provider did not see the turn through. */
  readonly failure?: Failure;
}

export function turnIn(body: string): Turn {
  const isStream = !body.trimStart().startsWith("{");
  const lines = isStream ? (body.match(/(?<=^data:).*/gm) ?? []) : [body];
  let turn: Turn = {};
  let counts: Counts | undefined;
  let isWhole = !isStream;
  for (const line of lines) {
    const event = jsonLine(line, eventSchema);
    if (!event) continue;
    const { type, message, response, delta, item } = event;
    const { model, usage, stop_reason, incomplete_details } = message ?? response ?? event;
    const known = Object.entries(usage ?? {}).filter(([, value]) => value !== null);
    if (usage) counts = { ...counts, ...Object.fromEntries(known) };
    const refusal = item?.content.find((it) => it.refusal)?.refusal ?? turn.refusal;
    const reason = delta?.stop_reason ?? stop_reason ?? incomplete_details?.reason;
    const hasFailed = type === "error" || type === "response.failed";
    turn = {
      model: model ?? turn.model,
      finishReason: refusal ? "refusal" : (reason ?? turn.finishReason),
      refusal,
      failure: turn.failure ?? (hasFailed ? failureIn(line) : undefined),
    };
    isWhole ||= LAST_EVENT.test(type ?? "");
  }
  const cut = isWhole ? undefined : new Failure({ words: "The response ended early." });
  return { ...turn, tokens: counts && tokensOf(counts), failure: turn.failure ?? cut };
}

/** A failed response repeats the request's tools and instructions, which say nothing of the cause. */
function failureIn(line: string): Failure {
  const failed = jsonLine(line, z.object({ response: z.object({ error: z.json() }) }));
  return failureWithin(failed ? JSON.stringify(failed.response) : line);
}

/** Anthropic counts cached input beside the rest, and OpenAI within it. */
function tokensOf(counts: Counts): Tokens {
  const cached = counts.cache_read_input_tokens ?? 0;
  const written = counts.cache_creation_input_tokens ?? 0;
  return {
    input: (counts.input_tokens ?? 0) + cached + written,
    cacheRead: counts.input_tokens_details?.cached_tokens ?? cached,
    cacheWrite: counts.input_tokens_details?.cache_write_tokens ?? written,
    output: counts.output_tokens ?? 0,
  };
}
