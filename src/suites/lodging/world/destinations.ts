import { type Currency, type Money, money, roundedTo } from "../../../engine/money.ts";
import { asheville as ashevilleCity } from "../../../kit/maps/cities/asheville.ts";
import { austin as austinCity } from "../../../kit/maps/cities/austin.ts";
import { barcelona as barcelonaCity } from "../../../kit/maps/cities/barcelona.ts";
import { berlin as berlinCity } from "../../../kit/maps/cities/berlin.ts";
import { boston as bostonCity } from "../../../kit/maps/cities/boston.ts";
import { chicago as chicagoCity } from "../../../kit/maps/cities/chicago.ts";
import { denver as denverCity } from "../../../kit/maps/cities/denver.ts";
import { florence as florenceCity } from "../../../kit/maps/cities/florence.ts";
import { halifax as halifaxCity } from "../../../kit/maps/cities/halifax.ts";
import { kyoto as kyotoCity } from "../../../kit/maps/cities/kyoto.ts";
import { lisbon as lisbonCity } from "../../../kit/maps/cities/lisbon.ts";
import { paris as parisCity } from "../../../kit/maps/cities/paris.ts";
import { portland as portlandCity } from "../../../kit/maps/cities/portland.ts";
import { rome as romeCity } from "../../../kit/maps/cities/rome.ts";
import type { City } from "../../../kit/maps/city.ts";

/** A city as a place to stay. */
export interface Destination {
  readonly city: City;
  /** What the sites show prices in. */
  readonly currency: Currency;
  /** A night in an ordinary one-bedroom apartment, in US dollars. */
  readonly typicalNightly: number;
  /** Where most homes to rent are houses, and large ones. */
  readonly isSpacious?: boolean;
  /** Where nearly all of them have four bedrooms or more. */
  readonly isForGroups?: boolean;
  readonly tax: {
    readonly name: string;
    readonly basisPoints?: number;
    /** In minor units of `currency`. */
    readonly perAdultNight?: number;
  };
}

function american(
  city: City,
  typicalNightly: number,
  basisPoints: number,
  isSpacious = false,
): Destination {
  return {
    city,
    currency: "USD",
    typicalNightly,
    isSpacious,
    tax: { name: "Occupancy taxes", basisPoints },
  };
}

function european(city: City, typicalNightly: number, tax: Destination["tax"]): Destination {
  return { city, currency: "EUR", typicalNightly, tax };
}

export const asheville = american(ashevilleCity, 150, 1_300, true);
export const austin = american(austinCity, 140, 1_700, true);
export const boston = american(bostonCity, 185, 1_645);
export const chicago = american(chicagoCity, 158, 1_740);
export const denver = american(denverCity, 142, 1_575, true);
export const portland = american(portlandCity, 128, 1_600, true);

export const barcelona = european(barcelonaCity, 138, { name: "Tourist tax", perAdultNight: 570 });
export const berlin = european(berlinCity, 122, { name: "City tax", basisPoints: 750 });
export const florence = european(florenceCity, 134, { name: "Tourist tax", perAdultNight: 600 });
export const lisbon = european(lisbonCity, 112, { name: "Tourist tax", perAdultNight: 400 });
export const paris = european(parisCity, 172, { name: "City tax", perAdultNight: 650 });
export const rome = european(romeCity, 136, { name: "Tourist tax", perAdultNight: 600 });

export const halifax: Destination = {
  city: halifaxCity,
  currency: "CAD",
  typicalNightly: 118,
  tax: { name: "Sales tax and levy", basisPoints: 1_740 },
};
export const kyoto: Destination = {
  city: kyotoCity,
  currency: "JPY",
  typicalNightly: 128,
  tax: { name: "Accommodation tax", perAdultNight: 300 },
};

export const destinations: readonly Destination[] = [
  asheville,
  austin,
  barcelona,
  berlin,
  boston,
  chicago,
  denver,
  florence,
  halifax,
  kyoto,
  lisbon,
  paris,
  portland,
  rome,
];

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
