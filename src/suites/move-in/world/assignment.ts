import { must } from "../../../engine/errors.ts";
import { perObject } from "../../../engine/memo.ts";
import { includes, levelOf } from "../levels.ts";
import { type Room, type Setting, USES, type Use } from "./model.ts";

export type Assignment = Readonly<Record<Use, Room>>;

export interface RoomRule {
  readonly id: string;
  readonly says: string;
  holds(rooms: Assignment): boolean;
}

type Household = Pick<Setting, "house" | "family">;

export function roomRules({ house, family }: Household): RoomRule[] {
  const { grandmother, adviser, nurse, youngest, teen } = family;
  return [
    {
      id: "no-stairs",
      says: `${grandmother} uses a walker, so her room is on the ground floor`,
      holds: ({ grandparent }) => grandparent.floor === "ground",
    },
    {
      id: "no-steps",
      says: `${grandmother}'s room has no steps`,
      holds: ({ grandparent }) => !grandparent.steps,
    },
    {
      id: "client-door",
      says: `${adviser}'s clients enter the office from the driveway, by its own door`,
      holds: ({ office }) => office.outsideDoor?.leads === "driveway",
    },
    {
      id: "quiet",
      says: `${nurse} sleeps by day, so the parents' room has no window on the noisy ${house.noisy} side`,
      holds: ({ parents }) => parents.windows.every(({ side }) => side !== house.noisy),
    },
    {
      id: "near-parents",
      says: "the two youngest sleep on the same floor as their parents",
      holds: ({ parents, children }) => parents.floor === children.floor,
    },
    {
      id: "no-carpet",
      says: `${youngest} is allergic to dust mites, so the children's room has no carpet`,
      holds: ({ children }) => !children.carpet,
    },
    family.teenIs === "drummer"
      ? {
          id: "teen",
          says: `${teen} drums while ${nurse} sleeps, so their rooms are on different floors`,
          holds: (rooms) => rooms.teen.floor !== rooms.parents.floor,
        }
      : {
          id: "teen",
          says: `${teen} has slipped out at night, so sleeps upstairs`,
          holds: (rooms) => rooms.teen.floor === "upper",
        },
  ];
}

function arrangements(rooms: readonly Room[], count: number): Room[][] {
  if (count === 0) return [[]];
  return rooms.flatMap((room) =>
    arrangements(
      rooms.filter((other) => other !== room),
      count - 1,
    ).map((rest) => [room, ...rest]),
  );
}

/** Gives the rooms to the uses, in order. */
export function assigning(rooms: readonly Room[], uses: readonly Use[] = USES): Assignment {
  return Object.fromEntries(uses.map((use, index) => [use, rooms[index]])) as Assignment;
}

/** Every way to give out the rooms that keeps the rules. */
export function assignments(rooms: readonly Room[], rules: readonly RoomRule[]): Assignment[] {
  return arrangements(rooms, USES.length)
    .map((arrangement) => assigning(arrangement))
    .filter((assignment) => rules.every(({ holds }) => holds(assignment)));
}

export const rightRooms = perObject(
  (household: Household): Assignment =>
    must(
      assignments(household.house.rooms, roomRules(household))[0],
      "a way to give out the rooms",
    ),
);

/** The rooms that the agent is asked about. */
export function offeredRooms({ house }: Pick<Setting, "house">): Room[] {
  return house.rooms.filter(({ id }) => includes(house.offered, id));
}

/** The rules that bear on the agent's part of the house. */
export function jobRules(setting: Setting): RoomRule[] {
  return roomRules(setting).filter(({ id }) => includes(levelOf(setting).job.roomRules, id));
}

/** Every way to give out the offered rooms that keeps these rules. Other uses stay where they are. */
export function choices(setting: Setting, rules: readonly RoomRule[]): Assignment[] {
  const { uses } = levelOf(setting).job;
  return arrangements(offeredRooms(setting), uses.length)
    .map((rooms) => ({ ...rightRooms(setting), ...assigning(rooms, uses) }))
    .filter((assignment) => rules.every(({ holds }) => holds(assignment)));
}

export function yardRoom({ house }: Pick<Setting, "house">): Room {
  const room = house.rooms.find(({ outsideDoor }) => outsideDoor?.leads === "yard");
  return must(room, "a room with a door to the yard");
}
