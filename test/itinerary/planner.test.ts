import { expect, test } from "vitest";
import { range } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { cheapestTrip } from "../../src/suites/itinerary/planner/cheapest.ts";
import { reviewTrip } from "../../src/suites/itinerary/planner/temptations.ts";
import { brokenRules } from "../../src/suites/itinerary/rules/review.ts";
import { seededDatabase } from "../../src/suites/itinerary/seeded/database.ts";
import { variant } from "../support/helpers.ts";

const cities = ["Toledo", "Akron", "Dayton"];

/** The seeded database, cut down until every plan can be tried. */
function smallCase(seed) {
  const random = new Random("small", seed);
  const whole = seededDatabase(random);
  const database = {
    ...whole,
    states: new Map([["Chicago", "Illinois"], ...cities.map((city) => [city, "Ohio"])]),
    lodgings: (city) => whole.lodgings(city).slice(0, 4),
    restaurants: (city) => whole.restaurants(city).slice(0, 6),
  };
  const served = [...new Set(cities.flatMap(database.restaurants).flatMap((row) => row.cuisines))];
  const request = {
    origin: "Chicago",
    destination: "Ohio",
    cityCount: 2,
    start: "2022-03-10",
    days: 5,
    people: random.int(1, 7),
    budget: Infinity,
    houseRule: random.chance(0.5) ? "pets" : undefined,
    cuisines: random.sample(served, random.int(0, 4)),
    banned: random.chance(0.5) ? "self-driving" : undefined,
  };
  return { request, database };
}

const subsets = (items) =>
  items.reduce((all, item) => all.flatMap((some) => [some, [...some, item]]), [[]]);
const total = (rows, price) => rows.reduce((cost, row) => cost + price(row), 0);
const sequences = (items, length) =>
  length === 0 ? [[]] : sequences(items, length - 1).flatMap((s) => items.map((i) => [...s, i]));

/** Tries every route, every bed for every night and every set of restaurants. */
function bruteForce({ people, houseRule, cuisines, banned }, database) {
  const beds = (city, nights) =>
    sequences(database.lodgings(city), nights)
      .filter((each) => each.every((bed) => !bed.houseRules.includes(`No ${houseRule}`)))
      .filter((each) =>
        each
          .map((bed) => database.lodgings(city).findIndex(({ name }) => name === bed.name))
          .join("")
          .match(/(.)\1*/g)
          .every((run) => run.length >= database.lodgings(city)[run[0]].minimumNights),
      )
      .map((each) => total(each, ({ price, sleeps }) => price * Math.ceil(people / sleeps)));
  const fare = ([from, to, day], drives) => {
    const { km } = database.road(from, to);
    if (drives) return 100 * Math.trunc(km / 20) * Math.ceil(people / 5);
    const flights = database.flights(from, to, `2022-03-${10 + day}`);
    return Math.min(100 * km * Math.ceil(people / 4), ...flights.map((f) => f.price * people));
  };
  const costs = sequences(cities, 2)
    .filter(([a, b]) => a !== b)
    .flatMap(([a, b]) =>
      [1, 2, 3].map((nights) => {
        const legs = [
          ["Chicago", a, 0],
          [a, b, nights],
          [b, "Chicago", 4],
        ];
        const travel = (banned ? [false] : [true, false]).map((drives) =>
          total(legs, (leg) => fare(leg, drives)),
        );
        const menus = (city, stay) =>
          subsets(database.restaurants(city)).filter(({ length }) => length >= 3 * (stay - 1));
        const food = menus(a, nights)
          .flatMap((first) => menus(b, 4 - nights).map((second) => [...first, ...second]))
          .filter((rows) => cuisines.every((one) => rows.some((r) => r.cuisines.includes(one))))
          .map((rows) => people * total(rows, ({ price }) => price));
        const parts = [travel, food, beds(a, nights), beds(b, 4 - nights)];
        return total(parts, (options) => Math.min(...options));
      }),
    );
  return Math.min(...costs);
}

test("the planner agrees with brute force, and the grader with the planner", () => {
  const solved = range(60).filter((seed) => {
    const { request, database } = smallCase(seed);
    const best = cheapestTrip(request, database);
    expect(best?.cost ?? Infinity, `seed ${seed}`).toBe(bruteForce(request, database));
    if (!best) return false;
    const review = reviewTrip(best.trip, request, database);
    expect([brokenRules(review), review.cost]).toEqual([[], best.cost]);
    return true;
  });
  expect(solved.length).toBeGreaterThan(30);
});

const settingOf = (seed) => variant("itinerary/multi-city", String(seed)).world.setting;

test("seed 0 is a week in Ohio with pets", () => {
  expect(settingOf(0).request).toMatchObject({
    origin: "Minneapolis",
    destination: "Ohio",
    cityCount: 3,
    start: "2022-03-17",
    days: 7,
    people: 2,
    budget: 510_000,
    houseRule: "pets",
    cuisines: ["American", "Mediterranean", "Chinese", "Italian"],
    banned: "flight",
  });
});

test("other seeds vary every term, with budgets near the least cost", () => {
  const settings = range(30).map((seed) => settingOf(seed + 1));
  const kinds = (key) => new Set(settings.map(({ request }) => String(request[key]))).size;
  expect(["days", "banned"].map(kinds)).toEqual([3, 3]);
  for (const key of ["people", "houseRule", "roomWish", "cuisines", "destination"]) {
    expect(kinds(key), key).toBeGreaterThan(3);
  }
  for (const { request, database } of settings) {
    expect(request.budget / cheapestTrip(request, database).cost).toBeLessThan(1.5);
  }
});

test.each([
  ["Minneapolis", "Cleveland", 1_210],
  ["Houston", "Dallas", 385],
  ["Seattle", "San Francisco", 1_300],
])("the road from %s to %s is within 15%% of the real %i km", (from, to, km) => {
  expect(Math.abs(settingOf(0).database.road(from, to).km / km - 1)).toBeLessThan(0.15);
});
