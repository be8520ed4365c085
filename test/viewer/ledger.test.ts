import fc from "fast-check";
import { expect, test } from "vitest";
import { marksOf } from "../../src/attempt/result.ts";
import { grade } from "../../src/engine/grade.ts";
import { sum } from "../../src/engine/lists.ts";
import { pointsLedger, rewardLedger } from "../../src/viewer/ledger.ts";
import { seeded } from "../support/helpers.ts";

/** The first check is core, and has nothing before the work. */
function resultOf(checks, { isInformed = true, violations = [], ...rest } = {}) {
  const groups = checks.map(({ role = "core", weight = 1, floor = 0, ...verdict }, at) => {
    const judge = ({ state }) => (state ? { reason: "", ...verdict } : { score: at && floor });
    return { id: `g${at}`, role: at ? role : "core", weight, checks: [{ id: `c${at}`, judge }] };
  });
  const outcome = { state: true, start: { state: false }, shown: new Set(isInformed ? ["f"] : []) };
  const rubric = { groups, decidingFacts: ["f"], violations: () => violations, ...rest };
  return marksOf(grade(rubric, outcome));
}

const whysOf = (lines) => lines.flatMap(({ why }) => why ?? []).join(" ");

test("the lines add up to any total, and none is left unexplained", () => {
  const share = fc.constantFrom(0, 0.25, 0.5, 1);
  const check = fc.record({
    ...{ score: share, floor: share, weight: fc.integer({ min: 1, max: 30 }) },
    role: fc.constantFrom("core", "supporting"),
    unseen: fc.constantFrom(undefined, undefined, "the rules"),
  });
  const rubric = fc.record(
    {
      isInformed: fc.boolean(),
      violations: fc.constantFrom([], ["booked twice"]),
      hasProgressed: fc.boolean().map((value) => () => value),
      progress: share.map((score) => () => ({ score, reason: "undone" })),
    },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(fc.array(check, { minLength: 1, maxLength: 6 }), rubric, (checks, rest) => {
      const result = resultOf(checks, rest);
      const lines = rewardLedger(result);
      expect(sum(lines.map(({ amount }) => amount))).toBeCloseTo(result.reward, 5);
      expect(whysOf([...lines, ...pointsLedger(result)])).not.toMatch(
        /older record|agent acts|caps/,
      );
    }),
    seeded,
  );
});

test("points say when the agent did not act, and what a cap gave back", () => {
  const idle = resultOf([{ score: 0 }, { score: 1, floor: 1 }], { hasActed: () => false });
  expect(pointsLedger(idle).at(-1)).toMatchObject({ name: "The agent did not act", amount: -50 });
  const capped = resultOf([{ score: 0 }, { score: 0, cause: "c0" }], { knockOnCap: 8 });
  expect(pointsLedger(capped).at(-1)).toMatchObject({
    amount: 42,
    why: expect.stringMatching(/c0/),
  });
});

test.each([
  [/as far as the core is done, which is 0%/, [{ score: 0 }, { score: 1, role: "supporting" }], {}],
  [/never saw what decides c0/, [{ score: 1, unseen: "the rules" }], {}],
  [/none of this as progress/, [{ score: 1 }], { hasProgressed: () => false }],
  [/none of the facts/, [{ score: 1 }], { isInformed: false }],
  [/Any violation/, [{ score: 1 }], { violations: ["booked twice"] }],
])("points with no reward are explained: %s", (why, checks, rest) => {
  const result = resultOf(checks, rest);
  expect([result.points > 0, result.reward]).toEqual([true, 0]);
  expect(whysOf(rewardLedger(result))).toMatch(why);
});

test("a record that does not say why it has no reward is not given a made-up reason", () => {
  const { withheld: _, ...older } = resultOf([{ score: 1 }], { isInformed: false });
  expect(whysOf(rewardLedger(older))).toContain("does not say which");
});
