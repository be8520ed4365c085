import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { catalog } from "../../src/catalog.ts";
import { everyLevel } from "../../src/engine/levels.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { start } from "./helpers.ts";

/** Chromium is slow, so these tests are shared out among files, which run side by side. */
export function testUnderScreen(isChosen) {
  const tasks = everyLevel(catalog).filter(
    ({ id, interfaces }) => interfaces.includes("screen") && isChosen(id),
  );
  test.each(tasks.map((task) => [task.id, task]))(
    "%s is solved by its reference under screen, in the same time on the world's clock",
    async (_, task) => {
      const variant = variantOf(task, "0");
      const playedUnder = async (options) => {
        const attempt = await start(variant, options);
        await playScript(attempt, variant.errand.scripts.reference);
        const clock = attempt.record().log.filter(({ type }) => type === "clock");
        return { result: await attempt.grade(), clock };
      };
      const { result, clock } = await playedUnder({ interface: "screen" });
      expect(result).toMatchObject({ status: "graded", points: 100, reward: 1, solved: true });
      expect(clock).toEqual((await playedUnder({ tap: { describe: () => "" } })).clock);
    },
    600_000,
  );
}
