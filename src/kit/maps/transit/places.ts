import { distance as editDistance } from "fastest-levenshtein";
import { sortBy, sum } from "../../../engine/lists.ts";
import { folded } from "../../../engine/words.ts";
import type { Place } from "../city.ts";
import { junctionAt, type Streets } from "../streets.ts";
import type { Network } from "./network.ts";

export interface Destination extends Place {
  /** "Hotel", "Conference venue" */
  readonly kind: string;
  readonly address?: string;
}

/** All that a journey planner knows of one city. */
export interface Atlas {
  readonly streets: Streets;
  readonly network: Network;
  readonly places: readonly Destination[];
}

const MOST_SUGGESTIONS = 6;

function wordsOf(text: string): string[] {
  const spelledOut = folded(text).replaceAll("ß", "ss").replace(/str\b/g, "strasse");
  return spelledOut.match(/[\p{L}\p{N}]+/gu) ?? [];
}

function everywhereIn({ streets, network, places }: Atlas): Destination[] {
  const { station, sights, parks } = streets.city;
  const all = [
    ...places,
    ...[station, ...sights, ...parks].map(({ name, at }) => ({ name, at, kind: "Landmark" })),
    ...network.stops.map(({ name, junction }) => ({
      name,
      at: junctionAt(streets, junction),
      kind: "Stop",
    })),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/**
 * The place that some typed words name, or else the likeliest few. A name, an address or both
 * will do, in any order and with the city or not. It never settles on a near miss.
 */
export function lookUp(atlas: Atlas, typed: string): Destination | Destination[] {
  const { name: city, country } = atlas.streets.city;
  const places = everywhereIn(atlas);
  const named = places.find(({ name }) => folded(name) === folded(typed));
  if (named) return named;

  const ignored = wordsOf(`the ${city} ${country}`);
  const asked = wordsOf(typed.slice(0, 200)).filter((word) => !ignored.includes(word));
  const wordsFor = ({ name, address }: Destination): string[] =>
    wordsOf(`${name} ${address ?? ""}`);
  const holding = places.filter((place) => asked.every((word) => wordsFor(place).includes(word)));
  const isWhole = (text = ""): boolean =>
    text !== "" && wordsOf(text).every((word) => asked.includes(word) || ignored.includes(word));
  const whole = holding.filter(({ name, address }) => isWhole(name) || isWhole(address));
  const [only, ...others] = whole.length > 0 ? whole : holding;
  if (only && others.length === 0) return only;
  if (only) return [only, ...others].slice(0, MOST_SUGGESTIONS);

  const likeness = (place: Destination): number =>
    sum(
      asked
        .filter((word) =>
          wordsFor(place).some(
            (own) => own.startsWith(word) || editDistance(own, word) <= word.length / 4,
          ),
        )
        .map(({ length }) => length),
    );
  const alike = places.filter((place) => likeness(place) > 2);
  return sortBy(alike, (place) => -likeness(place)).slice(0, MOST_SUGGESTIONS);
}
