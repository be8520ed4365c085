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
  keyOf: (item: Item) => string,
): ReadonlyMap<string, Item> {
  const known = indexes.get(owner);
  if (known) return known as ReadonlyMap<string, Item>;
  const index = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!index.has(key)) index.set(key, item);
  }
  indexes.set(owner, index);
  return index;
}

/** "St.Louis", "ST LOUIS" and "St. Louis" are one city, and so it is with states. */
export function regionKey(name: string): string {
  return nameKey(name).replace(/[ ._-]/g, "");
}

type Atlas = Pick<Database, "states">;

export function cityNamed({ states }: Atlas, name: string): string | undefined {
  return states.has(name) ? name : indexOf(states, states.keys(), regionKey).get(regionKey(name));
}

export function statesOf({ states }: Atlas): string[] {
  return [...new Set(states.values())];
}

export function stateNamed(atlas: Atlas, name: string): string | undefined {
  const key = regionKey(name);
  return statesOf(atlas).find((state) => regionKey(state) === key);
}

export function placeNamed<Kind extends Place>(
  places: readonly Kind[],
  name: string,
): Kind | undefined {
  return indexOf(places, places, ({ name }) => nameKey(name)).get(nameKey(name));
}

/** A plan can name only the first of a city's namesakes, so the others are never offered. */
export function nameable<Kind extends Place>(places: readonly Kind[]): Kind[] {
  return [...indexOf(places, places, ({ name }) => nameKey(name)).values()];
}
