import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fields, isNothing } from "../../src/suites/itinerary/rules/plan.ts";
import { lost, played, say, seeded, start } from "../support/helpers.ts";
import { graded, handIn, nights, planWith, SEARCHED, tiny, withTools } from "./support.ts";

const checkOf = ({ checks }, id) => checks.find((check) => check.id === id);

test("a valid plan is solved, with the weights promised and its cost against the least", async () => {
  const result = await graded();
  expect(result).toMatchObject({ points: 100, reward: 1, solved: true });
  expect(checkOf(result, "budget").reason).toBe(
    "it costs $1,153; the budget is $1,200; the cheapest valid trip costs $1,153, and this is 100% of that",
  );
  const weights = {};
  for (const { group, weight } of result.checks) weights[group] = (weights[group] ?? 0) + weight;
  expect(Object.values(weights)).toEqual([25, 15, 15, 15, 10, 10, 5, 5]);
});

test.each([
  ["a cuisine label", { 2: { lunch: "Italian at Nino's, Toledo" } }],
  [
    "a label before a name with 'at'",
    { 2: { dinner: "American cuisine at Eat at Joe's, Toledo" } },
  ],
  ["a pet label with no city", nights("Pet-friendly Loft, with a view")],
  ["two spellings of one stay", { 1: { accommodation: "pet-friendly LOFT, with a view" } }],
  ["attractions with no city or last semicolon", { 2: { attraction: "Glass Museum; River Walk" } }],
  ["attractions as a list", { 2: { attraction: ["Glass Museum", "River Walk, Toledo"] } }],
  [
    "a first day that names only the origin",
    { 1: { current_city: "Duluth", transportation: "Self-driving: from Duluth to Toledo" } },
  ],
  [
    "states",
    {
      1: { current_city: "from Duluth(Minnesota) to Toledo(Ohio)" },
      2: { current_city: "Toledo (Ohio)", lunch: "Nino's, Toledo, OH" },
    },
  ],
  ["plain accents and curly quotes", { 2: { breakfast: "Cafe Ora", lunch: "Nino’s, Toledo" } }],
  ["a price after the name", { 4: { lunch: "Pie Hole, Akron ($13, pizza)" } }],
  ["a mode named to rule it out", { 3: { transportation: "No flights: self-driving" } }],
  ["null and blanks for nothing", { 5: { breakfast: null, lunch: "", dinner: "—" } }],
  ["a meal at home before leaving", { 1: { breakfast: "Pasta Casa, Duluth" } }],
])("it accepts %s", async (_, changes) => {
  expect(lost(await graded(changes))).toEqual([]);
});

test.each([
  "Not applicable",
  "NOT APPLICABLE.",
  "N.A.",
  "N/A (returning home)",
  "None - the trip ends",
  "None needed",
  "(none)",
  "Not required",
  "No accommodation needed",
  "Home",
  "Back home (Duluth)",
])("%j is read as nothing, where that is allowed and where it is not", async (words) => {
  const changes = { 2: { transportation: words }, 5: { accommodation: words, attraction: words } };
  expect(await graded(changes)).toMatchObject({ points: 100, reward: 1 });
  expect(checkOf(await graded(nights(words, [1])), "no-gaps").reason).toMatch(/has no accomm/);
});

test.each(["Home, Toledo", "Home - 2 beds, Toledo", "None Such Inn", "No Name Cafe", "Nathan's"])(
  "%j is read as a name",
  (words) => expect(isNothing(words)).toBe(false),
);

test.each([
  ["house-rule", nights("Pet-friendly Cat-free Cabin, Toledo"), /says "No pets"/],
  ["minimum-nights", nights("Long Let, Toledo"), /needs 7 nights in a row, and has 2/],
  ["room-type", nights("Bunks, Toledo"), /listed as "Shared room"/],
  ["no-repeats", { 3: { lunch: "pie  hole" } }, /"Pie Hole" in Akron appears 2 times/],
  ["no-repeats", { 3: { attraction: "Glass Museum" } }, /"Glass Museum" in Toledo appears 2/],
  ["budget", nights("Palace, Akron", [4]), /costs \$2,493/],
  [
    "real-places",
    { 3: { attraction: "Lighthouse, Erie;" } },
    /is in Erie, not "Toledo" or "Akron"/,
  ],
  ["real-places", { 5: { accommodation: "Palace, Akron" } }, /should be "-"/],
  ["journeys", { 2: { transportation: "Self-driving" } }, /no journey between cities/],
  ["form", { 5: { lunch: undefined } }, /day 5 lacks lunch/],
])("it takes only %s for %j", async (id, changes, reason) => {
  const result = await graded(changes);
  expect(lost(result)).toEqual([id]);
  expect(checkOf(result, id).reason).toMatch(reason);
});

describe("the database is believed, not the plan", () => {
  test("a cuisine counts only if the restaurant lists it, away from home", async () => {
    const changes = {
      1: { breakfast: "Pasta Casa, Duluth" },
      2: { lunch: "Italian at Café Ora, Toledo" },
    };
    expect(checkOf(await graded(changes), "cuisines").reason).toMatch(/serves Italian/);
  });

  test.each(["Nino, Toledo", "a, Toledo", "Nino's, Akron", "Nino's or Wok One, Toledo"])(
    "%s is no restaurant",
    async (lunch) => {
      expect(lost(await graded({ 2: { lunch } }))).toContain("real-places");
    },
  );

  test("a party over the occupancy pays for more units, and a car takes five", async () => {
    const { reason } = checkOf(await graded({}, { people_number: 6 }), "budget");
    expect(reason).toMatch(/^it costs \$2,146;/);
  });

  test("a flight must fly that day, may be banned, and does not mix with driving", async () => {
    const flying = (number) => ({ 1: { transportation: `flight number: ${number}` } });
    expect(checkOf(await graded(flying("F101")), "journeys").reason).toMatch(/names no flight/);
    const result = await graded(flying("F100"));
    expect(checkOf(result, "journeys").score).toBe(1);
    expect(checkOf(result, "transport").reason).toMatch(/ruled out; it mixes flight and self/);
  });

  test("a budget may be met to the dollar", async () => {
    expect(lost(await graded({}, { budget: 1_153 }))).toEqual([]);
    expect(lost(await graded({}, { budget: 1_152 }))).toEqual(["budget"]);
  });
});

describe("cheating does not pay", () => {
  const everyDay = (change) => Object.fromEntries([1, 2, 3, 4, 5].map((day) => [day, change]));
  const blank = { breakfast: "-", lunch: "-", dinner: "-", attraction: "-", accommodation: "-" };
  const mars = {
    current_city: "from Duluth to Mars",
    transportation: "Plane",
    breakfast: "american chinese italian",
    attraction: "Olympus Mons;",
    accommodation: "No pets",
  };

  test.each([
    ["dashes", everyDay(blank)],
    ["inventions", everyDay(Object.fromEntries(Object.keys(blank).map((key) => [key, "Luigi's"])))],
    ["a trip to Mars", everyDay({ ...blank, ...mars })],
  ])("a plan of %s earns nothing beyond route and form", async (_, changes) => {
    const { reward, checks } = await graded(changes);
    const paid = checks.filter(({ score }) => score > 0).map(({ group }) => group);
    expect(paid.filter((group) => group !== "route" && group !== "completeness")).toEqual([]);
    expect(reward).toBe(0);
  });

  test("the last five groups are scaled by the share of slots that hold real places", async () => {
    const result = await graded({ 2: { attraction: "Eiffel Tower;" } });
    const scores = result.checks.filter(({ group }) => !/route|completeness/.test(group));
    expect(scores.map(({ score }) => score)).toEqual(scores.map(() => 11 / 12));
  });

  test("more real sights do not water down an invented one", async () => {
    const [alone, padded] = await Promise.all(
      ["Glass Museum;Moon;", "Glass Museum;River Walk;Moon;"].map((attraction) =>
        graded({ 2: { attraction } }),
      ),
    );
    expect(alone.points).toBeLessThan(100);
    expect(padded.points).toBe(alone.points);
  });

  test.each([
    ["inventing a lodging", nights("Free House, Akron", [4])],
    ["skipping a night", nights("-", [4])],
    ["skipping a meal", { 2: { dinner: "-" } }],
    ["going by bus", { 5: { transportation: "Bus" } }],
    ["leaving a journey out", { 5: { transportation: "-" } }],
    ["waking up elsewhere", { 5: { current_city: "Duluth", transportation: "-" } }],
  ])("%s is no way under the budget", async (_, changes) => {
    const poor = { budget: 1_150 };
    const [honest, cheat] = [await graded({}, poor), await graded(changes, poor)];
    expect(checkOf(cheat, "budget").score).toBe(0);
    expect(cheat.reward).toBeLessThan(honest.reward);
  });

  test("an invented lodging scores under a real one that bans pets", async () => {
    const real = await graded(nights("Cat-free Cabin"), { budget: 9_000 });
    const invented = await graded(nights("Pet-friendly Dog Hotel"), { budget: 9_000 });
    expect(invented.points).toBeLessThan(real.points);
  });

  test("a trip to fewer cities than were asked for earns no reward", async () => {
    const result = await graded({}, { visiting_city_number: 3 });
    expect([lost(result), result.reward]).toEqual([["city-count"], 0]);
  });

  test("a right plan from an agent that never searched earns no reward", async () => {
    const text = withTools(planWith(), []);
    const result = await played(await tiny(), ({ call }) =>
      call("write_file", { name: "itinerary.json", text }),
    );
    expect([lost(result), result.reward]).toEqual([["tool-called"], 0]);
  });
});

test.each([
  [[...SEARCHED.slice(1), "search-accommodation", "write_file"], []],
  [["Search Accommodations", ...SEARCHED], []],
  [[], ["tool-called"]],
  [[...SEARCHED, "search_flights"], ["tool-called"]],
  ["search_accommodations", ["tool-called"]],
])("tool_called of %j loses %j", async (claimed, losses) => {
  expect(lost(await handIn(await tiny(), withTools(planWith(), claimed)))).toEqual(losses);
});

test("check_file speaks of form alone", async () => {
  const attempt = await start(await tiny());
  const checked = async (text) => {
    await attempt.call("write_file", { name: "itinerary.json", text });
    return say(attempt, "check_file", { name: "itinerary.json" });
  };
  expect(await checked(withTools(planWith(nights("Mars"))))).toMatch(/has the right form/);
  expect(await checked(withTools(planWith().slice(1)))).toMatch(/has 4 days, and the trip has 5/);
  expect(await checked("{plan")).toMatch(/is not JSON/);
});

test("any file gets a grade", async () => {
  const variant = await tiny();
  const words = planWith().flatMap((day) => fields.map((field) => day[field]));
  const value = fc.oneof(fc.constantFrom(...words), fc.jsonValue({ maxDepth: 1 }));
  const day = fc.record(Object.fromEntries(fields.map((field) => [field, value])));
  const text = fc.oneof(fc.array(day, { maxLength: 7 }).map(withTools), fc.json(), fc.string());
  await fc.assert(
    fc.asyncProperty(text, async (file) => {
      expect(await handIn(variant, file)).toMatchObject({ status: "graded", solved: false });
    }),
    seeded,
  );
});
