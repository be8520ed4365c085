// A room's walls, and the registers, outlets and heater along them.
import { must } from "../../../engine/errors.ts";
import type { Random } from "../../../engine/random.ts";
import { SIDES, type Side } from "../../../kit/scenes/room.ts";
import type { Building } from "../levels.ts";
import type { Door, Room, Stretch } from "./model.ts";

const REGISTER_LENGTH = { plain: 16, faint: 12 };
const OUTLET_WIDTH = 4;
/** In a far corner, a register would be too small in the photo. */
const REGISTER_FROM_CORNER = 30;
/** Where pieces fill the walls, it must go nearer. */
const CROWDED = { fromCorner: 18, gap: 6 };
const HEATER_LENGTH = 48;

type Shell = Pick<Room, "width" | "depth" | "entry" | "outsideDoor" | "closet" | "heater">;

export function opposite(side: Side): Side {
  return must(SIDES[(SIDES.indexOf(side) + 2) % 4], "a side");
}

export function wallLength(room: Pick<Room, "width" | "depth">, side: Side): number {
  return side === "north" || side === "south" ? room.width : room.depth;
}

export function doorsOf({ entry, outsideDoor }: Room): Door[] {
  return outsideDoor ? [entry, outsideDoor] : [entry];
}

/** A stretch that keeps away from the corners and from all that is `taken`, if there is one. */
export function freeStretch(
  random: Random,
  room: Pick<Room, "width" | "depth">,
  side: Side,
  length: number,
  taken: readonly (Stretch | undefined)[],
  gap = 14,
): Stretch | undefined {
  const others = taken.filter((other): other is Stretch => other?.side === side);
  const starts: number[] = [];
  for (let from = 24; from + length + 24 <= wallLength(room, side); from++) {
    if (others.every((other) => from + length + gap < other.from || from - gap > other.to))
      starts.push(from);
  }
  if (starts.length === 0) return undefined;
  const from = random.pick(starts);
  return { side, from, to: from + length };
}

export function drawRegister(
  random: Random,
  { isFaint }: Building,
  room: Shell,
  side: Side,
  occupied?: readonly Stretch[],
): Stretch | undefined {
  const { width, entry, outsideDoor, closet, heater } = room;
  // The ground by the entry is kept free, for the steps.
  const from = entry.side === "east" ? width - 44 : 0;
  const byEntry: Stretch = {
    side: entry.hinge === "from" ? "north" : "south",
    from,
    to: from + 44,
  };
  const fromCorner = occupied ? CROWDED.fromCorner : REGISTER_FROM_CORNER;
  const corners = [0, wallLength(room, side) - fromCorner].map((at) => ({
    side,
    from: at,
    to: at + fromCorner,
  }));
  const taken = [entry, outsideDoor, closet, heater, byEntry, ...corners, ...(occupied ?? [])];
  return freeStretch(
    random,
    room,
    side,
    REGISTER_LENGTH[isFaint ? "faint" : "plain"],
    taken,
    occupied && CROWDED.gap,
  );
}

/** Each on a wall of its own. */
export function drawOutlets(
  random: Random,
  { outlets }: Building,
  room: Shell,
): Stretch[] | undefined {
  if (outlets === 0) return undefined;
  const taken = [room.entry, room.outsideDoor, room.closet, room.heater];
  return random
    .shuffle(SIDES)
    .flatMap((side) => freeStretch(random, room, side, OUTLET_WIDTH, taken) ?? [])
    .slice(0, outlets);
}

/** The room with a baseboard heater, if one of its walls has the space. */
export function withHeater(random: Random, room: Room): Room | undefined {
  const taken = [...doorsOf(room), room.closet, ...room.registers, ...(room.outlets ?? [])];
  const [heater] = random
    .shuffle([room.entry.side, opposite(room.entry.side)])
    .flatMap((side) => freeStretch(random, room, side, HEATER_LENGTH, taken) ?? []);
  return heater && { ...room, heater };
}
