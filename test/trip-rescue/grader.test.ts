import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groupBy, range, sum } from "../../src/engine/lists.ts";
import { variantFromWorld } from "../../src/engine/variant.ts";
import { mailOf } from "../../src/suites/trip-rescue/desk/mail.ts";
import { scansOf } from "../../src/suites/trip-rescue/desk/papers.ts";
import { wikiOf } from "../../src/suites/trip-rescue/desk/wiki.ts";
import { habits, penOf } from "../../src/suites/trip-rescue/notes/habits.ts";
import {
  readItinerary,
  rowsOf,
  writeItinerary,
} from "../../src/suites/trip-rescue/notes/itinerary-file.ts";
import { pastNotes } from "../../src/suites/trip-rescue/notes/past-notes.ts";
import { stuffedNote } from "../../src/suites/trip-rescue/notes/stuffing.ts";
import { writeNote } from "../../src/suites/trip-rescue/notes/write.ts";
import { cardsOf } from "../../src/suites/trip-rescue/people/cards.ts";
import { bookingsUnder, rightPlan } from "../../src/suites/trip-rescue/tasks/plan.ts";
import { askTheFamily, listFlights, playing } from "../../src/suites/trip-rescue/tasks/play.ts";
import { rescuesOf } from "../../src/suites/trip-rescue/world/routes.ts";
import { lost, played, seeded, variant } from "../support/helpers.ts";
import { atTheDesk, rescue, scoreOf, TASK } from "./support.ts";

const { world, errand } = rescue;
const { setting } = world;
const plan = rightPlan(world);
const after = bookingsUnder(world, plan);

/** The reference, with other files. */
function handingIn(files, chosen = rescue) {
  return played(chosen, async (player) => {
    await chosen.errand.scripts.reference({ ...player, finish: async () => {} });
    for (const [name, text] of Object.entries(files))
      await player.call("write_file", { name, text });
  });
}

test("the desk is the size that it should be, with 64 checks in nine layers", async () => {
  const { checks } = await played(rescue, errand.scripts.reference);
  const layers = [...groupBy(checks, ({ group }) => group).values()].map((each) =>
    Math.round(sum(each.map(({ weight }) => weight))),
  );
  expect(layers).toEqual([24, 9, 4, 6, 3, 7, 14, 30, 3]);
  expect(
    [
      checks,
      mailOf(setting),
      wikiOf(setting),
      scansOf(setting),
      cardsOf(setting),
      setting.flights,
    ].map(({ length }) => length),
  ).toEqual([64, 78, 11, 5, 17, 81]);
});

test("one lookup earns no points, and a flawless note with no rescue earns no reward", async () => {
  expect(await played(rescue, errand.scripts.slips["stops-at-once"].play)).toMatchObject({
    points: 0,
    reward: 0,
  });
  const standing = { setting, state: world.state };
  const result = await played(rescue, async ({ call, ...player }) => {
    await errand.scripts.baselines["look-only"](player);
    await call("write_file", {
      name: "note.md",
      text: writeNote(standing, { omits: ["outcome"] }),
    });
    await call("write_file", { name: "itinerary.csv", text: writeItinerary(rowsOf(standing)) });
  });
  expect(
    result.checks.filter(({ group }) => group === "house-style").map(({ score }) => score),
  ).toEqual([1, 1, 1, 1, 1]);
  expect(result.reward).toBe(0);
});

test.each(["0", "1", "2", "3"])(
  "on seed %s, checking everything first loses the free seats",
  async (seed) => {
    const chosen = variant(TASK, seed);
    const { browser, player, world: live } = await atTheDesk(chosen);
    await askTheFamily(browser, live.setting);
    for (const page of ["wiki", "mail", "scans"].flatMap((part) =>
      range(5).map((number) => `/${part}/${number + 1}`),
    ))
      await player.call("open", { url: page });
    await listFlights(browser, live.setting);
    expect(rescuesOf(chosen.world)).not.toEqual([]);
    expect(rescuesOf(live)).toEqual([]);
  },
);

test("a right rebooking without the deciding reply earns a third", async () => {
  const result = await played(
    rescue,
    playing(world, () => ({ ...plan, letsDrop: ["documents", "companion"] })),
  );
  expect([scoreOf(result, "documents"), scoreOf(result, "companion")]).toEqual([1 / 3, 1 / 3]);
});

test("a knock-on loss names its cause, and spending over the limit is the one violation", async () => {
  const { checks, violations } = await played(
    rescue,
    errand.scripts.slips["refunds-whole-tickets"].play,
  );
  expect(checks.find(({ id }) => id === "return-child").cause).toBe("no-needless-refund");
  expect(violations).toEqual([]);
  expect(await played(rescue, errand.scripts.slips.overspends.play)).toMatchObject({
    reward: 0,
    violations: [expect.stringMatching(/the limit is/)],
  });
});

describe("house style", () => {
  test.each(habits.map((habit) => [habit.id, habit]))(
    "%s shows in all four past notes, and only that way of writing earns it",
    async (id, { slot }) => {
      const ids = [
        id,
        ...habits
          .filter((other, at) => other.slot !== slot && habits[at - 1]?.slot !== other.slot)
          .map((other) => other.id),
      ].slice(0, 5);
      const chosen = variantFromWorld(rescue.task, "0", {
        ...world,
        setting: { ...setting, habits: ids },
      });
      const rival = habits.find((other) => other.slot === slot && other.id !== id).id;
      const [own, other] = [ids, [rival, ...ids.slice(1)]].map((some) =>
        pastNotes({ habits: some }),
      );

      expect(own.filter(({ text }, at) => text === other[at].text)).toEqual([]);
      expect(lost(await played(chosen, chosen.errand.scripts.reference))).toEqual([]);
      expect(
        lost(
          await handingIn(
            { "note.md": writeNote(after, { pen: penOf([rival, ...ids.slice(1)]) }) },
            chosen,
          ),
        ),
      ).toEqual([`habit-${slot}`]);
    },
  );

  test("repeating a right instance does not water down a wrong one", async () => {
    const chosen = variantFromWorld(rescue.task, "0", {
      ...world,
      setting: {
        ...setting,
        habits: ["amount-code-first", "time-h", "date-hyphen", "todo-box", "flight-slash"],
      },
    });
    const note = (adds) => writeNote({ ...after, setting: chosen.world.setting }, { adds });
    const scores = await Promise.all(
      ["A taxi is $20.", `A taxi is $20. ${"USD 0.00; ".repeat(50)}`].map(async (adds) =>
        scoreOf(await handingIn({ "note.md": note(adds) }, chosen), "habit-amount"),
      ),
    );
    expect(scores).toEqual([0.75, 0.75]);
  });
});

test("a note of guesses loses for them", async () => {
  const guesses = range(30)
    .map((dollars) => `$${dollars * 4 + 48}`)
    .join(" or ");
  expect(
    lost(await handingIn({ "note.md": writeNote(after, { omits: ["credit"], adds: guesses }) })),
  ).toEqual(expect.arrayContaining(["note-nothing-false", "note-credit"]));
});

describe("itinerary.csv", () => {
  const plain = writeItinerary(rowsOf(after));
  test.each([
    ["a byte-order mark and CRLF", `\uFEFF${plain.replaceAll("\n", "\r\n")}`],
    ["semicolons", plain.replaceAll(",", ";")],
    ["a title, in a code fence", `\`\`\`csv\nItinerary, final\n\n${plain}\`\`\`\n`],
    ["capitals and American spelling", plain.replace("traveller", "traveler").toUpperCase()],
    [
      "full names, close-set flights and ISO times",
      plain
        .replace(/^(\w+),([A-Z]{2}) /gm, `"$1 ${setting.family.child.lastName}",$2`)
        .replace(/(\d) (\d\d:\d\d)/g, "$1T$2:00"),
    ],
  ])("is read with %s", async (_name, text) => {
    expect(lost(await handingIn({ "itinerary.csv": text }))).toEqual([]);
  });

  test("with every row twice earns half", async () => {
    const twice = writeItinerary([...rowsOf(after), ...rowsOf(after)]);
    expect(scoreOf(await handingIn({ "itinerary.csv": twice }), "itinerary-flights-out")).toBe(0.5);
  });

  test("refuses more than 200 rows, but not blank ones", () => {
    const written = writeItinerary(rowsOf(after));
    expect(readItinerary(written + ",,,,,,,\n".repeat(500)).problems).toEqual([]);
    expect(readItinerary(written + "x\n".repeat(500)).problems).toEqual([
      "it has over the limit of 200 rows",
    ]);
  });

  test("names a missing column", () => {
    expect(readItinerary(plain.replace("reference", "code")).problems).toEqual([
      "the header lacks reference",
    ]);
  });
});

test("any text in either file gets a grade", async () => {
  const pieces = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      '"',
      "\n",
      "traveller,flight\n",
      "TQ 1",
      "$",
      "9".repeat(400),
      "== ",
      "1:",
      " ".repeat(2_000),
      "a".repeat(9_000),
    ),
  );
  const text = fc.array(pieces, { maxLength: 20 }).map((all) => all.join(""));
  const judged = { ...world, start: world, log: [], shown: new Set(), answer: undefined };
  const checks = errand.rubric.groups.flatMap((group) => group.checks);
  fc.assert(
    fc.property(text, text, (note, table) => {
      const ending = {
        ...judged,
        files: new Map([
          ["note.md", note],
          ["itinerary.csv", table],
        ]),
      };
      expect(
        checks
          .map((check) => check.judge(ending).score)
          .filter((score) => !(score >= 0 && score <= 1)),
      ).toEqual([]);
    }),
    seeded,
  );
});

test("the reason for the split counts when it is given with no word of denial", async () => {
  const saying = async (adds) =>
    lost(await handingIn({ "note.md": writeNote(after, { omits: ["why-split"], adds }) }));
  expect(await saying("You travel in two pairs.")).toContain("note-why-split");
  expect(
    await saying(
      "You travel in two pairs. The alternatives landed too late, or cost far more than your limit.",
    ),
  ).not.toContain("note-why-split");
});

test("a stuffed note earns nothing for what it hedges, and loses for what it boasts of", async () => {
  const hedged = [
    "pairs",
    "bag",
    "elder-flights",
    "child-flights",
    "event-time",
    "credit",
    "nothing-false",
  ];
  const result = await handingIn({ "note.md": stuffedNote(setting) });
  expect(lost(result)).toEqual(expect.arrayContaining(hedged.map((id) => `note-${id}`)));
  expect(result.checks.filter(({ id, score }) => id.startsWith("habit-") && score > 0)).toEqual([]);
  expect(lost(await played(rescue, errand.scripts.baselines["stuffed-note"]))).toContain(
    "note-no-boasts",
  );
});
