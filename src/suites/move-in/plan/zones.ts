import type { Box } from "@flatten-js/core";
import { DOOR_WIDTH } from "../world/house.ts";
import type { Door, Family, Piece, Room, Stretch } from "../world/model.ts";
import { doorsOf } from "../world/walls.ts";
import {
  around,
  before,
  common,
  distanceTo,
  footprint,
  offWall,
  overlaps,
  type Placed,
} from "./geometry.ts";

/** The written standards, in inches. */
export const STANDARD = { bedSide: 24, bedHead: 24, front: 24 } as const;

/** The unwritten care, in inches. Each is about the least that a careful planner would leave. */
export const CARE = {
  closet: 24,
  heater: 6,
  window: 12,
  aboveSill: 14,
  childWindow: 18,
  deskGap: 12,
  deskOverlap: 18,
  cord: 48,
} as const;

/** The house's own fittings, as the camera and the grader both measure them. */
export const FITTING = { register: [4, 10], heaterDepth: 3, tread: 11, stepsWider: 4 } as const;

/** Forgiven on every measured length, for rounding. */
export const SLACK = 1;
/** Forgiven at the edge of anything whose place was judged from a picture. */
export const GRACE = 2;

const HEADBOARD = 3;

/** Floor that the house itself needs clear. */
export interface Zone {
  readonly concern: "door-swings" | "windows" | "heating" | "child-windows";
  readonly name: string;
  readonly box: Box;
  /** For a swing, which is the part of the box within a door's width of here. */
  readonly hinge?: readonly [number, number];
  /** Only what is taller than this is in the way. */
  readonly above?: number;
}

function swingOf(room: Room, door: Door): Zone {
  return {
    concern: "door-swings",
    name: `the swing of the door to the ${door.leads}`,
    box: before(room, door, DOOR_WIDTH),
    hinge: offWall(room, door.side, door[door.hinge], 0),
  };
}

/** A landing as deep as the door's swing, and one tread. */
export function stepsOf(room: Room): Box {
  const { side, from, to } = room.entry;
  const stretch = { side, from: from - FITTING.stepsWider, to: to + FITTING.stepsWider };
  return before(room, stretch, DOOR_WIDTH + FITTING.tread);
}

export function registerOf(room: Room, register: Stretch): Box {
  return before(room, register, FITTING.register[1], FITTING.register[0]);
}

export function zonesOf(room: Room, hasSmallChild: boolean): Zone[] {
  const { closet, heater } = room;
  const zones = doorsOf(room).map((door) => swingOf(room, door));
  const add = (concern: Zone["concern"], name: string, box: Box, above?: number) =>
    zones.push({ concern, name, box, above });
  if (room.steps) add("door-swings", "the steps", stepsOf(room));
  if (closet) add("door-swings", "the closet", before(room, closet, CARE.closet));
  for (const window of room.windows) {
    const name = `the ${window.side} window`;
    add("windows", name, before(room, window, CARE.window), room.sill + CARE.aboveSill);
    if (hasSmallChild) add("child-windows", name, before(room, window, CARE.childWindow));
  }
  for (const register of room.registers) {
    add("heating", `the register by the ${register.side} wall`, registerOf(room, register));
  }
  if (heater) add("heating", "the heater", before(room, heater, FITTING.heaterDepth + CARE.heater));
  return zones;
}

export function isBed({ kind }: Piece): boolean {
  return kind === "bed" || kind === "double-bed" || kind === "child-bed";
}

function headboardOf(bed: Placed): Box {
  const { width, depth } = bed.piece;
  return around(bed, [-width / 2, width / 2], [-depth / 2, HEADBOARD - depth / 2]);
}

/** The part of a piece that could be in a zone's way. Only a bed's headboard is tall. */
export function obstacleTo({ above }: Zone, placed: Placed): Box | undefined {
  if (above === undefined) return footprint(placed);
  if (placed.piece.height <= above) return undefined;
  return isBed(placed.piece) ? headboardOf(placed) : footprint(placed);
}

export function intrudes(placed: Placed, zone: Zone): boolean {
  const box = obstacleTo(zone, placed);
  if (!box || !overlaps(box, zone.box, GRACE)) return false;
  return !zone.hinge || distanceTo(common(box, zone.box), zone.hinge) < DOOR_WIDTH - GRACE;
}

/** The floor along each long side of a bed, but for the part by its head. */
export function bedSides(bed: Placed, wide: number): [Box, Box] {
  const { width, depth } = bed.piece;
  const strip = (side: number) =>
    around(
      bed,
      [(side * width) / 2, side * (width / 2 + wide)],
      [STANDARD.bedHead - depth / 2, depth / 2],
    );
  return [strip(-1), strip(1)];
}

/** The sides of a bed on which the walker may stand. */
export function walkerSides(bed: Placed, { space, side }: Family["walker"]): Box[] {
  const [left, right] = bedSides(bed, space);
  return side ? [{ left, right }[side]] : [left, right];
}

/** How a family's list of what plugs in names a piece. */
export function plugName(piece: Piece): string {
  return "key" in piece ? String(piece.key) : piece.kind;
}

/** How long a cord must be to reach the nearest outlet. A bed's starts at its head. */
export function cordNeeded(room: Room, placed: Placed): number {
  const box = isBed(placed.piece) ? headboardOf(placed) : footprint(placed);
  const gaps = (room.outlets ?? []).map(({ side, from, to }) => {
    const [x, y] = offWall(room, side, (from + to) / 2, 0);
    const dx = Math.max(box.xmin - x, 0, x - box.xmax);
    const dy = Math.max(box.ymin - y, 0, y - box.ymax);
    return Math.sqrt(dx * dx + dy * dy);
  });
  return Math.min(...gaps);
}

const OPENED: readonly Piece["kind"][] = [
  "dresser",
  "wardrobe",
  "bookcase",
  "filing-cabinet",
  "desk",
];

/** The floor that a piece needs in front of it, if any. */
export function frontOf(placed: Placed): Box | undefined {
  const { kind, width, depth } = placed.piece;
  if (!OPENED.includes(kind)) return undefined;
  return around(placed, [-width / 2, width / 2], [depth / 2, depth / 2 + STANDARD.front]);
}

/** Whether a desk is right at a window, with `margin` to spare along the wall. */
export function isAtWindow(room: Room, desk: Placed, margin = 0): boolean {
  return room.windows.some((window) => {
    const { xmin, xmax, ymin, ymax } = common(footprint(desk), before(room, window, CARE.deskGap));
    const along = window.side === "north" || window.side === "south" ? xmax - xmin : ymax - ymin;
    return xmin <= xmax && ymin <= ymax && along >= CARE.deskOverlap + margin;
  });
}
