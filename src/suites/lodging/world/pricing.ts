import {
  basisPointsOf,
  formatMoney,
  type Money,
  plus,
  times,
  total,
} from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import type { Offer, PriceLine, Quote, Trip } from "./model.ts";
import { guestCount } from "./party.ts";
import { nightCount } from "./stay.ts";

/** The only place where a stay is priced: pages, commands and solvers all ask here. */
export function quoteFor({ market, rate }: Offer, { stay, party }: Trip): Quote {
  const nights = nightCount(stay);
  const extraGuests = Math.max(0, guestCount(party) - rate.guestsIncluded);
  const sumOf = (lines: readonly PriceLine[]): Money =>
    total(
      lines.map(({ amount }) => amount),
      market.currency,
    );

  const hostsLines: PriceLine[] = [
    {
      kind: "nights",
      label: `${formatMoney(rate.nightly)} × ${count(nights, "night")}`,
      amount: times(rate.nightly, nights),
    },
    {
      kind: "guests",
      label: "Extra guest fee",
      amount: times(rate.extraGuestFee, extraGuests * nights),
    },
    { kind: "pets", label: "Pet fee", amount: times(rate.petFee, party.pets) },
    { kind: "cleaning", label: "Cleaning fee", amount: rate.cleaningFee },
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
