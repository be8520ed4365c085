// Objectives and constraints on rates and prices.

import {
  formatMoney,
  formatPrice,
  type Money,
  plus,
  roundedTo,
  times,
} from "../../../engine/money.ts";
import { facts } from "../world/facts.ts";
import { breakfastFilter, freeCancellationFilter, keyOf } from "../world/filters.ts";
import type { Offer, Rate } from "../world/model.ts";
import { offersAt, withEveryRate, withRate, withRoom } from "../world/offers.ts";
import { freeUntilHours, policies } from "../world/policies.ts";
import { totalOf } from "../world/pricing.ts";
import type { Need } from "./needs.ts";
import type { Constraint, Decoy, Objective } from "./problem.ts";
import { type Sight, sightOf } from "./sight.ts";

export const totalSight = sightOf("the total at", facts.price);

export const lowestTotal: Objective = {
  id: "cheapest",
  by: { lowest: "total" },
  wish: "the one with the lowest total",
  cost: (offer, trip) => totalOf(offer, trip).minor,
  describe: (offer, trip) => formatMoney(totalOf(offer, trip)),
  sight: totalSight,
};

export function totalAtMost(cap: Money): Constraint {
  return {
    id: "budget",
    needs: [{ of: "total", atMost: cap.minor }],
    wish: `come to no more than ${formatPrice(cap)} with every fee and tax`,
    rule: "The total is the last line of the price details for these dates and guests. Cleaning fees differ widely, so the lowest nightly price need not give the lowest total.",
    holds: (offer, trip) => totalOf(offer, trip).minor <= cap.minor,
    sight: totalSight,
    explain: (offer, trip) =>
      `comes to ${formatMoney(totalOf(offer, trip))} for the stay asked for; the cap is ${formatPrice(cap)}`,
    margin: (offer, trip) => ({
      what: `the total at ${offer.property.name}`,
      distance: totalOf(offer, trip).minor - cap.minor,
      readingError: 100,
    }),
    flip: (offer) => withRate(offer, { cleaningFee: plus(offer.rate.cleaningFee, cap) }),
  };
}

interface NightlyCap {
  readonly cap: Money;
  readonly wish: string;
  readonly rule: string;
  /** Follows a price: "with taxes". */
  readonly reckoned: string;
  priceOf(offer: Offer): Money;
  readonly sight: Sight;
  readonly needs: readonly Need[];
}

/** Every rate of the offer's property, moved in proportion and kept to whole prices. */
export function repriced(offer: Offer, from: number, to: number): Offer {
  return withEveryRate(offer, (rate) => ({
    ...rate,
    nightly: roundedTo(times(rate.nightly, to, from), 100),
  }));
}

/** No price may equal the cap, so "under" and "at most" never disagree. */
export function nightlyUnder({
  cap,
  wish,
  rule,
  reckoned,
  priceOf,
  sight,
  needs,
}: NightlyCap): Constraint {
  return {
    id: "cap",
    needs,
    wish,
    rule,
    sight,
    holds: (offer) => priceOf(offer).minor <= cap.minor,
    explain: (offer) =>
      `is ${formatMoney(priceOf(offer))} a night ${reckoned}; the cap is ${formatPrice(cap)}`,
    adjust(offer, shouldHold, random) {
      const concerned = shouldHold ? [offer] : offersAt(offer.market, offer.property);
      const lowest = Math.min(...concerned.map((each) => priceOf(each).minor));
      const percent = shouldHold ? random.int(84, 97) : random.int(106, 125);
      return repriced(offer, lowest, times(cap, percent, 100).minor);
    },
    margin: (offer) => ({
      what: `a night at ${offer.property.name}`,
      distance: priceOf(offer).minor - cap.minor,
      readingError: 1,
    }),
  };
}

export function isRefundable({ policy }: Rate): boolean {
  return policy.freeHoursBefore !== null;
}

/** With `hours`, cancelling must still be free that long before check-in. */
export function freeToCancel(hours?: number): Constraint {
  const holds = ({ rate }: Offer): boolean =>
    (rate.policy.freeHoursBefore ?? Infinity) <= (hours ?? Number.MAX_VALUE);
  return {
    id: "cancellation",
    needs: [hours ? { of: "freeHours", atMost: hours } : { of: "refundable", oneOf: [true] }],
    wish: hours
      ? `still be free to cancel ${hours} hours before check-in`
      : "be on a rate with free cancellation",
    rule: hours
      ? `The free cancellation deadline must be ${hours} hours before check-in or later. Many "free cancellation" rates close sooner.`
      : "A non-refundable rate does not count, even at the right place.",
    holds,
    sight: sightOf(
      "the cancellation terms of",
      facts.cancellation,
      ...(hours ? [] : [facts.refundable]),
    ),
    isHidden: hours !== undefined,
    explain: ({ rate: { policy } }) =>
      policy.freeHoursBefore === null
        ? "is on a non-refundable rate"
        : `is free to cancel until ${policy.freeHoursBefore} hours before check-in`,
    adjust(offer, shouldHold, random) {
      const isHotel = offer.property.kind === "hotel";
      if (!shouldHold && !hours)
        return withEveryRate(offer, (rate) => ({
          ...rate,
          policy: policies.nonRefundable,
          paysLater: false,
        }));
      const deadline = shouldHold
        ? random.pick([24, hours ?? 48])
        : (hours ?? 0) + random.pick([24, 72]);
      const policy = isHotel ? freeUntilHours(deadline) : policies.flexible;
      // A hotel's saver plan stays non-refundable, so the offer moves to its flexible one.
      const chosen = [offer.rate, ...offer.room.rates].find(isRefundable) ?? offer.rate;
      return withEveryRate({ ...offer, rate: chosen }, (rate) =>
        rate === chosen || isRefundable(rate) ? { ...rate, policy, paysLater: isHotel } : rate,
      );
    },
    filters: [keyOf(freeCancellationFilter)],
  };
}

export const withBreakfast: Constraint = {
  id: "breakfast",
  needs: [{ of: "meals", oneOf: ["breakfast"] }],
  wish: "include breakfast",
  rule: "Breakfast must be part of the rate that you book.",
  holds: ({ rate }) => rate.meals === "breakfast",
  sight: sightOf("the meals at", facts.meals),
  explain: ({ rate }) => (rate.meals ? "includes breakfast" : "is on a rate without breakfast"),
  adjust(offer, shouldHold, random) {
    if (!shouldHold) return withEveryRate(offer, (rate) => ({ ...rate, meals: undefined }));
    const base = offer.room.rates.find(isRefundable) ?? offer.rate;
    const nightly = roundedTo(times(base.nightly, random.int(106, 114), 100), 100);
    const rate: Rate = offer.room.rates.find(({ meals }) => meals) ?? {
      ...base,
      id: `${offer.room.id}c`,
      nightly,
      meals: "breakfast",
    };
    return { ...withRoom(offer, { rates: [...new Set([...offer.room.rates, rate])] }), rate };
  },
  filters: [keyOf(breakfastFilter)],
  shows: () => ["Breakfast included"],
};

export const cheapestBeforeFees: Decoy = {
  name: "compares-nightly-prices",
  misread: (problem) => ({
    ...problem,
    objective: { ...problem.objective, cost: ({ rate }) => rate.nightly.minor },
  }),
  from: "worse",
  plant(offer, { rate }, random) {
    const nightly = roundedTo(times(rate.nightly, random.int(91, 98), 100), 100);
    const cleaningFee = roundedTo(
      plus(rate.cleaningFee, times(rate.nightly, random.int(25, 50), 100)),
      100,
    );
    return withRate(offer, { nightly, cleaningFee });
  },
};
