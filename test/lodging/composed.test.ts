import { describe, expect, test } from "vitest";
import { catalog } from "../../src/catalog.ts";
import { formatDay } from "../../src/engine/dates.ts";
import { findTask } from "../../src/engine/levels.ts";
import { range } from "../../src/engine/lists.ts";
import { money } from "../../src/engine/money.ts";
import { Random } from "../../src/engine/random.ts";
import { reportOf } from "../../src/runs/report/report.ts";
import { markdownReport } from "../../src/runs/report/sections.ts";
import { stayLevels } from "../../src/suites/lodging/tasks/composed/levels.ts";
import {
  choicesOf,
  drawPlan,
  drawTrip,
  kindOf,
  sitesAt,
} from "../../src/suites/lodging/tasks/composed/plan.ts";
import { wordings } from "../../src/suites/lodging/tasks/composed/wordings.ts";
import { formatStay } from "../../src/suites/lodging/world/stay.ts";
import { played, say, start, variant } from "../support/helpers.ts";

/** Plans with no market behind them, which cost a hundredth of a world. */
function plans(level, heldOut, howMany) {
  return range(howMany).map((seed) => {
    const random = new Random("plans", level, String(heldOut), seed);
    const site = random.pick(sitesAt(stayLevels[level]));
    const drawn = drawTrip(site, stayLevels[level], random);
    const { currency } = drawn.destination;
    const typical = { nightly: money(15_000, currency), total: money(60_000, currency) };
    const plan = drawPlan({ ...drawn, site, typical }, stayLevels[level], heldOut, random);
    const choices = choicesOf(plan);
    return { plan, ...choices, kind: kindOf(choices) };
  });
}

const distinct = (all, valuesOf) => new Set(all.flatMap(valuesOf));
const combination = ({ kind }) => JSON.stringify(kind);

describe("what is drawn", () => {
  const [trained, heldOut] = [false, true].map((isHeldOut) =>
    [1, 2, 3, 4, 5].map((level) => plans(level, isHeldOut, level === 3 ? 300 : 80)),
  );

  test("300 draws give 200 families or more, with 25 constraints or more", () => {
    expect(distinct(trained[2], combination).size).toBeGreaterThanOrEqual(200);
    expect(distinct(trained[2], ({ kind }) => kind.constraints).size).toBeGreaterThanOrEqual(25);
  });

  test("the two tasks share no combination at any level, and one has constraints and wordings of its own", () => {
    const [ours, theirs] = [trained.flat(), heldOut.flat()];
    const onlyTheirs = (valuesOf) =>
      [...distinct(theirs, valuesOf)].filter((each) => !distinct(ours, valuesOf).has(each));
    const seen = distinct(ours, combination);
    expect(theirs.filter((each) => seen.has(combination(each)))).toEqual([]);
    expect(onlyTheirs(({ plan }) => plan.wording).sort()).toEqual(["form", "voicemail"]);
    expect(onlyTheirs(({ kind }) => kind.constraints)).toEqual(
      expect.arrayContaining(["hot-tub", "twin-beds", "late-check-out"]),
    );
  });

  test("a crib comes with a baby, a dog with its weight, and Ledgerway with one traveller", () => {
    for (const { plan, kind } of [...trained, ...heldOut].flat()) {
      const { party } = plan.trip;
      if (kind.constraints.includes("crib")) expect(party.infants).toBe(1);
      expect(kind.constraints.includes("dog-weight")).toBe(party.pets > 0);
      if (kind.site === "Ledgerway") expect(party.adults).toBe(1);
    }
  });

  test("level 1 has one plain constraint, and neither it nor level 2 has one in pictures", () => {
    for (const { wishes } of [...trained[0], ...heldOut[0]])
      expect(wishes.map(({ isHidden }) => Boolean(isHidden))).toEqual([false]);
    const withPictures = (all) =>
      all.filter(({ wishes }) => wishes.some(({ pictureFacts }) => pictureFacts));
    expect(withPictures([...trained[0], ...trained[1], ...heldOut[1]])).toEqual([]);
    expect(withPictures(trained[2]).length).toBeGreaterThan(20);
  });

  test.each(Object.keys(wordings))(
    "the %s wording gives every wish, the objective and the true dates",
    (name) => {
      for (const [seed, { plan, wishes, aim }] of heldOut[2].slice(0, 30).entries()) {
        const { trip } = plan;
        const request = {
          site: "Site",
          city: "City",
          trip,
          wishes,
          aim,
          client: "Ada",
          closing: "Pay.",
        };
        const text = wordings[name](request, new Random(seed));
        const saysOneOf = (...ways) => ways.some((way) => way && text.includes(way));
        for (const { wish, terse, implied } of [...wishes, aim])
          expect(saysOneOf(wish, terse, implied), text).toBe(true);
        expect(saysOneOf(formatDay(trip.stay.checkIn), formatStay(trip.stay)), text).toBe(true);
        expect(text).not.toMatch(/undefined|\.\./);
      }
    },
  );
});

test("an attempt reaches only its own site, and learns its family only from its result", async () => {
  const chosen = variant("lodging/any-stay@1", "0");
  const attempt = await start(chosen);
  const { family, sites } = chosen.errand;
  const other = findTask(catalog, "lodging/any-stay").sites.find((site) => site !== sites[0]);
  expect(await say(attempt, "read", {})).toContain(`https://${sites[0].host}/`);
  expect((await attempt.call("open", { url: `https://${other.host}/` })).isError).toBe(true);
  expect(JSON.stringify([attempt.identity, attempt.instruction])).not.toMatch(/family|wording/);
  expect((await attempt.grade()).family).toEqual(family);
});

test("a report counts an attempt under its site, its wording and each of its constraints and upsets", async () => {
  const chosen = variant("lodging/any-stay@1", "0");
  const won = await played(chosen, chosen.errand.scripts.reference);
  const family = (constraints, upsets) => ({
    site: "Bedlark",
    objective: "cheapest",
    wording: "list",
    constraints,
    upsets,
  });
  const report = reportOf([
    { ...won, family: family(["gym", "pool"], []) },
    {
      ...won,
      seed: "1",
      points: 0,
      reward: 0,
      solved: false,
      family: family(["gym"], ["price-change"]),
    },
    { ...won, task: "lodging/ryokan", family: undefined },
  ]);
  expect(
    report.families.map(({ by, value, attempts, points }) => [by, value, attempts, points]),
  ).toEqual([
    ["constraint", "gym", 2, 50],
    ["constraint", "pool", 1, 100],
    ["site", "Bedlark", 2, 50],
    ["objective", "cheapest", 2, 50],
    ["wording", "list", 2, 50],
    ["upset", "price-change", 1, 0],
  ]);
  expect(markdownReport(report)).toContain("## Composed tasks, by part");
});
