// The solver for a stay that must move from room to room.
import { minimaBy, sum } from "../../../../engine/lists.ts";
import type { Part } from "../../sites/lodge/basket.ts";
import { isBookable } from "../../world/availability.ts";
import type { Offer, Trip } from "../../world/model.ts";
import { priceOn } from "../../world/pricing.ts";
import { nightsFrom, nightsOf } from "../../world/stay.ts";

export type Plan = readonly Part[];

/** In minor units and before tax, which is rounded part by part and would blur ties. */
export function costOf(plan: Plan): number {
  return sum(
    plan.flatMap(({ offer, stay }) =>
      nightsOf(stay).map((night) => priceOn(offer.rate, night).minor),
    ),
  );
}

/** The cheapest plan with each possible number of changes, fewest changes first. */
export function cheapestPlans(rooms: readonly Offer[], { stay, party }: Trip): Plan[] {
  const cheapestOfEachLength = (plans: readonly Plan[]): Plan[] =>
    [...new Set(plans.map(({ length }) => length))]
      .sort((a, b) => a - b)
      .flatMap((parts) =>
        minimaBy(
          plans.filter(({ length }) => length === parts),
          costOf,
        ).slice(0, 1),
      );

  // Of the plans that end tonight in one room after as many changes, only the cheapest can matter.
  let plans: Plan[] = [[]];
  for (const night of nightsOf(stay)) {
    const tonight = nightsFrom(night, 1);
    const sofar = plans;
    plans = rooms
      .filter((offer) => isBookable(offer, { stay: tonight, party }))
      .flatMap((offer) =>
        cheapestOfEachLength(sofar.map((plan) => extended(plan, { offer, stay: tonight }))),
      );
  }
  return cheapestOfEachLength(plans);
}

/** The plan with a later part added. Staying on in the same room is no change. */
export function extended(plan: Plan, next: Part): Plan {
  const last = plan.at(-1);
  return last?.offer.room.id === next.offer.room.id
    ? plan.with(-1, { ...last, stay: { ...last.stay, checkOut: next.stay.checkOut } })
    : [...plan, next];
}

/** Every plan with this many parts. */
export function plansOf(parts: number, rooms: readonly Offer[], { stay, party }: Trip): Plan[] {
  let plans: Plan[] = [[]];
  for (const night of nightsOf(stay)) {
    const tonight = nightsFrom(night, 1);
    const free = rooms.filter((offer) => isBookable(offer, { stay: tonight, party }));
    plans = plans
      .flatMap((plan) => free.map((offer) => extended(plan, { offer, stay: tonight })))
      .filter(({ length }) => length <= parts);
  }
  return plans.filter(({ length }) => length === parts);
}

/** Takes the first room that is free, and stays in it until it is not. */
export function firstFreePlan(rooms: readonly Offer[], { stay, party }: Trip): Plan {
  return nightsOf(stay).reduce((plan: Plan, night) => {
    const tonight = nightsFrom(night, 1);
    const offer = [...plan.slice(-1).map((part) => part.offer), ...rooms].find((room) =>
      isBookable(room, { stay: tonight, party }),
    );
    return offer ? extended(plan, { offer, stay: tonight }) : plan;
  }, []);
}
