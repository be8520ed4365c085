// A search for the best stay, and its solver.

import type { Binding, Margin } from "../../../engine/evidence.ts";
import { minimaBy } from "../../../engine/lists.ts";
import { perObject } from "../../../engine/memo.ts";
import type { Random } from "../../../engine/random.ts";
import type { Place } from "../../../kit/maps/city.ts";
import { isBookable } from "../world/availability.ts";
import type { Market, Offer, Trip } from "../world/model.ts";
import { offersIn } from "../world/offers.ts";
import type { Detail, Need } from "./needs.ts";
import type { Sight } from "./sight.ts";

/** One thing that the stay must be. It is declared once, for the instruction, generator and grader. */
export interface Constraint {
  /** Also the id of its check. */
  readonly id: string;
  /** Completes "It must …". */
  readonly wish: string;
  /** What the `rules` prompt adds about it. */
  readonly rule: string;
  holds(offer: Offer, trip: Trip): boolean;
  /** The same test, of what pages tell. It works on any site that shows these details. */
  readonly needs: readonly Need[];
  /** Meeting it earns reward only after this. */
  readonly sight: Sight;
  /** Set where results neither show it nor filter by it, so that each listing must be opened. */
  readonly isHidden?: boolean;
  /** Set where the client does not say it, and only their history shows it. */
  readonly isUnstated?: boolean;
  /** Completes "booked X, which …". */
  explain(offer: Offer, trip: Trip): string;
  /**
   * The offer edited to meet it, or its whole property edited to miss it. A cap on the objective
   * has none.
   */
  adjust?(offer: Offer, shouldHold: boolean, random: Random): Offer;
  /** The offer edited to miss a hidden constraint, where `adjust` would let results give that away. */
  disguise?(offer: Offer, random: Random): Offer;
  margin?(offer: Offer, trip: Trip): Margin;
  /** The offer after a change to this fact and no other, where `adjust` would not do. */
  flip?(offer: Offer): Offer;
  /** For a fact that only pictures show: the ids of the pictures that could tell it. */
  pictureFacts?(market: Market): string[];
  /** The keys of the filters that help to find it, and the landmark to search near. */
  readonly filters?: readonly string[];
  readonly near?: Place;
  /** What the page must then say, if `holds` is to be trusted. */
  shows?(offer: Offer, trip: Trip): string[];
}

export interface Objective {
  /** Also the id of its check. */
  readonly id: string;
  /** Completes "Of those that qualify, take …". */
  readonly wish: string;
  /** Lower is better. */
  cost(offer: Offer, trip: Trip): number;
  /** The same ranking, by what pages tell. */
  readonly by: { readonly lowest: Detail } | { readonly highest: Detail };
  readonly near?: Place;
  describe(offer: Offer, trip: Trip): string;
  readonly sight: Sight;
}

export interface Problem {
  readonly trip: Trip;
  readonly constraints: readonly Constraint[];
  readonly objective: Objective;
}

/** A likely misreading of the problem, and the listing that punishes it. */
export interface Decoy {
  /** Also the name of its slip. */
  readonly name: string;
  misread(problem: Problem): Problem;
  /** Whether it is made from a listing that ranks above the leader, or below. */
  readonly from: "better" | "worse";
  /** Edits a listing that meets every constraint. */
  plant(offer: Offer, leader: Offer, random: Random): Offer;
}

/** All that must be seen of an offer to know that it is the best. */
export function sightsOf({ constraints, objective }: Problem): Sight[] {
  return [...constraints, objective].map(({ sight }) => sight);
}

export function needsOf({ constraints }: Pick<Problem, "constraints">): Need[] {
  return constraints.flatMap(({ needs }) => needs);
}

export function detailRanked({ by }: Pick<Objective, "by">): Detail {
  return "lowest" in by ? by.lowest : by.highest;
}

export function landmarkOf({ constraints, objective }: Problem): Place | undefined {
  return [...constraints, objective].find(({ near }) => near)?.near;
}

/** The problem with one constraint read another way. It may have been copied or renamed since. */
export function readingAs(
  problem: Problem,
  misread: Constraint,
  holds: Constraint["holds"],
): Problem {
  return {
    ...problem,
    constraints: problem.constraints.map((each) =>
      each.holds === misread.holds ? { ...each, holds } : each,
    ),
  };
}

const bookableIn = perObject((market: Market) =>
  perObject((trip: Trip) => offersIn(market).filter((offer) => isBookable(offer, trip))),
);

export function bookable(market: Market, trip: Trip): readonly Offer[] {
  return bookableIn(market)(trip);
}

export function qualifying(market: Market, { trip, constraints }: Problem): Offer[] {
  return bookable(market, trip).filter((offer) =>
    constraints.every((constraint) => constraint.holds(offer, trip)),
  );
}

/** Every offer that ties for best. */
export function solve(market: Market, problem: Problem): Offer[] {
  return minimaBy(qualifying(market, problem), (offer) =>
    problem.objective.cost(offer, problem.trip),
  );
}

export function ignoring(problem: Problem, ignored: Constraint): Problem {
  return {
    ...problem,
    constraints: problem.constraints.filter(({ id }) => id !== ignored.id),
  };
}

/** The offers that fail this constraint and no other. */
export function nearMisses(market: Market, problem: Problem, missed: Constraint): Offer[] {
  return qualifying(market, ignoring(problem, missed)).filter(
    (offer) => !missed.holds(offer, problem.trip),
  );
}

export function rateIds(offers: readonly Offer[]): string[] {
  return offers.map(({ rate }) => rate.id);
}

export const CAPS_THE_OBJECTIVE =
  "it caps the quantity being minimised, so the best option meets it whenever any does";

export function bindingsOf(market: Market, problem: Problem): Binding[] {
  const best = rateIds(solve(market, problem));
  return problem.constraints.map((constraint) =>
    constraint.adjust
      ? {
          constraint: constraint.id,
          best,
          bestIgnoringIt: rateIds(solve(market, ignoring(problem, constraint))),
        }
      : {
          constraint: constraint.id,
          excludes: rateIds(nearMisses(market, problem, constraint)),
          because: CAPS_THE_OBJECTIVE,
        },
  );
}

/** A limit matters only for offers that meet all the other constraints. */
export function marginsOf(market: Market, problem: Problem): Margin[] {
  return problem.constraints.flatMap((constraint) =>
    qualifying(market, ignoring(problem, constraint)).flatMap(
      (offer) => constraint.margin?.(offer, problem.trip) ?? [],
    ),
  );
}
