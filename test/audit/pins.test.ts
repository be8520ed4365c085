import { describe, expect, test } from "vitest";
import { pinOf } from "../../src/audit/pin.ts";
import { verdict } from "../../src/engine/rubric.ts";
import { fruitStall } from "../support/fruit-stall.tsx";

describe("a task's pin", () => {
  const halfForTrying = ({ rubric }) => {
    const [check] = rubric.groups[0].checks;
    const { judge } = check;
    check.judge = (outcome) =>
      outcome.state.bought.length > 0 && judge(outcome).score === 0
        ? { score: 0.5, reason: "tried" }
        : judge(outcome);
  };

  test.each([
    ["instructions", ({ instructions }) => Object.assign(instructions, { request: "Buy." })],
    ["instructions", ({ instructions }) => Object.assign(instructions, { rules: "Buy." })],
    ["rubrics", ({ rubric }) => Object.assign(rubric.groups[0], { weight: 70 })],
    ["rubrics", ({ rubric }) => Object.assign(rubric.groups[1], { role: "core" })],
    ["rubrics", ({ rubric }) => Object.assign(rubric.groups[1].checks[0], { share: 2 })],
    [
      "rubrics",
      ({ rubric }) => Object.assign(rubric.groups[1].checks[0], { judge: () => verdict(true, "") }),
    ],
    ["scores", halfForTrying],
  ])("changes in its %s, though the world does not (%#)", async (part, editErrand) => {
    const [before, after] = [await pinOf(fruitStall()), await pinOf(fruitStall({ editErrand }))];
    expect(after.hashes).toEqual(before.hashes);
    expect(after[part]).not.toEqual(before[part]);
  });
});
