// Chooses one place for each piece in a room, so that no two clash.
import type { Box } from "@flatten-js/core";
import { minimaBy, range, sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { overlaps, type Placed } from "./geometry.ts";

/** How far apart the places along a wall are. */
export const STEP = 3;
const TRIES_PER_RESTART = 60;
const PLACES_WEIGHED = 6;

/** One way to set down a piece, with those that go beside it. */
export interface Option {
  readonly lead: Placed;
  /** Which of the piece's ways of being reached this is, such as a bed's left or right. */
  readonly opening: number;
  readonly placed: readonly Placed[];
  readonly solid: readonly Box[];
  /** Floor that it needs clear, and that someone must be able to walk to. */
  readonly open: readonly Box[];
  /** Round all of these. */
  readonly extent: Box;
}

/** For each piece, its places along the walls and then those in the open. */
type Groups = readonly (readonly Option[][])[];
/** For each piece still to be set down, the places left to it. */
type Left = readonly (readonly Option[])[];

interface Tactic {
  readonly restarts: number;
  start(): Left;
  /** The places to try for the next piece, in order, each with what it leaves to the rest. */
  moves(next: readonly Option[], rest: Left): Iterable<readonly [Option, Left]>;
}

function anyOverlap(some: readonly Box[], others: readonly Box[]): boolean {
  for (const a of some) for (const b of others) if (overlaps(a, b)) return true;
  return false;
}

function clash(a: Option, b: Option): boolean {
  if (!overlaps(a.extent, b.extent)) return false;
  return anyOverlap(a.solid, b.solid) || anyOverlap(a.solid, b.open) || anyOverlap(a.open, b.solid);
}

function after(option: Option, rest: Left): readonly [Option, Left] {
  return [option, rest.map((options) => options.filter((other) => !clash(option, other)))];
}

/** Tries places by chance, which is enough where there is floor to spare. */
export function scattering(groups: Groups, random: Random): Tactic {
  return {
    restarts: 40,
    start: () => groups.map((tiers) => tiers.flatMap((options) => random.shuffle(options))),
    *moves(next, rest) {
      for (const option of next.slice(0, rest.length > 0 ? 3 : 1)) yield after(option, rest);
    },
  };
}

function isNextTo({ lead, opening }: Option, other: Option | undefined): boolean {
  if (other?.opening !== opening || other.lead.facing !== lead.facing) return false;
  return Math.abs(other.lead.x - lead.x) + Math.abs(other.lead.y - lead.y) <= STEP;
}

/**
 * Pushes each piece to one end of a free stretch of wall, so that it leaves no useless gap, and
 * prefers the place that takes the fewest from the others.
 */
export function packing(groups: Groups, random: Random): Tactic {
  const inRuns = groups.map((tiers) =>
    tiers.flatMap((options) => sortBy(options, ({ lead, opening }) => lead.facing + opening)),
  );
  const floating = new Set(groups.flatMap((tiers) => tiers.slice(1).flat()));
  const freedom = (left: Left): number => left.reduce((ways, { length }) => ways * length, 1);
  return {
    restarts: 4,
    start: () => inRuns,
    moves(next, rest) {
      const ends = next.filter(
        (option, at) => !isNextTo(option, next[at - 1]) || !isNextTo(option, next[at + 1]),
      );
      const weighed = sortBy(random.shuffle(ends), (option) => Number(floating.has(option)))
        .slice(0, PLACES_WEIGHED)
        .map((option) => after(option, rest));
      return sortBy(weighed, ([, left]) => -freedom(left)).slice(0, 2);
    },
  };
}

/** A depth-first search with restarts. It sets down whichever piece has the fewest places left. */
export function search(
  { restarts, start, moves }: Tactic,
  accepts: (chosen: readonly Option[]) => boolean,
): readonly Option[] | undefined {
  let tries = 0;
  const descend = (chosen: readonly Option[], left: Left): readonly Option[] | undefined => {
    const [next] = minimaBy(left, ({ length }) => length);
    if (!next) return accepts(chosen) ? chosen : undefined;
    const others = left.filter((options) => options !== next);
    for (const [option, rest] of moves(next, others)) {
      if (tries++ > TRIES_PER_RESTART) return undefined;
      const found = descend([...chosen, option], rest);
      if (found) return found;
    }
    return undefined;
  };
  for (const _ of range(restarts)) {
    tries = 0;
    const found = descend([], start());
    if (found) return found;
  }
  return undefined;
}
