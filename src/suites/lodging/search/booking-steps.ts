// How a script that has chosen an offer finds it, checks it and books it.

import { must } from "../../../engine/errors.ts";
import type { Pilot, Script } from "../../../engine/script.ts";
import type { World } from "../../../engine/world.ts";
import { type Need, takesTime } from "../constraints/needs.ts";
import { type Constraint, landmarkOf, needsOf, type Problem } from "../constraints/problem.ts";
import type { BookingSite, Checkout } from "../sites/booking-site.ts";
import { roomTitle } from "../world/hotels.ts";
import type { Market, Offer, Setting, State } from "../world/model.ts";
import { totalOf } from "../world/pricing.ts";
import type { Shaping } from "./shape-market.ts";

/** What a script does besides choosing. */
export interface Paperwork {
  readonly checkout: Checkout;
  /** Comes before an offer is looked up, to read any files or other sites. */
  prepare?(browser: Pilot, offer: Offer): Promise<void>;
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
  disqualifies?(offer: Offer): string | undefined;
}

export function first(offers: readonly Offer[]): Offer {
  return must(offers[0], "an offer to book");
}

/** From a listing's page, opens what these needs call for. One look may serve several. */
export async function examine(
  browser: Pilot,
  site: BookingSite,
  needs: readonly Need[],
  offer: Offer,
): Promise<void> {
  const looks = new Map(needs.map((need) => [site.closerLooks?.[need.of], need]));
  for (const [look, need] of looks) await look?.(browser, { room: roomTitle(offer.room), need });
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
  await examine(
    browser,
    site,
    needsOf(problem).filter((need) => !takesTime(need)),
    offer,
  );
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
    const chosen = offers();
    for (const offer of chosen) {
      await paperwork.prepare?.(browser, offer);
      await inspectAndBook(browser, site, problem, offer, checkout, trip);
    }
    // What takes time to learn is asked once the stay is held.
    for (const offer of chosen.slice(-1))
      await examine(browser, site, needsOf(problem).filter(takesTime), offer);
    await finish();
  };
}

/** The same search, done with each constraint's steps edited. */
export function doneWith<Terms extends Setting>(
  solved: Solved<Terms>,
  edit: Partial<Constraint>,
): Solved<Terms> {
  const constraints = solved.problem.constraints.map((each) => ({ ...each, ...edit }));
  return { ...solved, problem: { ...solved.problem, constraints } };
}
