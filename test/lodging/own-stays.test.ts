import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { generateVariant } from "../../src/engine/variant.ts";
import {
  bedlark,
  bestStayTask,
  defineConstraint,
  destinations,
  drawStay,
  hasAmenity,
  ledgerway,
  lowestTotal,
  partyOf,
  withRules,
} from "../../src/lodging.ts";
import { errandry, root, tempFolder } from "../support/helpers.ts";

const taskOn = (site, constraints, party = { adults: 2 }) =>
  bestStayTask({
    id: "mine/stay",
    title: "A stay",
    site,
    draw: (random) => ({ destination: random.pick(destinations), stay: drawStay(random, 2, 5) }),
    errand: ({ stay }) => ({
      trip: { stay, party: partyOf(party) },
      constraints,
      objective: lowestTotal,
    }),
  });

test("the manual's task is the example, and passes the check in the manual's city", async () => {
  const manual = readFileSync(join(root, "docs/own-stays.md"), "utf8");
  const [task, city] = [...manual.matchAll(/```ts\n(.*?)```/gs)].map(([, code]) => code);
  expect(readFileSync(join(root, "examples/own-task/night-owls.ts"), "utf8")).toContain(task);
  const path = join(tempFolder(), "leeds.ts");
  writeFileSync(path, city + task.replace("random.pick(destinations)", "leeds"));
  const { stdout, stderr } = await errandry("check", path, "--seeds", "0-1");
  expect(stdout, stderr).toMatch(/^ok +band\/night-owls, 2 seeds/);
});

test("a search with no constraints is sound", async () => {
  expect((await auditTask(taskOn(bedlark, []), ["0", "1"])).failures).toEqual([]);
});

test("what a site cannot do is refused, with the reason", () => {
  const generating =
    (...args) =>
    () =>
      generateVariant(taskOn(...args), "0");
  const late = { id: "up-late", wish: "be loud", adjust: (offer) => withRules(offer, {}) };
  const upLate = defineConstraint({ ...late, need: { of: "quietFrom", atLeast: "23:00" } });
  expect(generating(ledgerway, [])).toThrow(
    "Ledgerway takes 1 adult at most, and the trip is for 2 adults.",
  );
  expect(generating(bedlark, [upLate])).toThrow(
    "Bedlark does not show quietFrom, which up-late needs.",
  );
  expect(generating(bedlark, [hasAmenity("crib", "a crib")])).toThrow("does not show crib");
  expect(() => hasAmenity("swiming-pool", "a pool")).toThrow('Unknown amenity "swiming-pool"');
  expect(() => defineConstraint({ ...late, need: { of: "quiet-from" } })).toThrow(
    'Did you mean "quietFrom"?',
  );
});
