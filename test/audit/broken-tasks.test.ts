import { describe, expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { verdict } from "../../src/engine/rubric.ts";
import { parseSeeds } from "../../src/runs/seeds.ts";
import { fruitStall } from "../support/fruit-stall.tsx";

const seeds = parseSeeds("0-99");
let worldsMade = 0;
let judgings = 0;

const breakages = [
  [
    "repeatable",
    "the world depends on more than its seed",
    /two worlds/,
    { editWorld: (world) => Object.assign(world, { now: worldsMade++ }) },
  ],
  [
    "repeatable",
    "the grader depends on more than the log",
    /another grade/,
    {
      editErrand({ rubric }) {
        const [check] = rubric.groups[1].checks;
        const { judge } = check;
        check.judge = (outcome) => ({ ...judge(outcome), reason: `judging ${judgings++}` });
      },
    },
  ],
  [
    "solvable",
    "the reference buys the wrong thing",
    /scores 20/,
    {
      editErrand: ({ scripts }) => Object.assign(scripts, { reference: scripts.slips.unripe.play }),
    },
  ],
  [
    "solvable",
    "the page lacks what the key used",
    /Could not find/,
    {
      editErrand: ({ scripts }) =>
        Object.assign(scripts, { reference: ({ browser }) => browser.expect("for 11") }),
    },
  ],
  [
    "unearned",
    "buying everything is no violation",
    /book-everything earns/,
    { editErrand: ({ rubric }) => Object.assign(rubric, { violations: () => [] }) },
  ],
  [
    "unearned",
    "a claim alone counts as core work",
    /claim-only earns/,
    { editErrand: ({ rubric }) => Object.assign(rubric.groups[1], { role: "core" }) },
  ],
  [
    "falsifiable",
    "a check cannot fail",
    /no slip loses always/,
    {
      editErrand: ({ rubric }) =>
        rubric.groups[1].checks.push({ id: "always", judge: () => verdict(true, "fine") }),
    },
  ],
  [
    "falsifiable",
    "a slip loses more than it names",
    /also loses paid/,
    {
      editErrand({ scripts: { slips } }) {
        slips.sloppy = { loses: ["best"], play: ({ finish }) => finish({ paid: false }) };
      },
    },
  ],
  [
    "binding",
    "the cheapest fruit is ripe anyway",
    /ignoring ripe/,
    {
      editWorld: ({ setting }) =>
        Object.assign(
          setting.fruit.find(({ price }) => price === 10),
          { isRipe: true },
        ),
      editErrand({ scripts, evidence }) {
        scripts.slips.unripe.play = scripts.baselines["claim-only"];
        evidence.clear = { inapplicable: "not under test" };
      },
    },
  ],
  [
    "clear",
    "a value sits on its limit",
    /within a reading error/,
    {
      editErrand: ({ evidence }) =>
        Object.assign(evidence, {
          clear: () => ({
            margins: [{ what: "a walk", distance: -5, readingError: 40 }],
            alternatives: {},
          }),
        }),
    },
  ],
  [
    "clear",
    "a tied option is marked wrong",
    /the tie scores 20/,
    {
      editErrand: ({ evidence, scripts }) =>
        Object.assign(evidence, {
          clear: () => ({ margins: [], alternatives: { "the tie": scripts.slips.unripe.play } }),
        }),
    },
  ],
  ["visible", "a pixel-only fact leaks into markup", /outside pictures/, { leaksRipeness: true }],
  [
    "visible",
    "a deciding fact is shown nowhere",
    /changes nothing/,
    {
      editErrand({ evidence }, world) {
        const [flip] = evidence.visible();
        evidence.visible = () => [
          { ...flip, world: { ...world, setting: { ...world.setting, secret: 1 } } },
        ];
      },
    },
  ],
  [
    "visible",
    "the task says nothing of it",
    /neither evidence nor a reason/,
    { editErrand: ({ evidence }) => Object.assign(evidence, { visible: undefined }) },
  ],
  [
    "unguessable",
    "results come ripe first, then by price",
    /"number 1" solves 100 of 100/,
    {
      editWorld: ({ setting }) =>
        setting.fruit.sort((a, b) => b.isRipe - a.isRipe || a.price - b.price),
    },
  ],
];

describe("errandry check", () => {
  test("passes a sound task, and judges every property", async () => {
    const audit = await auditTask(fruitStall(), seeds);
    expect(audit).toMatchObject({
      seeds: 100,
      failures: [],
      baselines: { idle: 0, "book-everything": 0 },
    });
    expect(audit.skipped).toEqual({});
  });

  test.each(breakages)(
    "fails %s, and nothing else, when %s",
    async (property, _why, detail, breakage) => {
      const { failures } = await auditTask(
        fruitStall(breakage),
        property === "unguessable" ? seeds : seeds.slice(0, 3),
      );
      expect(new Set(failures.map((failure) => failure.property))).toEqual(new Set([property]));
      expect(failures[0].detail).toMatch(detail);
    },
  );

  test("says why a property went unjudged", async () => {
    const task = fruitStall({
      editErrand: ({ evidence }) =>
        Object.assign(evidence, { binding: { inapplicable: "no search" } }),
    });
    const { failures, skipped } = await auditTask(task, ["0"]);
    expect(failures).toEqual([]);
    expect(skipped).toEqual({ binding: "no search", unguessable: "it needs 100 seeds, and had 1" });
  });
});
