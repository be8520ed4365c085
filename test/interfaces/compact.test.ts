import { expect, test } from "vitest";
import { explore } from "../../src/agents/explorer.ts";
import { playScript } from "../../src/agents/scripted.ts";
import { undrawn } from "../../src/audit/trial.ts";
import { contextTokens } from "../../src/records/tokens.ts";
import { errandry, refOf, say, start, tempFolder, variant } from "../support/helpers.ts";

const stay = () => variant("lodging/add-a-guest");

/** Tab 1 is the front page, and tab 2 the trips. */
async function onTrips() {
  const attempt = await start(stay(), { compact: true });
  const front = await say(attempt, "read");
  const trips = await say(attempt, "open", { url: "/trips?sort=any" });
  return { attempt, front, trips };
}

test("a page is sent whole once, and again when read", async () => {
  const { attempt, front } = await onTrips();
  const again = await say(attempt, "back");
  expect(again.split("\n").slice(2)).toEqual(["Tab 1, unchanged. Call read to see it again."]);
  expect(await say(attempt, "read")).toBe(front);
});

test("a page whose words have changed is a new tab", async () => {
  const attempt = await start(stay(), { compact: true });
  const [, ref] = (await say(attempt, "read")).match(/\[(\d+) field/);
  await say(attempt, "type", { ref: Number(ref), text: "Lisbon" });
  await say(attempt, "open", { url: "/trips" });
  expect(await say(attempt, "back")).toMatch(/^Tab 3\n[\s\S]*= "Lisbon"/m);
});

test("only read spells out a query, and back returns to a tab without one", async () => {
  const { attempt, trips } = await onTrips();
  const [, short] = trips.match(/^URL: (.*\/trips\?…)$/m);
  expect(await say(attempt, "open", { url: short })).toMatch(/Call back with its tab/);
  await say(attempt, "back");
  expect(await say(attempt, "back", { tab: 2 })).toMatch(/Tab 2, unchanged/);
  expect(await say(attempt, "read")).toMatch(/^URL: .*\/trips\?sort=any$/m);
});

test("an earlier tab's links work, in a fork too, and its forms do not", async () => {
  const { attempt, front } = await onTrips();
  const fork = await attempt.fork();
  const ref = refOf(front, "link: Trips");
  expect(await say(fork, "click", { ref, tab: 1 })).toMatch(/^URL: .*\/trips\nTab 3$/m);
  expect(await say(attempt, "click", { ref, tab: 3 })).toBe("There is no tab 3. The last is 2.");
  const field = Number(front.match(/\[(\d+) field/)[1]);
  expect(await say(attempt, "click", { ref: field, tab: 1 })).toMatch(/^Only links work/);
});

test("without the option there are no tabs", async () => {
  const attempt = await start(stay());
  expect(await say(attempt, "read")).not.toMatch(/^Tab /m);
  expect((await attempt.call("back", { tab: 1 })).isError).toBe(true);
  expect((await attempt.grade()).settings).not.toHaveProperty("compact");
});

test.each(["lodging/add-a-guest", "lodging/crib-near-station", "trip-rescue/cancelled-flight"])(
  "the reference solves %s in the compact view",
  async (id) => {
    const attempt = await start(variant(id), { compact: true, tap: undrawn });
    await playScript(attempt, variant(id).errand.scripts.reference);
    expect(await attempt.grade()).toMatchObject({ reward: 1, settings: { compact: true } });
  },
);

test("it saves the explorer 40% of its tokens on searches", async () => {
  const tokens = { plain: 0, compact: 0 };
  for (const seed of ["0", "1", "2", "3", "4", "5", "6", "7"])
    for (const form of ["plain", "compact"]) {
      const options = { compact: form === "compact", tap: undrawn };
      const attempt = await start(variant("lodging/any-stay", seed), options);
      await explore(attempt);
      expect((await attempt.grade()).reward).toBe(1);
      tokens[form] += contextTokens(attempt.record()).total;
    }
  expect(tokens.compact / tokens.plain).toBeLessThan(0.6);
});

test("a run in one form is not resumed in the other, and no screen is compact", async () => {
  const run = ["run", "lodging/add-a-guest", "--agent", "reference", "--out", tempFolder()];
  expect((await errandry(...run, "--compact")).code).toBe(0);
  expect((await errandry(...run, "--interface", "text")).stderr).toMatch(/compact true, not unset/);
  await expect(start(stay(), { compact: true, interface: "screen" })).rejects.toThrow(
    "needs the text interface",
  );
});
