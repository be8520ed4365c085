import { expect, test } from "vitest";
import { trajectoryOf } from "../../src/export/atif.ts";
import { playModel, replaying } from "../support/runs.ts";

const [CLAUDE, GPT, GEMINI] = ["anthropic/claude-sonnet-5", "openai/gpt-6", "google/gemini-3-pro"];
const CHAT = "vllm/m";
const read = { calls: [{ tool: "read" }] };
const once =
  (reply) =>
  ({ index }) =>
    index ? "Done." : reply;
const CARD = { task: "lodging/loyalty-and-requests" };
const lookAtCard = { calls: [{ tool: "read_file", args: { name: "loyalty_card.png" } }] };

const nodesIn = (value) =>
  typeof value === "object" && value ? [value, ...Object.values(value).flatMap(nodesIn)] : [];

test.each([CLAUDE, GPT, GEMINI, CHAT])(
  "%s is sent no keyword that a provider refuses",
  async (model) => {
    const { requests, record } = await playModel(model, () => "No.");
    const nodes = nodesIn(requests[0].body.tools);
    expect(nodes.filter((it) => it.name === "submit")).toHaveLength(1);
    expect(nodes.filter((it) => it.propertyNames || it.maxLength > 1_000)).toEqual([]);
    expect(JSON.stringify(record.tools)).not.toContain("propertyNames");
  },
);

test.each([GEMINI, "openrouter/google/gemini-3-pro"])(
  "%s is offered a map as JSON text",
  async (model) => {
    const { requests } = await playModel(model, () => "No.");
    const submit = nodesIn(requests[0].body.tools).find(({ name }) => name === "submit");
    expect(submit.parameters.properties.fields).toMatchObject({ type: "string" });
  },
);

test("OpenAI is told that optional arguments are optional", async () => {
  const { tools } = (await playModel(GPT, () => "No.")).requests[0].body;
  expect(new Set(tools.map(({ strict }) => strict))).toEqual(new Set([false]));
});

test.each([CLAUDE, GPT, GEMINI, CHAT])(
  "%s's reasoning is recorded, sent back and exported",
  async (model) => {
    const replies = [
      { ...read, reasoning: "First, look." },
      { text: "No.", reasoning: "Too hard." },
    ];
    const { record, requests, folder } = await playModel(model, ({ index }) => replies[index]);
    expect([record.steps[0].reasoning, record.lastReasoning]).toEqual([
      "First, look.",
      "Too hard.",
    ]);
    expect(JSON.stringify(requests[1].body)).toContain(
      model === CHAT ? "First, look." : '"signed"',
    );
    const { steps } = trajectoryOf(record, folder).json;
    expect(steps.flatMap((it) => it.reasoning_content ?? [])).toEqual([
      "First, look.",
      "Too hard.",
    ]);
  },
);

test("a chat server gets back its signatures, and reasoning in the field that it used", async () => {
  const extra = { google: { thought_signature: "sig-1" } };
  const piece = (more) => ({ type: "reasoning.text", index: 0, format: "f", ...more });
  const sealed = { type: "reasoning.encrypted", index: 0, data: "abc" };
  const deltas = [
    { reasoning: "Let", reasoning_details: [piece({ text: "Let" })] },
    { reasoning: " me.", reasoning_details: [piece({ text: " me.", signature: null })] },
    { reasoning_details: [piece({ signature: "sig-2" }), sealed] },
  ];
  const { requests } = await playModel(CHAT, once({ calls: [{ tool: "read", extra }], deltas }));
  expect(requests[1].body.messages[2]).toEqual({
    role: "assistant",
    content: null,
    reasoning: "Let me.",
    reasoning_details: [piece({ text: "Let me.", signature: "sig-2" }), sealed],
    tool_calls: [expect.objectContaining({ extra_content: extra })],
  });
});

test("play goes on where a template takes no picture straight after a tool's message", async () => {
  const rolesIn = ({ body }) => body.messages.map(({ role }) => role).join(" ");
  const mistral = (request) =>
    rolesIn(request).includes("tool user")
      ? { status: 400, message: "Unexpected role 'user' after role 'tool'" }
      : request.index < 3
        ? lookAtCard
        : "Done.";
  const { result, requests } = await playModel(CHAT, mistral, CARD);
  expect([result.endedBy, result.steps, requests.length]).toEqual(["stopped", 2, 4]);
  expect(rolesIn(requests[2])).toBe("system user assistant tool assistant user");
  expect(requests[2].body.messages.at(-1).content[0].type).toBe("image_url");
});

test("a text-only model is told of a picture in words, and is not taken to have seen it", async () => {
  const sighted = await playModel(CHAT, once(lookAtCard), CARD);
  const { record, requests } = await playModel(CHAT, once(lookAtCard), { ...CARD, textOnly: true });
  expect(requests[1].body.messages.at(-1)).toMatchObject({
    role: "tool",
    content: expect.stringContaining("cannot be shown pictures"),
  });
  expect([sighted.record.steps[0].log[0].type, record.steps[0].log]).toEqual(["shown", []]);
});

test("after a failed action, the rest of a batch is answered and not run", async () => {
  const click = (coordinate) => ({ tool: "left_click", args: { coordinate }, toolset: "computer" });
  const calls = [click([5, 790]), click([9_999, 1]), click([6, 790])];
  const { result, requests } = await playModel(CLAUDE, once({ calls }), { interface: "screen" });
  const answers = requests[1].body.messages.at(-1).content;
  expect([result.steps, answers.map(({ is_error }) => is_error === true)]).toEqual([
    2,
    [false, true, true],
  ]);
  expect(answers[2].content).toBe("Not executed: an earlier computer action in this turn failed.");
});

test("coordinates from 0 to 1000 span the screen, and may come as text", async () => {
  const actions = [
    { action: "mouse_move", coordinate: "[1000, 1000]" },
    { action: "cursor_position" },
    { action: "scroll", scroll_direction: "down", scroll_amount: "3" },
    { actions: [{ type: "move", x: "500", y: 250 }] },
    { action: "cursor_position" },
    { action: "left_click", coordinate: [1_001, 5] },
  ];
  const script = replaying(actions.map((args) => ({ tool: "computer", args })));
  const { record, requests } = await playModel(CLAUDE, script, {
    interface: "screen",
    coordinates: 1_000,
  });
  expect(record.steps.map(({ content }) => content[0].text)).toEqual([
    undefined,
    "X=1000,Y=1000",
    undefined,
    undefined,
    "X=500,Y=250",
    expect.stringContaining("runs from 0 to 1000"),
  ]);
  expect(JSON.stringify(requests[0].body.tools[0])).toContain("1000 at the bottom right");
});

test.each([
  ["anthropic/glm-5", (body) => body.max_tokens],
  [GPT, (body) => body.max_output_tokens],
  [GEMINI, (body) => body.generationConfig.maxOutputTokens],
  [CHAT, (body) => body.max_tokens],
])("%s is sent the limit on output, with the extra body merged in", async (model, limitIn) => {
  const extraBody = { generationConfig: { topK: 20 }, stream_options: null };
  const { requests, result } = await playModel(model, () => "No.", {
    maxOutputTokens: 9_000,
    extraBody,
  });
  const [{ body }] = requests;
  expect([limitIn(body), body.generationConfig.topK, body.stream_options]).toEqual([
    9_000,
    20,
    undefined,
  ]);
  expect(result.settings).toMatchObject({ maxOutputTokens: 9_000, extraBody });
});

test("a limit on output that the model cannot reach is refused", async () => {
  const { halt } = await playModel(CLAUDE, () => "No.", { maxOutputTokens: 9_000_000 });
  expect(halt).toMatch(/does not take --max-output-tokens/);
});
