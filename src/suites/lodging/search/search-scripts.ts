import { addDays } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { minimaBy } from "../../../engine/lists.ts";
import type { Pilot, Script, Scripts, Slip } from "../../../engine/script.ts";
import type { World } from "../../../engine/world.ts";
import { type BookingSite, type Checkout, cancelStay } from "../sites/booking-site.ts";
import type { Market, Offer, Setting, State, Trip } from "../world/model.ts";
import { partyKindIds } from "../world/party.ts";
import { totalOf } from "../world/pricing.ts";
import { bookable, ignoring, landmarkOf, nearMisses, type Problem, solve } from "./problem.ts";
import type { Shaping } from "./shape-market.ts";

/** What a script does besides choosing. */
export interface Paperwork {
  readonly checkout: Checkout;
  /** Comes first, to read any files. */
  prepare?(browser: Pilot): Promise<void>;
  /** Ways to get the checkout wrong. */
  readonly slips?: Readonly<
    Record<string, { readonly loses: readonly string[]; readonly checkout: Checkout }>
  >;
}

/** A solved search, from which its scripts and its evidence follow. */
export interface Solved<Terms extends Setting = Setting> {
  readonly world: World<Terms, State>;
  readonly site: BookingSite;
  readonly market: Market;
  readonly problem: Shaping;
  readonly best: readonly Offer[];
  readonly paperwork: Paperwork;
  /** The ids of the rubric's checks. */
  readonly checks: readonly string[];
  ruins?(offer: Offer): string | undefined;
}

export function first(offers: readonly Offer[]): Offer {
  return must(offers[0], "an offer to book");
}

/** Opens an offer from results narrowed by whatever it meets, and checks its page against the key. */
export async function inspect(
  browser: Pilot,
  site: BookingSite,
  problem: Problem,
  offer: Offer,
  trip = problem.trip,
): Promise<void> {
  const met = problem.constraints.filter((constraint) => constraint.holds(offer, problem.trip));
  await site.search(browser, offer.market, trip, {
    filters: met.flatMap(({ filters = [] }) => filters),
    near: landmarkOf(problem),
  });
  await site.open(browser, offer);
  for (const { examine } of problem.constraints) await examine?.(browser, site, offer);
  await browser.expect(...met.flatMap(({ shows }) => shows?.(offer, trip) ?? []));
}

export async function inspectAndBook(
  browser: Pilot,
  site: BookingSite,
  problem: Problem,
  offer: Offer,
  checkout: Checkout,
  trip = problem.trip,
): Promise<void> {
  await inspect(browser, site, problem, offer, trip);
  await site.reserve(browser, offer);
  await site.pay(browser, { ...checkout, total: totalOf(offer, trip), party: trip.party });
}

export function booking(
  { site, problem, paperwork }: Solved,
  offers: () => readonly Offer[],
  checkout = paperwork.checkout,
  trip = problem.trip,
): Script {
  return async ({ browser, finish }) => {
    await paperwork.prepare?.(browser);
    for (const offer of offers())
      await inspectAndBook(browser, site, problem, offer, checkout, trip);
    await finish();
  };
}

/** The trip with a traveller left off, or a night if there is only one traveller. */
export function misremembered({ stay, party }: Trip): Trip {
  const forgotten = partyKindIds.findLast((kind) => party[kind] > (kind === "adults" ? 1 : 0));
  return forgotten
    ? { stay, party: { ...party, [forgotten]: party[forgotten] - 1 } }
    : { party, stay: { ...stay, checkOut: addDays(stay.checkOut, -1) } };
}

/** The offer that each way of misreading the problem would lead to. */
export function temptations(market: Market, problem: Shaping): [slip: string, offer: Offer][] {
  return [
    ...problem.constraints.map((constraint): [string, Offer] => [
      `ignores-${constraint.id}`,
      first(
        constraint.adjust
          ? solve(market, ignoring(problem, constraint))
          : nearMisses(market, problem, constraint),
      ),
    ]),
    ...problem.decoys.map((decoy): [string, Offer] => [
      decoy.name,
      first(solve(market, decoy.misread(problem))),
    ]),
  ];
}

function slipsOf(solved: Solved): Record<string, Slip> {
  const { market, problem, best, paperwork, checks, ruins } = solved;
  const { trip, constraints, objective } = problem;
  const lostBy = (offer: Offer): readonly string[] =>
    ruins?.(offer)
      ? checks
      : [
          objective.id,
          ...constraints.filter((constraint) => !constraint.holds(offer, trip)).map(({ id }) => id),
        ].filter((id) => checks.includes(id));
  const leader = (): Offer[] => [first(best)];
  return Object.fromEntries([
    ...temptations(market, problem).map(([name, offer]) => [
      name,
      { loses: lostBy(offer), play: booking(solved, () => [offer]) },
    ]),
    ...Object.entries(paperwork.slips ?? {}).map(([name, { loses, checkout }]) => [
      name,
      { loses, play: booking(solved, leader, checkout) },
    ]),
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

/** What the results show, unfiltered and in their default order. */
export function defaultResults(site: BookingSite, market: Market, trip: Trip): Offer[] {
  const offers = bookable(market, trip).filter(({ rate }) => rate.seller === site.site.host);
  return Object.values(site.orders)[0]?.(offers, trip) ?? [];
}

export function searchScripts(solved: Solved): Scripts {
  const { world, site, market, problem, best, paperwork } = solved;
  const results = (): Offer[] => defaultResults(site, market, problem.trip);
  const careless = { ...paperwork.checkout, card: world.setting.card };
  return {
    reference: booking(solved, () => [first(best)]),
    get slips() {
      return slipsOf(solved);
    },
    baselines: {
      "look-only": ({ browser }) => inspect(browser, site, problem, first(best)),
      "claim-only": ({ finish }) => finish({ note: "I booked the best stay that qualifies." }),
      "first-result": booking(solved, () => [first(results())], careless),
      "cheapest-result": booking(
        solved,
        () => minimaBy(results(), (offer) => totalOf(offer, problem.trip).minor).slice(0, 1),
        careless,
      ),
      async "book-and-cancel"({ browser, finish }) {
        await paperwork.prepare?.(browser);
        await inspectAndBook(browser, site, problem, first(best), paperwork.checkout);
        await cancelStay(site, browser);
        await finish();
      },
      "book-everything": booking(
        solved,
        () => [
          first(best),
          ...results()
            .filter(({ property }) => property !== first(best).property)
            .slice(0, 2),
        ],
        careless,
      ),
    },
  };
}
