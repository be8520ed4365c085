import { expect, test } from "vitest";
import { DeadEnd } from "../../src/engine/errors.ts";
import { firstSound, generateVariant } from "../../src/engine/variant.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { played, variant } from "../support/helpers.ts";

/** The fruit stall, but `stumble` first sees each start's first draw, and may throw. */
function stumbling(stumble) {
  const [sound, draws] = [fruitStall(), []];
  const generate = (random, seed) => {
    draws.push(random.for("probe").int(0, 1e6));
    stumble(draws, random);
    return sound.generate(random, seed);
  };
  return { task: { ...sound, generate }, draws };
}

test("a generator that finds nothing sound starts afresh, the same way each time", () => {
  const stumble = (draws, random) => firstSound(random, () => draws.length > 2 || undefined);
  const [one, other] = [stumbling(stumble), stumbling(stumble)];
  expect(generateVariant(one.task, "7").worldHash).toBe(generateVariant(other.task, "7").worldHash);
  expect(new Set(one.draws).size).toBe(3);
});

test.each([
  [new DeadEnd("no way on"), 6],
  [new TypeError("a bug"), 1],
])("%s is passed on after %i starts", (error, starts) => {
  const { task, draws } = stumbling(() => {
    throw error;
  });
  expect(() => generateVariant(task, "7")).toThrow(error);
  expect(draws).toHaveLength(starts);
});

test("a seed whose first city has no plot near the venue still gives a solvable offsite", async () => {
  const offsite = variant("lodging/team-offsite", "101375");
  expect((await played(offsite, offsite.errand.scripts.reference)).solved).toBe(true);
});
