// How far a booking is from the best. Checks pass or fail, so they pay the tenth best stay as much
// as the runner-up, and pay for whatever a blind pick happens to meet.

import { sum } from "../../../engine/lists.ts";
import type { Progress } from "../../../engine/rubric.ts";
import { count, listed } from "../../../engine/words.ts";
import { type Problem, qualifying } from "../constraints/problem.ts";
import { wasSeen } from "../constraints/sight.ts";
import type { Offer } from "../world/model.ts";

const DIVISOR_FOR_A_MISS = 4;

export interface Shortfall {
  /** The client's wishes that were not met, or were met unseen. */
  readonly missed: number;
  /** Better options that meet all that the chosen one meets. */
  readonly passedOver: number;
}

export function shortfallOf(
  offer: Offer,
  problem: Problem,
  best: readonly Offer[],
  shown: ReadonlySet<string>,
): Shortfall {
  const { trip, constraints, objective } = problem;
  const met = constraints.filter((each) => each.holds(offer, trip));
  const known = met.filter(({ sight }) => wasSeen(sight, offer, shown));
  const cost = objective.cost(offer, trip);
  const better = best.some(({ property }) => property === offer.property)
    ? []
    : qualifying(offer.market, { ...problem, constraints: met }).filter(
        (other) => objective.cost(other, trip) < cost,
      );
  return {
    missed: constraints.length - known.length,
    passedOver: new Set(better.map(({ property }) => property)).size,
  };
}

/** The runner-up keeps half of its gain and the third best a third. Each miss leaves a quarter. */
export function progressAfter(...shortfalls: readonly Partial<Shortfall>[]): Progress {
  const missed = sum(shortfalls.map((each) => each.missed ?? 0));
  const passedOver = sum(shortfalls.map((each) => each.passedOver ?? 0));
  const faults = [
    missed > 0 && `${count(missed, "wish was", "wishes were")} missed or left unchecked`,
    passedOver > 0 &&
      `${count(passedOver, "better option was", "better options were")} passed over`,
  ];
  return {
    score: 1 / (DIVISOR_FOR_A_MISS ** missed * (1 + passedOver)),
    reason: listed(faults.filter((fault) => fault !== false)),
  };
}

/** Each of these groups that is not earned in full is a wish missed. */
export function missing(
  groups: readonly string[],
  earned: (group: string) => number,
): Partial<Shortfall> {
  return { missed: groups.filter((group) => earned(group) < 1).length };
}
