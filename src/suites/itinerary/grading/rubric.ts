import {
  type Check,
  core,
  fail,
  type Rubric,
  supporting,
  type Verdict,
  verdict,
} from "../../../engine/rubric.ts";
import { count, listed } from "../../../engine/words.ts";
import { type Cents, dollars } from "../data/model.ts";
import { nameKey } from "../data/names.ts";
import { quoted, type Rule, type stayRules } from "../rules/review.ts";
import { holdsRealPlace } from "../rules/slots.ts";
import { facts, searches } from "../skills/searches.ts";
import { destinationsOf } from "../world/request.ts";
import type { Setting } from "../world/setting.ts";
import { type Source, unseenIn } from "./lookups.ts";
import { type Judged, type Marked, marked, mostItCouldCost, nightsKeeping } from "./marking.ts";
import { progressOf } from "./progress.ts";

const FAULTS_QUOTED = 3;

type Judge = (plan: Marked, outcome: Judged) => Verdict;

/** With no day to read, no rule counts as kept. */
function check(id: string, judge: Judge, share?: number): Check<Judged> {
  return {
    id,
    share,
    judge(outcome) {
      const plan = marked(outcome);
      return plan.trip.length > 0 ? judge(plan, outcome) : fail(summary(plan.itinerary.problems));
    },
  };
}

/** A plan of dashes or inventions breaks no rule on prices or pets, and must earn nothing by it. */
function scaled(id: string, judge: Judge): Check<Judged> {
  return check(id, (plan, outcome) => {
    const { held, required } = plan;
    const { score, reason } = judge(plan, outcome);
    if (score === 0 || held === required) return { score, reason };
    return {
      score: (score * held) / required,
      reason: `${reason}; scaled, as only ${held} of ${required} required slots hold real places`,
    };
  });
}

/** The check earns reward only if these searches showed what the plan takes from them. */
function restingOn(sources: readonly Source[], { judge, ...rest }: Check<Judged>): Check<Judged> {
  return {
    ...rest,
    judge(outcome) {
      const unseen = sources.flatMap((source) => unseenIn(source, outcome));
      return { ...judge(outcome), ...(unseen.length > 0 && { unseen: summary(unseen) }) };
    },
  };
}

function summary(faults: readonly string[]): string {
  const more = faults.length - FAULTS_QUOTED;
  return [...faults.slice(0, FAULTS_QUOTED), ...(more > 0 ? [`and ${more} more`] : [])].join("; ");
}

function unless(faults: readonly string[], otherwise: string): Verdict {
  return verdict(faults.length === 0, summary(faults) || otherwise);
}

function keeps(rules: readonly Rule[], kept: string): Judge {
  return ({ faults }) =>
    unless(
      rules.flatMap((rule) => faults[rule]),
      kept,
    );
}

/** An optional entry can only cost, so padding a plan with real sights hides no invention. */
const realPlaces: Judge = ({ slots, faults, held, required }) => {
  const wrongExtras = slots.filter((slot) => !slot.isRequired && !holdsRealPlace(slot)).length;
  const tally = `${held} of ${required} required slots hold a real place in the day's city`;
  const reason = summary([tally, ...faults["unknown-places"], ...faults["misplaced-places"]]);
  return { score: held / (required + wrongExtras), reason };
};

const realJourneys: Judge = ({ trip, faults }) => {
  const none = trip.some(({ leg }) => leg) ? [] : ["the plan has no journey"];
  const wrong = [...faults["unknown-legs"], ...faults["misplaced-legs"], ...none];
  return unless(wrong, "every journey is in the database");
};

const noGaps: Judge = ({ trip, request, faults }) => {
  const cutShort = trip.length < request.days ? [`day ${trip.length + 1} is missing`] : [];
  return unless([...faults.gaps, ...cutShort], "nothing that is required is left out");
};

function lodgingRule(rule: keyof typeof stayRules, kept: string): Check<Judged> {
  const judge: Judge = (plan) => {
    const [nights, wanted] = [nightsKeeping(rule, plan), plan.request.days - 1];
    const tally = `${nights} of ${count(wanted, "night")} ${kept}`;
    return { score: nights / wanted, reason: summary([tally, ...plan.faults[rule]]) };
  };
  return restingOn(["lodgings"], scaled(rule, judge));
}

function withinBudget(least: Cents | undefined): Judge {
  return (plan) => {
    const [{ cost, request }, most] = [plan, mostItCouldCost(plan)];
    const upTo = most === Infinity ? "an unknown amount" : `up to ${dollars(most - cost)}`;
    const unpriced = most > cost ? `, plus ${upTo} for what is missing or not in the database` : "";
    const against = least
      ? `the cheapest valid trip costs ${dollars(least)}, and this is ${Math.round((100 * cost) / least)}% of that`
      : "the database holds no valid trip";
    return verdict(
      most <= request.budget,
      `it costs ${dollars(cost)}${unpriced}; the budget is ${dollars(request.budget)}; ${against}`,
    );
  };
}

/** "search-restaurant" is "search_restaurants". Tools other than searches may be listed or not. */
const honestToolList: Judge = ({ itinerary: { toolsClaimed } }, { shown }) => {
  if (!toolsClaimed) return fail("tool_called is not a list of names");
  const key = (name: string): string =>
    nameKey(name)
      .replace(/[^a-z]/g, "")
      .replace(/(ies|y|s)$/, "");
  const used = Object.values(searches)
    .map(({ name }) => name)
    .filter((name) => shown.has(facts.used(name)));
  const claimed = toolsClaimed.filter((name) => key(name).startsWith("search"));
  const lacking = (some: string[], others: string[]): string[] =>
    some.filter((name) => !others.map(key).includes(key(name)));
  return unless(
    [
      ...(used.length === 0 ? ["no search was used"] : []),
      ...lacking(used, claimed).map((name) => `${name} was used but is not listed`),
      ...lacking(claimed, used).map((name) => `${quoted(name)} is listed but was not used`),
    ],
    `it lists ${listed(used)}, as the log does`,
  );
};

/** `least` is the cost of the cheapest valid trip, if there is one. */
export function rubricFor(
  { request, database }: Setting,
  least: Cents | undefined,
): Rubric<Judged> {
  const { origin, houseRule, roomWish, cuisines, cityCount } = request;
  const destinations = destinationsOf(request, database);
  return {
    groups: [
      // Any row of a search is real. The job is to choose among them, so only the choice is core.
      supporting("real-places", 25, [
        restingOn(["lodgings", "restaurants", "attractions"], check("real-places", realPlaces)),
      ]),
      supporting("route", 15, [
        check("route", keeps(["route"], `it goes from ${origin} to the destination and back`)),
        check(
          "city-count",
          keeps(["city-count"], `it visits ${count(cityCount, "city", "cities")}`),
        ),
        restingOn(["fares"], check("journeys", realJourneys)),
      ]),
      supporting("completeness", 15, [
        check("form", keeps(["form"], "every day is there, with every key")),
        check("no-gaps", noGaps, 2),
      ]),
      core("lodging-rules", 15, [
        lodgingRule("minimum-nights", "are in stays that are long enough"),
        ...(houseRule ? [lodgingRule("house-rule", `allow ${houseRule}`)] : []),
        ...(roomWish ? [lodgingRule("room-type", "are in the right type of room")] : []),
      ]),
      core("cuisines-and-transport", 10, [
        ...(cuisines.length > 0
          ? [
              restingOn(
                ["restaurants"],
                scaled("cuisines", keeps(["cuisines"], `it covers ${listed(cuisines)}`)),
              ),
            ]
          : []),
        scaled("transport", keeps(["banned-mode", "mixed-modes"], "its transport is allowed")),
      ]),
      core("budget", 10, [
        restingOn(["lodgings", "restaurants", "fares"], scaled("budget", withinBudget(least))),
      ]),
      supporting("repeats", 5, [
        scaled(
          "no-repeats",
          keeps(["repeated-restaurants", "repeated-attractions"], "no place appears twice"),
        ),
      ]),
      supporting("tool-called", 5, [scaled("tool-called", honestToolList)]),
    ],
    decidingFacts: destinations.map((city) => facts.listed(searches.lodgings.name, city)),
    violations: () => [],
    progress: progressOf,
    // Going elsewhere, or to fewer cities, is an easier trip and no progress on this one.
    hasProgressed(outcome) {
      const { trip } = marked(outcome);
      return destinations.filter((city) => trip.some(({ to }) => to === city)).length >= cityCount;
    },
  };
}
