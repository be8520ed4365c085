import { groupDigits } from "./words.ts";

const currencies = {
  USD: { symbol: "$", decimals: 2 },
  EUR: { symbol: "€", decimals: 2 },
  GBP: { symbol: "£", decimals: 2 },
  CAD: { symbol: "CA$", decimals: 2 },
  JPY: { symbol: "¥", decimals: 0 },
} as const;

export type Currency = keyof typeof currencies;

/** `minor` counts cents, or yen. */
export interface Money {
  readonly minor: number;
  readonly currency: Currency;
}

export function minorPerUnit(currency: Currency): number {
  return 10 ** currencies[currency].decimals;
}

/** From whole or fractional units: `money(12.5, "EUR")`. */
export function money(units: number, currency: Currency): Money {
  return { minor: Math.round(units * minorPerUnit(currency)), currency };
}

export function usd(units: number): Money {
  return money(units, "USD");
}

export function plus(first: Money, ...others: readonly Money[]): Money {
  let minor = first.minor;
  for (const other of others) {
    if (other.currency !== first.currency) {
      throw new Error(`Cannot add ${other.currency} to ${first.currency}`);
    }
    minor += other.minor;
  }
  return { minor, currency: first.currency };
}

export function minus(amount: Money, taken: Money): Money {
  return plus(amount, times(taken, -1));
}

export function total(amounts: readonly Money[], currency: Currency): Money {
  return plus({ minor: 0, currency }, ...amounts);
}

/** Multiplies by `numerator / denominator`, rounding halves away from zero. */
export function times(amount: Money, numerator: number, denominator = 1): Money {
  const exact = (amount.minor * numerator) / denominator;
  // Adding zero turns -0 into 0.
  return { minor: Math.sign(exact) * Math.round(Math.abs(exact)) + 0, currency: amount.currency };
}

/** A basis point is a hundredth of a percent. */
export function basisPointsOf(amount: Money, basisPoints: number): Money {
  return times(amount, basisPoints, 10_000);
}

export function roundedTo(amount: Money, stepMinor: number): Money {
  return times(times(amount, 1, stepMinor), stepMinor);
}

/** "$1,234.50", and "$700.00" for a round amount. */
export function formatMoney({ minor, currency }: Money): string {
  const { symbol, decimals } = currencies[currency];
  const [size, perUnit] = [Math.abs(minor), minorPerUnit(currency)];
  const fraction = decimals > 0 ? `.${String(size % perUnit).padStart(decimals, "0")}` : "";
  return `${minor < 0 ? "-" : ""}${symbol}${groupDigits(Math.floor(size / perUnit))}${fraction}`;
}

/** "$1,234.50", but "$700" for a round amount. */
export function formatPrice(amount: Money): string {
  return formatMoney(amount).replace(/\.00$/, "");
}
