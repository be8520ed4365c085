import { expect, test } from "vitest";
import { asksForTowels } from "../../src/suites/lodging/tasks/parts/towel-request.ts";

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
