import { expect, test } from "vitest";
import { csvOf } from "../../src/runs/report/csv.ts";
import { reportOf } from "../../src/runs/report/report.ts";
import { markdownReport } from "../../src/runs/report/sections.ts";
import { laddersOf } from "../../src/viewer/client/ladders.ts";
import { fakeResult } from "../support/runs.ts";

const points = { "shop/a@5": 20, "shop/a": 50, "shop/b": 70, "shop/a@1": 100 };
const results = Object.entries(points).flatMap(([task, points]) => [
  fakeResult({ task, points }),
  fakeResult({ task, points: points / 2, agent: "two" }),
  fakeResult({ task, points: 100, prompt: "rules" }),
]);
const byLevel = (rows) => rows.map(({ level, points }) => [level, points]);

test("no mean or difference spans two levels", () => {
  const { summary, pairs, prompts } = reportOf(results);
  const own = summary.filter(({ agent, prompt }) => agent === "one" && prompt === "request");
  expect(byLevel(own)).toEqual([
    [1, 100],
    [3, 60],
    [5, 20],
  ]);
  expect(byLevel(pairs)).toEqual([
    [1, 50],
    [3, 30],
    [5, 10],
  ]);
  expect(byLevel(prompts)).toEqual([
    [1, 0],
    [3, 40],
    [5, 80],
  ]);
});

test("a report draws score against level, for tasks that were played at several", () => {
  const [, plot] = markdownReport(reportOf(results)).match(/## Score by level(.*?)##/s);
  const bars = [...plot.matchAll(/\| one +\| request \| +(\d) \| (█*)/g)];
  expect(bars.map(([, level, bar]) => [level, bar.length])).toEqual([
    ["1", 20],
    ["3", 10],
    ["5", 4],
  ]);
  expect(plot).not.toContain("shop/b");
});

test("a report of level 3 alone says nothing of levels, and its CSV has the level last", () => {
  const report = reportOf([fakeResult()]);
  expect(markdownReport(report)).not.toMatch(/level/i);
  expect(csvOf(report.tasks)).toMatch(/^task,agent,prompt,.*,level\n/);
});

test("the viewer draws a line for each agent and prompt, and leaves errors out", () => {
  const failed = { ...fakeResult({ task: "shop/a@5", seed: "1" }), status: "error", points: null };
  const [{ lines, ...ladder }, ...others] = laddersOf([...results, failed], "points");
  expect([ladder, others]).toEqual([{ task: "shop/a", levels: [1, 3, 5] }, []]);
  expect(lines.map(({ name, rungs }) => [name, rungs.map(({ mean }) => mean)])).toEqual([
    ["one · request", [100, 50, 20]],
    ["one · rules", [100, 100, 100]],
    ["two · request", [50, 25, 10]],
  ]);
});
