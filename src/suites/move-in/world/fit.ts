// Makes sure that a house can be read from its photos, and that the family's things fit in it.

import { range, sortBy, sum } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { SIDES } from "../../../kit/scenes/room.ts";
import { levelOf, type MoveLevel } from "../levels.ts";
import { carefulRoom, fullCare, type Load, loadsOf, READING_ERROR } from "../plan/furnish.ts";
import { before, footprint, overlaps, type Placed } from "../plan/geometry.ts";
import { layOut, reachesOutlet } from "../plan/solver.ts";
import { FITTING } from "../plan/zones.ts";
import { rightRooms } from "./assignment.ts";
import { bareAgain } from "./house.ts";
import type { Room, Setting, Stretch } from "./model.ts";
import { drawOutlets, drawRegister, wallLength } from "./walls.ts";
import { cheapestBasket } from "./wants.ts";

const REFITS = 24;
const WIRINGS = 30;

/**
 * What a photo and the floor plan both show of a room with no measuring: what is to the left and
 * right of someone who comes in at its door.
 */
export function bearings({ floor, entry, outsideDoor, closet, windows }: Room): string {
  const left = entry.side === "west" ? "north" : "south";
  const hand = (side: string): string =>
    side === "east" || side === "west" ? "ahead" : side === left ? "left" : "right";
  return [
    floor,
    `door ${hand(entry.hinge === "from" ? "north" : "south")}`,
    ...(closet ? [`closet ${hand(closet.side)}`] : []),
    ...windows.map(({ side }) => `window ${hand(side)}`),
    ...(outsideDoor ? ["outside door"] : []),
  ].join(", ");
}

/** Each room has something for every check to judge, and a photo that names no room fits only one. */
export function canBeRead({ captions }: MoveLevel, rooms: readonly Room[]): boolean {
  if (rooms.some(({ windows, registers }) => !windows.length || !registers.length)) return false;
  return captions !== "floor" || new Set(rooms.map(bearings)).size === rooms.length;
}

/** The stretches of wall along which these pieces leave no floor for a register. */
function occupiedBy(room: Room, placed: readonly Placed[]): Stretch[] {
  return SIDES.flatMap((side) => {
    const wall = { side, from: 0, to: wallLength(room, side) };
    const strip = before(room, wall, FITTING.register[1] + READING_ERROR);
    return placed
      .map(footprint)
      .filter((box) => overlaps(box, strip))
      .map(({ xmin, xmax, ymin, ymax }) =>
        side === "north" || side === "south"
          ? { side, from: xmin, to: xmax }
          : { side, from: ymin, to: ymax },
      );
  });
}

/**
 * Fittings drawn by chance seldom leave a full room any layout. So this furnishes the room bare,
 * and puts the registers in what floor is left, and the outlets within reach.
 */
function refitted(random: Random, setting: Setting, load: Load): Room | undefined {
  const { building } = levelOf(setting);
  const bare = bareAgain(random, building, load.room);
  const brief = fullCare(setting, { ...load, room: bare });
  const placed = layOut(bare, load.pieces, { ...brief, plugged: [] }, random);
  if (!placed) return undefined;
  const occupied = occupiedBy(bare, placed);
  const [, most] = building.registers;
  const registers = random
    .shuffle(SIDES)
    .flatMap((side) => drawRegister(random, building, bare, side, occupied) ?? [])
    .slice(0, most);
  for (const _ of range(WIRINGS)) {
    const room = { ...bare, registers, outlets: drawOutlets(random, building, bare) };
    if (placed.every((each) => reachesOutlet(room, each, brief))) return room;
  }
  return undefined;
}

/** The setting, once the solver can furnish each of its rooms. A tight room may get new fittings first. */
export function furnishable(random: Random, setting: Setting): Setting | undefined {
  const level = levelOf(setting);
  const settled = (rooms: readonly Room[], load: Load): readonly Room[] | undefined => {
    if (carefulRoom(setting, load)) return rooms;
    for (const take of range(level.building.isTight ? REFITS : 0)) {
      const room = refitted(random.for(load.room.id, take), setting, load);
      if (!room) continue;
      const changed = rooms.map((each) => (each.id === room.id ? room : each));
      if (canBeRead(level, changed) && carefulRoom(setting, { ...load, room })) return changed;
    }
    return undefined;
  };
  let rooms: readonly Room[] | undefined = setting.house.rooms;
  const loads = loadsOf(setting, rightRooms(setting), cheapestBasket(setting));
  // The fullest room is the likeliest to fail.
  for (const load of sortBy(
    loads,
    ({ pieces }) => -sum(pieces.map(({ width, depth }) => width * depth)),
  )) {
    rooms = settled(rooms, load);
    if (!rooms) return undefined;
  }
  return { ...setting, house: { ...setting.house, rooms } };
}
