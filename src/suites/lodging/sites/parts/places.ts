// What a visitor means by the place that they type, and what a site can suggest.

import { distance as editDistance } from "fastest-levenshtein";
import { sortBy } from "../../../../engine/lists.ts";
import { perObject } from "../../../../engine/memo.ts";
import { folded } from "../../../../engine/words.ts";
import type { Place } from "../../../../kit/maps/city.ts";
import type { Market, Setting } from "../../world/model.ts";
import type { Catalogue } from "./catalogue.ts";

export interface Whereabouts {
  readonly market: Market | undefined;
  /** The landmark or hotel that was typed, if more than a city was. */
  readonly near: Place | undefined;
  /** Whether some of what was typed matches nothing, or only part of a name. */
  readonly isGuess: boolean;
}

export type Suggestion = readonly [name: string, note: string];

const plain = (text: string): string => folded(text).replaceAll("'", "’");

function hotelsIn({ properties }: Market): Place[] {
  return properties.filter(({ kind }) => kind === "hotel");
}

function placesIn(market: Market): Place[] {
  const { station, sights, districts } = market.streets.city;
  return [station, ...sights, ...hotelsIn(market), ...districts];
}

function without(wanted: string, ...names: readonly string[]): string {
  return names
    .reduce((rest, name) => rest.replace(plain(name), ""), wanted)
    .replace(/^[\s,]+|[\s,]+$/g, "");
}

/** Finds a city from its name or from a place in it, as people type them. */
export function whereabouts({ markets }: Setting, where: string): Whereabouts {
  const wanted = plain(where);
  const isCity = ({ streets: { city } }: Market): boolean =>
    wanted.includes(plain(city.name)) || (wanted.length > 2 && plain(city.name).startsWith(wanted));
  const placeIn = (market: Market): Place | undefined => {
    const { city } = market.streets;
    const [rest, places] = [without(wanted, city.name, city.country), placesIn(market)];
    const whole = places.filter(({ name }) => wanted.includes(plain(name)));
    return (
      sortBy(whole, ({ name }) => -name.length)[0] ??
      places.find(({ name }) => rest.length > 3 && plain(name).includes(rest))
    );
  };
  const market = markets.find(isCity) ?? markets.find(placeIn);
  if (!market) return { market, near: undefined, isGuess: false };
  const [near, { city }] = [placeIn(market), market.streets];
  // Words as short as "in" and "TX" are nothing to remark on.
  const isGuess = /\p{L}{4}/u.test(without(wanted, near?.name ?? "", city.name, city.country));
  return { market, near, isGuess };
}

function noted(
  { markets }: Setting,
  kind: string,
  placesOf: (market: Market) => readonly Place[],
): Suggestion[] {
  return markets.flatMap((market) =>
    placesOf(market).map(
      ({ name }): Suggestion => [name, `${kind} in ${market.streets.city.name}`],
    ),
  );
}

const inCities = perObject((setting: Setting): readonly Suggestion[] => [
  ...setting.markets.map(({ streets: { city } }): Suggestion => [city.name, city.country]),
  ...noted(setting, "District", ({ streets }) => streets.city.districts),
  ...noted(setting, "Landmark", ({ streets: { city } }) => [city.station, ...city.sights]),
]);
const withHotels = perObject((setting: Setting): readonly Suggestion[] => [
  ...inCities(setting),
  ...noted(setting, "Hotel", hotelsIn),
]);

/** Whether a site gives distances from the place that was typed. Only then can it find a hotel. */
export function measuresFromPlaces({ sorts }: Catalogue): boolean {
  return "distance" in sorts;
}

export function suggestionsIn(setting: Setting, catalogue: Catalogue): readonly Suggestion[] {
  return (measuresFromPlaces(catalogue) ? withHotels : inCities)(setting);
}

/** The name that is a slip of the keys away from what was typed, or from a part between commas. */
export function likelyMeant(
  setting: Setting,
  { where, market, catalogue }: Whereabouts & { where: string; catalogue: Catalogue },
): string | undefined {
  const city = market?.streets.city;
  const rest = without(plain(where), city?.name ?? "", city?.country ?? "");
  const slips = (name: string): number =>
    Math.min(...rest.split(",").map((part) => editDistance(part.trim(), plain(name))));
  const [closest] = sortBy(
    suggestionsIn(setting, catalogue).map(([name]) => name),
    slips,
  );
  return closest && slips(closest) <= Math.min(closest.length / 3, 2) ? closest : undefined;
}
