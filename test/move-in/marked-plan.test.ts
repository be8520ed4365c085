import { expect, test } from "vitest";
import { Simulation } from "../../src/engine/simulation.ts";
import { gradeLog } from "../../src/engine/variant.ts";
import { surveyOf } from "../../src/suites/move-in/grading/survey.ts";
import { markersIn } from "../../src/suites/move-in/pictures/marked-plan.ts";
import { PLAN_FILE, writePlan } from "../../src/suites/move-in/plan/format.ts";
import { solutionOf } from "../../src/suites/move-in/tasks/play.ts";
import { variant } from "../support/helpers.ts";

const house = variant("move-in/family-of-six");
const { setting } = house.world;
const plan = JSON.parse(writePlan(solutionOf(setting).plan));
/** Every piece is in its room, heaped in a corner, and nothing was ordered. */
const heaped = { ...plan, pieces: plan.pieces.map((piece) => ({ ...piece, x: 5, y: 5 })) };
const log = [{ type: "file", name: PLAN_FILE, text: JSON.stringify(heaped) }];
const { faults } = surveyOf(Simulation.replay(house.task, house.world, log).outcome());

test("a room is not said to lack a piece that the plan draws in it", () => {
  const reasons = gradeLog(house, log).checks.map(({ reason }) => reason);
  const words = [...reasons, ...faults.map(({ text }) => text)].join("\n");
  expect(words).not.toContain("lacks");
  expect(words).toMatch(/(goes through a wall|was not ordered), so it does not count/);
  const empty = [{ ...log[0], text: JSON.stringify({ ...plan, pieces: [] }) }];
  expect(gradeLog(house, empty).checks.find(({ id }) => id === "valid").reason).toContain("lacks");
});

test("each fault's marker has a place of its own inside the room", () => {
  const rooms = setting.house.rooms.map((room) => ({ room, markers: markersIn(room, faults) }));
  expect(rooms.flatMap(({ markers }) => markers)).toHaveLength(faults.length);
  expect(faults.length).toBeGreaterThan(20);
  for (const { room, markers } of rooms) {
    for (const { x, y } of markers) {
      expect(markers.filter((it) => Math.hypot(it.x - x, it.y - y) < 9)).toHaveLength(1);
      expect(x >= 0 && y >= 0 && x <= room.width && y <= room.depth).toBe(true);
    }
  }
});
