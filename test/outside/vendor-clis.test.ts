import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../support/helpers.ts";
import { modelServer, SOON } from "../support/model-server.ts";
import { outsideTool } from "../support/outside.ts";
import { replaying, runAgent, winningCalls } from "../support/runs.ts";

const KEY = "sk-real-0123456789abcdef";

const failed = (code, message) => [
  { type: "response.failed", response: { error: { code, message } } },
];

const clis = [
  {
    agent: "claude-code:claude-sonnet-5",
    program: "claude",
    named: (call) => ({ ...call, tool: `mcp__errandry__${call.tool}` }),
    toolsIn: ({ tools }) => tools.map(({ name }) => name.replace("mcp__errandry__", "")),
    effortIn: (body) => body.output_config.effort,
    misdirect: "mcp.json",
    refusal: { finish: "refusal" },
    streamed: (type, message) => [{ type: "error", error: { type, message } }],
    noCredit: { status: 400, message: "You have reached your specified API usage limits." },
    overflow: { text: "I was", finish: "model_context_window_exceeded" },
  },
  {
    agent: "codex",
    program: "codex",
    named: (call) => ({ ...call, namespace: "mcp__errandry" }),
    toolsIn: ({ input, tools = input.find(({ type }) => type === "additional_tools").tools }) =>
      tools
        .flatMap((tool) => tool.tools ?? tool)
        .map(({ name }) => name)
        .filter((name) => !name.includes("mcp_resource")),
    effortIn: (body) => body.reasoning.effort,
    misdirect: "config.toml",
    refusal: { refusal: "I cannot help with that." },
    streamed: failed,
    noCredit: { events: failed("insufficient_quota", "You exceeded your current quota.") },
    overflow: { events: failed("context_length_exceeded", "Your input is too large.") },
  },
];

describe.each(clis)("$agent", (cli) => {
  const { agent, program, named, toolsIn, effortIn, misdirect } = cli;
  async function against(script, flags = [], folder = dirname(outsideTool(program))) {
    const { url, requests } = await modelServer(script);
    const env = {
      PATH: `${folder}:${process.env.PATH}`,
      ANTHROPIC_API_KEY: KEY,
      OPENAI_API_KEY: KEY,
    };
    return { requests, ...(await runAgent(agent, ["--base-url", url, ...flags], { env })) };
  }
  const read = { calls: [named({ tool: "read" })] };

  test("solves a task in the sandbox, with our tools and no others", async () => {
    const calls = await winningCalls();
    const { result, requests, record } = await against(replaying(calls.map(named)), [
      "--effort",
      "low",
    ]);
    const turns = calls.length + 1;
    expect(result).toMatchObject({
      ...{
        points: 100,
        endedBy: "finish",
        tokens: { input: 100 * turns, cacheRead: 40 * turns, output: 10 * turns },
      },
      settings: { sandbox: "bubblewrap", effort: "low", version: expect.stringMatching(/^\d/) },
    });
    expect("cost" in result).toBe(program === "claude");
    const [{ body, headers }] = requests;
    expect(toolsIn(body).sort()).toEqual(
      record()
        .tools.map(({ name }) => name)
        .sort(),
    );
    expect([effortIn(body), JSON.stringify(headers).includes(KEY)]).toEqual(["low", true]);
    expect(record().lastWords).toContain("All done.");
  });

  test("solves a task on the screen, and sees the screenshots", async () => {
    const calls = (await winningCalls("screen")).map(named);
    const { result, requests } = await against(replaying(calls), ["--interface", "screen"]);
    expect(result.points).toBe(100);
    expect(JSON.stringify(requests[1].body)).toMatch(/image\/(png|jpeg)/);
  });

  test("waits out a 429, and stops at the limit on tokens", async () => {
    const busy = { status: 429, headers: SOON };
    const { result } = await against(({ index }) => (index ? read : busy), ["--max-tokens", "200"]);
    expect(result).toMatchObject({ status: "graded", endedBy: "max-tokens", steps: 2 });
  });

  test("a refusal is named, and the call that came with it is not made", async () => {
    const { result } = await against(() => ({ ...read, ...cli.refusal }));
    expect(result).toMatchObject({ status: "graded", endedBy: "refusal", steps: 0 });
  });

  test("an overflow that it cannot get past is graded", async () => {
    const { result } = await against(({ index }) => (index ? cli.overflow : read));
    expect(result).toMatchObject({ status: "graded", endedBy: "context", steps: 1 });
  });

  test("no credit stops the run at once", async () => {
    const { code, stderr, requests } = await against(() => cli.noCredit);
    expect([code, stderr, requests.length]).toEqual([2, expect.stringMatching(/out of credit/), 1]);
  });

  test("streamed rate limits are waited out, and reasoning and request flags hold", async () => {
    const busy = { events: cli.streamed("rate_limit_exceeded", "Please try again in 5ms.") };
    const { result, requests, record } = await against(
      ({ index }) => (index < 8 ? busy : { reasoning: "Too hard.", text: "I give up." }),
      ["--max-output-tokens", "9000", "--extra-body", '{"service_tier": "auto"}'],
    );
    expect([result.endedBy, requests.length, record().lastReasoning]).toEqual([
      "stopped",
      9,
      "Too hard.",
    ]);
    const { body } = requests[0];
    expect([body.max_tokens ?? body.max_output_tokens, body.service_tier]).toEqual([9_000, "auto"]);
  });

  test("refuses --max-pictures, which it could not keep to", async () => {
    const { code, stderr } = await against(() => read, ["--max-pictures", "3"]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/does not take --max-pictures/)]);
  });

  // It waits for seven minutes, so it runs only when asked for.
  test.runIf(process.env.ERRANDRY_LONG_WAITS)(
    "sends nothing again while the provider asks for a long wait",
    async () => {
      const times = [];
      const { result } = await against(({ index }) => {
        times.push(performance.now());
        return index ? "Done." : { status: 429, headers: { "retry-after": "400" } };
      });
      expect([result.endedBy, times.length]).toEqual(["stopped", 2]);
      expect(times[1] - times[0]).toBeGreaterThan(399_000);
    },
    600_000,
  );

  test("stops at the limit on steps", async () => {
    const { result } = await against(() => read, ["--max-steps", "2"]);
    expect(result).toMatchObject({ status: "graded", endedBy: "max-steps", steps: 2 });
  });

  test("is graded as it stands when the model gives up", async () => {
    expect((await against(() => "I cannot.")).result).toMatchObject({
      status: "graded",
      endedBy: "stopped",
    });
  });

  test.each([
    [{ status: 401 }, 2, /refused the key/],
    [{ status: 404 }, 2, /no model/],
    [{ status: 400, message: "Malformed" }, 1, /Malformed/],
  ])("%j is an error with its cause", async (reply, code, cause) => {
    expect(await against(() => reply)).toMatchObject({
      code,
      result: { status: "error", points: null, error: expect.stringMatching(cause) },
    });
  });

  test("a dead MCP connection stops the run", async () => {
    // The real program, once its configuration has been pointed at a path that our server lacks.
    const folder = tempFolder();
    const wrapper = `#!/bin/sh\nsed -i 's|/agent/|/gone/|' "$HOME/${misdirect}" 2>/dev/null\nexec ${outsideTool(program)} "$@"\n`;
    writeFileSync(join(folder, program), wrapper, { mode: 0o755 });
    const { code, result } = await against(() => "I have no tools.", ["--no-sandbox"], folder);
    expect([code, result]).toMatchObject([
      2,
      { status: "error", error: expect.stringMatching(/MCP/) },
    ]);
  });
});
