import { formatInstant, type Instant, instantAt } from "../../../engine/clock.ts";
import { addDays } from "../../../engine/dates.ts";
import { type Money, times } from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import type { Offer, Policy } from "./model.ts";
import type { Stay } from "./stay.ts";

export const policies = {
  flexible: { name: "Flexible", freeHoursBefore: 24, lateRefundPercent: 50 },
  moderate: { name: "Moderate", freeHoursBefore: 120, lateRefundPercent: 50 },
  firm: { name: "Firm", freeHoursBefore: 336, lateRefundPercent: 25 },
  nonRefundable: { name: "Non-refundable", freeHoursBefore: null, lateRefundPercent: 0 },
} as const satisfies Record<string, Policy>;

export function freeUntilHours(freeHoursBefore: number): Policy {
  return { name: "Free cancellation", freeHoursBefore, lateRefundPercent: 50 };
}

export function freeUntil({ market, property, rate }: Offer, stay: Stay): Instant | undefined {
  const { freeHoursBefore, cutoff = property.rules.checkIn } = rate.policy;
  if (freeHoursBefore === null) return undefined;
  return instantAt(
    { day: addDays(stay.checkIn, -freeHoursBefore / 24), time: cutoff },
    market.streets.city.zone,
  );
}

export function isFreeToCancel(offer: Offer, stay: Stay | undefined, now: Instant): boolean {
  if (!stay) return offer.rate.policy.freeHoursBefore !== null;
  return now <= (freeUntil(offer, stay) ?? Number.NEGATIVE_INFINITY);
}

export function refundOnCancelling(offer: Offer, stay: Stay, paid: Money, now: Instant): Money {
  return isFreeToCancel(offer, stay, now)
    ? paid
    : times(paid, offer.rate.policy.lateRefundPercent, 100);
}

export function describePolicy(offer: Offer, stay: Stay | undefined, now: Instant): string {
  const { freeHoursBefore, lateRefundPercent } = offer.rate.policy;
  if (freeHoursBefore === null) return "Nothing is refunded if you cancel or shorten this stay.";
  const afterwards = `${lateRefundPercent}% is refunded`;
  const deadline = stay && freeUntil(offer, stay);
  if (deadline === undefined) {
    return `Cancel free until ${count(freeHoursBefore / 24, "day")} before check-in. After that, ${afterwards}.`;
  }
  const when = `${formatInstant(deadline, offer.market.streets.city.zone)}, local time`;
  return now <= deadline
    ? `Cancel free until ${when}. After that, ${afterwards}.`
    : `Free cancellation ended at ${when}. If you cancel now, ${afterwards}.`;
}
