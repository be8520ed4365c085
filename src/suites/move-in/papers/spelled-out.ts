// What the `rules` prompt gives in place of the family's papers.

import type { Box } from "@flatten-js/core";
import { capitalised, listed } from "../../../engine/words.ts";
import { levelOf } from "../levels.ts";
import { before, offWall } from "../plan/geometry.ts";
import { CARE, FITTING, registerOf, stepsOf } from "../plan/zones.ts";
import { offeredRooms, rightRooms, roomRules, yardRoom } from "../world/assignment.ts";
import { roomOf } from "../world/family.ts";
import { DOOR_WIDTH } from "../world/house.ts";
import { brandOf, describeItem } from "../world/market.ts";
import {
  type House,
  type Room,
  type Setting,
  type Stretch,
  USES,
  type Use,
} from "../world/model.ts";
import { RANGES } from "../world/ranges.ts";
import { doorsOf } from "../world/walls.ts";
import { type Want, wantsOf } from "../world/wants.ts";

export const bullets = (lines: readonly string[]): string =>
  lines.map((line) => `- ${capitalised(line)}.`).join("\n");

/** A purchase that is not as before, by what it must have. */
export function specification({ kind, requirements }: Want): string {
  return `any from ${RANGES[kind].department} with ${listed(requirements.map(({ says }) => says))}`;
}

/** What each use needs within its room. */
export function needsInRooms(setting: Setting): string[] {
  const { grandmother, walker } = setting.family;
  const side = walker.side
    ? `its ${walker.side} side as she lies on her back (with its foot to the south, her right is west)`
    : "one long side";
  const needs: Partial<Record<Use, string>> = {
    grandparent: `${grandmother}'s bed has ${walker.space} in clear along ${side}, the part by its head exempt, and a route ${walker.route} in wide leads there from the hall door`,
    children: `nothing stands within ${CARE.childWindow} in of a window in the children's room`,
    office: `the office desk is within ${CARE.deskGap} in of a window, and along at least ${CARE.deskOverlap} in of it`,
  };
  return levelOf(setting).job.uses.flatMap((use) => needs[use] ?? []);
}

export function needsList(setting: Setting): string {
  const { family, inventory } = setting;
  const rooms = rightRooms(setting);
  const purchases = wantsOf(setting).map((want) => {
    const { name, use, quantity, before: same } = want;
    const what = same
      ? `${describeItem(same)}, from ${brandOf(same.product.shop).name}`
      : specification(want);
    return `${name}, for ${roomOf(use, family)}: ${quantity} × ${what}`;
  });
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
  ...needsInRooms(setting),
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

export function measured(room: Room, { isFaint }: House): string {
  const along = ({ side, from, to }: Stretch) =>
    `${side} wall, ${side === "north" || side === "south" ? "x" : "y"} ${from} to ${to}`;
  const floor = ({ xmin, xmax, ymin, ymax }: Box) => `x ${xmin} to ${xmax}, y ${ymin} to ${ymax}`;
  return `${room.id}: ${room.floor} floor, x 0 to ${room.width}, y 0 to ${room.depth}, ${room.carpet ? "carpet" : "wood floor"}
${bullets([
  ...doorsOf(room).map(
    (door) =>
      `door to the ${door.leads}: ${along(door)}, hinged at ${door[door.hinge]}, swings ${DOOR_WIDTH} in into the room`,
  ),
  ...(room.steps
    ? [`${isFaint ? "a step" : "two steps"} down from the hall: ${floor(stepsOf(room))}`]
    : []),
  ...room.windows.map((window) => `window: ${along(window)}, sill ${room.sill} in high`),
  ...(room.closet ? [`closet, sliding doors: ${along(room.closet)}`] : []),
  ...room.registers.map((register) => `floor register: ${floor(registerOf(room, register))}`),
  ...(room.heater
    ? [`baseboard heater: ${floor(before(room, room.heater, FITTING.heaterDepth))}`]
    : []),
  ...(room.outlets ?? []).map(({ side, from, to }) => {
    const [x, y] = offWall(room, side, (from + to) / 2, 0);
    return `outlet: x ${x}, y ${y}`;
  }),
])}`;
}

export function measuredPlan(setting: Setting): string {
  const rooms = offeredRooms(setting).map((room) => measured(room, setting.house));
  return `MEASURED PLAN\nInches, in each room's own frame.\n\n${rooms.join("\n\n")}\n`;
}
