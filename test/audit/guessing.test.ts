// `errandry check` on a small task that pays a guess, with and without two branches.
import { expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { verdict } from "../../src/engine/rubric.ts";
import { seeds, smallStall, testBreakages } from "./support.ts";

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
  smallStall({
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

testBreakages([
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
]);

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
