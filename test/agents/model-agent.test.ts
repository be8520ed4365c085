import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Meter } from "../../src/agents/meter.ts";
import { modelAgent } from "../../src/agents/model/model-agent.ts";
import { start, variant } from "../support/helpers.ts";
import { modelServer, SOON } from "../support/model-server.ts";
import { replaying, runAgent, TASK, winningCalls } from "../support/runs.ts";

const models = [
  "anthropic/claude-sonnet-5",
  "openai/gpt-6",
  "google/gemini-3-pro",
  "vllm/org/name",
];
const read = { calls: [{ tool: "read" }] };

async function against(model, script, flags = [], options = {}) {
  const { url, requests } = await modelServer(script);
  return { requests, ...(await runAgent(model, ["--base-url", url, ...flags], options)) };
}

const picturesIn = ({ body }) => JSON.stringify(body).match(/[\w+/]{2000,}/g)?.length ?? 0;

describe.each(models)("%s", (model) => {
  test("solves a task under text, with its words and tokens recorded", async () => {
    const calls = await winningCalls();
    const { result, record } = await against(model, replaying(calls));
    const turns = calls.length;
    expect(result).toMatchObject({ points: 100, endedBy: "finish", steps: turns });
    expect(result.tokens).toEqual({
      input: 100 * turns,
      cacheRead: 40 * turns,
      cacheWrite: 0,
      output: 10 * turns,
    });
    expect(result).not.toHaveProperty("cost");
    expect(record().steps[1].said).toBe("Step 1.");
  });

  test("is sent only its latest screenshots", async () => {
    const look = model.startsWith("anthropic")
      ? { tool: "screenshot", toolset: "computer" }
      : { tool: "computer", args: { action: "screenshot" } };
    const flags = ["--interface", "screen", "--max-pictures", "3"];
    const { requests } = await against(model, replaying(Array(5).fill(look)), flags);
    expect(requests.map(picturesIn)).toEqual([0, 1, 2, 3, 2, 3]);
  });

  test("recovers from a wrong tool and from broken arguments", async () => {
    const wrong = [
      { tool: "teleport" },
      { tool: "open", args: model.startsWith("google") ? {} : "{oops" },
    ];
    const { result, record } = await against(
      model,
      replaying([...wrong, ...(await winningCalls())]),
    );
    expect(result.points).toBe(100);
    expect(
      record()
        .steps.slice(0, 3)
        .map(({ isError }) => isError),
    ).toEqual([true, true, false]);
  });
});

test("Claude solves a task on the screen with its own computer toolset", async () => {
  const calls = (await winningCalls("screen")).map(({ tool, args: { action, ...args } }) =>
    action ? { tool: action, args, toolset: "computer" } : { tool, args },
  );
  const { result, requests } = await against(models[0], replaying(calls), [
    "--interface",
    "screen",
  ]);
  expect(result).toMatchObject({ points: 100, interface: "screen" });
  expect(requests[0].body.tools[0].type).toBe("computer_toolset_20260801");
});

test("effort, temperature and the system prompt are sent and recorded", async () => {
  const flags = ["--effort", "high", "--temperature", "0.5", "--system-prompt", "Be quick."];
  const { result, requests } = await against("vllm/m", () => "No.", flags);
  expect(requests[0].body).toMatchObject({ reasoning_effort: "high", temperature: 0.5 });
  expect(requests[0].body.messages[0]).toEqual({ role: "system", content: "Be quick." });
  expect(result).toMatchObject({
    endedBy: "stopped",
    settings: {
      effort: "high",
      temperature: 0.5,
      systemPrompt: "Be quick.",
      maxMinutes: 150,
      maxSteps: 1000,
    },
  });
});

test("prompt caching is asked for where it must be", async () => {
  const claude = await against(models[0], () => "No.");
  expect(claude.requests[0].body.cache_control).toEqual({ type: "ephemeral" });
  const { requests } = await against(models[1], ({ index }) => (index ? "No." : read));
  expect(requests.map(({ body }) => body.prompt_cache_key)).toEqual([
    expect.any(String),
    requests[0].body.prompt_cache_key,
  ]);
});

test.each([
  [["--max-steps", "3"], { endedBy: "max-steps", steps: 3 }],
  [["--max-tokens", "200"], { endedBy: "max-tokens", steps: 2 }],
  // A turn is 60 uncached, 40 cached and 10 output tokens.
  [
    ["--max-cost", "0.3", "--price", "1000,5000,100,0"],
    { endedBy: "max-cost", steps: 3, cost: 0.342 },
  ],
])("%j ends the attempt, which is graded as it stands", async (flags, ending) => {
  const { result, code } = await against("vllm/m", () => read, flags);
  expect([code, result]).toMatchObject([0, { status: "graded", ...ending }]);
});

test("a model that never answers runs out of minutes", async () => {
  const { result } = await against("vllm/m", () => new Promise(() => {}), [
    "--max-minutes",
    "0.02",
  ]);
  expect(result).toMatchObject({ status: "graded", endedBy: "max-minutes" });
});

test("back-off counts towards no limit", async () => {
  const busy = { status: 429, headers: { "retry-after": "0.2" } };
  const { url } = await modelServer(({ index }) => [busy, "Done."][index]);
  const agent = modelAgent("vllm/m", { baseUrl: url, maxMinutes: 1 });
  const meter = new Meter(agent.allowance);
  await agent.play(await start(variant(TASK)), meter);
  const { delayMs, tokens } = meter.stop();
  expect([delayMs >= 200, tokens.input]).toEqual([true, 100]);

  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const timed = new Meter({ maxMinutes: 1 });
  timed.excuse(30_000);
  vi.advanceTimersByTime(89_000);
  expect(timed.limitReached).toBeUndefined();
  vi.advanceTimersByTime(2_000);
  expect(timed.limitReached).toBe("max-minutes");
});

test("overflowing the context is graded as it stands", async () => {
  const full = { status: 400, message: "This model's maximum context length is 8192 tokens" };
  const { result } = await against("vllm/m", ({ index }) => (index ? full : read));
  expect(result).toMatchObject({ status: "graded", endedBy: "context", steps: 1 });
});

test.each([
  [{ status: 401 }, /refused the key in OPENAI_API_KEY/],
  [{ status: 404 }, /no model openai\/gpt-6/],
])("%j stops the run early with its cause, and is no zero", async (reply, cause) => {
  const flags = ["--seeds", "0-49", "--concurrency", "2"];
  const ran = await against(models[1], () => reply, flags, {
    env: { OPENAI_API_KEY: "sk-wrong-1234" },
  });
  expect([ran.code, ran.stderr, ran.requests.length]).toEqual([2, expect.stringMatching(cause), 2]);
  expect(ran.summary).toMatchObject([{ attempts: 2, errors: 2, points: null, reward: null }]);
});

test("an outage stops the run after ten errors, and the same command then plays them again", async () => {
  let isDown = true;
  const { url } = await modelServer(() => (isDown ? { status: 503, headers: SOON } : "No."));
  const flags = ["--base-url", url, "--repeats", "12", "--concurrency", "1"];
  const first = await runAgent("vllm/m", flags);
  expect([first.code, first.summary]).toMatchObject([1, [{ attempts: 10, errors: 10 }]]);
  isDown = false;
  const second = await runAgent("vllm/m", flags, { out: first.out });
  expect(second).toMatchObject({
    code: 0,
    summary: [{ attempts: 12, errors: 0 }],
    redone: { error: 10 },
  });
});

test("no key reaches a record, even when the model and its server repeat it", async () => {
  const key = "sk-proj-abcdef0123456789";
  const script = ({ index, headers: { authorization } }) =>
    index
      ? { status: 400, message: `Bad header ${authorization}` }
      : { text: authorization, calls: [{ tool: "open", args: { url: `/${key}` } }] };
  const { out, stdout, stderr } = await against(models[1], script, [], {
    env: { OPENAI_API_KEY: key },
  });
  const files = readdirSync(out, { recursive: true }).filter((name) => name.includes("."));
  const written = files.map((name) => readFileSync(join(out, name), "utf8")).join();
  expect(written).toContain("Bearer [OPENAI_API_KEY]");
  expect(written + stdout + stderr).not.toContain(key);
});

test("no more attempts are in play than --concurrency allows", async () => {
  let [open, most] = [0, 0];
  const script = async () => {
    most = Math.max(most, ++open);
    await vi.waitUntil(() => most >= 3, { timeout: 60_000 });
    await sleep(20);
    open--;
    return "No.";
  };
  const { attempts } = await against("vllm/m", script, ["--repeats", "9", "--concurrency", "3"]);
  expect([attempts.length, most]).toEqual([9, 3]);
});
