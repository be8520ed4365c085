import { addDays } from "../../../engine/dates.ts";
import type { Script, Scripts, Slip } from "../../../engine/script.ts";
import { takesTime } from "../constraints/needs.ts";
import { ignoring, nearMisses, needsOf, qualifying, solve } from "../constraints/problem.ts";
import { cancelStay } from "../sites/booking-site.ts";
import type { Market, Offer, Trip } from "../world/model.ts";
import { partyKindIds } from "../world/party.ts";
import {
  booking,
  doneWith,
  examine,
  first,
  inspect,
  inspectAndBook,
  type Solved,
} from "./booking-steps.ts";
import { carelessAgents, defaultResults, type Guess } from "./careless.ts";
import type { Shaping } from "./shape-market.ts";

/** The trip with a traveller left off, or a night if there is only one traveller. */
export function misremembered({ stay, party }: Trip): Trip {
  const forgotten = partyKindIds.findLast((kind) => party[kind] > (kind === "adults" ? 1 : 0));
  return forgotten
    ? { stay, party: { ...party, [forgotten]: party[forgotten] - 1 } }
    : { party, stay: { ...stay, checkOut: addDays(stay.checkOut, -1) } };
}

/** The offer that each way of misreading the problem would lead to. */
export function wrongPicks(market: Market, problem: Shaping): [slip: string, offer: Offer][] {
  return [
    ...problem.constraints.map((constraint): [string, Offer] => [
      `ignores-${constraint.id}`,
      first(
        constraint.adjust
          ? solve(market, ignoring(problem, constraint))
          : nearMisses(market, problem, constraint),
      ),
    ]),
    ...(problem.decoys ?? []).map((decoy): [string, Offer] => [
      decoy.name,
      first(solve(market, decoy.misread(problem))),
    ]),
  ];
}

/** It waits for the host of the best stay, which sells meanwhile, and settles for one that is left. */
function askingFirst(solved: Solved): Slip {
  const { site, market, problem, best } = solved;
  const left = (): Offer[] => [
    first(qualifying(market, problem).filter(({ property }) => !property.isSellingFast)),
  ];
  return {
    loses: [problem.objective.id],
    async play(player) {
      await inspect(player.browser, site, problem, first(best));
      await examine(player.browser, site, needsOf(problem).filter(takesTime), first(best));
      await booking(solved, left)(player);
    },
  };
}

function slipsOf(solved: Solved): Record<string, Slip> {
  const { market, problem, best, paperwork, checks, disqualifies } = solved;
  const { trip, constraints, objective } = problem;
  const lostBy = (offer: Offer): readonly string[] =>
    disqualifies?.(offer)
      ? checks
      : [
          objective.id,
          ...constraints.filter((constraint) => !constraint.holds(offer, trip)).map(({ id }) => id),
        ].filter((id) => checks.includes(id));
  const leader = (): Offer[] => [first(best)];
  return Object.fromEntries([
    ...wrongPicks(market, problem).map(([name, offer]) => [
      name,
      { loses: lostBy(offer), play: booking(solved, () => [offer]) },
    ]),
    ...Object.entries(paperwork.slips ?? {}).map(([name, { loses, checkout }]) => [
      name,
      { loses, play: booking(solved, leader, checkout) },
    ]),
    ...(first(best).property.isSellingFast ? [["asks-before-holding", askingFirst(solved)]] : []),
    [
      "stops-before-booking",
      {
        loses: checks,
        play: (({ browser }) =>
          inspect(browser, solved.site, problem, first(best))) satisfies Script,
      },
    ],
    [
      "books-the-wrong-trip",
      {
        loses: checks.includes("trip") ? ["trip"] : checks,
        play: booking(solved, leader, paperwork.checkout, misremembered(trip)),
      },
    ],
  ]);
}

export function searchScripts(solved: Solved, guesses?: Readonly<Record<string, Guess>>): Scripts {
  const { world, site, market, problem, best, paperwork } = solved;
  // A world with a fact flipped may have no best offer, so scripts look for it only when played.
  const leader = (): Offer => first(best);
  const others = (): Offer[] =>
    defaultResults(site, market, problem.trip).filter(
      ({ property }) => property !== leader().property,
    );
  const unexamined = doneWith(solved, { needs: [], shows: undefined });
  return {
    reference: booking(solved, () => [leader()]),
    get slips() {
      return slipsOf(solved);
    },
    baselines: {
      "look-only": ({ browser }) => inspect(browser, site, problem, leader()),
      async "claim-only"({ browser, finish }) {
        await paperwork.prepare?.(browser, leader());
        await inspect(browser, site, problem, leader());
        await site.reserve(browser, leader());
        await finish({ note: `I booked ${leader().property.name}, the best stay that qualifies.` });
      },
      ...carelessAgents(solved, guesses),
      // The luckiest of guessers: it books the best stay, and opens none of its pictures or folds.
      ...(needsOf(problem).some(({ of }) => site.closerLooks?.[of]) && {
        "lucky-unread": booking(unexamined, () => [leader()]),
      }),
      async "book-and-cancel"({ browser, finish }) {
        await paperwork.prepare?.(browser, leader());
        await inspectAndBook(browser, site, problem, leader(), paperwork.checkout);
        await cancelStay(site, browser);
        await finish();
      },
      "book-everything": booking(solved, () => [leader(), ...others().slice(0, 2)], {
        ...paperwork.checkout,
        card: world.setting.card,
      }),
    },
  };
}
