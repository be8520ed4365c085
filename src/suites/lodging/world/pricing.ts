import type { Day } from "../../../engine/dates.ts";
import {
  basisPointsOf,
  formatMoney,
  type Money,
  plus,
  times,
  total,
} from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import type { Offer, PriceLine, Quote, Rate, Trip } from "./model.ts";
import { guestCount } from "./party.ts";
import { nightCount, nightsOf } from "./stay.ts";

/** The fewest nights that count as a month. */
export const MONTH_NIGHTS = 28;

export function priceOn(rate: Rate, night: Day): Money {
  return rate.nightlyOn?.[night] ?? rate.nightly;
}

/** The only place where a stay is priced: pages, commands and solvers all ask here. */
export function quoteFor({ market, property, rate }: Offer, { stay, party }: Trip): Quote {
  const nights = nightCount(stay);
  const extraGuests = Math.max(0, guestCount(party) - rate.guestsIncluded);
  const sumOf = (lines: readonly PriceLine[]): Money =>
    total(
      lines.map(({ amount }) => amount),
      market.currency,
    );

  const forNights = rate.nightlyOn
    ? total(
        nightsOf(stay).map((night) => priceOn(rate, night)),
        market.currency,
      )
    : times(rate.nightly, nights);
  const discount = nights >= MONTH_NIGHTS ? (rate.monthlyDiscountPercent ?? 0) : 0;
  const hostsLines: PriceLine[] = [
    {
      kind: "nights",
      label: `${rate.nightlyOn ? "" : `${formatMoney(rate.nightly)} × `}${count(nights, "night")}`,
      amount: forNights,
    },
    {
      kind: "discount",
      label: `Monthly discount (${discount}%)`,
      amount: times(forNights, -discount, 100),
    },
    {
      kind: "guests",
      label: "Extra guest fee",
      amount: times(rate.extraGuestFee, extraGuests * nights),
    },
    { kind: "pets", label: "Pet fee", amount: times(rate.petFee, party.pets) },
    {
      kind: "cleaning",
      label: property.kind === "hotel" ? "Facility fee" : "Cleaning fee",
      amount: rate.cleaningFee,
    },
  ];
  const { tax } = market;
  const taxable = sumOf(hostsLines);
  const taxDue = plus(
    basisPointsOf(taxable, tax.basisPoints),
    times(tax.perAdultNight, party.adults * nights),
  );
  const lines: PriceLine[] = [
    ...hostsLines,
    {
      kind: "service",
      label: "Service fee",
      amount: basisPointsOf(taxable, rate.serviceBasisPoints),
    },
    { kind: "tax", label: tax.name, amount: taxDue },
  ];
  return { lines: lines.filter(({ amount }) => amount.minor !== 0), total: sumOf(lines) };
}

export function totalOf(offer: Offer, trip: Trip): Money {
  return quoteFor(offer, trip).total;
}
