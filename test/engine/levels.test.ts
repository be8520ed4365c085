import { expect, test } from "vitest";
import { defineLevels, everyLevel, findTask } from "../../src/engine/levels.ts";
import { listingsOf } from "../../src/engine/listing.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { startAttempt } from "../../src/index.ts";
import { start, variant } from "../support/helpers.ts";

const plain = variant("lodging/extend-if-free").task;
const { id } = plain;
const rows = { 1: { maxSteps: 2, tags: ["short"] }, 3: {}, 5: { needsVision: true } };

function levelled(settings) {
  const withOptions = async ({ data, queries }) => (queries ? plain : levelled({ data }));
  return defineLevels(rows, (row) => ({ ...plain, ...row, settings, withOptions }));
}
const task = levelled();

test("each row is a task with its own id and worlds, and level 3 keeps the bare id's", () => {
  const levels = everyLevel([task]);
  expect(levels.map((each) => each.id)).toEqual([`${id}@1`, id, `${id}@5`]);
  const hashes = levels.map((each) => variantOf(each, "7").worldHash);
  expect(new Set(hashes).size).toBe(3);
  expect(hashes[1]).toBe(variantOf(plain, "7").worldHash);
});

test("@3 is another name for the bare id, with or without other levels", () => {
  expect(findTask([task], `${id}@3`)).toBe(task);
  expect(findTask([plain], `${id}@3`)).toBe(plain);
});

test.each(["2", "0", "03", "", "1-5", "5@5", "hard"])("@%s is refused with the levels", (level) => {
  expect(() => findTask([task], `${id}@${level}`)).toThrow("It has levels 1, 3 and 5.");
  expect(() => findTask([plain], `${id}@${level}`)).toThrow("It has only level 3.");
});

test("a task is one row of a listing, however its levels are given", () => {
  expect(listingsOf([task, ...task.otherLevels])).toMatchObject([{ id, levels: [1, 3, 5] }]);
});

test("a level's step limit holds unless the operator sets one", async () => {
  const chosen = variantOf(findTask([task], `${id}@1`), "0");
  for (const [maxSteps, isOver] of [
    [undefined, true],
    [3, false],
  ]) {
    const attempt = await start(chosen, { maxSteps });
    for (const _ of [1, 2]) await attempt.call("read");
    expect([attempt.isOver, attempt.identity.settings.maxSteps]).toEqual([isOver, maxSteps]);
  }
});

test("an unlisted tool is not offered, not even after a wrong call", async () => {
  const attempt = await start(variantOf({ ...plain, unlistedTools: ["count_words"] }, "0"));
  expect(JSON.stringify([attempt.tools, await attempt.call("count")])).not.toContain("count_words");
  expect(attempt.tools.map(({ name }) => name)).toContain("calculate");
});

test("options keep a task at its level, or say that they cannot", async () => {
  const fifth = findTask([task], `${id}@5`);
  expect(await fifth.withOptions({ data: "d" })).toMatchObject({
    id: `${id}@5`,
    settings: { data: "d" },
  });
  await expect(fifth.withOptions({ queries: "q" })).rejects.toThrow("has no level 5");
});

test("the library starts a level of a task of one's own", async () => {
  const attempt = await startAttempt({ task, level: 5, seed: 0, interface: "text" });
  expect((await attempt.grade()).task).toBe(`${id}@5`);
});

test("a table without level 3, with a level past 5 or with two ids is refused", () => {
  expect(() => defineLevels({ 1: {} }, () => plain)).toThrow("must include 3");
  expect(() => defineLevels({ 3: {}, 6: {} }, () => plain)).toThrow("from 1 to 5");
  const named = (name) => ({ ...plain, id: name });
  expect(() => defineLevels({ 1: "a/b", 3: "a/c" }, named)).toThrow("needs the id a/c");
});
