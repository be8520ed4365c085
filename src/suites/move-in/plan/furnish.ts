import { Random } from "../../../engine/random.ts";
import { type Assignment, rightRooms, yardRoom } from "../world/assignment.ts";
import { DOG_BED, LITTER_BOX } from "../world/family.ts";
import { asPiece } from "../world/market.ts";
import { type Piece, type Room, type Setting, USES, type Use } from "../world/model.ts";
import { cheapestBasket, type Purchase } from "../world/wants.ts";
import type { Plan } from "./format.ts";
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
  return setting.house.rooms.map((room) => {
    const use = USES.find((each) => rooms[each].id === room.id);
    const pieces = [
      ...setting.inventory.filter(({ owner, fate }) => owner === use && fate !== "store"),
      ...basket
        .filter(({ want }) => want.use === use)
        .flatMap(({ want, item }) => Array<Piece>(want.quantity).fill(asPiece(item))),
      ...(room.id === yardRoom(setting).id ? [DOG_BED] : []),
      ...(use === setting.family.catSleepsWith ? [LITTER_BOX] : []),
    ];
    return { room, use, pieces };
  });
}

export function fullCare({ family }: Setting, { room, use }: Load): Brief {
  return {
    zones: zonesOf(room, use === "children"),
    margin: READING_ERROR,
    walker: use === "grandparent" ? family.walker : undefined,
    deskAtWindow: use === "office",
  };
}

export function usesOf(loads: readonly Load[]): Plan["uses"] {
  return Object.fromEntries(loads.flatMap(({ room, use }) => (use ? [[use, room.id]] : [])));
}

/** A plan with no fault and a margin round every feature, if the search finds one. */
export function carefulLayout(
  setting: Setting,
  take = 0,
  basket = cheapestBasket(setting),
): Plan | undefined {
  const loads = loadsOf(setting, rightRooms(setting), basket);
  const pieces: Plan["pieces"][number][] = [];
  for (const load of loads) {
    const { room } = load;
    const placed = layOut(room, load.pieces, fullCare(setting, load), new Random(room.id, take));
    if (!placed) return undefined;
    pieces.push(...placed.map((each) => ({ ...each, room: room.id })));
  }
  return { uses: usesOf(loads), pieces };
}
