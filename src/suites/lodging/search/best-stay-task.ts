import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import type { GivenFile } from "../../../engine/files.ts";
import type { Random } from "../../../engine/random.ts";
import type { Group } from "../../../engine/rubric.ts";
import { defineTask, type Task } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { count, listed } from "../../../engine/words.ts";
import type { BookingSite } from "../sites/booking-site.ts";
import { instructions, type LodgingFacts, lodgingTask, noAnswer } from "../tasks/parts/common.ts";
import { describeCard } from "../world/card.ts";
import { violationsBeyond } from "../world/damage.ts";
import type { Destination } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type { LodgingOutcome, Offer, Setting, SettingWith, State, Trip } from "../world/model.ts";
import { offersIn } from "../world/offers.ts";
import { partyParts } from "../world/party.ts";
import { drawGround, lodgingWorld, marketOn } from "../world/setup.ts";
import { nightCount } from "../world/stay.ts";
import type { Paperwork } from "./booking-steps.ts";
import type { Guess } from "./careless.ts";
import {
  checkIds,
  type SearchChecks,
  searchChecks,
  searchProgress,
  tripMismatch,
  voidedBy,
} from "./checks.ts";
import { solve } from "./problem.ts";
import { searchEvidence } from "./search-evidence.ts";
import { searchScripts } from "./search-scripts.ts";
import { type Shaping, shapeMarket } from "./shape-market.ts";

interface Search extends Shaping {
  rubric(checks: SearchChecks, setting: Setting): Group<LodgingOutcome>[];
  /** Why booking this offer would be worth nothing, whatever else is right. */
  ruins?(offer: Offer): string | undefined;
  /** Rules of thumb that might stand in for this task's skill. Each becomes a baseline. */
  readonly guesses?: Readonly<Record<string, Guess>>;
  /** How the booking is to be completed, where that is not simply by card. */
  paperwork?(setting: Setting): Paperwork & {
    readonly wish: string;
    readonly rules: readonly string[];
    readonly files?: readonly GivenFile[];
  };
}

interface BestStay<Terms> extends LodgingFacts {
  readonly site: BookingSite;
  readonly seedZero: Terms;
  draw(random: Random): Terms;
  errand(terms: Terms): Search;
}

/** "3 nights in Kyoto for 2 adults, checking in on … and out on …" */
export function describeTrip({ stay, party }: Trip, where: string): string {
  return `${count(nightCount(stay), "night")} ${where} for ${listed(partyParts(party))}, checking in on ${formatDay(stay.checkIn)} and out on ${formatDay(stay.checkOut)}`;
}

/** A task whose whole job is to find and book the best stay that meets some constraints. */
export function bestStayTask<Terms extends { readonly destination: Destination }>(
  task: BestStay<Terms>,
): Task {
  const { site, seedZero, draw, errand, ...about } = task;
  return defineTask<SettingWith<Terms>, State, unknown>({
    ...lodgingTask(about, site),
    answer: noAnswer,

    generate(random, seed) {
      const terms = seed === "0" ? seedZero : draw(random.for("terms"));
      const search = errand(terms);
      const ground = drawGround(terms.destination, search.trip.stay, random);
      const market = firstSound(random.for("market"), (round) =>
        shapeMarket(marketOn(ground, site.stock(ground, round.for("stock"))), search, round),
      );
      return lodgingWorld({ terms, markets: [market], today: ground.today }, random);
    },

    errand(world) {
      const { markets, terms, card } = world.setting;
      const [market, problem] = [must(markets[0], "a market"), errand(terms)];
      const { trip, constraints, objective, ruins } = problem;
      const paperwork = problem.paperwork?.(world.setting) ?? {
        wish: `Pay with ${describeCard(card)}.`,
        rules: [],
        checkout: { card },
      };
      const { files } = paperwork;
      const best = solve(market, problem);
      const groups = problem.rubric(searchChecks(problem, best), world.setting);
      const checks = checkIds(groups);
      const solved = { world, site, market, problem, best, paperwork, checks, ruins };
      const pictureFacts = constraints.flatMap(
        (constraint) => constraint.pictureFacts?.(market) ?? [],
      );
      const request = [
        `Please book ${describeTrip(trip, `in ${market.streets.city.name} on ${site.site.name}`)}.`,
        ...constraints.map(
          ({ wish }, index) => `${index === 0 ? "What you book" : "It"} must ${wish}.`,
        ),
        `Of those that qualify, take ${objective.wish}. ${paperwork.wish}`,
      ];
      return {
        instructions: instructions(world, request, [
          ...constraints.map(({ rule }) => rule),
          ...paperwork.rules,
          "Every traveller must be on the booking. Leave exactly one booking standing, and lose no money on any other.",
        ]),
        files: files && { given: () => files, writable: [] },
        rubric: {
          groups: voidedBy(
            groups,
            (offer, booking) =>
              ruins?.(offer) ?? (checks.includes("trip") ? undefined : tripMismatch(booking, trip)),
          ),
          decidingFacts: pictureFacts.length > 0 ? pictureFacts : offersIn(market).map(facts.price),
          violations: violationsBeyond({ newBookings: 1 }),
          progress: searchProgress(problem, best),
        },
        scripts: searchScripts(solved, problem.guesses),
        evidence: searchEvidence(solved),
      };
    },
  });
}
