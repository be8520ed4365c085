import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Progress } from "../../src/cli/run/progress.ts";
import { range } from "../../src/engine/lists.ts";
import { writeManifest } from "../../src/records/manifest.ts";
import { notePlanned } from "../../src/records/planned.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { readRuns } from "../../src/runs/report/read.ts";
import { reportOf } from "../../src/runs/report/report.ts";
import { markdownReport, terminalReport } from "../../src/runs/report/sections.ts";
import { RunIndex } from "../../src/viewer/run-index.ts";
import { errandry, tempFolder } from "../support/helpers.ts";
import { modelServer } from "../support/model-server.ts";
import { fakeResult, runAgent, store } from "../support/runs.ts";

const results = (length, facts = {}) =>
  range(length).map((seed) => fakeResult({ ...facts, seed: String(seed) }));

function folderOf(stored) {
  const folder = RunFolder.create(tempFolder());
  for (const result of stored) store(folder, result);
  return folder;
}

function reportOn(...folders) {
  const runs = readRuns(folders.map(({ path }) => path));
  return reportOf(runs.results, runs);
}

test("a run that stopped at 17 of 80 says so above every figure", async () => {
  const folder = folderOf(results(17));
  notePlanned(folder, { added: results(80).map(({ id }) => id) });
  const report = reportOn(folder);
  const [, notice, ...rest] = markdownReport(report).split("\n\n");
  expect(notice).toMatch(/^Partial run: 17 of 80/);
  const headings = rest.filter((line) => line.startsWith("## "));
  expect(headings.length).toBeGreaterThan(3);
  expect(headings.filter((line) => !line.includes("17 of 80"))).toEqual([]);
  expect(
    terminalReport(report)
      .split("\n\n")
      .filter((it) => !it.includes("17 of 80")),
  ).toEqual([]);
  expect(new RunIndex(folder).overview(false).planned).toBe(80);
  expect((await errandry("report", folder.path, "--format", "csv")).stderr).toContain("17 of 80");
});

test("so does a run of release 0.1, which has only a count", () => {
  const folder = folderOf(results(17, { settings: { maxMinutes: 150 } }));
  const launches = [{ startedAt: "2026-01-01T00:00:00Z", planned: 80, kept: 0, redone: [] }];
  writeManifest(folder.path, { seeds: [], freshSeeds: [], launches });
  expect(reportOn(folder)).toMatchObject({ graded: 17, planned: 80 });
});

test("attempts that a script skips leave a run whole", async () => {
  const { out, attempts, planned } = await runAgent("slip:adds-two-nights", ["--seeds", "0-1"]);
  expect([attempts.length, planned, reportOn({ path: out }).planned]).toEqual([1, 1, 1]);
});

test("a resumed run's progress counts what was solved before", () => {
  vi.useFakeTimers();
  const written = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.useRealTimers().restoreAllMocks());
  const progress = new Progress([...results(12), ...results(5, { points: 0 })], 63);
  vi.advanceTimersByTime(10_000);
  progress.stop();
  expect(written.mock.calls.join()).toContain("17 of 80 done, 0 in play, 12 solved");
});

test("a run goes on when its server has moved, and a label makes another agent", async () => {
  const [first, second] = [await modelServer(() => "No."), await modelServer(() => "No.")];
  const { out } = await runAgent("vllm/m", ["--base-url", first.url]);
  const moved = ["--base-url", second.url, "--seeds", "0-1"];
  const resumed = await runAgent("vllm/m", moved, { out });
  expect([resumed.code, resumed.stderr, second.requests.length]).toEqual([
    0,
    expect.stringContaining("has moved"),
    1,
  ]);
  const addresses = [first, second].map(({ url }) => `${url}/v1`);
  expect(resumed.attempts.map(({ settings }) => settings.baseUrl)).toEqual(addresses);
  expect(resumed.settings).toMatchObject([{ settings: { baseUrl: addresses.toSorted() } }]);

  await runAgent("vllm/m", [...moved, "--label", "step-500", "--temperature", "1"], { out });
  expect(reportOn({ path: out }).summary).toMatchObject([
    { agent: "vllm/m", attempts: 2 },
    { agent: "vllm/m (step-500)", attempts: 2 },
  ]);
  expect(readFileSync(join(out, "report.md"), "utf8")).toContain("vllm/m (step-500)");
});

test("pooling folders is said, and a label or another address prevents it", () => {
  const [a, b, labelled, elsewhere] = [{}, {}, { label: "late" }, { baseUrl: "b" }].map(
    (settings) => folderOf(results(2, { settings: { baseUrl: "a", ...settings } })),
  );
  expect(reportOn(a, b).pooled).toEqual([{ agent: "one", folders: [a.path, b.path] }]);
  expect(markdownReport(reportOn(a, b))).toMatch(/Pooled as one agent: one, from .* --label/);
  for (const other of [labelled, elsewhere])
    expect(reportOn(a, other)).toMatchObject({
      pooled: [],
      summary: [{ attempts: 2 }, { attempts: 2 }],
    });
});

test.each([
  [0, [0, 0.2775]],
  [5, [0.2366, 0.7634]],
  [10, [0.7225, 1]],
])("%i seeds solved of 10 has Wilson's interval, which repeats do not narrow", (solved, ends) => {
  const played = range(30).map((at) =>
    fakeResult({
      seed: String(at % 10),
      repeat: Math.floor(at / 10),
      points: at % 10 < solved ? 100 : 0,
    }),
  );
  expect(reportOf(played).summary[0].solvedInterval).toEqual(
    ends.map((it) => expect.closeTo(it, 3)),
  );
});

test("the table of endings shows when a low score is the set-up's", () => {
  const overflowed = results(3, {
    points: 0,
    endedBy: "context",
    endedBecause: "Too long.",
    steps: 1,
  });
  const report = reportOf([...overflowed, fakeResult({ seed: "9" })]);
  expect(report.endings).toMatchObject([
    { endedBy: "context", attempts: 3, of: 4, steps: 1, cause: "Too long." },
    { endedBy: "finish", attempts: 1, solves: 1, advice: "" },
  ]);
  expect(terminalReport(report)).toMatch(
    /3 of 4 attempts by one ended as "context".*longer context/,
  );
});
