// The one place where whatever a provider sends is sorted: the model's own doing, a fault worth
// another try, or a fault that stops the run. docs/endings.md has this table in words.

/** What a provider said: an error's status and body, or the reason that it gave for a reply's end. */
export interface Symptom {
  readonly status?: number;
  readonly finishReason?: string;
  readonly words: string;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface Verdict {
  /** Graded as the model's doing, an error of this attempt alone, or the end of the run. */
  readonly outcome: "graded" | "error" | "fatal";
  /** For a graded one, the result's `endedBy`. */
  readonly name: string;
  /** How often the request is sent before the outcome stands. Once, if missing. */
  readonly tries?: number;
  /** What the operator can change. */
  readonly advice?: string;
}

interface Row extends Verdict {
  /** Any one of these three is a match. */
  readonly words?: RegExp;
  readonly finishReasons?: readonly string[];
  status?(status: number, symptom: Symptom): boolean;
}

const OUTAGE_TRIES = 12;
/** A reply that came whole is paid for each time, so it is asked for less often. */
const REPLY_TRIES = 3;

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join("|"), "i");

/** The first match stands. Errors that quote the model come first, since it could write anything. */
const table: readonly Row[] = [
  {
    outcome: "graded",
    name: "malformed-call",
    tries: REPLY_TRIES,
    finishReasons: ["MALFORMED_FUNCTION_CALL", "UNEXPECTED_TOOL_CALL", "TOO_MANY_TOOL_CALLS"],
    words: anyOf(
      /error parsing tool call|tool call parsing failed|XML syntax error on line/, // Ollama
      /Failed to parse (input at pos|tool call arguments)|Invalid diff: /, // llama.cpp
      /tool_use_failed/, // Groq, also behind OpenRouter
    ),
  },
  {
    outcome: "graded",
    name: "refusal",
    finishReasons: [
      ...["refusal", "content_filter", "content-filter"],
      ...["SAFETY", "IMAGE_SAFETY", "RECITATION", "BLOCKLIST", "PROHIBITED_CONTENT", "SPII"],
    ],
    words: anyOf(
      /invalid_prompt|content_policy_violation|"code": ?"(content_filter|cyber_policy)"/, // OpenAI
      /flagged as potentially violating/,
      /blocked by content filtering policy/, // Anthropic
      /flagged_input|requires moderation|input was flagged/, // OpenRouter
    ),
  },
  {
    outcome: "graded",
    name: "unreadable",
    words: /maximum call stack size|forbidden prototype property/i, // the AI SDK's parser
  },
  {
    outcome: "error",
    name: "busy",
    tries: OUTAGE_TRIES,
    // OpenRouter sends this while requests in flight hold the credit.
    status: (status, { headers }) => status === 402 && headers?.["retry-after"] !== undefined,
  },
  {
    outcome: "fatal",
    name: "credit",
    advice: "It is out of credit, or over its limit on spending.",
    status: (status) => status === 402,
    words: anyOf(
      /insufficient_quota|billing_hard_limit/, // OpenAI
      /credit balance|specified (workspace )?API usage limits|spend_limit_reached/, // Anthropic
      /"quotaId": ?"[^"]*PerDay/, // Gemini
      /Key limit exceeded/, // OpenRouter
    ),
  },
  // Above overflows, since a rate limit may speak of too many tokens.
  { outcome: "error", name: "busy", tries: OUTAGE_TRIES, status: (status) => status === 429 },
  {
    outcome: "error",
    name: "shared-context",
    tries: REPLY_TRIES,
    advice: "Its slots share one context: lower --concurrency, or raise its --ctx-size.",
    words: /Context size has been exceeded/, // llama.cpp
  },
  {
    outcome: "graded",
    name: "context",
    finishReasons: ["model_context_window_exceeded", "model_length"],
    words: anyOf(
      /context.(length|window|size)/, // OpenAI, OpenRouter, vLLM, SGLang, llama.cpp, Ollama
      /prompt is too long|exceed context limit/, // Anthropic
      /exceeds the maximum number of tokens/, // Gemini
      /maximum model length|exceeds the maximum allowed length/, // vLLM, SGLang
      /prompt too long|maximum prompt length|too many tokens/, // Ollama, and others
    ),
  },
  {
    outcome: "graded",
    name: "max-output",
    finishReasons: ["length", "max_tokens", "max_output_tokens", "MAX_TOKENS", "repetition"],
  },
  {
    outcome: "fatal",
    name: "pictures",
    advice: "It takes no pictures: add --text-only.",
    words: anyOf(
      /not a multimodal model|At most 0 image/, // vLLM, SGLang
      /image inputs? (is|are) not supported/, // llama.cpp
      /missing data required for image input|does not support (image|vision|multimodal)/, // Ollama
      /that support image input/, // OpenRouter
      /image_url is only supported by/, // OpenAI
      /Image input modality is not enabled/, // Gemini
    ),
  },
  {
    outcome: "fatal",
    name: "picture-count",
    advice: "It takes fewer pictures at once: lower --max-pictures.",
    words: /At most \d+ image|Image count \d+ exceeds limit/i, // vLLM, SGLang
  },
  {
    outcome: "fatal",
    name: "tools",
    advice: "It takes no tools: turn on its tool-call parser, or choose a model that has them.",
    words: anyOf(
      /--enable-auto-tool-choice/, // vLLM
      /requires --jinja/, // llama.cpp
      /does not support tools/, // Ollama
      /that support tool use/, // OpenRouter
      /Function calling is not enabled/, // Gemini
    ),
  },
  {
    outcome: "error",
    name: "role-order",
    words: /Unexpected role .{1,2}user.{1,2} after role .{1,2}tool|roles must alternate/i, // Mistral's templates
  },
  {
    outcome: "fatal",
    name: "key",
    status: (status) => status === 401 || status === 403,
    words: /API_KEY_INVALID/, // Gemini
  },
  {
    outcome: "fatal",
    name: "model",
    status: (status) => status === 404,
    words: /model_not_found|is not a valid model ID/,
  },
  {
    outcome: "error",
    name: "too-large",
    advice: "Something on the way limits a request's size: raise that, or lower --max-pictures.",
    status: (status) => status === 413,
  },
  {
    outcome: "error",
    name: "broken-reply",
    tries: REPLY_TRIES,
    finishReasons: [
      ...["error", "abort", "insufficient_system_resource"],
      ...["OTHER", "FINISH_REASON_UNSPECIFIED", "MALFORMED_RESPONSE", "MISSING_THOUGHT_SIGNATURE"],
    ],
  },
  {
    outcome: "error",
    name: "rejected",
    status: (status) => status >= 400 && status < 500 && status !== 408 && status !== 409,
  },
];

/** A 5xx, a broken connection, or an error within a stream that no row explains. */
const outage: Verdict = { outcome: "error", name: "outage", tries: OUTAGE_TRIES };

export function verdictOn(symptom: Symptom): Verdict {
  const { status, finishReason = "", words } = symptom;
  const matches = (row: Row): boolean | undefined =>
    row.finishReasons?.includes(finishReason) ||
    row.words?.test(words) ||
    (status !== undefined && row.status?.(status, symptom));
  return table.find(matches) ?? outage;
}

/** Undefined for a reply that ended as replies should. */
export function verdictOnFinish(finishReason = ""): Verdict | undefined {
  return table.find(({ finishReasons }) => finishReasons?.includes(finishReason));
}

/** How the model itself ended an attempt. */
export interface Ending {
  readonly endedBy: string;
  readonly because?: string;
}

/** The two causes that only we can see. A report knows them by these openings. */
export const CALL_AS_TEXT = "It wrote a tool call as plain text.";
export const CUT_IN_SILENCE = "The server truncated the prompt without saying so.";

const CALL_MARKUP = anyOf(
  /<\|?(tool_calls?|function_calls?|python_tag|tool▁call)|<(function=|invoke name)|\[TOOL_CALLS\]/,
  /to=functions\.|```tool_(code|call)/,
  /"(name|tool)": ?"[\w.]+",\s*"(arguments|parameters|args)"/,
);

/** The cause of a reply that has no call, if there is more to it than a model that chose to stop. */
export function whyNoCall(
  { text, reasoning }: { text: string; reasoning: string },
  tools: readonly string[],
): string | undefined {
  const said = text.trim() || reasoning;
  // Some models are trained to write `read(part=2)`, and others a bare `{"name": "read"}`.
  const named = said.matchAll(/^[\s[`]*(\w+)\((?:[){]|\w+=)|"name": ?"(\w+)"/gm);
  const namesTool = [...named].some(([, called, quoted]) => tools.includes(called ?? quoted ?? ""));
  if (namesTool || CALL_MARKUP.test(said)) return CALL_AS_TEXT;
  return text.trim() === "" ? "Its reply was empty." : undefined;
}
