import { expect, test } from "vitest";
import { trial } from "../../src/audit/trial.ts";
import { contextTokens } from "../../src/records/tokens.ts";
import { cheapestTrip } from "../../src/suites/itinerary/planner/cheapest.ts";
import { datesOf } from "../../src/suites/itinerary/world/request.ts";
import { variant } from "../support/helpers.ts";

const at = (level, seed) => variant(`itinerary/multi-city@${level}`, seed);
const seeds = ["0", "1", "contract"];

/** Asks every offered search all that it could, checks a draft, and then does the whole errand. */
function thorough({ world, errand, task }) {
  const { request } = world.setting;
  const { origin, destination: city } = request;
  const dates = datesOf(request);
  const ways = [
    { origin, destination: city, date: dates[0] },
    { origin: city, destination: origin, date: dates.at(-1) },
  ];
  const calls = [
    ["list_files"],
    ...["accommodations", "restaurants", "attractions"].map((kind) => [`search_${kind}`, { city }]),
    ...ways.flatMap(({ date, ...way }) => [
      ["search_flights", { ...way, date }],
      ["search_driving_distance", way],
      ["search_driving_distance", { ...way, mode: "taxi" }],
      ["calculate", { expression: "2 * 31 + 412" }],
    ]),
    ["write_file", { name: "itinerary.json", text: "{}" }],
    ["check_file", { name: "itinerary.json" }],
  ];
  return async (player) => {
    for (const [tool, args] of calls)
      if (!task.unlistedTools.includes(tool)) await player.call(tool, args);
    await errand.scripts.reference(player);
  };
}

test.each([
  [1, 6_000],
  [2, 24_000],
])("a thorough search at level %i leaves a model a fifth of %i tokens", async (level, limit) => {
  for (const chosen of seeds.map((seed) => at(level, seed))) {
    const { record } = await trial(chosen, thorough(chosen));
    expect(contextTokens(record).total).toBeLessThan(0.8 * limit);
  }
});

test.each([1, 2])("level %i is solved with the tools and skills that it offers", async (level) => {
  const chosen = at(level, "1");
  const { record, result } = await trial(chosen, chosen.errand.scripts.reference);
  const offered = record.tools.map(({ name }) => name);
  expect(result.solved).toBe(true);
  expect(offered).toEqual(expect.arrayContaining(record.steps.map(({ tool }) => tool)));
  const skills = chosen.task.skills.filter(({ role }) => role !== "distractor");
  expect(skills.map(({ name }) => name.replaceAll("-", "_"))).toEqual(
    offered.filter((name) => name.startsWith("search_")),
  );
});

test.each(seeds)("level 1 asks only for a name in its own form (seed %s)", async (seed) => {
  const chosen = at(1, seed);
  const { request, database } = chosen.world.setting;
  const { origin, destination } = request;
  const [form] = chosen.errand.instructions.request.match(/^\{$.*^\}$/ms);
  const bed = cheapestTrip(request, database).trip[0].lodging.place;
  const { result } = await trial(chosen, async ({ call }) => {
    await call("search_accommodations", { city: destination });
    await call("search_driving_distance", { origin, destination });
    const text = form.replace("ACCOMMODATION", bed.name);
    await call("write_file", { name: "itinerary.json", text });
  });
  expect(result).toMatchObject({ solved: true, reward: 1 });
});

test.each(seeds)("level 4 is a week with every kind of wish (seed %s)", (seed) => {
  const { request, database } = at(4, seed).world.setting;
  const { days, cityCount, houseRule, roomWish, cuisines, banned, budget } = request;
  expect([days, cityCount, cuisines.length]).toEqual([7, 3, 4]);
  expect([houseRule, roomWish, banned]).not.toContain(undefined);
  expect(budget / cheapestTrip(request, database).cost).toBeLessThan(1.06);
});
