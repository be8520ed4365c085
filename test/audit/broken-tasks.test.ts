// `errandry check` on a small task that is broken in one way at a time.
import { expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { verdict } from "../../src/engine/rubric.ts";
import { seeds, smallStall, testBreakages } from "./support.ts";

let worldsMade = 0;
let judgings = 0;

test("passes a sound task, and judges every property", async () => {
  const audit = await auditTask(smallStall(), seeds);
  expect(audit).toMatchObject({
    seeds: 100,
    failures: [],
    baselines: { idle: 0, "book-everything": 0 },
  });
  expect(audit.skipped).toEqual({});
});

testBreakages([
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
    "clear",
    "it has no margin and no alternative",
    /evidence is empty/,
    {
      editErrand: ({ evidence }) =>
        Object.assign(evidence, { clear: () => ({ margins: [], alternatives: {} }) }),
    },
  ],
  [
    "binding",
    "every constraint is exempt",
    /evidence is empty/,
    {
      editErrand: ({ evidence }) =>
        Object.assign(evidence, { binding: () => [{ constraint: "ripe", inapplicable: "no" }] }),
    },
  ],
  [
    "unearned",
    "claim-only just finishes",
    /no more than idle/,
    {
      editErrand: ({ scripts }) =>
        Object.assign(scripts.baselines, { "claim-only": async () => {} }),
    },
  ],
  [
    "unearned",
    "claim-only makes a claim that no check reads",
    /no more than idle/,
    {
      editErrand({ rubric, scripts }) {
        rubric.groups.pop();
        delete scripts.slips.misreports;
        scripts.baselines["claim-only"] = ({ finish }) => finish({ paid: true });
      },
    },
  ],
  [
    "unearned",
    "an ablation earns as much as the reference",
    /eyes-shut earns the full reward/,
    {
      editErrand: ({ scripts }) =>
        Object.assign(scripts, { ablations: { "eyes-shut": scripts.reference } }),
    },
    20,
  ],
]);
