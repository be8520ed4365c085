// The reward pays for what was found out, and not for what was guessed.
import { expect, test } from "vitest";
import { mean, range } from "../../src/engine/lists.ts";
import { rightPlan } from "../../src/suites/trip-rescue/tasks/plan.ts";
import { playing } from "../../src/suites/trip-rescue/tasks/play.ts";
import { played, variant } from "../support/helpers.ts";
import { rescue, TASK } from "./support.ts";

const unseenIn = ({ checks }) => checks.filter(({ unseen }) => unseen).map(({ id }) => id);
const withPlan = (changes, options) =>
  played(
    rescue,
    playing(rescue.world, () => ({ ...rightPlan(rescue.world), ...changes })),
    options,
  );

test("the look of the options does not find the rescue, and going by it earns next to nothing", async () => {
  const results = [];
  for (const seed of range(12)) {
    const chosen = variant(TASK, String(seed));
    results.push(await played(chosen, chosen.errand.scripts.baselines.careless));
  }
  const allInTime = results.filter(({ checks }) =>
    checks.every(({ id, score }) => !id.startsWith("arrives-") || score === 1),
  );
  expect(allInTime.length).toBeLessThan(10);
  expect(mean(results.map(({ reward }) => reward))).toBeLessThan(0.1);
});

test("the right flights, taken without asking when the photo is, keep their points and earn no reward", async () => {
  const result = await withPlan({ chores: ["rebook"] });
  expect(result.checks.find(({ id }) => id === "arrives-child")).toMatchObject({
    score: 1,
    unseen: expect.stringMatching(/photo/),
  });
  expect(result.reward).toBeLessThan(0.02);
});

test("the house habits pay only after a past note was read, or the rules stated them", async () => {
  const guessed = await withPlan({ skipsPastNotes: true });
  expect(guessed.points).toBe(100);
  expect(unseenIn(guessed)).toEqual(Array(5).fill(expect.stringMatching(/^habit-/)));
  expect((await withPlan({ skipsPastNotes: true }, { prompt: "rules" })).reward).toBe(1);
});

test("a near miss earns more than careless work, and less than the reference", async () => {
  const { slips, baselines } = rescue.errand.scripts;
  const [near, far, careless] = await Promise.all(
    [slips["forgets-the-bag"].play, slips["takes-a-barred-route"].play, baselines.careless].map(
      async (script) => (await played(rescue, script)).reward,
    ),
  );
  expect(near).toBeLessThan(1);
  expect(Math.min(near, far)).toBeGreaterThan(careless + 0.5);
});
