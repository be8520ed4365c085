import { describe, expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { describeAudit } from "../../src/audit/describe.ts";
import { pinOf } from "../../src/audit/pin.ts";
import { verdict } from "../../src/engine/rubric.ts";
import { parseSeeds } from "../../src/runs/seeds.ts";
import { fruitStall } from "../support/fruit-stall.tsx";

const seeds = parseSeeds("0-99");
let worldsMade = 0;
let judgings = 0;
let rulesNamed = 0;

const bestFirst = ({ setting }) =>
  setting.fruit.sort((a, b) => b.isRipe - a.isRipe || a.price - b.price);

/** True of about half of the worlds, however their fruit is ordered. */
const isEven = ({ setting }) => setting.fruit.filter(({ isRipe }) => isRipe).length % 2 === 0;

function oftenRight({ scripts }, world) {
  scripts.baselines.careless = isEven(world) ? scripts.reference : scripts.slips.unripe.play;
}

function guessing(changes) {
  return {
    editErrand({ evidence }) {
      const honest = evidence.unguessable();
      evidence.unguessable = () => ({
        ...honest,
        ...(typeof changes === "function" ? changes() : changes),
      });
    },
  };
}

/** The right answer is "paid" where `isPaid` says so, and a blind agent may know all the rest. */
const twoBranches = (isPaid, edit = () => {}) =>
  fruitStall({
    editErrand(errand, world) {
      const { rubric, scripts } = errand;
      const paid = isPaid(world);
      const { reference, slips } = scripts;
      const answering = (answer) => (player) =>
        reference({ ...player, finish: () => player.finish({ paid: answer }) });
      const [best] = rubric.groups[0].checks;
      const judge = (outcome) =>
        verdict(best.judge(outcome).score === 1 && outcome.answer?.paid === paid, "both");
      rubric.groups = [{ ...rubric.groups[0], checks: [{ id: "best", judge }] }];
      Object.assign(scripts, { reference: answering(paid), slips: { unripe: slips.unripe } });
      scripts.baselines.careless = answering(true);
      guessing({ options: 2, luckyRules: [`always ${paid}`], branch: `${paid}` }).editErrand(
        errand,
      );
      edit(errand);
    },
  });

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
  ["unguessable", "it lists no lucky rule", /no lucky rule/, guessing({ luckyRules: [] })],
  ["unguessable", "it states one option", /options is 1/, guessing({ options: 1 })],
  [
    "unguessable",
    "results come ripe first, then by price",
    /"number 1" solves 100 of 100/,
    { editWorld: bestFirst },
    100,
  ],
  [
    "unguessable",
    "a rule is always lucky, and it states one option",
    /"the usual" solves 100 of 100/,
    guessing({ options: 1, luckyRules: ["the usual"] }),
    100,
  ],
  [
    "unguessable",
    "a rule is often lucky, and it states two options of its twenty",
    /"number 1" solves \d+ of 100 seeds; the limit is 15%/,
    { ...guessing({ options: 2 }), editWorld: (world) => isEven(world) && bestFirst(world) },
    100,
  ],
  [
    "unguessable",
    "the first button wins, and its evidence hides that",
    /cheat:first-button averages a reward of 1/,
    { ...guessing(() => ({ luckyRules: [`rule ${rulesNamed++}`] })), editWorld: bestFirst },
    100,
  ],
  [
    "unguessable",
    "the last button wins, and it declares the property inapplicable",
    /cheat:last-button averages a reward of 0.8/,
    {
      editWorld: (world) => bestFirst(world).reverse(),
      editErrand: ({ evidence }) =>
        Object.assign(evidence, { unguessable: { inapplicable: "no" } }),
    },
    100,
  ],
  [
    "unguessable",
    "a careless baseline is often right",
    /careless averages a reward of 0.[345]\d+; the limit is 0.20/,
    { editErrand: oftenRight },
    100,
  ],
  [
    "unguessable",
    "it only says that it has two branches",
    /in name only.*careless averages.*the limit is 0.20/s,
    {
      editErrand(errand, world) {
        oftenRight(errand, world);
        guessing({ branch: isEven(world) ? "even" : "odd" }).editErrand(errand);
      },
    },
    100,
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

  test.each(breakages.map(([property, why, ...rest]) => [property, why, rest]))(
    "fails %s, and nothing else, when %s",
    async (property, _why, [detail, breakage, seedCount = 3]) => {
      const { failures } = await auditTask(fruitStall(breakage), seeds.slice(0, seedCount));
      expect(new Set(failures.map((failure) => failure.property))).toEqual(new Set([property]));
      expect(failures.map((failure) => failure.detail).join("\n")).toMatch(detail);
    },
  );

  test("holds a task with two real branches to chance", async () => {
    const { failures, baselines, branches, rewardLimit } = await auditTask(
      twoBranches(isEven),
      seeds,
    );
    expect(failures).toEqual([]);
    expect(baselines.careless).toBe(branches.true / 100);
    expect(rewardLimit).toBe(Math.max(branches.true, branches.false) / 100);
  });

  test.each([
    ["one is far commoner", /not equally common/, (world) => world.setting.fruit[0].price > 16],
    ["it only ever takes one", /must have two, and this has 1/, () => true],
    [
      "a blind agent beats chance",
      /careless averages a reward of 1.000; the limit is 0.5/,
      isEven,
      ({ scripts }) => Object.assign(scripts.baselines, { careless: scripts.reference }),
    ],
  ])("fails a task with branches when %s", async (_why, detail, ...making) => {
    const { failures } = await auditTask(twoBranches(...making), seeds);
    expect(failures[0]).toMatchObject({
      property: "unguessable",
      detail: expect.stringMatching(detail),
    });
  });

  test("says why a property went unjudged", async () => {
    const task = fruitStall({
      editErrand: ({ evidence }) =>
        Object.assign(evidence, { binding: { inapplicable: "no search" } }),
    });
    const { failures, skipped } = await auditTask(task, ["0"]);
    expect(failures).toEqual([]);
    expect(skipped).toEqual({ binding: "no search", unguessable: "it needs 100 seeds, and had 1" });
  });

  test("prints all that a task goes without, with its reasons", async () => {
    const task = fruitStall({
      editErrand({ scripts, evidence }) {
        const bindings = evidence.binding();
        scripts.without = { "book-and-cancel": "a sale is final" };
        scripts.ablations = { "colour-blind": scripts.slips.unripe.play };
        evidence.clear = { inapplicable: "prices are exact" };
        evidence.unguessable = { inapplicable: "there is no order" };
        evidence.binding = () => [
          ...bindings,
          { constraint: "budget", excludes: ["fruit-1"], because: "it caps the price" },
          { constraint: "size", excludes: ["fruit-2"] },
          { constraint: "manners", inapplicable: "they cost nothing" },
        ];
      },
    });
    const audit = await auditTask(task, ["0", "1"]);
    expect(describeAudit(audit).split(/\n +/).slice(2)).toEqual([
      "ablations: colour-blind 0.00",
      "unguessable not judged: it needs 100 seeds, and had 2",
      "no script for book-and-cancel: a sale is final",
      "no script for careless: no reason given",
      "weak binding for budget: it caps the price",
      "weak binding for size: no reason given",
      "no binding for manners: they cost nothing",
      "clear not judged: prices are exact",
      "lucky rules not counted: there is no order",
    ]);
    expect(audit.exemptions).toContainEqual({
      kind: "weak-binding",
      subject: "size",
      reason: null,
      seeds: 2,
    });
  });
});

describe("a task's pin", () => {
  const halfForTrying = ({ rubric }) => {
    const [check] = rubric.groups[0].checks;
    const { judge } = check;
    check.judge = (outcome) =>
      outcome.state.bought.length > 0 && judge(outcome).score === 0
        ? { score: 0.5, reason: "tried" }
        : judge(outcome);
  };

  test.each([
    ["instructions", ({ instructions }) => Object.assign(instructions, { request: "Buy." })],
    ["instructions", ({ instructions }) => Object.assign(instructions, { rules: "Buy." })],
    ["rubrics", ({ rubric }) => Object.assign(rubric.groups[0], { weight: 70 })],
    ["rubrics", ({ rubric }) => Object.assign(rubric.groups[1], { role: "core" })],
    ["rubrics", ({ rubric }) => Object.assign(rubric.groups[1].checks[0], { share: 2 })],
    [
      "rubrics",
      ({ rubric }) => Object.assign(rubric.groups[1].checks[0], { judge: () => verdict(true, "") }),
    ],
    ["scores", halfForTrying],
  ])("changes in its %s, though the world does not (%#)", async (part, editErrand) => {
    const [before, after] = [await pinOf(fruitStall()), await pinOf(fruitStall({ editErrand }))];
    expect(after.hashes).toEqual(before.hashes);
    expect(after[part]).not.toEqual(before[part]);
  });
});
