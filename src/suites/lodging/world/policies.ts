import { formatInstant, HOUR, type Instant, instantAt } from "../../../engine/clock.ts";
import { type Money, times } from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import type { Offer } from "./model.ts";
import type { Stay } from "./stay.ts";

export interface Policy {
  readonly name: string;
  /** Cancelling is free until this long before check-in. Null if it never is. */
  readonly freeHoursBefore: number | null;
  readonly lateRefundPercent: number;
}

export const policies = {
  flexible: { name: "Flexible", freeHoursBefore: 24, lateRefundPercent: 50 },
  moderate: { name: "Moderate", freeHoursBefore: 120, lateRefundPercent: 50 },
  firm: { name: "Firm", freeHoursBefore: 336, lateRefundPercent: 25 },
  nonRefundable: { name: "Non-refundable", freeHoursBefore: null, lateRefundPercent: 0 },
} as const satisfies Record<string, Policy>;

function freeUntil({ market, property, rate }: Offer, stay: Stay): Instant | undefined {
  const { freeHoursBefore } = rate.policy;
  if (freeHoursBefore === null) return undefined;
  const arrival = instantAt(
    { day: stay.checkIn, time: property.rules.checkIn },
    market.streets.city.zone,
  );
  return arrival - freeHoursBefore * HOUR;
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
