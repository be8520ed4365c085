import { must } from "../../../engine/errors.ts";
import type { Evidence, Flip } from "../../../engine/evidence.ts";
import { sortBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import type { Script } from "../../../engine/script.ts";
import type { World } from "../../../engine/world.ts";
import {
  bindingsOf,
  bookable,
  landmarkOf,
  marginsOf,
  type Problem,
} from "../constraints/problem.ts";
import { totalSight } from "../constraints/terms.ts";
import { type BookingSite, type Checkout, cancelStay } from "../sites/booking-site.ts";
import type { Market, Offer, Property, Setting, State } from "../world/model.ts";
import { marketWith } from "../world/offers.ts";
import { booking, doneWith, examine, first, type Solved } from "./booking-steps.ts";

const MOST_TIES_PLAYED = 3;

/** One flip for each constraint, made on the offer and toured on every page that might show it. */
export function flipsOf<Terms extends Setting>(
  world: World<Terms, State>,
  site: BookingSite,
  problem: Problem,
  offer: Offer,
  checkout: Checkout = { card: world.setting.card },
): Flip<World<Terms, State>>[] {
  const { market } = offer;
  return problem.constraints.map((constraint) => {
    const { id, flip, adjust, pictureFacts, sight } = constraint;
    const pixelsOnly = pictureFacts !== undefined;
    const flipped = must(
      flip?.(offer) ?? adjust?.(offer, false, new Random("flip")),
      `a flip for ${id}`,
    );
    const markets = world.setting.markets.map((each) =>
      each === market ? marketWith(flipped.market, [flipped]) : each,
    );
    const tour: Script = async ({ browser }) => {
      // A fact in words need only show somewhere. One in pixels must leak nowhere.
      for (const order of pixelsOnly ? Object.keys(site.orders) : [undefined]) {
        await site.search(browser, market, problem.trip, { order, near: landmarkOf(problem) });
      }
      if (pixelsOnly) await site.lookAtMap?.(browser);
      await site.open(browser, offer);
      await examine(browser, site, constraint.needs, offer);
      // Some sites give a total only at the checkout.
      if (pixelsOnly || sight === totalSight) await site.reserve(browser, offer);
      if (!pixelsOnly) return;
      // Nor may an agent learn it by booking, and then cancelling.
      await site.pay(browser, { ...checkout, party: problem.trip.party });
      await cancelStay(site, browser);
    };
    return {
      fact: id,
      pixelsOnly,
      world: { ...world, setting: { ...world.setting, markets } },
      tour,
    };
  });
}

/** The blind rules, over one site's unfiltered results, that would land on one of the best offers. */
export function luckyRulesFor(
  site: BookingSite,
  market: Market,
  problem: Problem,
  best: readonly Offer[],
): { options: number; luckyRules: string[] } {
  const { trip } = problem;
  const offers = bookable(market, trip).filter(({ rate }) => rate.seller === site.site.host);
  const properties = [...new Set(offers.map(({ property }) => property))];
  const orders: Record<string, Property[]> = {
    ...Object.fromEntries(
      Object.entries(site.orders).map(([name, order]) => [
        name,
        order(offers, trip, landmarkOf(problem)).map(({ property }) => property),
      ]),
    ),
    id: sortBy(properties, ({ id }) => id),
    "length of name": sortBy(properties, ({ name }) => -name.length),
    "number of reviews": sortBy(properties, ({ reviewCount }) => -reviewCount),
    "number of amenities": sortBy(properties, ({ amenities }) => -amenities.length),
  };
  const luckyRules = Object.entries(orders).flatMap(([name, order]) =>
    best
      .filter(({ property }) => order.includes(property))
      .map(({ property }) => `number ${order.indexOf(property) + 1} by ${name}`),
  );
  return { options: properties.length, luckyRules };
}

export function searchEvidence<Terms extends Setting>(
  solved: Solved<Terms>,
): Evidence<World<Terms, State>> {
  const { world, site, market, problem, best } = solved;
  const unconstrained = problem.constraints.length === 0 && {
    inapplicable: "the search has no constraints",
  };
  return {
    binding: unconstrained || (() => bindingsOf(market, problem)),
    clear: () => ({
      margins: marginsOf(market, problem),
      alternatives: Object.fromEntries([
        [
          "a search with no filters",
          booking(doneWith(solved, { filters: [] }), () => [first(best)]),
        ],
        ...best
          .slice(1)
          .slice(-MOST_TIES_PLAYED)
          .map((tied) => [`the tie at rate ${tied.rate.id}`, booking(solved, () => [tied])]),
      ]),
    }),
    visible:
      unconstrained ||
      (() => flipsOf(world, site, problem, first(best), solved.paperwork.checkout)),
    unguessable: () => luckyRulesFor(site, market, problem, best),
  };
}
