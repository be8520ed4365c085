import { binds, isClear } from "../../../engine/evidence.ts";
import { clamp, groupBy, minimaBy, sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import {
  bindingsOf,
  bookable,
  type Constraint,
  type Decoy,
  marginsOf,
  type Problem,
  qualifying,
  solve,
} from "../constraints/problem.ts";
import type { Market, Offer } from "../world/model.ts";
import { marketWith, offersAt } from "../world/offers.ts";

/** The range of the leader's place among bookable properties. It is wide, so that no place is a good guess. */
const LEADER_RANKS = [5, 30] as const;
const FEWEST_QUALIFYING = 3;
/**
 * How many more listings pass every filter and fail on a closer look, on each side of the leader.
 * Without them, filtered results would be short, with the leader at much the same place in all.
 */
const LOOKALIKES = { mostAhead: 11, behind: [9, 24] } as const;

export interface Shaping extends Problem {
  readonly decoys?: readonly Decoy[];
  readonly leaderRanks?: readonly [number, number];
  /** The most lookalikes that a careful searcher meets before the leader. */
  readonly lookalikesAhead?: number;
  /** How many listings close behind the leader are made to qualify. 1 unless given. */
  readonly runnersUp?: number;
  /** A task's own test of a shaped market, given its best offers. */
  accepts?(market: Market, best: readonly Offer[]): boolean;
}

/**
 * Edits a few listings of a believable market until the search is a real one: each constraint and
 * each decoy changes the answer, and no limit is a close call. Undefined if the solver disagrees.
 */
export function shapeMarket(market: Market, problem: Shaping, random: Random): Market | undefined {
  const { trip, constraints, objective, decoys = [] } = problem;
  const adjustable = constraints.filter(({ adjust }) => adjust);
  const costOf = (offer: Offer): number => objective.cost(offer, trip);
  const set = (offer: Offer, constraint: Constraint, shouldHold: boolean): Offer => {
    const margin = constraint.margin?.(offer, trip);
    const concerned = shouldHold ? [offer] : offersAt(offer.market, offer.property);
    const isSettled =
      concerned.every((each) => constraint.holds(each, trip) === shouldHold) &&
      (!margin || isClear(margin));
    return isSettled ? offer : (constraint.adjust?.(offer, shouldHold, random) ?? offer);
  };
  const meetingAllBut = (offer: Offer, missed?: Constraint): Offer => {
    const meeting = adjustable.reduce(
      (edited, each) => (each === missed ? edited : set(edited, each, true)),
      offer,
    );
    return missed ? set(meeting, missed, false) : meeting;
  };
  const clarified = (offer: Offer): Offer =>
    adjustable.reduce(
      (edited, each) => (each.margin ? set(edited, each, each.holds(edited, trip)) : edited),
      offer,
    );
  /** Each property by the offer that comes nearest to qualifying, best first. */
  const contenders = (offers: readonly Offer[]): Offer[] => {
    const misses = (offer: Offer): number =>
      adjustable.filter((each) => !each.holds(offer, trip)).length;
    const byProperty = [...groupBy(offers, ({ property }) => property).values()];
    return sortBy(
      byProperty.flatMap((each) => minimaBy(minimaBy(each, misses), costOf).slice(0, 1)),
      costOf,
    );
  };

  const ranked = contenders(bookable(market, trip));
  // With no constraint to fail, nothing can rank above the leader.
  const [best, worst] = adjustable.length > 0 ? (problem.leaderRanks ?? LEADER_RANKS) : [0, 0];
  const hidden = adjustable.filter(({ isHidden }) => isHidden);
  const ahead =
    hidden.length > 0 ? random.int(0, problem.lookalikesAhead ?? LOOKALIKES.mostAhead) : 0;
  const planned = adjustable.length + decoys.filter(({ from }) => from === "better").length + ahead;
  const drawn = random.int(best, Math.max(best, Math.min(worst, Math.floor(ranked.length * 0.6))));
  const rank = clamp(planned, drawn, Math.max(drawn, worst));
  const [first, ...rest] = ranked.slice(rank);
  if (!first) return undefined;
  const leader = meetingAllBut(first);
  const pools = {
    better: random.shuffle(ranked.slice(0, rank)),
    worse: random.shuffle(rest.slice(0, 12)),
  };
  const take = (pool: Offer[], edit: (offer: Offer) => Offer): Offer[] =>
    pool.splice(0, 1).map(edit);

  const lookalikes = (pool: readonly Offer[], wanted: number): Offer[] =>
    random.sample(pool, wanted).map((offer) => {
      const missed = random.pick(hidden);
      const edited = meetingAllBut(offer, missed);
      return missed.disguise?.(edited, random) ?? edited;
    });

  // Of two edits to one listing, the later stands.
  const planted = marketWith(market, [
    ...ranked.map(clarified),
    ...lookalikes(rest, hidden.length > 0 ? random.int(...LOOKALIKES.behind) : 0),
    leader,
    ...adjustable.flatMap((missed) => take(pools.better, (offer) => meetingAllBut(offer, missed))),
    ...take(random.shuffle(rest.slice(-12)), (offer) => meetingAllBut(offer)),
    ...decoys.flatMap((decoy) =>
      take(pools[decoy.from], (offer) => decoy.plant(meetingAllBut(offer), leader, random)),
    ),
    ...pools.worse.splice(0, problem.runnersUp ?? 1).map((offer) => meetingAllBut(offer)),
    ...lookalikes(pools.better, ahead),
  ]);
  const rivals = contenders(qualifying(planted, problem)).filter(
    (offer) =>
      adjustable.length > 0 &&
      offer.property.id !== leader.property.id &&
      costOf(offer) < costOf(leader),
  );
  const shaped = marketWith(
    planted,
    rivals.map((offer) => clarified(set(offer, random.pick(adjustable), false))),
  );
  return isSound(shaped, problem) ? shaped : undefined;
}

function isSound(market: Market, problem: Shaping): boolean {
  const best = solve(market, problem);
  const misleads = (decoy: Decoy): boolean => {
    const mistaken = solve(market, decoy.misread(problem));
    return mistaken.length > 0 && !mistaken.some((offer) => best.includes(offer));
  };
  return (
    new Set(market.properties.map(({ name }) => name)).size === market.properties.length &&
    new Set(qualifying(market, problem).map(({ property }) => property)).size >=
      FEWEST_QUALIFYING &&
    bindingsOf(market, problem).every(binds) &&
    marginsOf(market, problem).every(isClear) &&
    (problem.decoys ?? []).every(misleads) &&
    (problem.accepts?.(market, best) ?? true)
  );
}
