import { folded } from "../../../engine/words.ts";
import type { Database, Place } from "./model.ts";

/** Names match whatever their case, accents, spacing and style of quotes and dashes. */
export function nameKey(name: string): string {
  return folded(name).replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, "-");
}

const indexes = new WeakMap<object, ReadonlyMap<string, unknown>>();

function indexOf<Item>(
  owner: object,
  items: Iterable<Item>,
  nameOf: (item: Item) => string,
): ReadonlyMap<string, Item> {
  const known = indexes.get(owner);
  if (known) return known as ReadonlyMap<string, Item>;
  const index = new Map<string, Item>();
  for (const item of items) {
    const key = nameKey(nameOf(item));
    if (!index.has(key)) index.set(key, item);
  }
  indexes.set(owner, index);
  return index;
}

export function cityNamed({ states }: Pick<Database, "states">, name: string): string | undefined {
  return indexOf(states, states.keys(), (city) => city).get(nameKey(name));
}

export function placeNamed<Kind extends Place>(
  places: readonly Kind[],
  name: string,
): Kind | undefined {
  return indexOf(places, places, (place) => place.name).get(nameKey(name));
}

/** A plan can name only the first of a city's namesakes, so the others are never offered. */
export function nameable<Kind extends Place>(places: readonly Kind[]): Kind[] {
  return [...indexOf(places, places, (place) => place.name).values()];
}
