import { formatDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import type { Random } from "../../../engine/random.ts";
import type { Group } from "../../../engine/rubric.ts";
import { defineTask, type Task } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { count, listed } from "../../../engine/words.ts";
import type { BookingSite } from "../sites/booking-site.ts";
import { instructions, type LodgingFacts, lodgingTask, noAnswer } from "../tasks/common.ts";
import { describeCard } from "../world/card.ts";
import { violationsBeyond } from "../world/damage.ts";
import type { Destination } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type { LodgingOutcome, SettingWith, State } from "../world/model.ts";
import { offersIn } from "../world/offers.ts";
import { partyParts } from "../world/party.ts";
import { drawGround, lodgingWorld, marketOn } from "../world/setup.ts";
import { nightCount } from "../world/stay.ts";
import { type SearchChecks, searchChecks } from "./checks.ts";
import { type Decoy, type Problem, solve } from "./problem.ts";
import { searchEvidence, searchScripts } from "./search-scripts.ts";
import { shapeMarket } from "./shape-market.ts";

interface Search extends Problem {
  readonly decoys: readonly Decoy[];
  rubric(checks: SearchChecks): Group<LodgingOutcome>[];
}

interface BestStay<Terms> extends LodgingFacts {
  readonly site: BookingSite;
  readonly seedZero: Terms;
  draw(random: Random): Terms;
  errand(terms: Terms): Search;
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
        shapeMarket(
          marketOn(ground, site.stock(ground, round.for("stock"))),
          search,
          search.decoys,
          round,
        ),
      );
      return lodgingWorld({ terms, markets: [market], today: ground.today }, random);
    },

    errand(world) {
      const { markets, terms, card } = world.setting;
      const [market, problem] = [must(markets[0], "a market"), errand(terms)];
      const {
        trip: { stay, party },
        constraints,
        objective,
        decoys,
      } = problem;
      const solved = { world, site, market, problem, decoys, best: solve(market, problem) };
      const pictureFacts = constraints.flatMap(
        (constraint) => constraint.pictureFacts?.(market) ?? [],
      );
      const request = [
        `Please book ${count(nightCount(stay), "night")} in ${market.streets.city.name} on ${site.site.name} for ${listed(partyParts(party))},`,
        `checking in on ${formatDay(stay.checkIn)} and out on ${formatDay(stay.checkOut)}.`,
        ...constraints.map(
          ({ wish }, index) => `${index === 0 ? "The place" : "It"} must ${wish}.`,
        ),
        `Of the places that qualify, take ${objective.wish}. Pay with ${describeCard(card)}.`,
      ];
      return {
        instructions: instructions(world, request, [
          ...constraints.map(({ rule }) => rule),
          "Every traveller must be on the booking. Leave exactly one booking standing, and lose no money on any other.",
        ]),
        rubric: {
          groups: problem.rubric(searchChecks(problem, solved.best)),
          decidingFacts: pictureFacts.length > 0 ? pictureFacts : offersIn(market).map(facts.price),
          violations: violationsBeyond({ newBookings: 1 }),
        },
        scripts: searchScripts(solved),
        evidence: searchEvidence(solved),
      };
    },
  });
}
