// Needs ERRANDRY_TRAVELPLANNER: a folder with TravelPlanner's database/, queries/train.jsonl, and
// cases.jsonl, which holds plans with the verdicts of its own evaluator. None of it may be shipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { auditTask } from "../../src/audit/audit.ts";
import { variantOf } from "../../src/engine/variant.ts";
import { loadDatabase } from "../../src/suites/itinerary/data/load.ts";
import { nameable } from "../../src/suites/itinerary/data/names.ts";
import { cheapestTrip } from "../../src/suites/itinerary/planner/cheapest.ts";
import { readTrip } from "../../src/suites/itinerary/rules/trip.ts";
import { writeDay } from "../../src/suites/itinerary/rules/write.ts";
import { multiCity } from "../../src/suites/itinerary/tasks/multi-city.ts";
import { evaluate } from "../../src/suites/itinerary/travelplanner/evaluate.ts";
import { readQueries, requestOf } from "../../src/suites/itinerary/travelplanner/files.ts";

import { judgeOfficially } from "../../src/suites/itinerary/travelplanner/official.ts";
import { hardVerdicts } from "../../src/suites/itinerary/travelplanner/verdicts.ts";

const folder = process.env.ERRANDRY_TRAVELPLANNER;

const loopholes = [
  "repeat_restaurant_respaced",
  "truncated_restaurant_name",
  "invented_attraction_no_semicolon",
  "far_restaurant_stay_day",
  "unknown_mode",
  "flight_without_number",
  "lowercase_self_driving_when_banned",
  "other_destination",
];

const database = folder && (await loadDatabase(join(folder, "database")));
const lines = folder ? readFileSync(join(folder, "cases.jsonl"), "utf8").trim().split("\n") : [];
const cases = lines
  .map(JSON.parse)
  .map((each) => ({ ...each, request: requestOf(each.query, each.id) }));
const gradedBy = (rules, some) => evaluate(some, database, rules).plans;

describe.runIf(folder)("on TravelPlanner's own data", () => {
  test("the official rules agree on every verdict and cost", () => {
    expect(cases).toHaveLength(496);
    expect(gradedBy("official", cases)).toEqual(
      cases.map(({ verdicts: { hard_ungated: _, ...verdicts } }) => verdicts),
    );
  });

  test("they agree on the hard checks that the evaluator's gate skips, too", () => {
    const delivered = cases.filter(({ verdicts }) => verdicts.delivered);
    const ungated = delivered.map(({ plan, request }) => {
      const judgement = judgeOfficially(plan, request, database);
      const verdicts = hardVerdicts(judgement, request);
      return judgement.crashes.length > 0 ? null : verdicts;
    });
    expect(ungated).toEqual(delivered.map(({ verdicts }) => verdicts.hard_ungated));
  });

  test.each(loopholes)("the strict rules fail every %s", (mutation) => {
    const mutants = cases.filter((each) => each.mutation === mutation);
    const passes = gradedBy("strict", mutants).map(({ final_pass }) => final_pass);
    expect(passes).toEqual([false, false, false, false, false]);
  });

  test("the strict rules pass the human plans, but for one with sights in other cities", () => {
    const human = cases.filter(({ kind }) => kind === "human");
    const failed = gradedBy("strict", human).flatMap(({ final_pass, faults }, at) =>
      final_pass ? [] : [[human[at].id, Object.values(faults).flat()[0]]],
    );
    expect(human).toHaveLength(45);
    expect(failed).toEqual([
      [
        "train_human/42",
        expect.stringMatching(/^day 4 attraction: .* is in San Angelo, not "San A/),
      ],
    ]);
  });

  test("every place can be named in a plan", () => {
    const request = { start: "2022-03-01" };
    const unread = [...database.states.keys()].flatMap((city) => {
      const missed = (rows, field, placeOf) =>
        nameable(rows(city)).filter((row) => {
          const day = { current_city: city, [field]: `${row.name}, ${city}` };
          return placeOf(readTrip([day], request, database)[0]) !== row;
        });
      return [
        ...missed(database.lodgings, "accommodation", (day) => day.lodging.place),
        ...missed(database.restaurants, "lunch", (day) => day.meals.lunch.place),
        ...missed(database.attractions, "attraction", (day) => day.sights[0].place),
      ];
    });
    expect(unread).toEqual([]);
  });

  test("the planner solves each train query under both rules, for no more than its human plan", async () => {
    const requests = await readQueries(join(folder, "queries/train.jsonl"));
    const plans = requests.map((request) => ({
      request,
      plan: cheapestTrip(request, database).trip.map(writeDay),
    }));
    expect(plans).toHaveLength(45);
    for (const [at, graded] of gradedBy("strict", plans).entries()) {
      expect(graded).toMatchObject({ final_pass: true, official_final_pass: true });
      const human = cases.find(({ id }) => id === `train_human/${at + 1}`);
      expect(graded.total_cost).toBeLessThanOrEqual(human.verdicts.total_cost);
    }
  });

  test("the Ohio request costs $1,762, and drawn requests pass the check", async () => {
    const task = await multiCity.withOptions({ data: join(folder, "database") });
    expect(cheapestTrip(variantOf(task, "0").world.setting.request, database).cost).toBe(176_200);
    expect((await auditTask(task, ["0", "1", "2", "3"])).failures).toEqual([]);
  });
});
