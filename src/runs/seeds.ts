import { UsageError } from "../engine/errors.ts";
import { range } from "../engine/lists.ts";
import { MAX_SEED_LENGTH } from "../engine/variant.ts";

export const MAX_SEEDS = 1_000_000;

/** Reads "0-99", "3,7" or any strings between commas. */
export function parseSeeds(text: string): string[] {
  const seeds = new Set<string>();
  for (const item of text.split(",").map((each) => each.trim())) {
    if (item === "" || item.length > MAX_SEED_LENGTH) {
      throw new UsageError(
        `Each seed has 1 to ${MAX_SEED_LENGTH} characters, as in "0-99" or "3,7".`,
      );
    }
    for (const seed of expanded(item, MAX_SEEDS - seeds.size)) seeds.add(seed);
  }
  return [...seeds];
}

function expanded(item: string, room: number): string[] {
  const [first, last] =
    item
      .match(/^(\d{1,15})-(\d{1,15})$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (first === undefined || last === undefined) return [item];
  if (last < first) throw new UsageError(`The seed range ${item} runs backwards.`);
  if (last - first >= room) throw new UsageError(`That is over the limit of ${MAX_SEEDS} seeds.`);
  return range(last - first + 1).map((offset) => String(first + offset));
}
