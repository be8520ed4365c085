export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let index = 0; index + 1 <= length; index++) numbers.push(index);
  return numbers;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function mean(numbers: readonly number[]): number {
  return sum(numbers) / numbers.length;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** A stable ascending sort that reads each key once and ignores the host's locale. */
export function sortBy<T>(items: readonly T[], keyOf: (item: T) => number | string): T[] {
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0))
    .map(({ item }) => item);
}

/** Every item that ties for the lowest cost. */
export function minimaBy<T>(items: readonly T[], costOf: (item: T) => number): T[] {
  const costs = items.map(costOf);
  const least = costs.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  return items.filter((_, index) => costs[index] === least);
}

export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** A list that grows at its end and shares its past, so copying it costs nothing. */
export type Chain<T> = { readonly last: T; readonly before: Chain<T> } | undefined;

export function unchain<T>(chain: Chain<T>): T[] {
  const items: T[] = [];
  for (let link = chain; link; link = link.before) items.push(link.last);
  return items.reverse();
}
