// What the `rules` prompt gives in place of the family's papers.
import type { Box } from "@flatten-js/core";
import { capitalised, listed } from "../../../engine/words.ts";
import { before } from "../plan/geometry.ts";
import { CARE, FITTING, registerOf, stepsOf } from "../plan/zones.ts";
import { rightRooms, roomRules, yardRoom } from "../world/assignment.ts";
import { roomOf } from "../world/family.ts";
import { DOOR_WIDTH, doorsOf } from "../world/house.ts";
import { brandOf, describeItem } from "../world/market.ts";
import { type Room, type Setting, type Stretch, USES } from "../world/model.ts";
import { RANGES } from "../world/ranges.ts";
import { wantsOf } from "../world/wants.ts";

const bullets = (lines: readonly string[]): string =>
  lines.map((line) => `- ${capitalised(line)}.`).join("\n");

export function needsList(setting: Setting): string {
  const { family, inventory } = setting;
  const rooms = rightRooms(setting);
  const purchases = wantsOf(setting).map(
    ({ name, use, kind, quantity, before: same, requirements }) => {
      const what = same
        ? `${describeItem(same)}, from ${brandOf(same.product.shop).name}`
        : `any from ${RANGES[kind].department} with ${listed(requirements.map(({ says }) => says))}`;
      return `${name}, for ${roomOf(use, family)}: ${quantity} × ${what}`;
    },
  );
  const optional = inventory
    .filter(({ fate }) => fate !== "required")
    .map(
      ({ id, name, owner, fate }) =>
        `${id}, ${name}: ${fate === "keep" ? roomOf(owner, family) : "storage"}`,
    );
  return `NEEDS LIST

Rooms
${bullets(USES.map((use) => `${roomOf(use, family)} is ${rooms[use].name}`))}

Why
${bullets(roomRules(setting).map(({ says }) => says))}

To buy, and nothing else
${bullets(purchases)}

Optional pieces (every other piece goes in its owner's room)
${bullets(optional)}

In the rooms
${bullets([
  `${family.grandmother}'s bed has ${family.walker.space} in clear along one long side, the part by its head exempt, and a route ${family.walker.route} in wide leads there from the hall door`,
  `nothing stands within ${CARE.childWindow} in of a window in the children's room`,
  `the office desk is within ${CARE.deskGap} in of a window, and along at least ${CARE.deskOverlap} in of it`,
  `the dog's bed goes in ${yardRoom(setting).name}, which opens on the yard`,
  `the litter box goes in ${roomOf(family.catSleepsWith, family)}`,
])}
`;
}

export const SITE_RULES = `SITE RULES

${bullets([
  "nothing stands in a door's swing or on steps",
  `nothing stands within ${CARE.closet} in of a closet's doors`,
  "nothing stands over a floor register, not even a piece on legs",
  `nothing stands within ${CARE.heater} in of the heater's front`,
  `nothing that rises more than ${CARE.aboveSill} in above the sill stands within ${CARE.window} in of a window. Of a bed, only the headboard counts`,
])}
`;

function measured(room: Room): string {
  const along = ({ side, from, to }: Stretch) =>
    `${side} wall, ${side === "north" || side === "south" ? "x" : "y"} ${from} to ${to}`;
  const floor = ({ xmin, xmax, ymin, ymax }: Box) => `x ${xmin} to ${xmax}, y ${ymin} to ${ymax}`;
  return `${room.id}: ${room.floor} floor, x 0 to ${room.width}, y 0 to ${room.depth}, ${room.carpet ? "carpet" : "wood floor"}
${bullets([
  ...doorsOf(room).map(
    (door) =>
      `door to the ${door.leads}: ${along(door)}, hinged at ${door[door.hinge]}, swings ${DOOR_WIDTH} in into the room`,
  ),
  ...(room.steps ? [`two steps down from the hall: ${floor(stepsOf(room))}`] : []),
  ...room.windows.map((window) => `window: ${along(window)}, sill ${room.sill} in high`),
  ...(room.closet ? [`closet, sliding doors: ${along(room.closet)}`] : []),
  ...room.registers.map((register) => `floor register: ${floor(registerOf(room, register))}`),
  ...(room.heater
    ? [`baseboard heater: ${floor(before(room, room.heater, FITTING.heaterDepth))}`]
    : []),
])}`;
}

export function measuredPlan({ house }: Setting): string {
  return `MEASURED PLAN\nInches, in each room's own frame.\n\n${house.rooms.map(measured).join("\n\n")}\n`;
}
