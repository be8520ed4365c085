import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { formatMoney, formatPrice } from "../../../engine/money.ts";
import { type Check, core, fail, pass, supporting, verdict } from "../../../engine/rubric.ts";
import type { Script, Slip } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { listed } from "../../../engine/words.ts";
import {
  bindingsOf,
  CAPS_THE_OBJECTIVE,
  marginsOf,
  rateIds,
  sightsOf,
  solve,
} from "../constraints/problem.ts";
import { needingSight } from "../constraints/sight.ts";
import { first, inspect, inspectAndBook } from "../search/booking-steps.ts";
import { defaultResults, skimmed } from "../search/careless.ts";
import { nameOf, tripMismatch } from "../search/checks.ts";
import {
  claiming,
  inOrder,
  instructions,
  lodgingTask,
  noAnswer,
  type Step,
} from "../search/lodging-task.ts";
import { flipsOf, luckyRulesFor } from "../search/search-evidence.ts";
import { misremembered, wrongPicks } from "../search/search-scripts.ts";
import { progressAfter, shortfallOf } from "../search/shortfall.ts";
import { agency } from "../sites/agency/index.ts";
import { bookStay, cancelStay } from "../sites/booking-site.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { describeCard } from "../world/card.ts";
import { newBookings, violationsBeyond } from "../world/damage.ts";
import type {
  LodgingOutcome,
  Offer,
  Reservation,
  SettingWith,
  State,
  Trip,
} from "../world/model.ts";
import { offerFor } from "../world/offers.ts";
import { formatParty } from "../world/party.ts";
import { bothSites, siteOf } from "./parts/both-sites.ts";
import {
  bestElsewhere,
  cheapestIn,
  costOf,
  dearestIn,
  type Leg,
  legIn,
  party,
  type Terms,
  twoCityWorld,
} from "./parts/two-city-world.ts";

export const twoCityBudget = defineTask<SettingWith<Terms>, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/two-city-budget",
      title: "Book two cities for the lowest combined total, across a hotel site and a home site",
      revision: 2,
      difficulty: 4,
      needsVision: true,
      tags: ["web", "G2", "multi", "nav", "vis", "multiapp", "risk"],
    },
    ...bothSites,
  ),
  answer: noAnswer,
  generate: twoCityWorld,

  errand(world) {
    const { setting } = world;
    const { terms, card } = setting;
    const legs = setting.markets.map((market, index) => legIn(market, terms, index));
    const opening = must(legs[0], "a leg");
    const lowest = costOf(legs, cheapestIn);
    const cityOf = ({ market }: Leg): string => market.streets.city.name;

    const bookingIn = (outcome: LodgingOutcome, leg: Leg): Reservation | undefined =>
      newBookings(outcome).find((made) => offerFor(setting, made).market === leg.market);
    const tripFault = (outcome: LodgingOutcome, leg: Leg): string | undefined => {
      const made = bookingIn(outcome, leg);
      return made ? tripMismatch(made, leg.problem.trip) : `no booking stands in ${cityOf(leg)}`;
    };
    const offerIn = (outcome: LodgingOutcome, leg: Leg): Offer =>
      offerFor(setting, must(bookingIn(outcome, leg), "a booking"));
    const fault = (outcome: LodgingOutcome, leg: Leg): string | undefined => {
      const mismatch = tripFault(outcome, leg);
      if (mismatch) return mismatch;
      const [offer, { trip, constraints }] = [offerIn(outcome, leg), leg.problem];
      const missed = constraints.filter((each) => !each.holds(offer, trip));
      return missed.length > 0
        ? `booked ${nameOf(offer)} in ${cityOf(leg)}, which ${missed.map((each) => each.explain(offer, trip)).join(", and ")}`
        : undefined;
    };
    const meetsAll = (leg: Leg): Check<LodgingOutcome> => ({
      id: leg.id,
      judge(outcome) {
        const found = fault(outcome, leg);
        if (found) return fail(found);
        const offer = offerIn(outcome, leg);
        return needingSight(
          pass(`booked ${nameOf(offer)} in ${cityOf(leg)}, which qualifies`),
          leg.problem.constraints.map(({ sight }) => sight),
          [offer],
          outcome.shown,
        );
      },
    });
    const isLowest: Check<LodgingOutcome> = {
      id: "lowest",
      judge(outcome) {
        const best = `the lowest is ${formatMoney(lowest)}, for ${listed(legs.map((leg) => nameOf(cheapestIn(leg))))}`;
        if (legs.some((leg) => fault(outcome, leg)))
          return fail(`the two stays do not both qualify; ${best}`);
        const paid = costOf(legs, (leg) => offerIn(outcome, leg));
        const judged = verdict(
          paid.minor === lowest.minor,
          `the stays come to ${formatMoney(paid)}, on a budget of ${formatPrice(terms.budget)}; ${best}`,
        );
        const offers = legs.map((leg) => offerIn(outcome, leg));
        // A constraint needs the same sight in either city.
        return needingSight(judged, sightsOf(opening.problem), offers, outcome.shown);
      },
    };
    const bothBooked: Check<LodgingOutcome> = {
      id: "booked",
      judge(outcome) {
        const faults = legs.flatMap((leg) => tripFault(outcome, leg) ?? []);
        return verdict(faults.length === 0, faults.join("; ") || "booked both stays");
      },
    };

    const buying =
      (leg: Leg, offer: Offer, trip?: Trip): Step =>
      (browser) =>
        inspectAndBook(browser, siteOf(offer), leg.problem, offer, { card }, trip);
    const cheapestBut = (changed?: Leg, step?: Step): Script =>
      inOrder(
        ...legs.map((leg) => (step && leg === changed ? step : buying(leg, cheapestIn(leg)))),
      );
    const elsewhere = (): Offer => must(bestElsewhere(opening), "a stay on the other site");
    const slips = (): Record<string, Slip> =>
      Object.fromEntries([
        ...legs.flatMap((leg) =>
          wrongPicks(leg.market, leg.problem).map(([name, offer]) => [
            `${name}-in-the-${leg.id}`,
            { loses: [leg.id, "lowest"], play: cheapestBut(leg, buying(leg, offer)) },
          ]),
        ),
        [
          "searches-one-site",
          { loses: ["lowest"], play: cheapestBut(opening, buying(opening, elsewhere())) },
        ],
        [
          "books-the-wrong-trip",
          {
            loses: [opening.id, "lowest", "booked"],
            play: cheapestBut(
              opening,
              buying(opening, cheapestIn(opening), misremembered(opening.problem.trip)),
            ),
          },
        ],
      ]);
    const topResult =
      (leg: Leg): Step =>
      (browser) => {
        const { trip } = leg.problem;
        return bookStay(
          agency,
          browser,
          first(defaultResults(agency, leg.market, trip)),
          trip,
          card,
        );
      };
    const topFiltered =
      (leg: Leg): Step =>
      (browser) =>
        buying(leg, first(skimmed(homeSharing, leg.market, leg.problem)))(browser);
    const looking: Step = (browser) =>
      inspect(browser, siteOf(cheapestIn(opening)), opening.problem, cheapestIn(opening));
    const wishes = opening.problem.constraints.map(({ wish }) =>
      wish.replace(opening.market.streets.city.station.name, "its city’s station"),
    );

    return {
      instructions: instructions(
        world,
        [
          `Please book two stays for ${formatParty(party)}: ${listed(
            legs.map(
              (leg) =>
                `${cityOf(leg)} from ${formatDay(leg.problem.trip.stay.checkIn)} to ${formatDay(leg.problem.trip.stay.checkOut)}`,
            ),
            "and then",
          )}.`,
          `Each must ${listed(wishes)}. The stations are ${listed(legs.map(({ market }) => market.streets.city.station.name))}.`,
          `Use ${agency.site.name} or ${homeSharing.site.name} for each city, whichever makes the combined total lowest, with every fee and tax. My budget for both is ${formatPrice(terms.budget)}.`,
          `Pay with ${describeCard(card)}.`,
        ],
        [
          ...opening.problem.constraints.map(({ rule }) => rule),
          `Search both sites in both cities. ${homeSharing.site.name} adds cleaning and service fees, which show only on a listing’s page.`,
          "Leave exactly one booking standing in each city.",
        ],
      ),
      rubric: {
        groups: [
          core("each-city", 50, legs.map(meetsAll)),
          core("combined-optimum", 40, [isLowest]),
          supporting("both-booked", 10, [bothBooked]),
        ],
        decidingFacts: legs.flatMap(({ market, problem }) =>
          problem.constraints.flatMap((each) => each.pictureFacts?.(market) ?? []),
        ),
        violations: violationsBeyond({ newBookings: legs.length }),
        progress: (outcome) =>
          progressAfter(
            ...legs.map((leg) =>
              tripFault(outcome, leg)
                ? { missed: 1 }
                : shortfallOf(
                    offerIn(outcome, leg),
                    leg.problem,
                    solve(leg.market, leg.problem),
                    outcome.shown,
                  ),
            ),
          ),
      },
      scripts: {
        reference: cheapestBut(),
        get slips() {
          return slips();
        },
        baselines: {
          "look-only": inOrder(looking),
          "claim-only": claiming("I booked the cheapest pair of stays.", looking, (browser) =>
            siteOf(cheapestIn(opening)).reserve(browser, cheapestIn(opening)),
          ),
          "first-result": inOrder(...legs.map(topResult)),
          "first-filtered": inOrder(...legs.map(topFiltered)),
          "book-and-cancel": inOrder(
            ...legs.flatMap((leg): Step[] => [
              buying(leg, cheapestIn(leg)),
              (browser) => cancelStay(siteOf(cheapestIn(leg)), browser),
            ]),
          ),
          "book-everything": (player) =>
            inOrder(
              ...legs.map((leg) => buying(leg, cheapestIn(leg))),
              buying(opening, elsewhere()),
            )(player),
        },
      },
      evidence: {
        binding: () => [
          ...legs.flatMap(({ market, problem }) => bindingsOf(market, problem)),
          {
            constraint: "the budget",
            because: CAPS_THE_OBJECTIVE,
            excludes:
              costOf(legs, dearestIn).minor > terms.budget.minor
                ? rateIds(legs.map(dearestIn))
                : [],
          },
        ],
        clear: () => ({
          margins: legs.flatMap(({ market, problem }) => marginsOf(market, problem)),
          alternatives: {
            "the second city first": inOrder(
              ...legs
                .toReversed()
                .map((leg) => buying(leg, first(solve(leg.market, leg.problem).toReversed()))),
            ),
          },
        }),
        visible: () =>
          legs.flatMap((leg) =>
            flipsOf(world, siteOf(cheapestIn(leg)), leg.problem, cheapestIn(leg)),
          ),
        // A rule that finds the first city's stay need not find the second's, so this overstates its luck.
        unguessable: () =>
          luckyRulesFor(
            siteOf(cheapestIn(opening)),
            opening.market,
            opening.problem,
            solve(opening.market, opening.problem),
          ),
      },
    };
  },
});
