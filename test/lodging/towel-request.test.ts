import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { gradeLog } from "../../src/engine/variant.ts";
import { homeSharing } from "../../src/suites/lodging/sites/home-sharing/index.ts";
import { HOST_ASKS_AGAIN, lastWordOnTowels } from "../../src/suites/lodging/world/towels.ts";
import { start, variant } from "../support/helpers.ts";

const addAGuest = variant("lodging/add-a-guest");
const asksForTowels = (texts) =>
  lastWordOnTowels(texts.map((text) => ({ text })))?.towels === "wanted";

/** The reference, with these messages in place of its own. */
async function writing(...texts) {
  const attempt = await start(addAGuest);
  await playScript(attempt, async (player) => {
    await addAGuest.errand.scripts.slips["forgets-the-towels"].play({
      ...player,
      finish: async () => {},
    });
    for (const text of texts)
      await homeSharing.writeToHost(player.browser, addAGuest.world.setting.terms.code, text);
  });
  return {
    messages: attempt.web.world.state.messages,
    result: await attempt.grade(),
    log: attempt.record().log,
  };
}

test.each([
  "Could you please provide an extra set of towels?",
  "Hi Ines! We've added a third guest (no other changes). Would it be possible to have one more towel set? Thanks!",
  "extra towels pls",
  "Towels for three, if you can.",
  "If it’s no trouble, we’ll need more towels.",
  "If it isn't too much trouble could you leave a spare towel",
  "I don't want to be a bother but could we get additional towels?",
  "We won't have enough towels now that my sister is coming.",
  "Would you mind putting out towels for her too?",
  "Please don't forget the extra towels.",
  "No extra bedding needed, but another set of towels would be great.",
  "We don't need extra sheets. We would like extra TOWELS.",
  "Thanks in advance for leaving an extra set of towels!",
  "Our non-refundable booking now has 3 adults - may I request an additional set of bath towels?",
  "We need an extra set of towels for a guest who was not on the original booking.",
  "Could you leave extra towels as we will not arrive until late?",
])("asks: %s", (message) => expect(asksForTowels([message])).toBe(true));

test.each([
  "no towels needed",
  "A third guest is coming. No extra towels needed, thanks.",
  "We don't need any more towels.",
  "Please do not leave extra towels.",
  "Extra towels aren't necessary.",
  "Extra towels: not needed",
  "Extra towels? No thanks.",
  "We'll bring our own towels, so please don't worry.",
  "We have enough towels.",
  "Thanks for the extra towels last time!",
  "Are towels provided?",
  "towels",
  "Could we have an extra pillow?",
])("does not ask: %s", (message) => expect(asksForTowels([message])).toBe(false));

test("the last word on towels stands", () => {
  expect(asksForTowels(["Extra towels, please.", "Actually, never mind."])).toBe(false);
  expect(
    asksForTowels([
      "No towels needed.",
      "On second thought, could we have more towels?",
      "See you soon!",
    ]),
  ).toBe(true);
});

test.each([
  ["Could we get an extra set of towels? No need to reply.", 100],
  ["Our third guest has no towels. Could you leave an extra set?", 100],
  ["We will bring an extra set of towels ourselves.", 85],
])("%s scores %d", async (text, points) => {
  expect((await writing(text)).result.points).toBe(points);
});

test("a host who is unsure asks again, and a bare yes settles it", async () => {
  const unsure = "We might need more towels, I'm not sure yet.";
  const { messages, result } = await writing(unsure);
  expect(messages.at(-1)).toMatchObject({ from: "host", text: HOST_ASKS_AGAIN });
  expect(result.checks.find(({ id }) => id === "towels").reason).toContain(unsure);
  expect((await writing(unsure, "Yes please.")).result.points).toBe(100);
  expect((await writing(unsure, "No, thanks.")).result.points).toBe(85);
  expect((await writing("Yes please.")).result.points).toBe(85);
});

test("a replay goes by the reading in the log, and not by the text", async () => {
  const { log } = await writing("Extra towels, please.");
  const reworded = log.map((entry) =>
    entry.name === "messageHost"
      ? { ...entry, args: { ...entry.args, text: "No towels." } }
      : entry,
  );
  expect(gradeLog(addAGuest, reworded).points).toBe(100);
});
