import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { errandry, refOf, say, start, tempFolder, variant } from "../support/helpers.ts";

const chosen = variant("lodging/add-a-guest");

async function runOf(...plays) {
  const folder = RunFolder.create(tempFolder());
  for (const [at, play] of plays.entries())
    await play(await start(chosen, { id: `a${at}`, folder, settings: { systemPrompt: "Help." } }));
  return folder.path;
}

async function exported(run, ...flags) {
  const out = join(tempFolder(), "new", "chat.jsonl");
  const ran = await errandry("export", "chat", run, "--out", out, ...flags);
  const lines = existsSync(out) ? readFileSync(out, "utf8").trimEnd().split("\n") : [];
  return { ...ran, out, lines, rows: lines.map((line) => JSON.parse(line)) };
}

async function solves(attempt) {
  await playScript(attempt, chosen.errand.scripts.reference);
  await attempt.grade();
}

async function fumbles(attempt) {
  attempt.hear("Let me look.");
  attempt.hear("Hmm.", "reasoning");
  await attempt.call("click", "not JSON");
  attempt.hear("I give up.");
  await attempt.grade();
}

test("a conversation's calls, played again, get its tool messages and its reward", async () => {
  const { rows, lines } = await exported(await runOf(solves));
  const [{ messages, tools, ...rest }] = rows;
  expect(rest).toEqual({ task: "lodging/add-a-guest", seed: "0", reward: 1 });
  expect(lines[0]).toMatch(/"reward":1\.0}$/);

  const again = await start(chosen);
  expect(messages.slice(0, 2)).toEqual([
    { role: "system", content: "Help." },
    { role: "user", content: again.instruction },
  ]);
  expect(tools.map((it) => it.function.parameters)).toEqual(
    again.tools.map((it) => it.inputSchema),
  );
  for (let at = 2; at < messages.length; at += 2) {
    const [{ id, function: call }] = messages[at].tool_calls;
    const [{ text }] = (await again.call(call.name, call.arguments)).content;
    expect(messages[at + 1]).toMatchObject({ role: "tool", tool_call_id: id, content: text });
  }
  expect((await again.grade()).reward).toBe(1);
});

test("words, reasoning and a malformed call are kept, with arguments as text if asked", async () => {
  const { rows } = await exported(await runOf(fumbles), "--arguments", "text");
  expect(rows[0].messages.slice(2)).toMatchObject([
    {
      content: "Let me look.",
      reasoning_content: "Hmm.",
      tool_calls: [{ function: { arguments: '{"malformed":"not JSON"}' } }],
    },
    { role: "tool" },
    { role: "assistant", content: "I give up." },
  ]);
});

test("a picture follows its tool's message", async () => {
  const folder = RunFolder.create(tempFolder());
  const attempt = await start(variantOf(fruitStall(), "0"), { folder });
  await attempt.call("view_image", { ref: refOf(await say(attempt, "read"), "image") });
  await attempt.grade();
  const { role, content } = (await exported(folder.path)).rows[0].messages.at(-1);
  expect([role, content[0].image_url.url]).toEqual(["user", expect.stringMatching(/^data:image/)]);
});

test("it says what it left out, and never replaces a file or writes an empty one", async () => {
  const fails = (attempt) => attempt.fail(new Error("ours")) ?? attempt.grade();
  const run = await runOf(solves, fumbles, fails, async () => {});
  const { stdout, rows, out } = await exported(run, "--min-reward", "0.5");
  expect(rows).toHaveLength(1);
  expect(stdout).toMatch(/1 attempt with a reward under 0.5\. Left out 2 attempts with no grade/);
  expect((await errandry("export", "chat", run, "--out", out)).stderr).toMatch(/already exists/);
  expect(await exported(await runOf((attempt) => attempt.grade()))).toMatchObject({
    code: 2,
    lines: [],
    stderr: expect.stringMatching(/did nothing/),
  });
});
