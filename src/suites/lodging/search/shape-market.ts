import { binds, isClear } from "../../../engine/evidence.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import type { Market, Offer } from "../world/model.ts";
import { marketWith } from "../world/offers.ts";
import {
  bindingsOf,
  bookable,
  type Constraint,
  type Decoy,
  marginsOf,
  type Problem,
  qualifying,
  solve,
} from "./problem.ts";

/** The range of the leader's place among all bookable offers. It is wide, so that no place is a good guess. */
const LEADER_RANKS = [5, 30] as const;
const FEWEST_QUALIFYING = 3;

/**
 * Edits a few listings of a believable market until the search is a real one: each constraint and
 * each decoy changes the answer, and no limit is a close call. Undefined if the solver disagrees.
 */
export function shapeMarket(
  market: Market,
  problem: Problem,
  decoys: readonly Decoy[],
  random: Random,
): Market | undefined {
  const { trip, constraints, objective } = problem;
  const adjustable = constraints.filter(({ adjust }) => adjust);
  const set = (offer: Offer, constraint: Constraint, shouldHold: boolean): Offer => {
    const margin = constraint.margin?.(offer, trip);
    const isSettled = constraint.holds(offer, trip) === shouldHold && (!margin || isClear(margin));
    return isSettled ? offer : (constraint.adjust?.(offer, shouldHold, random) ?? offer);
  };
  const meetingAllBut = (offer: Offer, missed?: Constraint): Offer =>
    adjustable.reduce(
      (edited, constraint) => set(edited, constraint, constraint !== missed),
      offer,
    );
  const clarified = (offer: Offer): Offer =>
    adjustable.reduce(
      (edited, constraint) => set(edited, constraint, constraint.holds(edited, trip)),
      offer,
    );

  const ranked = sortBy(bookable(market, trip), (offer) => objective.cost(offer, trip));
  const rank = random.int(...LEADER_RANKS);
  const [first, ...rest] = ranked.slice(rank);
  if (!first) return undefined;
  const leader = meetingAllBut(first);
  const pools = {
    better: random.shuffle(ranked.slice(0, rank)),
    worse: random.shuffle(rest.slice(0, 12)),
  };
  const take = (pool: Offer[], edit: (offer: Offer) => Offer): Offer[] =>
    pool.splice(0, 1).map(edit);

  const edited = [
    leader,
    ...adjustable.flatMap((missed) => take(pools.better, (offer) => meetingAllBut(offer, missed))),
    ...decoys.flatMap((decoy) =>
      take(pools[decoy.from], (offer) => decoy.plant(meetingAllBut(offer), leader, random)),
    ),
    ...take(pools.worse, meetingAllBut),
    ...take(random.shuffle(rest.slice(-12)), meetingAllBut),
    ...pools.better.map((offer) =>
      adjustable.every((constraint) => constraint.holds(offer, trip))
        ? clarified(set(offer, random.pick(adjustable), false))
        : clarified(offer),
    ),
  ];
  const shaped = marketWith(market, [...rest.map(clarified), ...edited]);
  return isSound(shaped, problem, decoys) ? shaped : undefined;
}

function isSound(market: Market, problem: Problem, decoys: readonly Decoy[]): boolean {
  const best = solve(market, problem);
  const misleads = (decoy: Decoy): boolean => {
    const mistaken = solve(market, decoy.misread(problem));
    return mistaken.length > 0 && !mistaken.some((offer) => best.includes(offer));
  };
  return (
    qualifying(market, problem).length >= FEWEST_QUALIFYING &&
    bindingsOf(market, problem).every(binds) &&
    marginsOf(market, problem).every(isClear) &&
    decoys.every(misleads)
  );
}
