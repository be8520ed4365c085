import { describe, expect, test } from "vitest";
import { reportOf } from "../../src/runs/report/report.ts";
import { markdownReport } from "../../src/runs/report/sections.ts";
import { playModel } from "../support/runs.ts";

const [CLAUDE, GPT, GEMINI] = ["anthropic/claude-sonnet-5", "openai/gpt-6", "google/gemini-3-pro"];
const [CHAT, ROUTER] = ["vllm/m", "openrouter/org/m"];
const read = { calls: [{ tool: "read" }] };
const refused = (status, message, more = {}) => ({ status, body: { error: { message, ...more } } });
const streamed = (code, message) => ({ events: [{ error: { code, message } }] });
const failed = (code, message) => ({
  events: [{ type: "response.failed", sequence_number: 1, response: { error: { code, message } } }],
});

/** The model makes one good call, and from then on its server sends `reply`. */
const meeting = (model, reply) => playModel(model, ({ index }) => (index ? reply : read));

describe("the model's own doing is graded, with its cause", () => {
  const sglang = "Input length (9001 tokens) exceeds the maximum allowed length (8186 tokens).";
  test.each([
    ["context", CHAT, { status: 400, body: { object: "error", message: sglang } }, sglang],
    ["context", CHAT, streamed(400, sglang), sglang],
    [
      "context",
      CHAT,
      refused(
        400,
        "The decoder prompt (length 5951) is longer than the maximum model length of 4096.",
      ),
      "5951",
    ],
    [
      "context",
      CHAT,
      refused(
        400,
        "request (2300 tokens) exceeds the available context size (2048 tokens), try increasing it",
      ),
      "2300",
    ],
    [
      "context",
      ROUTER,
      refused(400, "Provider returned error", {
        metadata: { raw: '{"message":"prompt is too long"}' },
      }),
      "prompt is too long",
    ],
    [
      "context",
      CLAUDE,
      { ...read, finish: "model_context_window_exceeded" },
      "model_context_window_exceeded",
    ],
    [
      "context",
      CLAUDE,
      refused(400, "input length and `max_tokens` exceed context limit: 198000 + 8192 > 200000"),
      "198000",
    ],
    ["context", GPT, failed("context_length_exceeded", "Your input is too large."), "Your input"],
    [
      "context",
      GEMINI,
      refused(
        400,
        "The input token count (1196265) exceeds the maximum number of tokens allowed (1048575).",
      ),
      "1196265",
    ],
    ["refusal", GPT, refused(400, "Invalid prompt.", { code: "invalid_prompt" }), "Invalid prompt"],
    ["refusal", GPT, failed("invalid_prompt", "Invalid prompt."), "Invalid prompt"],
    [
      "refusal",
      ROUTER,
      refused(403, "Flagged", { metadata: { reasons: ["x"], flagged_input: "credit balance" } }),
      "Flagged",
    ],
    ["refusal", CLAUDE, { ...read, finish: "refusal" }, "refusal"],
    ["refusal", GPT, { ...read, refusal: "I cannot." }, "refusal"],
    ["refusal", GEMINI, { ...read, finish: "SAFETY" }, "SAFETY"],
    ["refusal", GEMINI, { events: [{ promptFeedback: { blockReason: "OTHER" } }] }, "refusal"],
    ["refusal", CHAT, { ...read, finish: "content_filter" }, "content_filter"],
    ["refusal", CHAT, { ...read, deltas: [{ refusal: "I cannot." }] }, "refusal"],
    ["max-output", CHAT, { text: "Well,", finish: "length" }, "100 tokens in and 10 out"],
    ["stopped", CHAT, { text: "" }, "empty"],
  ])("%s: %s sends %j", async (endedBy, model, reply, words) => {
    const { result, halt, requests } = await meeting(model, reply);
    expect([result, halt, requests.length]).toMatchObject([
      { status: "graded", endedBy, steps: 1, endedBecause: expect.stringContaining(words) },
      undefined,
      2,
    ]);
  });

  test.each([
    [GEMINI, { finish: "MALFORMED_FUNCTION_CALL" }, "MALFORMED_FUNCTION_CALL"],
    [
      "ollama/m",
      refused(500, "error parsing tool call: raw='insufficient_quota'"),
      "error parsing",
    ],
    ["llamacpp/m", streamed(500, "Failed to parse input at pos 324: <tool_call>"), "pos 324"],
  ])("%s is asked again for a malformed call, %j", async (model, reply, words) => {
    const { result, requests } = await meeting(model, reply);
    expect([result, requests.length]).toMatchObject([
      { status: "graded", endedBy: "malformed-call", endedBecause: expect.stringContaining(words) },
      4,
    ]);
  });

  test("a reply that is asked for again is still paid for, and play goes on", async () => {
    const replies = [{ finish: "MALFORMED_FUNCTION_CALL" }, read, "Done."];
    const { result } = await playModel(GEMINI, ({ index }) => replies[index]);
    expect(result).toMatchObject({ endedBy: "stopped", steps: 1, tokens: { input: 300 } });
    expect(result).not.toHaveProperty("endedBecause");
  });
});

test.each([
  [CHAT, { ...read, finish: "error" }, 3, "ended with error"],
  [GEMINI, { finish: "OTHER" }, 3, "OTHER"],
  [CHAT, { status: 413, body: "<h1>413 Request Entity Too Large</h1>" }, 1, "Entity Too Large"],
  [
    CLAUDE,
    refused(413, "Request exceeds the maximum size", { type: "request_too_large" }),
    1,
    "maximum size",
  ],
  [CHAT, { status: 400, body: { object: "error", message: "top_k must be positive" } }, 1, "top_k"],
  [CHAT, { status: 422, body: { detail: "Unexpected field" } }, 1, "Unexpected field"],
  [
    ROUTER,
    { status: 200, body: { error: { code: 400, message: "No such setting" } } },
    1,
    "No such setting",
  ],
  [
    GPT,
    refused(429, "Request too large: too many tokens. Please try again in 1ms."),
    12,
    "too many tokens",
  ],
  [GPT, failed("rate_limit_exceeded", "Please try again in 1ms."), 12, "try again"],
])(
  "an error keeps the server's words, and is no zero: %s sends %j",
  async (model, reply, tries, words) => {
    const { result, halt, requests } = await meeting(model, reply);
    expect([result, halt, requests.length - 1]).toMatchObject([
      { status: "error", points: null, steps: 1, error: expect.stringContaining(words) },
      undefined,
      tries,
    ]);
  },
);

test.each([
  [CHAT, refused(400, "m is not a multimodal model"), /--text-only.*not a multimodal/],
  ["llamacpp/m", refused(500, "image input is not supported - hint: …"), /--text-only/],
  [ROUTER, refused(404, "No endpoints found that support image input"), /--text-only/],
  [CHAT, refused(400, "At most 4 image(s) may be provided in one prompt."), /--max-pictures/],
  ["ollama/m", refused(400, "m does not support tools"), /takes no tools/],
  [CLAUDE, refused(400, "You have reached your specified API usage limits."), /out of credit/],
  [ROUTER, refused(402, "Insufficient credits"), /out of credit/],
  [GPT, failed("insufficient_quota", "You exceeded your current quota."), /out of credit/],
  [
    GEMINI,
    refused(429, "Quota", { details: [{ quotaId: "GenerateRequestsPerDayPerProject" }] }),
    /out of credit/,
  ],
  [
    CHAT,
    { status: 200, body: "<p>Welcome</p>", headers: { "content-type": "text/html" } },
    /--base-url/,
  ],
])("the run stops at once: %s sends %j", async (model, reply, cause) => {
  const { result, halt, requests } = await meeting(model, reply);
  expect([result.status, halt, requests.length]).toEqual([
    "error",
    expect.stringMatching(cause),
    2,
  ]);
});

describe("a prompt that is cut in silence", () => {
  const counting =
    (counts, turn = read) =>
    ({ index }) =>
      index < counts.length
        ? { ...turn, usage: { input: counts[index], cached: 0, output: 5 } }
        : { text: "Done.", usage: { input: 9_000, cached: 0, output: 5 } };

  test.each([[[1_500, 3_900, 2_050]], [[1_500, 2_048, 2_048]], [[2_050, 2_050]]])(
    "is noticed from the counts %j, and named",
    async (counts) => {
      const { result } = await playModel("ollama/m", counting(counts));
      expect(result).toMatchObject({ endedBy: "context", steps: counts.length - 1 });
      expect(markdownReport(reportOf([result]))).toMatch(/truncated the prompt: raise its context/);
    },
  );

  test.each([
    ["counts that grow", counting([1_500, 2_000, 2_500])],
    ["one made-up count", counting([1_500, 1_500, 1_500])],
    [
      "a template that drops old reasoning",
      counting([1_500, 3_000, 2_500], { ...read, reasoning: "Hm. ".repeat(500) }),
    ],
  ])("is not seen in %s", async (_, script) => {
    expect((await playModel("ollama/m", script)).result).toMatchObject({
      endedBy: "stopped",
      steps: 3,
    });
  });
});

test.each([
  ['<tool_call>\n{"name": "read", "arguments": {}}\n</tool_call>', true],
  ['```json\n{"name": "read"}\n```', true],
  ["[TOOL_CALLS]read[ARGS]{}", true],
  ["[click(ref=3)]", true],
  ["I could not read (or open) the page.", false],
])("the reply %j stops the attempt; a report doubts the tool parser: %s", async (text, doubts) => {
  const { result } = await playModel(CHAT, () => text);
  const report = markdownReport(reportOf([result]));
  expect([result.endedBy, report.includes("tool parser may be off")]).toEqual(["stopped", doubts]);
});
