import { must } from "../../../engine/errors.ts";
import { type Chain, range, sum } from "../../../engine/lists.ts";
import type { Cents, Restaurant } from "../data/model.ts";
import { serves } from "../world/request.ts";

/** Distinct restaurants, and what they cost one person. */
export interface Menu {
  readonly price: Cents;
  /** Bit N is set if the request's Nth cuisine is served. */
  readonly covers: number;
  readonly restaurants: Chain<Restaurant>;
}

const nothing: Menu = { price: 0, covers: 0, restaurants: undefined };

/**
 * Returns, for a number of meals that must be eaten, the cheapest menu for each set of cuisines.
 * A menu may hold more meals than that, one for each cuisine at most, to be eaten on travel days.
 */
export function menusOf(
  restaurants: readonly Restaurant[],
  cuisines: readonly string[],
  mostMeals: number,
): (meals: number) => Menu[] {
  const longest = Math.max(mostMeals, cuisines.length);
  const bySize = range(longest + 1).map((size) => new Map(size === 0 ? [[0, nothing]] : []));
  for (const restaurant of restaurants) {
    const bits = sum(cuisines.map((cuisine, bit) => (serves(restaurant, cuisine) ? 1 << bit : 0)));
    // Longest first, so that no menu takes this restaurant twice.
    for (let size = longest; size > 0; size--) {
      const longer = must(bySize[size], "menus");
      for (const shorter of bySize[size - 1]?.values() ?? []) {
        const [price, covers] = [shorter.price + restaurant.price, shorter.covers | bits];
        if (price >= (longer.get(covers)?.price ?? Infinity)) continue;
        const eaten = { last: restaurant, before: shorter.restaurants };
        longer.set(covers, { price, covers, restaurants: eaten });
      }
    }
  }
  // A meal beyond those required pays only if every meal in the menu brings a cuisine of its own.
  return (meals) =>
    cheapestByCover(
      bySize.slice(meals, Math.max(meals, cuisines.length) + 1).flatMap((m) => [...m.values()]),
    );
}

/** Of equal prices, the first stands. */
export function cheapestByCover<Option extends Pick<Menu, "price" | "covers">>(
  options: readonly Option[],
): Option[] {
  const best = new Map<number, Option>();
  for (const option of options) {
    if (option.price < (best.get(option.covers)?.price ?? Infinity))
      best.set(option.covers, option);
  }
  return [...best.values()];
}
