// These run with no sandbox, which a fresh clone may lack. test/outside has the sandbox's tests.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { root, tempFolder } from "../support/helpers.ts";
import { runAgent, winningCalls } from "../support/runs.ts";

const replay = `${process.execPath} ${join(root, "test/support/replay-agent.mjs")}`;
const command = (text, flags = [], env = {}) =>
  runAgent(`cmd:${text}`, ["--no-sandbox", ...flags], { env });

test("a program solves a task, and its results are marked as unsandboxed", async () => {
  const { result, record, out } = await command(replay, [], {
    CALLS: JSON.stringify(await winningCalls()),
  });
  expect(result).toMatchObject({
    points: 100,
    cost: 0.25,
    tokens: { input: 7 },
    settings: { sandbox: "none" },
  });
  expect(record().lastWords).toBe("Goodbye.");
  expect(readFileSync(join(out, "report.md"), "utf8")).toContain("(no sandbox)");
});

test("a program starts in an empty folder, with its link and without the seed or the token", async () => {
  const env = { ERRANDRY_TOKEN: "operator", HELD_OUT: "secret-seed" };
  const flags = ["--seeds", "secret-seed", "--interface", "url"];
  const { lastWords } = (
    await command("pwd; ls -A | wc -l; env | grep -e ERRANDRY_ -e HELD", flags, env)
  ).record();
  const [folder, files] = lastWords.split("\n");
  expect([existsSync(folder), files.trim()]).toEqual([false, "0"]);
  expect(lastWords).toMatch(/ERRANDRY_BROWSER_URL=http/);
  expect(lastWords).not.toMatch(/secret-seed|ERRANDRY_TOKEN/);
});

test.each([
  ["true", 0, { status: "graded", endedBy: "stopped" }],
  [`${replay}; exit 1`, 0, { status: "graded", endedBy: "crash", steps: 1 }],
  [`${replay}; exit 75`, 1, { status: "error", points: null }],
  ["echo broken >&2; exit 1", 1, { status: "error", error: expect.stringContaining("broken") }],
  ["no-such-program", 2, { status: "error", points: null }],
  ['echo "{" >"$ERRANDRY_USAGE_FILE"', 0, { status: "graded" }],
])("%s", async (text, code, result) => {
  expect(await command(text, [], { CALLS: '[{"tool": "read"}]' })).toMatchObject({ code, result });
});

test("at the limit on minutes, a program is stopped with all that it started", async () => {
  const file = join(tempFolder(), "pid");
  const { result } = await command(`sleep 600 & echo $! >${file}; wait`, ["--max-minutes", "0.05"]);
  expect(result).toMatchObject({ status: "graded", endedBy: "max-minutes" });
  const stat = `/proc/${readFileSync(file, "utf8").trim()}/stat`;
  await vi.waitFor(() =>
    expect(existsSync(stat) ? readFileSync(stat, "utf8") : " Z ").toContain(" Z "),
  );
});

test("a key written into the command is not recorded", async () => {
  const { result, record } = await command("MY_KEY=sk-0123456789abcdef; echo $MY_KEY");
  expect([result.agent, record().lastWords]).toEqual([
    "cmd:MY_KEY=[secret]; echo $MY_KEY",
    "[secret]",
  ]);
});

test.each([
  ["cmd:true", /Install bubblewrap.*--no-sandbox/],
  ["claude-code", /npm install -g @anthropic-ai\/claude-code/],
  ["codex:gpt-6", /npm install -g @openai\/codex/],
])("%s says what to install", async (agent, advice) => {
  const { code, stderr } = await runAgent(agent, [], { env: { PATH: tempFolder() } });
  expect([code, stderr]).toEqual([2, expect.stringMatching(advice)]);
});
