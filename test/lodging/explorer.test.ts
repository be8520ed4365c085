import { expect, test } from "vitest";
import { explore, explorer } from "../../src/agents/explorer.ts";
import { shortfall, trialBy } from "../../src/audit/trial.ts";
import { variantFromWorld } from "../../src/engine/variant.ts";
import { contextTokens } from "../../src/records/tokens.ts";
import { fixedTasks } from "../../src/suites/lodging/index.ts";
import { start, variant } from "../support/helpers.ts";

const bookedIn = ({ record }) =>
  record.log.find(({ name }) => name === "book").args.rooms[0].rateId;

const searches = fixedTasks.filter((task) => task.explore).map(({ id }) => id);

test("it plays the ten fixed searches, and no other fixed task", () => {
  expect(searches).toHaveLength(10);
  expect(explorer.appliesTo(variant("lodging/add-a-guest"))).toBe(false);
});

test.each(searches)("it solves %s", async (id) => {
  expect(shortfall((await trialBy(variant(id), explore)).result)).toBeUndefined();
});

test.each([
  [1, 6_000],
  [2, 24_000],
  [3, 100_000],
  [4, 100_000],
  [5, 200_000],
])("it solves composed stays at level %i, within %d tokens", async (level, tokens) => {
  for (const task of ["any-stay", "held-out-stay"])
    for (const seed of level < 3 ? ["0", "1", "2"] : ["0"]) {
      const { result, record } = await trialBy(variant(`lodging/${task}@${level}`, seed), explore);
      expect(shortfall(result)).toBeUndefined();
      expect(contextTokens(record).total).toBeLessThan(tokens);
    }
});

test("it solves a composed stay under screen", async () => {
  const attempt = await start(variant("lodging/any-stay@1"), { interface: "screen" });
  await explore(attempt);
  expect(shortfall(await attempt.grade())).toBeUndefined();
}, 300_000);

test("it is handed only the brief and the tools, and the brief is the same whatever the key", async () => {
  const chosen = variant("lodging/crib-near-station");
  const { task, seed, world, errand } = chosen;
  let handed = [];
  const spying = {
    ...task,
    explore: async (...given) => {
      handed = given;
    },
  };
  await trialBy({ ...chosen, task: spying }, explore);
  const [brief, searcher] = handed;
  expect(brief).toEqual(errand.brief);
  expect(Object.keys(searcher).sort()).toEqual(["browser", "call", "finish", "picture", "say"]);
  expect(searcher.picture(/./)).toBeUndefined();

  const [market] = world.setting.markets;
  const text = JSON.stringify(brief);
  expect(
    market.properties.filter(({ id, name }) => text.includes(id) || text.includes(name)),
  ).toEqual([]);

  // With the best home gone, the same brief leads it to the new best.
  const before = await trialBy(chosen, explore);
  const properties = market.properties.filter(({ id }) => !bookedIn(before).startsWith(id));
  const setting = { ...world.setting, markets: [{ ...market, properties }] };
  const changed = variantFromWorld(task, seed, { ...world, setting });
  expect(changed.errand.brief).toEqual(errand.brief);
  const after = await trialBy(changed, explore);
  expect(shortfall(after.result)).toBeUndefined();
  expect(bookedIn(after)).not.toBe(bookedIn(before));

  // It opened and rejected others on the way, and said why.
  const said = before.record.steps.flatMap((step) => step.said ?? []).join("\n");
  expect(said).toMatch(/is out, on its walk/);
});
