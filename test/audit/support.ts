import { expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { parseSeeds } from "../../src/runs/seeds.ts";
import { fruitStall } from "../support/fruit-stall.tsx";

export const seeds = parseSeeds("0-99");

/** It closes after three sales, so that `cheat:random` runs out of things to click. */
export const smallStall = (changes) => fruitStall({ closesAfter: 3, ...changes });

/** Each breakage is the property that it breaks, how, the failure to expect, the edit and any count of seeds. */
export function testBreakages(breakages) {
  test.each(breakages.map(([property, why, ...rest]) => [property, why, rest]))(
    "fails %s, and nothing else, when %s",
    async (property, _why, [detail, breakage, seedCount = 3]) => {
      const { failures } = await auditTask(smallStall(breakage), seeds.slice(0, seedCount));
      expect(new Set(failures.map((failure) => failure.property))).toEqual(new Set([property]));
      expect(failures.map((failure) => failure.detail).join("\n")).toMatch(detail);
    },
  );
}
