import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { start, variant } from "../support/helpers.ts";

test("a hotel is suggested from the start of its name, and chosen with the keyboard", async () => {
  const chosen = variant("lodging/cancel-in-window");
  const { name } = chosen.world.setting.markets[0].properties[0];
  const attempt = await start(chosen, { interface: "screen" });
  await playScript(attempt, async ({ browser, call }) => {
    await browser.visit("bedlark.test");
    await browser.fill("Destination", name.slice(0, -1).toLowerCase());
    await browser.expect(`${name} Hotel in`);
    for (const text of ["Down", "Return", "Return"])
      await call("computer", { action: "key", text });
    await browser.expect(String(new URLSearchParams({ where: name })));
  });
  expect((await attempt.grade()).status).toBe("graded");
});
