import { expect, test } from "vitest";
import { isSameEntry } from "../../src/suites/lodging/tasks/parts/given-details.ts";
import { readLocalTime } from "../../src/suites/lodging/tasks/parts/typed-answers.ts";
import { played, variant } from "../support/helpers.ts";

/** The reference on seed 0, which cancels, with its cancellation number retyped. */
async function pointsFor(retype) {
  const chosen = variant("lodging/cancel-in-window");
  const { points } = await played(chosen, (player) =>
    chosen.errand.scripts.reference({
      ...player,
      finish: (answer) =>
        player.finish({ ...answer, cancellationNumber: retype(answer.cancellationNumber) }),
    }),
  );
  return points;
}

test.each(["#%", "%.", '"%"', "“%”.", " `%` ", "No. %", "Cancellation number: #%"])(
  "a cancellation number may be typed as %j",
  async (form) => {
    expect(await pointsFor((code) => form.replace("%", code))).toBe(100);
  },
);

test("a cancellation number may have other case and spacing", async () => {
  for (const dash of [" ", "", " – "])
    expect(await pointsFor((code) => code.toLowerCase().replace("-", dash))).toBe(100);
});

test("a wrong number, part of one, or a list of guesses loses its check", async () => {
  const wrong = [
    (code) => `${code}0`,
    (code) => code.slice(0, -1),
    (code) => `CX-AA00000, ${code}`,
  ];
  for (const retype of [...wrong, () => ""]) expect(await pointsFor(retype)).toBe(85);
});

test.each([
  "2026-11-01 18:00",
  " 2026-11-01T18:00:00 ",
  "2026-11-01T18:00:00+09:00",
  '"2026-11-01 18:00."',
  "2026/11/1 6:00 PM JST",
  "Sunday, November 1, 2026 at 6 p.m.",
  "18:00 on 1 Nov 2026 (Asia/Tokyo)",
])("a deadline may be typed as %j", (typed) => {
  expect(readLocalTime(typed)).toBe("2026-11-01 18:00");
});

test.each([
  "2026-11-01",
  "18:00",
  "2026-11-01 25:00",
  "2026-11-01 18:00 or 19:00",
  "2026-11-01 or 2026-11-02 18:00",
  "11/01/2026 18:00",
])("%j is not one deadline", (typed) => {
  expect(readLocalTime(typed)).toBeUndefined();
});

test.each([
  ["(206) 555-0100", "+1 206 555 0100", true],
  ["+1.206.555.0100.", "+1 206 555 0100", true],
  ["+1 206 555 0101", "+1 206 555 0100", false],
  ["$4,500.00", "4500", true],
  ["450000", "4500", false],
  ["“saint aldric's  clinic”.", "Saint Aldric’s Clinic", true],
  ["Saint Aldric", "Saint Aldric’s Clinic", false],
])("in a form, %j against %j is %s", (typed, wanted, isSame) => {
  expect(isSameEntry(typed, wanted)).toBe(isSame);
});
