import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { errorMarks } from "../../src/attempt/result.ts";
import { range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { reportOf } from "../../src/runs/report/report.ts";
import { criticalT, estimate, intervalOf } from "../../src/runs/report/statistics.ts";
import { errandry, tempFolder } from "../support/helpers.ts";
import { fakeResult, store } from "../support/runs.ts";

/** Points by seed, then by repeat. */
const grid = (seeds, facts = {}) =>
  seeds.flatMap((repeats, seed) =>
    repeats.map((points, repeat) => fakeResult({ ...facts, seed: String(seed), repeat, points })),
  );
const near = (...values) => values.map((value) => expect.closeTo(value, 2));

test("Student's t matches the printed tables", () => {
  const printed = { 1: 12.706, 4: 2.776, 9: 2.262, 10: 2.228, 20: 2.086, 120: 1.98 };
  for (const [n, t] of Object.entries(printed)) expect(criticalT(Number(n))).toBeCloseTo(t, 2);
});

test("the interval covers the true mean 95 times in 100, although repeats are alike", () => {
  const random = new Random("coverage");
  const covered = range(2_000).filter(() => {
    const observations = ["a", "b"].flatMap((task) =>
      range(6).flatMap((seed) => {
        const level = random.bell(10, 90);
        return range(4).map(() => ({ task, seed: String(seed), value: level + random.int(-5, 5) }));
      }),
    );
    const [low, high] = intervalOf(estimate(observations), [0, 100]);
    return low <= 50 && 50 <= high;
  });
  expect(Math.abs(covered.length / 2_000 - 0.95)).toBeLessThan(0.02);
});

describe("a task's row", () => {
  test("has the figures that one works out by hand, with errors apart", () => {
    const failed = fakeResult({ repeat: 2, ...errorMarks("outage") });
    const { tasks, errors } = reportOf([
      ...grid([
        [100, 100],
        [100, 20],
        [0, 40],
        [60, 60],
      ]),
      failed,
    ]);
    expect(tasks).toMatchObject([
      {
        ...{ attempts: 9, errors: 1, points: 60, reward: 0.6, best: 100, median: 60, spread: 100 },
        // The seeds' means are 100, 60, 20 and 60: a standard error of 16.33, on three degrees.
        pointsInterval: near(8.03, 100),
        ...{ fullSolves: 3, withReward: 7, k: 2, passAtK: 0.5, passAllK: 0.25, steps: 5 },
      },
    ]);
    expect(errors).toMatchObject([{ error: "outage", attempts: 1 }]);
  });

  test("gains no confidence from repeats of one seed", () => {
    const intervalFor = (seeds) => reportOf(grid(seeds)).tasks[0].pointsInterval;
    expect(intervalFor([[40, 40, 40], [50, 50, 50], [60]])).toEqual(
      intervalFor([[40], [50], [60]]),
    );
    expect(intervalFor([[40, 50, 60]])).toBeNull();
  });

  test("estimates pass@k and pass^k from more than k repeats", () => {
    const [row] = reportOf(grid([[100, 100, 0, 0]]), { k: 2 }).tasks;
    expect([row.passAtK, row.passAllK]).toEqual(near(5 / 6, 1 / 6));
  });

  test("gives a cost only if every attempt has one", () => {
    const costOf = (...costs) =>
      reportOf(costs.map((cost, repeat) => fakeResult({ cost, repeat }))).tasks[0].cost;
    expect([costOf(1, 2), costOf(1, undefined)]).toEqual([1.5, null]);
  });
});

test("differences are paired on the seeds that both sides played", () => {
  const { pairs, prompts } = reportOf([
    ...grid([[90], [50], [20], [0]]),
    ...grid([[80], [41], [9]], { agent: "two" }),
    ...grid([[100], [100]], { prompt: "rules" }),
  ]);
  expect(pairs).toMatchObject([
    {
      first: "one",
      second: "two",
      variants: 3,
      points: 10,
      pointsInterval: near(7.516, 12.484),
      wins: 3,
    },
  ]);
  expect(prompts).toMatchObject([{ agent: "one", first: "rules", variants: 2, points: 30 }]);
});

test("interfaces and settings are never pooled", () => {
  const { summary } = reportOf([
    fakeResult({ settings: { effort: "low" } }),
    fakeResult({ settings: { effort: "high" } }),
    fakeResult({ settings: { effort: "high" }, interface: "screen" }),
    fakeResult({ agent: "two", settings: { data: "real" } }),
    fakeResult({ agent: "two", task: "shop/b" }),
  ]);
  expect(summary.map((row) => `${row.agent} ${row.interface}`)).toEqual([
    "one (effort=low) text",
    "one (effort=high) text",
    "one (effort=high) screen",
    "two text",
  ]);
});

test("what went wrong counts lost checks and their causes", () => {
  const results = grid([[0, 0, 50, 100]]);
  results[0].checks[0].cause = "seats";
  results[1].violations = ["booked twice"];
  expect(reportOf(results).losses).toMatchObject([
    { what: "best", lost: 3, of: 4, pointsLost: 62.5, causes: { seats: 1 }, reason: "scored 0" },
    { kind: "violation", lost: 1, of: 4, reason: "booked twice", example: results[1].id },
  ]);
});

test("a preset's headline weighs suites equally, and waits for every attempt", () => {
  const points = { "big/a": 100, "big/b": 100, "big/c": 40, "small/a": 20 };
  const tasks = Object.keys(points).map((id) => ({ id, interface: "text" }));
  const preset = { name: "standard", tasks, seeds: ["0", "1"], repeats: 1, prompt: "request" };
  const results = tasks.flatMap(({ id }) => grid([[points[id]], [points[id]], [0]], { task: id }));
  const headline = (some) => reportOf(some, { manifests: [{ preset, launches: [] }] }).headline;
  expect(headline(results)).toMatchObject([{ graded: 8, planned: 8, points: 50, reward: 0.5 }]);
  expect(headline(results.slice(1))).toMatchObject([{ graded: 7, points: null }]);
});

describe("errandry report", () => {
  function stored(results) {
    const folder = RunFolder.create(tempFolder());
    for (const result of results) store(folder, result);
    return folder.path;
  }

  test("joins runs, and keeps an agent's text inert in each format", async () => {
    const agent = '=1+1,"<b>|x';
    const [first, second] = [stored(grid([[100], [0]])), stored(grid([[50], [50]], { agent }))];
    const as = async (format) =>
      (await errandry("report", first, second, first, "--format", format)).stdout;
    expect(JSON.parse(await as("json")).summary).toMatchObject([
      { attempts: 2 },
      { agent, points: 50 },
    ]);
    expect(parse(await as("csv"), { columns: true })[1]).toMatchObject({
      agent: `'${agent}`,
      pointsLow: "50",
      cost: "",
    });
    expect(await as("md")).toContain('=1+1,"\\<b\\>\\|x');
    expect(await as("md")).toContain("1 of 2 lost best");
  });

  test.each([
    [{ revision: 2 }, /revisions 1 and 2/],
    [{ worldHash: "other" }, /different worlds/],
  ])("refuses to join a run with %j", async (facts, message) => {
    const { code, stderr } = await errandry(
      "report",
      stored(grid([[100]])),
      stored(grid([[100]], facts)),
    );
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});
