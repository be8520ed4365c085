import { type Currency, type Money, money, roundedTo } from "../../../engine/money.ts";
import { berlin as berlinCity } from "../../../kit/maps/cities/berlin.ts";
import { chicago as chicagoCity } from "../../../kit/maps/cities/chicago.ts";
import { florence as florenceCity } from "../../../kit/maps/cities/florence.ts";
import { kyoto as kyotoCity } from "../../../kit/maps/cities/kyoto.ts";
import { lisbon as lisbonCity } from "../../../kit/maps/cities/lisbon.ts";
import type { City } from "../../../kit/maps/city.ts";

/** A city as a place to stay. Amounts are in US dollars, and converted as a market is made. */
export interface Destination {
  readonly city: City;
  /** What the sites show prices in. */
  readonly currency: Currency;
  /** A night in an ordinary one-bedroom apartment. */
  readonly typicalNightly: number;
  readonly tax: {
    readonly name: string;
    readonly basisPoints?: number;
    readonly perAdultNight?: number;
  };
}

export const kyoto: Destination = {
  city: kyotoCity,
  currency: "JPY",
  typicalNightly: 128,
  tax: { name: "Accommodation tax", perAdultNight: 2 },
};
export const lisbon: Destination = {
  city: lisbonCity,
  currency: "EUR",
  typicalNightly: 112,
  tax: { name: "Tourist tax", perAdultNight: 4 },
};
export const chicago: Destination = {
  city: chicagoCity,
  currency: "USD",
  typicalNightly: 158,
  tax: { name: "Occupancy taxes", basisPoints: 1_740 },
};
export const berlin: Destination = {
  city: berlinCity,
  currency: "EUR",
  typicalNightly: 122,
  tax: { name: "City tax", basisPoints: 750 },
};
export const florence: Destination = {
  city: florenceCity,
  currency: "EUR",
  typicalNightly: 134,
  tax: { name: "Tourist tax", perAdultNight: 7 },
};

const perDollar: Readonly<Record<Currency, number>> = {
  USD: 1,
  EUR: 0.91,
  GBP: 0.78,
  CAD: 1.38,
  JPY: 150,
};

/** A price such as a host would set: whole dollars or euros, or hundreds of yen. */
export function localPrice(dollars: number, currency: Currency): Money {
  return roundedTo(money(dollars * perDollar[currency], currency), 100);
}
