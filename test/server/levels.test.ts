import { expect, test } from "vitest";
import { selectTasks } from "../../src/cli/select.ts";
import { serving } from "../support/serving.ts";

const TRIP = "itinerary/multi-city";

test("a server offers every level of a task, and @3 is the bare id", async () => {
  const { begin, operator } = await serving(undefined, await selectTasks(["itinerary"]));
  const tasks = [];
  for (const level of [1, 3]) {
    const { id } = await begin({ task: `${TRIP}@${level}` });
    tasks.push((await operator("POST", `/attempts/${id}/grade`)).json.task);
  }
  expect(tasks).toEqual([`${TRIP}@1`, TRIP]);
  expect((await begin({ task: `${TRIP}@5` })).error.code).toBe("unknown_task");
});

test("a server that is given some levels offers only those", async () => {
  const { begin, operator } = await serving(undefined, await selectTasks(["itinerary@2-3"]));
  expect((await operator("GET", "/tasks")).json).toMatchObject([{ id: TRIP, levels: [2, 3] }]);
  expect((await begin({ task: `${TRIP}@4` })).error.message).toContain("It has levels 2 and 3.");
});
