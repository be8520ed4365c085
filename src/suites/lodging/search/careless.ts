// Agents that choose without the skill. None of them knows which offer is best.
import { minimaBy, sortBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import type { Script } from "../../../engine/script.ts";
import { bookable, type Problem, qualifying } from "../constraints/problem.ts";
import type { BookingSite } from "../sites/booking-site.ts";
import type { Market, Offer, Trip } from "../world/model.ts";
import { totalOf } from "../world/pricing.ts";
import { booking, doneWith, first, type Solved } from "./booking-steps.ts";

/** Chooses from the offers that `skimmed` gives. Where it finds none, the first is taken. */
export type Guess = (offers: readonly Offer[], random: Random) => Offer | undefined;

function inDefaultOrder(site: BookingSite, offers: readonly Offer[], trip: Trip): Offer[] {
  const sold = offers.filter(({ rate }) => rate.seller === site.site.host);
  return Object.values(site.orders)[0]?.(sold, trip) ?? [];
}

/** What the results show, unfiltered and in their default order. */
export function defaultResults(site: BookingSite, market: Market, trip: Trip): Offer[] {
  return inDefaultOrder(site, bookable(market, trip), trip);
}

/** The results that look right by their cards and filters alone, in their default order. */
export function skimmed(site: BookingSite, market: Market, problem: Problem): Offer[] {
  const constraints = problem.constraints.filter(({ isHidden }) => !isHidden);
  return inDefaultOrder(site, qualifying(market, { ...problem, constraints }), problem.trip);
}

export function carelessAgents(
  solved: Solved,
  guesses: Readonly<Record<string, Guess>> = {},
): Record<string, Script> {
  const { world, site, market, problem, paperwork } = solved;
  const { trip } = problem;
  const checkout = { ...paperwork.checkout, card: world.setting.card };
  const totalAt = (offer: Offer): number => totalOf(offer, trip).minor;
  const blindly = (pick: (results: Offer[]) => Offer[]): Script =>
    booking(
      { ...solved, problem: { ...problem, constraints: [] } },
      () => [first(pick(defaultResults(site, market, trip)))],
      checkout,
    );
  // These do the paperwork, and open every picture and fold of their pick without reading it.
  const guessing = (guess: Guess): Script =>
    booking(doneWith(solved, { shows: undefined }), () => {
      const offers = skimmed(site, market, problem);
      return [guess(offers, new Random(world.setting.flavour, "guess")) ?? first(offers)];
    });
  return {
    "first-result": blindly((results) => results),
    "cheapest-result": blindly((results) => minimaBy(results, totalAt)),
    "first-filtered": guessing(first),
    "middle-filtered": guessing((offers) => sortBy(offers, totalAt)[offers.length >> 1]),
    ...Object.fromEntries(Object.entries(guesses).map(([name, guess]) => [name, guessing(guess)])),
  };
}
