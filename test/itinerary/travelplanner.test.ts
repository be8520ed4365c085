import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { variantOf } from "../../src/engine/variant.ts";
import { loadDatabase } from "../../src/suites/itinerary/data/load.ts";
import { multiCity } from "../../src/suites/itinerary/tasks/multi-city.ts";
import { evaluate } from "../../src/suites/itinerary/travelplanner/evaluate.ts";
import { requestOf } from "../../src/suites/itinerary/travelplanner/files.ts";
import { submissionLine } from "../../src/suites/itinerary/travelplanner/submission.ts";
import { errandry, tempFolder } from "../support/helpers.ts";
import { COST, dataFolder, jsonLines, planWith, query } from "./support.ts";

const request = requestOf({ ...query, budget: 5_000 }, "the query");
// The official evaluator matches the last line of a name that has several.
const inn = { accommodation: "Locks, Akron" };
const wholeInn = { accommodation: "Inn at the\nLocks, Akron" };
const flagsFor = (data) => ["--data", data, "--queries", join(data, "queries.jsonl")];
const valid = (changes) => planWith({ 3: wholeInn, 4: wholeInn, ...changes });

test.each([
  ["part of a name", { 3: inn, 4: inn }, "is_valid_information_in_sandbox"],
  [
    "a bus",
    { 5: { transportation: "Bus, from Akron to Duluth" } },
    "is_valid_information_in_sandbox",
  ],
  [
    "a last sight that is invented",
    { 2: { attraction: "Moon" } },
    "is_valid_information_in_sandbox",
  ],
  [
    "a meal far away",
    { 2: { dinner: "Lake Grill, Erie" } },
    "is_valid_information_in_current_city",
  ],
  ["a repeat with a space more", { 2: { dinner: "Nino's,  Toledo" } }, "is_valid_restaurants"],
])("only the official rules pass %s", async (_, changes, check) => {
  const database = await loadDatabase(dataFolder());
  const [plan] = evaluate([{ plan: valid(changes), request }], database, "strict").plans;
  expect(plan).toMatchObject({
    final_pass: false,
    official_final_pass: true,
    differences: [{ check, strict: false, official: true }],
  });
});

test("metrics count a missing plan and an unrun check as failed", async () => {
  const plans = [valid(), null, valid({ 2: { lunch: "Nowhere, Toledo" } }), ["no", "days"]];
  const data = dataFolder({
    "queries.jsonl": jsonLines(plans.map(() => query)),
    "plans.jsonl": jsonLines(plans.map((plan) => ({ plan }))),
  });
  const flags = [...flagsFor(data), "--plans", join(data, "plans.jsonl")];
  const { stdout } = await errandry("travelplanner", ...flags, "--rules", "official", "--json");
  const evaluation = JSON.parse(stdout);
  expect(evaluation.metrics).toEqual({
    delivery_rate: 3 / 4,
    // The malformed plan repeats nothing, misplaces nothing that can be read, and invents nothing.
    commonsense_micro: (8 + 7 + 2) / 32,
    commonsense_macro: 1 / 4,
    hard_micro: 5 / 20,
    hard_macro: 1 / 4,
    final_pass_rate: 1 / 4,
  });
  expect(evaluation.plans).toMatchObject([
    { total_cost: COST, final_pass: true },
    { delivered: false },
    { hard: null },
    { error: expect.stringMatching(/would crash/) },
  ]);
  expect((await errandry("travelplanner", ...flags)).stdout).toMatch(
    /4 plans +strict +official\n(.*\n)+final pass rate +25.0% +25.0%/,
  );
});

test("a run on queries becomes a submission that both sets of rules pass", async () => {
  const data = dataFolder({ "queries.jsonl": jsonLines([query, query, query]) });
  const [run, plans] = [tempFolder(), join(data, "plans.jsonl")];
  const flags = flagsFor(data);
  const agents = ["--agent", "reference", "idle"];
  await errandry("run", "itinerary", ...flags, ...agents, "--seeds", "0,2", "--out", run);
  const submit = (...more) =>
    errandry("travelplanner", "submission", run, ...flags, "--out", plans, ...more);
  expect(await submit()).toMatchObject({ code: 2, stderr: expect.stringMatching(/with --agent/) });
  expect((await submit("--agent", "reference")).stderr).toMatch(/no plan, for 1 query/);
  expect(JSON.parse(readFileSync(plans, "utf8").split("\n")[1])).toEqual({
    idx: 2,
    query: query.query,
    plan: null,
  });
  const { stdout } = await errandry("travelplanner", ...flags, "--plans", plans, "--json");
  const { metrics, official_metrics } = JSON.parse(stdout);
  expect([metrics.final_pass_rate, official_metrics.final_pass_rate]).toEqual([2 / 3, 2 / 3]);
});

test("a submission drops labels, and fills nothing in", async () => {
  const database = await loadDatabase(dataFolder());
  const plan = planWith({
    2: { lunch: "Italian at Nino's", dinner: "Luigi's", breakfast: undefined },
  });
  const line = submissionLine(JSON.stringify({ plan: plan.slice(0, 2) }), 0, request, database);
  expect(line.plan).toHaveLength(2);
  expect(line.plan[1]).toMatchObject({ lunch: "Nino's, Toledo", dinner: "Luigi's" });
  expect(line.plan[1]).not.toHaveProperty("breakfast");
});

test("a seed's database, written out and read back, makes the same errand", async () => {
  const data = tempFolder();
  await errandry("travelplanner", "database", "--seed", "4", "--out", data);
  const task = await multiCity.withOptions({ data, queries: join(data, "queries.jsonl") });
  const [read, drawn] = [variantOf(task, "0"), variantOf(multiCity, "4")];
  const hashed = ({ world }) => ({ ...world.setting.toJSON(), isTailored: undefined });
  expect(hashed(read)).toEqual(hashed(drawn));
});

test("wrong usage is named", async () => {
  const data = dataFolder({
    "plans.jsonl": jsonLines([{ plan: null }, { plan: null }]),
    "typo.jsonl": jsonLines([{ ...query, dest: "Ohoi" }]),
  });
  const flags = flagsFor(data);
  const run = ["run", "itinerary", "--agent", "idle", "--out", tempFolder()];
  const cases = [
    [["travelplanner", ...flags], /--plans/],
    [["travelplanner", ...flags, "--plans", join(data, "plans.jsonl")], /2 plans for 1 query/],
    [["travelplanner", ...flags, "--plans", "p", "--rules", "offical"], /Did you mean "official"/],
    [[...run, ...flags.slice(2)], /--queries goes with --data/],
    [[...run, ...flags, "--seeds", "1"], /a number from 0 to 0/],
    [[...run, "--data", data, "--queries", join(data, "typo.jsonl")], /Did you mean "Ohio"/],
  ];
  for (const [args, message] of cases) {
    expect(await errandry(...args)).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  }
});

test("a query from DULUTH to ohio is graded as one from Duluth to Ohio", async () => {
  const data = dataFolder({
    "queries.jsonl": jsonLines([{ ...query, org: "DULUTH", dest: "ohio" }]),
    "plans.jsonl": jsonLines([{ plan: valid() }]),
  });
  const flags = [...flagsFor(data), "--plans", join(data, "plans.jsonl"), "--json"];
  expect(JSON.parse((await errandry("travelplanner", ...flags)).stdout).plans).toMatchObject([
    { final_pass: true, official_final_pass: true },
  ]);
});
