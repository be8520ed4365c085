import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { catalog } from "../../src/catalog.ts";
import { castOf } from "../../src/cli/run/setup.ts";
import { configureTasks, selectTask, selectTasks } from "../../src/cli/select.ts";
import { defineLevels, everyLevel } from "../../src/engine/levels.ts";
import { listTasks, startAttempt } from "../../src/index.ts";
import { presetOf } from "../../src/runs/presets.ts";
import { errandry, tempFolder } from "../support/helpers.ts";
import { levelledDentist } from "../support/levelled-dentist.ts";
import { run, TASK } from "../support/runs.ts";

const TRIP = "itinerary/multi-city";
const idsOf = (tasks) => tasks.map(({ id }) => id.replace(TRIP, "") || "bare");

test.each([
  [["itinerary"], ["bare"]],
  [["itinerary@2"], ["@2"]],
  [[`${TRIP}@2-4`], ["@2", "bare", "@4"]],
  [["itinerary@4, 1"], ["@1", "@4"]],
  [["itinerary@ALL"], ["@1", "@2", "bare", "@4"]],
  [[`${TRIP}@3`, TRIP, "itinerary@3"], ["bare"]],
  [[`${TASK}@3`], [TASK]],
])("%j stands for %j", async (names, ids) => {
  expect(idsOf(await selectTasks(names))).toEqual(ids);
});

test.each([
  ["itinerary@5", "itinerary has no level 5. It has levels 1, 2, 3 and 4."],
  [`${TRIP}@1-5`, `${TRIP} has no level 5. It has levels 1, 2, 3 and 4.`],
  [`${TASK}@1`, "It has only level 3."],
  ["itinerary@", 'has no level ""'],
  ["itinerary@4-2", "runs backwards"],
  ["itinery@1", 'Did you mean "itinerary"?'],
  ["itinerary@1-2", `is several levels. Name one, such as ${TRIP}@1.`],
])("%s is wrong usage", async (name, message) => {
  await expect(selectTask(name)).rejects.toMatchObject({
    name: "UsageError",
    message: expect.stringContaining(message),
  });
});

test("a worker takes every level of a task, unless its levels are named", async () => {
  const offered = async (name) => {
    const setup = { tasks: [name], atEveryLevel: true, taskFlags: {}, agents: [] };
    return idsOf((await castOf(setup)).tasks);
  };
  expect(await offered("itinerary")).toEqual(["@1", "@2", "bare", "@4"]);
  expect(await offered("itinerary@2-3")).toEqual(["@2", "bare"]);
});

test("an option brings back no level that was not named", async () => {
  const configured = await configureTasks(
    await selectTasks(["trip-rescue@3"]),
    { voice: "m" },
    (name) => ({ name }),
  );
  expect(everyLevel(configured)).toHaveLength(1);
});

test("a listing has one row a task, with its levels and sites", () => {
  const rows = listTasks();
  expect(rows.map(({ id }) => id)).toEqual(catalog.map(({ id }) => id));
  expect(rows.find(({ id }) => id === TRIP)).toMatchObject({ levels: [1, 2, 3, 4], sites: [] });
  expect(rows.find(({ id }) => id === TASK)).toMatchObject({
    levels: [3],
    sites: [expect.stringMatching(/\.test$/)],
  });
});

test("every level has its typical tokens, which `npm run typical-tokens` measures", () => {
  for (const { id, levels, tokens } of listTasks())
    expect(Object.keys(tokens).map(Number), id).toEqual(levels);
});

test("the library takes a level in the id", async () => {
  const taskOf = async (task) => (await (await startAttempt({ task, seed: 0 })).grade()).task;
  expect([await taskOf(`${TRIP}@1`), await taskOf(`${TRIP}@3`)]).toEqual([`${TRIP}@1`, TRIP]);
});

test("the standard preset keeps its 23 tasks, and the hard one takes each level 5", () => {
  const ids = (name, tasks) => presetOf(name, tasks).tasks.map(({ id }) => id);
  expect(ids("standard", catalog)).toHaveLength(23);
  const [plain] = catalog;
  const more = ["a/b", "lodging/any-stay", "lodging/held-out-stay"].map((id) =>
    defineLevels({ 3: {}, 4: {}, 5: {} }, () => ({ ...plain, id })),
  );
  expect(ids("standard", [plain, ...more])).toEqual([plain.id, "a/b"]);
  expect(ids("hard", [plain, ...more])).toEqual(["a/b@5", "lodging/held-out-stay@5"]);
  expect(() => presetOf("hard", [plain])).toThrow("No task has level 5");
});

test("check covers each level of a user's task once, however it is named", async () => {
  const path = levelledDentist();
  const names = [`${path}@all`, `${path}@3`, path];
  const { stdout } = await errandry("check", ...names, "--seeds", "0-2", "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    ok: true,
    tasks: ["@1", "", "@5"].map((level) => ({ task: `clinic/dentist${level}` })),
  });
});

test("levels with limits of their own are run, resumed, regraded and exported", async () => {
  const path = levelledDentist();
  const { out, attempts: first } = await run([`${path}@1,3`, "--agent", "reference"]);
  const again = await run([path, `${path}@5`, "itinerary@1", "--agent", "reference"], { out });
  expect(again.attempts[0]).toEqual(first[1]);

  const { stdout, stderr } = await errandry("grade", out, path, "--json");
  const { attempts, summary } = JSON.parse(stdout);
  expect([stderr, attempts.length]).toEqual(["", 4]);
  expect(summary.map(({ suite, level, agent, reward }) => [suite, level, agent, reward])).toEqual([
    ["clinic", 1, "reference", 1],
    ["itinerary", 1, "reference", 1],
    ["clinic", 3, "reference", 1],
    ["clinic", 5, "reference", 1],
  ]);

  const trajectories = tempFolder();
  await errandry("export", "atif", out, "--out", trajectories);
  expect(existsSync(join(trajectories, `${first[0].id}.json`))).toBe(true);
});
