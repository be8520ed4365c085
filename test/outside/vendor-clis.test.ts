import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../support/helpers.ts";
import { modelServer } from "../support/model-server.ts";
import { outsideTool } from "../support/outside.ts";
import { replaying, runAgent, winningCalls } from "../support/runs.ts";

const KEY = "sk-real-0123456789abcdef";

const clis = [
  {
    agent: "claude-code:claude-sonnet-5",
    program: "claude",
    named: (call) => ({ ...call, tool: `mcp__errandry__${call.tool}` }),
    toolsIn: ({ tools }) => tools.map(({ name }) => name.replace("mcp__errandry__", "")),
    effortIn: (body) => body.output_config.effort,
    misdirect: "mcp.json",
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
  },
];

describe.each(clis)("$agent", ({ agent, program, named, toolsIn, effortIn, misdirect }) => {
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
    const busy = { status: 429, headers: { "retry-after": "0" } };
    const { result } = await against(({ index }) => (index ? read : busy), ["--max-tokens", "200"]);
    expect(result).toMatchObject({ status: "graded", endedBy: "max-tokens", steps: 2 });
  });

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
