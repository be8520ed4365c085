import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { grade } from "../../src/engine/grade.ts";
import { core, supporting } from "../../src/engine/rubric.ts";
import { pointsOf, rewardOf } from "../../src/engine/scoring.ts";
import { seeded } from "../support/helpers.ts";

const check = (id, role, weight, score, floor = 0, cause) => ({
  id,
  group: id,
  role,
  weight,
  score,
  floor,
  reason: "",
  cause,
});

const score = fc.constantFrom(0, 0.25, 0.5, 1);
const rubrics = fc
  .array(
    fc.record({
      isCore: fc.boolean(),
      weight: fc.integer({ min: 1, max: 30 }),
      score,
      floor: score,
    }),
    { minLength: 1, maxLength: 9 },
  )
  .map((rows) => {
    const all = rows.reduce((total, { weight }) => total + weight, 0);
    return rows.map((row, at) =>
      check(
        `c${at}`,
        at === 0 || row.isCore ? "core" : "supporting",
        (100 * row.weight) / all,
        row.score,
        at === 0 ? 0 : row.floor,
      ),
    );
  });
const holds = (...parts) => fc.assert(fc.property(...parts), seeded);

describe("reward", () => {
  test("follows the formula on a worked case", () => {
    const checks = [
      check("a", "core", 30, 1),
      check("b", "core", 30, 0),
      check("c", "supporting", 20, 1),
      check("d", "supporting", 20, 0.5, 1),
    ];
    expect(rewardOf(checks)).toBeCloseTo((30 + 20 * 0.5 - 10) / 80);
    expect(pointsOf(checks)).toBe(60);
  });

  test("is 0 on the untouched world and 1 when every check is full", () =>
    holds(rubrics, (checks) => {
      expect(rewardOf(checks.map((each) => ({ ...each, score: each.floor })))).toBe(0);
      expect(rewardOf(checks.map((each) => ({ ...each, score: 1 })))).toBeCloseTo(1);
    }));

  test("is 0 for supporting work alone", () =>
    holds(rubrics, (checks) => {
      expect(
        rewardOf(checks.map((each) => ({ ...each, score: each.role === "core" ? each.floor : 1 }))),
      ).toBe(0);
      expect(rewardOf(checks, 0)).toBe(0);
    }));

  test("stays within 0 to 1, and never falls when a check improves", () =>
    holds(rubrics, fc.nat(), (checks, pick) => {
      const better = checks.map((each, at) =>
        at === pick % checks.length ? { ...each, score: 1 } : each,
      );
      expect(rewardOf(checks)).toBeGreaterThanOrEqual(0);
      expect(rewardOf(better)).toBeGreaterThanOrEqual(rewardOf(checks) - 1e-12);
      expect(rewardOf(better)).toBeLessThanOrEqual(1);
    }));

  test("scales gains by the rubric's own progress, and losses not at all", () => {
    const checks = [
      check("a", "core", 60, 1),
      check("b", "supporting", 20, 1),
      check("c", "supporting", 20, 0.5, 1),
    ];
    expect(rewardOf(checks, 0.5)).toBeCloseTo((30 + 10 - 10) / 80);
  });

  test("pays nothing for a check whose fact was unseen, and still counts its loss", () => {
    const blind = (each) => ({ ...each, unseen: "the house rules" });
    const job = check("a", "core", 50, 1);
    expect(rewardOf([job, blind(check("b", "core", 50, 1))])).toBe(0.5);
    expect(rewardOf([job, blind(check("b", "core", 50, 0.5, 1))])).toBe(0.5);
  });

  test("refuses a rubric whose core is already full", () => {
    expect(() => rewardOf([check("a", "core", 100, 1, 1)])).toThrow(/already full/);
  });
});

describe("causes", () => {
  const family = [
    check("root", "core", 20, 0),
    check("child", "core", 10, 0, 0, "root"),
    check("grandchild", "core", 10, 0, 0, "child"),
    check("undone", "core", 60, 0.5),
  ];

  test("cap a family's knock-on losses, but not the root's own or work left undone", () => {
    expect(pointsOf(family, 8)).toBe(100 - 20 - 8 - 30);
  });

  test("count for nothing if the named check lost nothing", () => {
    expect(
      pointsOf([check("root", "core", 50, 1), check("child", "core", 50, 0, 0, "root")], 8),
    ).toBe(50);
  });

  test("can only add points, and never move the reward", () =>
    holds(rubrics, fc.nat(20), (checks, cap) => {
      const caused = checks.map((each, at) => (at > 0 ? { ...each, cause: `c${at - 1}` } : each));
      expect(pointsOf(caused, cap)).toBeGreaterThanOrEqual(pointsOf(checks) - 1e-9);
      expect(rewardOf(caused)).toBe(rewardOf(checks));
    }));

  test("may not run in a circle", () => {
    expect(() =>
      pointsOf([check("a", "core", 50, 0, 0, "b"), check("b", "core", 50, 0, 0, "a")], 8),
    ).toThrow(/circle/);
  });
});

describe("a grade", () => {
  const start = { setting: {}, state: { done: 0 }, now: 0 };
  const outcome = {
    ...start,
    start,
    state: { done: 1 },
    log: [],
    shown: new Set(["fact"]),
    files: new Map(),
    answer: undefined,
  };
  const job = { id: "job", judge: ({ state }) => ({ score: state.done, reason: "" }) };
  const tidy = { id: "tidy", judge: () => ({ score: 1, reason: "" }) };
  const rubric = {
    groups: [core("job", 6, [job]), supporting("tidy", 2, [tidy]), core("unused", 9, [])],
    decidingFacts: ["fact"],
    violations: () => [],
  };

  test("scales the weights that apply to 100, and finds floors on the untouched world", () => {
    expect(grade(rubric, outcome)).toMatchObject({
      points: 100,
      reward: 1,
      solved: true,
      checks: [
        { weight: 75, floor: 0 },
        { weight: 25, floor: 1 },
      ],
    });
  });

  test("keeps its points but loses its reward to a violation", () => {
    expect(grade({ ...rubric, violations: () => ["harm"] }, outcome)).toMatchObject({
      points: 100,
      reward: 0,
      solved: false,
    });
  });

  test("has no reward if no deciding fact was shown, and says so", () => {
    expect(grade(rubric, { ...outcome, shown: new Set() })).toMatchObject({
      points: 100,
      reward: 0,
      withheld: expect.stringMatching(/facts/),
    });
  });

  test("keeps its points, and says why, where the rubric's own progress lowers the reward", () => {
    const progress = (_, earned) => ({ score: earned("job") / 2, reason: "half is undone" });
    expect(grade({ ...rubric, progress }, { ...outcome, state: { done: 0.5 } })).toMatchObject({
      points: 62.5,
      reward: 0.125,
      progress: { score: 0.25, reason: "half is undone" },
    });
    const full = () => ({ score: 1, reason: "" });
    expect(grade({ ...rubric, progress: full }, outcome)).not.toHaveProperty("progress");
  });

  test("fails loudly on a progress out of range, or of no group", () => {
    const gradedBy = (progress) => () => grade({ ...rubric, progress }, outcome);
    expect(gradedBy(() => ({ score: 2, reason: "" }))).toThrow(/not between/);
    expect(gradedBy((_, earned) => earned("jobs"))).toThrow(/No group is named jobs/);
  });

  test("has no points without action, where the rubric asks for it", () => {
    expect(grade({ ...rubric, hasActed: () => false }, outcome).points).toBe(0);
  });

  test("fails loudly on a score out of range", () => {
    expect(() => grade(rubric, { ...outcome, state: { done: Number.NaN } })).toThrow(/not between/);
  });
});
