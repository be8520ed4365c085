import type { Box } from "@flatten-js/core";
import { range, sortBy } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { SIDES } from "../../../kit/scenes/room.ts";
import type { Family, Piece, Room } from "../world/model.ts";
import { opposite, wallLength } from "../world/walls.ts";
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
import { type Option, packing, STEP, scattering, search } from "./search.ts";
import {
  bedSides,
  CARE,
  cordNeeded,
  frontOf,
  isAtWindow,
  isBed,
  obstacleTo,
  plugName,
  STANDARD,
  walkerSides,
  type Zone,
} from "./zones.ts";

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
  /** The pieces that must reach an outlet. */
  readonly plugged?: readonly string[];
  /** Whether the floor is so full that pieces must be packed together. */
  readonly isTight?: boolean;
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
    return (walker ? walkerSides(lead, walker) : bedSides(lead, STANDARD.bedSide)).map((side) => [
      side,
    ]);
  const { width, depth } = lead.piece;
  return [
    [frontOf(lead) ?? around(lead, [-width / 2, width / 2], [depth / 2, depth / 2 + LEGROOM])],
  ];
}

/** True of any piece that does not plug in. */
export function reachesOutlet(room: Room, placed: Placed, { plugged, margin }: Brief): boolean {
  return (
    !plugged?.includes(plugName(placed.piece)) || cordNeeded(room, placed) <= CARE.cord - margin
  );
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
    if (!reachesOutlet(room, lead, brief)) return [];
    const placed = [lead, ...followers.map((piece, index) => follow(lead, piece, index))];
    const solid = placed.map(footprint);
    if (!solid.every((box) => isWithin(box, floor)) || !placed.every(keepsClear)) return [];
    return openings(lead, brief)
      .map((open, opening) => ({
        lead,
        opening,
        placed,
        solid,
        open,
        extent: [...solid, ...open].reduce((all, box) => all.merge(box)),
      }))
      .filter(({ open }) => open.every((box) => isWithin(box, floor)));
  });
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

/** Sets down every piece, against a wall where it can, or else gives up. */
export function layOut(
  room: Room,
  pieces: readonly Piece[],
  brief: Brief,
  random: Random,
): Placed[] | undefined {
  const groups = sortBy(grouped(pieces), ([{ id }]) => id).map(([lead, followers]) =>
    [alongTheWalls, inTheOpen].map((spots) => optionsAt(room, spots(room, lead), followers, brief)),
  );
  const tactic = brief.isTight ? packing(groups, random) : scattering(groups, random);
  return search(tactic, (chosen) => isWalkable(room, chosen, brief))?.flatMap(
    ({ placed }) => placed,
  );
}
