import type { Box } from "@flatten-js/core";
import { minimaBy, range, sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { SIDES } from "../../../kit/scenes/room.ts";
import { opposite, wallLength } from "../world/house.ts";
import type { Family, Piece, Room } from "../world/model.ts";
import {
  around,
  beside,
  floorOf,
  footprint,
  grown,
  isWithin,
  offWall,
  overlaps,
  type Placed,
} from "./geometry.ts";
import { reachFromEntry } from "./route.ts";
import { bedSides, frontOf, isAtWindow, isBed, obstacleTo, STANDARD, type Zone } from "./zones.ts";

const STEP = 3;
const RESTARTS = 40;
const TRIES_PER_RESTART = 60;
const WALKWAY = 22;
/** No rule asks for it, but a chair or a toy chest is no use without it. */
const LEGROOM = 14;

/** What a layout must respect, beyond the written standards. */
export interface Brief {
  readonly zones: readonly Zone[];
  /** How far off any of the house's features may turn out to be. */
  readonly margin: number;
  readonly walker?: Family["walker"];
  readonly deskAtWindow?: boolean;
}

/** One way to set down a piece, with those that go beside it. */
interface Option {
  readonly placed: readonly Placed[];
  readonly solid: readonly Box[];
  /** Floor that it needs clear, and that someone must be able to walk to. */
  readonly open: readonly Box[];
}

/** A bed takes the nightstands with it, and a desk its chair. */
function grouped(pieces: readonly Piece[]): [Piece, Piece[]][] {
  const partners = { "double-bed": ["nightstand", 2], desk: ["desk-chair", 1] } as const;
  const loose = [...pieces];
  const groups = pieces.flatMap((lead): [Piece, Piece[]][] => {
    if (lead.kind !== "double-bed" && lead.kind !== "desk") return [];
    const [kind, most] = partners[lead.kind];
    const followers = loose.filter((piece) => piece.kind === kind).slice(0, most);
    for (const piece of [lead, ...followers]) loose.splice(loose.indexOf(piece), 1);
    return [[lead, followers]];
  });
  return [...groups, ...loose.map((piece): [Piece, Piece[]] => [piece, []])];
}

function follow(lead: Placed, piece: Piece, index: number): Placed {
  const { width, depth, kind } = lead.piece;
  const [x, y] =
    kind === "desk"
      ? beside(lead, 0, (depth + piece.depth) / 2)
      : beside(
          lead,
          (index === 0 ? -1 : 1) * ((width + piece.width) / 2 + 1),
          (piece.depth - depth) / 2,
        );
  return { piece, x, y, facing: kind === "desk" ? opposite(lead.facing) : lead.facing };
}

/** Places with its back to a wall or, for a single bed, with its side to one. */
export function alongTheWalls(room: Room, piece: Piece): Placed[] {
  return SIDES.flatMap((side) => {
    const spots = (long: number, deep: number) => {
      const play = wallLength(room, side) - long;
      const stops = [...range(Math.max(0, Math.ceil(play / STEP))).map((at) => at * STEP), play];
      return stops.map((at) => offWall(room, side, at + long / 2, deep / 2));
    };
    const backed = spots(piece.width, piece.depth).map(([x, y]) => ({
      piece,
      x,
      y,
      facing: opposite(side),
    }));
    if (!isBed(piece) || piece.kind === "double-bed") return backed;
    const facings = SIDES.filter((facing) => facing !== side && facing !== opposite(side));
    const sideways = spots(piece.depth, piece.width).flatMap(([x, y]) =>
      facings.map((facing) => ({ piece, x, y, facing })),
    );
    return [...backed, ...sideways];
  });
}

function inTheOpen(room: Room, piece: Piece): Placed[] {
  const mayFloat = piece.kind === "armchair" || (piece.kind === "other" && piece.height <= 30);
  if (!mayFloat) return [];
  const stops = (length: number) => range(Math.floor((length - 60) / 12)).map((at) => 36 + at * 12);
  return stops(room.width).flatMap((x) =>
    stops(room.depth).map(
      (y): Placed => ({ piece, x, y, facing: y < room.depth / 2 ? "south" : "north" }),
    ),
  );
}

function openings(lead: Placed, { walker }: Brief): Box[][] {
  if (lead.piece.kind === "double-bed") return [bedSides(lead, STANDARD.bedSide)];
  if (isBed(lead.piece))
    return bedSides(lead, walker?.space ?? STANDARD.bedSide).map((side) => [side]);
  const { width, depth } = lead.piece;
  return [
    [frontOf(lead) ?? around(lead, [-width / 2, width / 2], [depth / 2, depth / 2 + LEGROOM])],
  ];
}

function optionsAt(
  room: Room,
  spots: readonly Placed[],
  followers: readonly Piece[],
  brief: Brief,
): Option[] {
  const { zones, margin, deskAtWindow } = brief;
  const floor = floorOf(room);
  const padded = zones.map((zone) => ({
    ...zone,
    box: grown(zone.box, margin),
    above: zone.above && zone.above - margin,
  }));
  const keepsClear = (placed: Placed) =>
    padded.every((zone) => {
      const box = obstacleTo(zone, placed);
      return !box || !overlaps(box, zone.box);
    });
  return spots.flatMap((lead) => {
    if (deskAtWindow && lead.piece.kind === "desk" && !isAtWindow(room, lead, margin)) return [];
    const placed = [lead, ...followers.map((piece, index) => follow(lead, piece, index))];
    const solid = placed.map(footprint);
    if (!solid.every((box) => isWithin(box, floor)) || !placed.every(keepsClear)) return [];
    return openings(lead, brief)
      .filter((open) => open.every((box) => isWithin(box, floor)))
      .map((open) => ({ placed, solid, open }));
  });
}

function anyOverlap(some: readonly Box[], others: readonly Box[]): boolean {
  for (const a of some) for (const b of others) if (overlaps(a, b)) return true;
  return false;
}

function clash(a: Option, b: Option): boolean {
  return anyOverlap(a.solid, b.solid) || anyOverlap(a.solid, b.open) || anyOverlap(a.open, b.solid);
}

function isWalkable(
  room: Room,
  chosen: readonly Option[],
  { walker, margin, zones }: Brief,
): boolean {
  if (zones.length === 0) return true;
  const obstacles = chosen.flatMap(({ solid }) => solid);
  const reaches = reachFromEntry(room, obstacles, WALKWAY);
  const goals = chosen.flatMap(({ open, placed }) =>
    open.map((box) => grown(box, placed[0]?.piece.kind === "desk" ? WALKWAY : 0)),
  );
  if (!goals.every(reaches)) return false;
  const bedside = chosen.find(({ placed }) => placed.some(({ piece }) => isBed(piece)))?.open[0];
  if (!walker || !bedside) return true;
  return [-margin, 0, margin].every((by) => {
    const entry = { ...room.entry, from: room.entry.from + by, to: room.entry.to + by };
    return reachFromEntry({ ...room, entry }, obstacles, walker.route)(bedside);
  });
}

/**
 * A depth-first search with restarts. It sets down whichever piece has the fewest places left,
 * against a wall where it can, and strikes out the places that this takes from the others.
 */
export function layOut(
  room: Room,
  pieces: readonly Piece[],
  brief: Brief,
  random: Random,
): Placed[] | undefined {
  const groups = sortBy(grouped(pieces), ([{ id }]) => id).map(([lead, followers]) =>
    [alongTheWalls, inTheOpen].map((spots) => optionsAt(room, spots(room, lead), followers, brief)),
  );
  let tries = 0;
  const search = (
    chosen: readonly Option[],
    left: readonly Option[][],
  ): readonly Option[] | undefined => {
    const [next] = minimaBy(left, ({ length }) => length);
    if (!next) return isWalkable(room, chosen, brief) ? chosen : undefined;
    for (const option of next.slice(0, left.length > 1 ? 3 : 1)) {
      if (tries++ > TRIES_PER_RESTART) return undefined;
      const rest = left.filter((options) => options !== next);
      const found = search(
        [...chosen, option],
        rest.map((options) => options.filter((other) => !clash(option, other))),
      );
      if (found) return found;
    }
    return undefined;
  };
  for (const _ of range(RESTARTS)) {
    tries = 0;
    const found = search(
      [],
      groups.map((tiers) => tiers.flatMap((options) => random.shuffle(options))),
    );
    if (found) return found.flatMap(({ placed }) => placed);
  }
  return undefined;
}
