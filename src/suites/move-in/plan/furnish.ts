import { Random } from "../../../engine/random.ts";
import { levelOf } from "../levels.ts";
import { type Assignment, offeredRooms, rightRooms, yardRoom } from "../world/assignment.ts";
import { DOG_BED, LITTER_BOX } from "../world/family.ts";
import { asPiece } from "../world/market.ts";
import type { Piece, Room, Setting, Use } from "../world/model.ts";
import { cheapestBasket, type Purchase } from "../world/wants.ts";
import type { Entry, Plan } from "./format.ts";
import { type Brief, layOut } from "./solver.ts";
import { zonesOf } from "./zones.ts";

/** How far off a fair estimate from a picture may be. */
export const READING_ERROR = 6;

/** What is to go into one room. */
export interface Load {
  readonly room: Room;
  readonly use: Use | undefined;
  readonly pieces: readonly Piece[];
}

export function loadsOf(setting: Setting, rooms: Assignment, basket: readonly Purchase[]): Load[] {
  const { uses, isWholeHouse: hasPets } = levelOf(setting).job;
  return offeredRooms(setting).map((room) => {
    const use = uses.find((each) => rooms[each].id === room.id);
    const pieces = [
      ...setting.inventory.filter(({ owner, fate }) => owner === use && fate !== "store"),
      ...basket
        .filter(({ want }) => want.use === use)
        .flatMap(({ want, item }) => Array<Piece>(want.quantity).fill(asPiece(item))),
      ...(hasPets && room.id === yardRoom(setting).id ? [DOG_BED] : []),
      ...(hasPets && use === setting.family.catSleepsWith ? [LITTER_BOX] : []),
    ];
    return { room, use, pieces };
  });
}

export function fullCare(setting: Setting, { room, use }: Load): Brief {
  const { family } = setting;
  return {
    zones: zonesOf(room, use === "children"),
    margin: READING_ERROR,
    walker: use === "grandparent" ? family.walker : undefined,
    deskAtWindow: use === "office",
    plugged: use && family.plugged?.[use],
    isTight: levelOf(setting).building.isTight,
  };
}

/** One room with no fault and a margin round every feature, if the search finds a way. */
export function carefulRoom(setting: Setting, load: Load, take = 0): Entry[] | undefined {
  const { room, pieces } = load;
  const placed = layOut(room, pieces, fullCare(setting, load), new Random(room.id, take));
  return placed?.map((each) => ({ ...each, room: room.id }));
}

export function usesOf(loads: readonly Load[]): Plan["uses"] {
  return Object.fromEntries(loads.flatMap(({ room, use }) => (use ? [[use, room.id]] : [])));
}

/** Every room laid out with care. Each take gives another plan, but for rooms in which it finds none. */
export function carefulLayout(
  setting: Setting,
  take = 0,
  basket = cheapestBasket(setting),
): Plan | undefined {
  const loads = loadsOf(setting, rightRooms(setting), basket);
  const pieces: Entry[] = [];
  for (const load of loads) {
    const placed = carefulRoom(setting, load, take) ?? carefulRoom(setting, load);
    if (!placed) return undefined;
    pieces.push(...placed);
  }
  return { uses: usesOf(loads), pieces };
}
