// What an attempt in a run folder records for the viewer's sake.
import { expect, test, vi } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { range } from "../../src/engine/lists.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { exchangesIn } from "../../src/viewer/client/exchanges.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { start, tempFolder, variant } from "../support/helpers.ts";

const inFolder = () => ({ folder: RunFolder.create(tempFolder()) });
const stall = (changes) => variantOf(fruitStall(changes), "0");
const judging = (judge) =>
  stall({ editErrand: ({ rubric }) => Object.assign(rubric.groups[0].checks[0], { judge }) });

async function recordOf(chosen, script, options = inFolder()) {
  const attempt = await start(chosen, options);
  await playScript(attempt, script);
  await attempt.grade();
  return attempt.record();
}

const stepsWith = ({ steps }, wanted) =>
  steps.flatMap(({ log }, at) => (log.some(({ type }) => type === wanted) ? [at + 1] : []));

test("a user's own task has the steps that decided each check and violation", async () => {
  const chosen = stall();
  const record = await recordOf(chosen, chosen.errand.scripts.baselines["book-everything"]);
  const [first, second] = stepsWith(record, "command");
  expect(record.decidedAt).toEqual({
    checks: { best: [first], paid: stepsWith(record, "answer") },
    violations: [second],
  });
});

test("a wrong choice, which scores as no choice does, is still found", async () => {
  const chosen = variant("lodging/crib-near-station");
  const record = await recordOf(chosen, chosen.errand.scripts.baselines["first-result"]);
  expect(record.result.checks.find(({ id }) => id === "cheapest").score).toBe(0);
  expect(record.decidedAt.checks.cheapest).toEqual(stepsWith(record, "command"));
});

test("a late look decides a check, and a fork keeps its parent's steps", async () => {
  const chosen = judging(({ shown, state }) => ({
    ...{ score: Number(state.bought.length > 0), reason: "" },
    unseen: shown.has("prices") ? undefined : "the prices",
  }));
  const parent = await start(chosen, inFolder());
  await parent.call("read", {});
  const fork = await parent.fork();
  await fork.call("click", { ref: 2 });
  await Promise.all([parent.grade(), fork.grade()]);
  expect([parent, fork].map((it) => it.record().decidedAt.checks.best)).toEqual([[1], [1, 2]]);
});

test("a long attempt costs a few more judgings in a folder, and none outside one", async () => {
  const judge = vi.fn(({ state }) => ({ score: 0, reason: `${state.bought.length} bought` }));
  async function judgingsWith(options) {
    const attempt = await start(judging(judge), options);
    for (const _ of range(128)) await attempt.call("click", { ref: 2 });
    judge.mockClear();
    await attempt.grade();
    return [judge.mock.calls.length, attempt.record().decidedAt?.checks.best];
  }
  expect(await judgingsWith({})).toEqual([2, undefined]);
  const [judgings, steps] = await judgingsWith(inFolder());
  expect(steps).toEqual([126, 127, 128]);
  expect(judgings).toBeLessThan(16);
});

test("a check that cannot judge a half-done errand still gives its grade", async () => {
  const chosen = judging(({ state, answer }) => {
    if (state.bought.length > 0 && !answer) throw new Error("no answer yet");
    return { score: state.bought.length, reason: "" };
  });
  const warning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const { result, decidedAt } = await recordOf(chosen, chosen.errand.scripts.reference);
  expect([result.points, decidedAt, warning.mock.calls.length]).toEqual([100, undefined, 1]);
  warning.mockRestore();
});

test("under url, the record has each page's words and its named pictures", async () => {
  const attempt = await start(stall({ interfaces: ["text", "url"] }), {
    ...inFolder(),
    interface: "url",
  });
  const { web } = attempt;
  for (const path of ["/", "/photo", "/photo"])
    await web.fetch({ method: "GET", url: new URL(path, web.startUrl), cookie: web.cookie });
  await attempt.grade();
  const { steps, sights } = attempt.record();
  expect(steps).toMatchObject([{ page: expect.stringMatching(/fruit-0 for \d+/) }]);
  expect(sights).toMatchObject([{ step: 1, title: "The fruit", content: [{ type: "image" }] }]);
  expect(JSON.stringify(steps)).not.toContain(web.csrfToken);
});

test("every message of trip rescue's reference is found with its reply", async () => {
  const chosen = variant("trip-rescue/cancelled-flight");
  const exchanges = exchangesIn((await recordOf(chosen, chosen.errand.scripts.reference)).steps);
  expect(new Set(exchanges.map(({ thread }) => thread)).size).toBeGreaterThan(2);
  expect(exchanges.filter(({ speaker, reply }) => !speaker || !reply)).toEqual([]);
});
