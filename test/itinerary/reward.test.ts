import { describe, expect, test } from "vitest";
import { mean, range } from "../../src/engine/lists.ts";
import { gradeLog } from "../../src/engine/variant.ts";
import { played, variant } from "../support/helpers.ts";
import { graded, handIn, lookups, nights, planWith, tiny, withTools } from "./support.ts";

const text = withTools(planWith());
const unseenOf = ({ checks }) => checks.filter(({ unseen }) => unseen).map(({ id }) => id);
const isRoad = ([tool]) => tool === "search_driving_distance";

describe("a right plan keeps its points, and earns less", () => {
  test.each([
    [
      "search_accommodations",
      ["real-places", "minimum-nights", "house-rule", "room-type", "budget"],
    ],
    ["search_restaurants", ["real-places", "cuisines", "budget"]],
    ["search_attractions", ["real-places"]],
  ])("if %s never listed one of its cities", async (search, checks) => {
    const calls = lookups.filter(([tool, { city }]) => tool !== search || city !== "Akron");
    const result = await handIn(await tiny(), text, calls);
    expect(unseenOf(result)).toEqual(checks);
    expect(result.points).toBe(100);
    expect(result.reward).toBeLessThan(0.8);
  });

  test.each([
    ["another road", { origin: "Toledo", destination: "Akron" }, 0.4],
    ["no road at all", { origin: "Oz", destination: "Akron" }, 0.2],
  ])("if the agent looked up %s in place of its own", async (_, args, most) => {
    const calls = [...lookups.filter((call) => !isRoad(call)), ["search_driving_distance", args]];
    const result = await handIn(await tiny(), text, calls);
    expect([result.points, unseenOf(result)]).toEqual([100, ["journeys", "budget"]]);
    expect(result.reward).toBeLessThan(most);
  });
});

test("a fare may be looked up the other way, or by taxi", async () => {
  const calls = lookups.map(([tool, args]) =>
    args.destination === "Toledo"
      ? [tool, { origin: "toledo", destination: "Duluth, MN", mode: "Taxi" }]
      : [tool, args],
  );
  expect((await handIn(await tiny(), text, calls)).reward).toBe(1);
});

test("a log of revision 1, which names no journey, keeps its reward", async () => {
  const facts = lookups.flatMap(([tool, { city }]) => [
    `used:${tool}`,
    ...(city ? [`${tool}:${city}`] : []),
  ]);
  const log = [
    { type: "shown", facts },
    { type: "file", name: "itinerary.json", text },
  ];
  expect(gradeLog(await tiny(), log).reward).toBe(1);
});

test("the nearer the miss, the more it earns", async () => {
  const [rich, noPets, bunks] = [{ budget: 9_000 }, "Cat-free Cabin", "Bunks"];
  const ladders = [
    [graded(), ...[1_150, 900, 600].map((budget) => graded({}, { budget }))],
    [
      graded({ 2: { attraction: "Glass Museum;Moon;" } }, rich),
      graded({ 1: { accommodation: noPets }, 2: { accommodation: noPets } }, rich),
      graded({ 1: { accommodation: noPets }, 2: { accommodation: bunks } }, rich),
      graded({ 1: { accommodation: noPets }, 2: { accommodation: bunks } }, { budget: 400 }),
    ],
    [graded(nights(bunks, [1]), rich), graded(nights("Dog Hotel", [1, 2, 3, 4]), rich)],
  ];
  for (const ladder of ladders) {
    const rewards = (await Promise.all(ladder)).map(({ reward }) => reward);
    expect(rewards).toEqual([...new Set(rewards)].sort((a, b) => b - a));
  }
});

test("a broken wish costs most of the reward, and the result names it", async () => {
  const { points, reward, progress } = await graded(nights("Cat-free Cabin"));
  expect(points).toBeGreaterThan(95);
  expect(reward).toBeGreaterThan(0.2);
  expect(reward).toBeLessThan(0.4);
  expect(progress.reason).toBe("the plan breaks the house rule");
});

test("eating at the cheapest place twice is no way under the budget", async () => {
  const poor = { budget: 1_150 };
  const twice = await graded({ 2: { dinner: "Café Ora, Toledo" } }, poor);
  expect(twice.reward).toBeLessThan(0.45);
});

test.each(["first-result", "cheapest-result", "ignores-wishes"])(
  "%s searches and hands in real places, for many points and little reward",
  async (name) => {
    const results = [];
    for (const seed of range(6)) {
      const chosen = variant("itinerary/multi-city", String(seed));
      results.push(await played(chosen, chosen.errand.scripts.baselines[name]));
    }
    expect(results.filter(({ solved }) => solved)).toEqual([]);
    expect(results.flatMap(unseenOf)).toEqual([]);
    expect(mean(results.map(({ points }) => points))).toBeGreaterThan(65);
    expect(mean(results.map(({ reward }) => reward))).toBeLessThan(0.15);
  },
);
