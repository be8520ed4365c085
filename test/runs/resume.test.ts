import { spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { readManifest } from "../../src/records/manifest.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { bin, errandry, tempFolder } from "../support/helpers.ts";
import { modelServer } from "../support/model-server.ts";
import { run, runAgent, TASK } from "../support/runs.ts";

const timeless = (results) => results.map(({ seconds: _, ...rest }) => rest);
const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 5 });

function begin(args, out) {
  const child = spawn(process.execPath, [bin, "run", ...args, "--out", out], { stdio: "ignore" });
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, exit: once(child, "exit") };
}

test("300 attempts, killed three times, end as an unbroken run's do", async () => {
  const args = [TASK, "--agent", "reference", "look-only", "--interface", "text"];
  args.push("--seeds", "0-24", "--repeats", "3", "--prompt", "request,rules");
  const folder = RunFolder.create(tempFolder());
  for (const reached of [40, 120, 200]) {
    const { child, exit } = begin(args, folder.path);
    await until(() => folder.ids().length >= reached);
    child.kill("SIGKILL");
    expect(await exit).toEqual([null, "SIGKILL"]);
  }
  const before = folder.results();
  const cutOff = folder.ids().filter((id) => !folder.result(id));
  const [resumed, unbroken] = [await run(args, { out: folder.path }), await run(args)];

  expect([resumed.attempts.length, folder.ids().length]).toEqual([300, 300]);
  expect(timeless(resumed.attempts)).toEqual(timeless(unbroken.attempts));
  expect(folder.results()).toEqual(expect.arrayContaining(before));
  const { launches } = readManifest(folder.path);
  expect(launches).toHaveLength(4);
  expect(launches[3].kept).toBe(before.length);
  expect(launches[3].redone.map(({ id }) => id).sort()).toEqual(cutOff);
});

test("a second run on a folder is refused, and Ctrl-C leaves the first one to be resumed", async () => {
  let hangs = true;
  const { url, requests } = await modelServer(() => (hangs ? new Promise(() => {}) : "No."));
  const args = [TASK, "--agent", "vllm/m", "--base-url", url, "--interface", "text"];
  const out = tempFolder();
  const { child, exit } = begin(args, out);
  await until(() => requests.length > 0);
  expect(await run(args, { out })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`Another run (process ${child.pid}`),
  });

  child.kill("SIGINT");
  expect([await exit, RunFolder.open(out).results()]).toEqual([[130, null], []]);
  hangs = false;
  expect(await run(args, { out })).toMatchObject({ code: 0, redone: { unfinished: 1, error: 0 } });
  expect(fs.readdirSync(join(out, "retried"))).toHaveLength(1);
});

test("runs that start together never share a folder", async () => {
  const out = tempFolder();
  const runs = await Promise.all(
    [1, 2, 3].map(() => runAgent("reference", ["--seeds", "fresh:8"], { out })),
  );
  expect(runs.map(({ code }) => code)).toContain(0);
  expect(
    RunFolder.open(out)
      .results()
      .map(({ points }) => points),
  ).toEqual(Array(8).fill(100));
  expect(fs.existsSync(join(out, "retried"))).toBe(false);
});

test("other settings are refused, but more seeds and agents are welcome", async () => {
  const { url, requests } = await modelServer(() => "No.");
  const flags = ["--base-url", url, "--effort", "low"];
  const { out } = await runAgent("vllm/m", flags);
  for (const [change, message] of [
    [["--effort", "high"], 'effort "low", not "high"'],
    [["--max-steps", "5"], "maxSteps 1000, not 5"],
    [["--temperature", "0"], "temperature unset, not 0"],
  ]) {
    expect(await runAgent("vllm/m", [...flags, ...change], { out })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  }
  const more = await runAgent("vllm/m", [...flags, "--seeds", "0-1", "--agent", "idle"], { out });
  expect([more.attempts.length, requests.length]).toEqual([4, 2]);
});

test("fresh seeds are drawn once, saved, and reused by from:", async () => {
  const seedsOf = ({ attempts }) => attempts.map(({ seed }) => seed);
  const idle = (seeds, options) => runAgent("idle", ["--seeds", seeds], options);
  const first = await idle("fresh:2");
  expect(seedsOf(first)).toEqual(Array(2).fill(expect.stringMatching(/^[0-9a-f]{32}$/)));
  expect((await idle("fresh:2", { out: first.out })).attempts).toEqual(first.attempts);
  expect(seedsOf(await idle(`from:${first.out}`))).toEqual(seedsOf(first));
  expect(seedsOf(await idle("fresh:2"))).not.toContain(first.result.seed);
});

test("a dry run counts the standard preset's attempts, and writes nothing", async () => {
  const { planned, out } = await run(["--preset", "standard", "--agent", "idle", "--dry-run"]);
  expect([planned, fs.existsSync(out)]).toEqual([23 * 20, false]);
});

test("a dry run tests the key, and asks the model nothing", async () => {
  const { url, requests } = await modelServer(() => "No.", { key: "sk-right" });
  const dry = (key) =>
    runAgent("openai/m", ["--base-url", url, "--dry-run"], { env: { OPENAI_API_KEY: key } });
  expect((await dry("sk-right")).agents).toMatchObject([
    { toPlay: 1, check: expect.stringContaining("accepts the key") },
  ]);
  expect(await dry("sk-wrong")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("refused the key"),
  });
  expect(requests).toEqual([]);
});

test.each([
  [["--agent", "claude-cod"], /Did you mean "claude-code"/],
  [["--agent", "openai-compatible/m"], /needs --base-url/],
  [["--agent", "vllm/m", "--max-cost", "1"], /needs --price/],
  [["--agent", "vllm/a", "vllm/b", "--price", "1,2,3,4"], /one model's/],
  [["--agent", "vllm/m", "--price", "3,15"], /four prices/],
  [["--agent", "vllm/m", "--interface", "url"], /cannot use url/],
  [["--agent", "idle", "--seeds", "fresh:0"], /whole number/],
  [["--agent", "idle", "--seeds", "1,fresh:2"], /stand alone/],
  [["--agent", "idle", "--seeds", "from:nowhere"], /not a run/],
  [["--agent", "idle", "--seeds", "1-9999", "--repeats", "9999"], /limit of 1,000,000/],
  [["--agent", "idle", "--preset", "standard"], /fixes the tasks/],
  [["--agent", "idle", "--preset", "standard", "--seeds", "1"], /cannot be used with/],
])("%j is refused before a folder is made", async (flags, message) => {
  const out = join(tempFolder(), "run");
  const { code, stderr } = await errandry("run", TASK, ...flags, "--out", out);
  expect([code, stderr, fs.existsSync(out)]).toEqual([2, expect.stringMatching(message), false]);
});
