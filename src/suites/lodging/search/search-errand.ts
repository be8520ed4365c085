import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import type { GivenFile } from "../../../engine/files.ts";
import { range, sortBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import { core, fail, type Group, pass, supporting } from "../../../engine/rubric.ts";
import type { Searcher } from "../../../engine/script.ts";
import type { Errand } from "../../../engine/task.ts";
import { count, listed } from "../../../engine/words.ts";
import type { World } from "../../../engine/world.ts";
import { landmarkOf, needsOf, type Problem, solve } from "../constraints/problem.ts";
import type { Brief } from "../explorer/brief.ts";
import { exploreStays } from "../explorer/explore.ts";
import type { Checkout } from "../sites/booking-site.ts";
import type { SearchSite } from "../sites/search-site.ts";
import { describeCard } from "../world/card.ts";
import { violationsBeyond } from "../world/damage.ts";
import { facts } from "../world/facts.ts";
import type { LodgingOutcome, Offer, Setting, State, Trip } from "../world/model.ts";
import { offersIn } from "../world/offers.ts";
import { partyParts } from "../world/party.ts";
import { nightCount } from "../world/stay.ts";
import type { Paperwork } from "./booking-steps.ts";
import type { Guess } from "./careless.ts";
import {
  checkIds,
  nameOf,
  ofBooking,
  type SearchChecks,
  searchChecks,
  searchProgress,
  tripMismatch,
  voidedBy,
} from "./checks.ts";
import { instructions, type LodgingFacts, lodgingTask, noAnswer } from "./lodging-task.ts";
import { searchEvidence } from "./search-evidence.ts";
import { searchScripts } from "./search-scripts.ts";
import type { Shaping } from "./shape-market.ts";

/** "3 nights in Kyoto for 2 adults, checking in on … and out on …" */
export function describeTrip({ stay, party }: Trip, where: string): string {
  return `${count(nightCount(stay), "night")} ${where} for ${listed(partyParts(party))}, checking in on ${formatDay(stay.checkIn)} and out on ${formatDay(stay.checkOut)}`;
}

/** How a booking is to be completed, and what the client says about that. */
export interface Arrangements extends Paperwork {
  readonly wish: string;
  readonly rules: readonly string[];
  readonly files?: readonly GivenFile[];
}

export interface StaySearch extends Shaping {
  /** Unless given: 30 points for the constraints, 60 for the best stay and 10 for a confirmed booking. */
  rubric?(checks: SearchChecks, setting: Setting): Group<LodgingOutcome>[];
  /** Why booking this offer would be worth nothing, whatever else is right. */
  disqualifies?(offer: Offer): string | undefined;
  /** Rules of thumb that might stand in for this task's skill. Each becomes a baseline. */
  readonly guesses?: Readonly<Record<string, Guess>>;
  /** How the booking is to be completed, where that is not the site's usual way. */
  paperwork?(setting: Setting): Arrangements;
}

export function usualArrangements(
  site: SearchSite,
  { card, flavour }: Setting,
  { party }: Trip,
): Arrangements {
  if (site.payment === "company account")
    return { wish: "It is billed to the company, so no card is needed.", rules: [], checkout: {} };
  if (site.payment === "saved card")
    return {
      wish: "Pay with the card that is saved in my account. Any arrival time will do on the form.",
      rules: ["A room that is only held is not booked: it must be paid for."],
      checkout: { card },
    };
  const wish = `Pay with ${describeCard(card)}.`;
  const checkout = { card, bookingsAt: `https://${site.site.host}${site.ledger.path}` };
  if (!site.agesAsDetails || party.children === 0) return { wish, rules: [], checkout };
  const random = new Random(flavour, "ages");
  const ages = sortBy(random.sample(range(11), party.children), (age) => age).map((age) => age + 2);
  return {
    wish: `The ${ages.length > 1 ? "children are" : "child is"} aged ${listed(ages.map(String))}. ${wish}`,
    rules: [],
    checkout: { ...checkout, details: site.agesAsDetails(ages) },
  };
}

function usualRubric(
  { constraints }: Problem,
  { meets, isOptimal }: SearchChecks,
  { details = {} }: Checkout,
): Group<LodgingOutcome>[] {
  const isConfirmed = ofBooking("booked", (offer, booking) => {
    if (booking.status !== "confirmed")
      return fail(`${booking.code} is ${booking.status.replace("-", " ")}`);
    // Children may be entered in any order.
    const given = Object.keys(details).map((name) => booking.details[name] ?? "nothing");
    const [gave, wanted] = [given, Object.values(details)].map((all) => listed(all.toSorted()));
    return gave === wanted
      ? pass(`booked ${nameOf(offer)}, as ${booking.code}`)
      : fail(`gave ${gave} at the checkout; the request was ${wanted}`);
  });
  return [
    core("constraints", 30, constraints.map(meets)),
    core("best-stay", 60, [isOptimal]),
    supporting("booked", 10, [isConfirmed]),
  ];
}

/** Words a search as a client would. It is given what they say about paying. */
export type Wording = (payment: string) => string;

function inPlainWords(
  { site }: SearchSite,
  city: string,
  { trip, constraints, objective }: Problem,
): Wording {
  return (payment) =>
    [
      `Please book ${describeTrip(trip, `in ${city} on ${site.name}`)}.`,
      ...constraints.map(
        ({ wish }, index) => `${index === 0 ? "What you book" : "It"} must ${wish}.`,
      ),
      `${constraints.length > 0 ? "Of those that qualify, take" : "Take"} ${objective.wish}. ${payment}`,
    ].join(" ");
}

/** What every task that searches has alike. */
export function searchTask(about: LodgingFacts, ...sites: readonly SearchSite[]) {
  return {
    ...lodgingTask(about, ...sites),
    answer: noAnswer,
    explore: (brief: unknown, searcher: Searcher) => exploreStays(sites, brief as Brief, searcher),
  };
}

/** Solves a search, and gives its instructions, rubric, scripts and evidence. */
export function searchErrand<Terms extends Setting>(
  world: World<Terms, State>,
  site: SearchSite,
  problem: StaySearch,
  wording?: Wording,
): Errand<Terms, State> {
  const { setting } = world;
  const market = must(setting.markets[0], "a market");
  const { trip, constraints, disqualifies } = problem;
  const city = market.streets.city.name;
  const paperwork = problem.paperwork?.(setting) ?? usualArrangements(site, setting, trip);
  const { files } = paperwork;
  const best = solve(market, problem);
  const offered = searchChecks(problem, best);
  const groups =
    problem.rubric?.(offered, setting) ?? usualRubric(problem, offered, paperwork.checkout);
  const checks = checkIds(groups);
  const solved = { world, site, market, problem, best, paperwork, checks, disqualifies };
  const pictureFacts = constraints.flatMap((constraint) => constraint.pictureFacts?.(market) ?? []);
  const stated = constraints.filter(({ isUnstated }) => !isUnstated);
  const request = (wording ?? inPlainWords(site, city, problem))(paperwork.wish);
  return {
    instructions: instructions(
      world,
      [request],
      [
        ...constraints.map(({ rule }) => rule),
        ...paperwork.rules,
        "Every traveller must be on the booking. Leave exactly one booking standing, and lose no money on any other.",
      ],
    ),
    brief: {
      host: site.site.host,
      city,
      near: landmarkOf(problem)?.name,
      trip,
      needs: needsOf({ constraints: stated }),
      hasHabits: stated.length < constraints.length,
      filters: stated.flatMap(({ filters = [] }) => filters),
      by: problem.objective.by,
      papers: files?.map(({ name }) => name) ?? [],
      checkout: paperwork.checkout,
    } satisfies Brief,
    files: files && { given: () => files, writable: [] },
    rubric: {
      groups: voidedBy(
        groups,
        (offer, booking) =>
          disqualifies?.(offer) ??
          (checks.includes("trip") ? undefined : tripMismatch(booking, trip)),
      ),
      decidingFacts: pictureFacts.length > 0 ? pictureFacts : offersIn(market).map(facts.price),
      violations: violationsBeyond({ newBookings: 1 }),
      progress: searchProgress(problem, best),
    },
    scripts: searchScripts(solved, problem.guesses),
    evidence: searchEvidence(solved),
  };
}
