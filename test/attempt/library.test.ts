import { expect, test } from "vitest";
import * as library from "../../src/index.ts";
import { tempFolder } from "../support/helpers.ts";

const { listTasks, readRun, startAttempt } = library;

test("exports only what is promised", () => {
  expect(Object.keys(library).sort()).toEqual([
    "Refusal",
    "defineLevels",
    "defineTask",
    "html",
    "listTasks",
    "page",
    "readRun",
    "startAttempt",
  ]);
});

test("starts, forks, grades and reads back an attempt", async () => {
  const out = tempFolder();
  const options = { task: listTasks()[0].id, interface: "text", out };
  const attempt = await startAttempt({ ...options, seed: 7 });
  await attempt.call("read");
  const fork = await attempt.fork();
  await fork.call("finish");
  const result = await fork.grade();

  const records = readRun(out);
  expect(records.find(({ id }) => id === fork.id)).toMatchObject({
    result,
    instruction: attempt.instruction,
    steps: { length: 2 },
  });
  expect(records.find(({ id }) => id === attempt.id)).toMatchObject({
    result: undefined,
    steps: { length: 1 },
  });
  expect((await startAttempt({ ...options, seed: "7" })).worldHash).toBe(attempt.worldHash);
});

test("explains bad options", async () => {
  await expect(startAttempt({ task: "lodging/add-a-gest", seed: 0 })).rejects.toThrow(
    /Did you mean "lodging\/add-a-guest"/,
  );
  await expect(startAttempt({ task: "lodging/add-a-guest" })).rejects.toThrow(/seed/);
});
