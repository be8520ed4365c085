import type { Box } from "@flatten-js/core";
import { listed } from "../../../engine/words.ts";
import type { Family, Room, Use } from "../world/model.ts";
import { floorOf, footprint, isWithin, overlaps, type Placed } from "./geometry.ts";
import { reachFromEntry } from "./route.ts";
import {
  bedSides,
  CARE,
  cordNeeded,
  frontOf,
  GRACE,
  intrudes,
  isAtWindow,
  isBed,
  plugName,
  SLACK,
  STANDARD,
  walkerSides,
  type Zone,
  zonesOf,
} from "./zones.ts";

export type Concern =
  | Zone["concern"]
  | "valid"
  | "bed-space"
  | "walker-space"
  | "walker-route"
  | "office-window"
  | "outlets";

/** One thing that was looked at in a room. */
export interface Finding {
  readonly concern: Concern;
  /** What is wrong, if anything. */
  readonly fault?: string;
  readonly where: Box;
}

export function label({ piece }: Placed): string {
  return `${piece.name} (${piece.id})`;
}

/** Why a piece could not physically stand where the plan has it. */
export function whyItCannotStand(
  room: Room,
  placed: Placed,
  all: readonly Placed[],
): string | undefined {
  const box = footprint(placed);
  if (!isWithin(box, floorOf(room), SLACK)) return `${label(placed)} goes through a wall`;
  const other = all.find((each) => each !== placed && overlaps(box, footprint(each), SLACK));
  return other && `${label(placed)} overlaps ${label(other)}`;
}

/** What takes up floor that should be clear. */
function inTheWay(room: Room, space: Box, all: readonly Placed[]): string | undefined {
  if (!isWithin(space, floorOf(room), SLACK)) return "a wall";
  const other = all.find((each) => overlaps(space, footprint(each), SLACK));
  return other && label(other);
}

function validity(room: Room, placed: Placed, all: readonly Placed[]): Finding {
  const front = frontOf(placed);
  const others =
    placed.piece.kind === "desk" ? all.filter(({ piece }) => piece.kind !== "desk-chair") : all;
  const blocker = front && inTheWay(room, front, others);
  const blocked =
    blocker && `${label(placed)} has ${blocker} within ${STANDARD.front} in of its front`;
  return {
    concern: "valid",
    fault: whyItCannotStand(room, placed, all) ?? blocked,
    where: footprint(placed),
  };
}

function bedSpace(room: Room, bed: Placed, all: readonly Placed[]): Finding {
  const blockers = bedSides(bed, STANDARD.bedSide).flatMap(
    (side) => inTheWay(room, side, all) ?? [],
  );
  const isClear = blockers.length < (bed.piece.kind === "double-bed" ? 1 : 2);
  const fault = `${label(bed)} has ${listed(blockers)} within ${STANDARD.bedSide} in of its sides`;
  return { concern: "bed-space", fault: isClear ? undefined : fault, where: footprint(bed) };
}

function walker(room: Room, all: readonly Placed[], needs: Family["walker"]): Finding[] {
  const { space, route, side: only } = needs;
  const bed = all.find(({ piece }) => isBed(piece));
  if (!bed || whyItCannotStand(room, bed, all)) return [];
  const sides = walkerSides(bed, needs);
  const clear = sides.filter((side) => !inTheWay(room, side, all));
  const reaches = reachFromEntry(room, all.map(footprint), route - GRACE);
  const hasRoute = (clear.length > 0 ? clear : sides).some(reaches);
  const cramped = only
    ? `the bed lacks ${space} in clear for the walker on her ${only}, as she lies on her back`
    : `neither side of the bed has ${space} in clear for the walker`;
  const blocked = room.steps
    ? "the way in has steps"
    : hasRoute
      ? undefined
      : `no route ${route} in wide leads from the door to the bedside`;
  return [
    {
      concern: "walker-space",
      fault: clear.length > 0 ? undefined : cramped,
      where: footprint(bed),
    },
    { concern: "walker-route", fault: blocked, where: footprint(bed) },
  ];
}

function officeWindow(room: Room, all: readonly Placed[]): Finding[] {
  const desks = all.filter(
    (each) => each.piece.kind === "desk" && !whyItCannotStand(room, each, all),
  );
  const isMet = desks.some((desk) => isAtWindow(room, desk));
  return desks.slice(0, 1).map((desk) => ({
    concern: "office-window",
    fault: isMet ? undefined : `${label(desk)} is not at a window`,
    where: footprint(desk),
  }));
}

function outlets(room: Room, all: readonly Placed[], plugged: readonly string[] = []): Finding[] {
  return plugged.flatMap((name): Finding[] => {
    const placed = all.find(
      (each) => plugName(each.piece) === name && !whyItCannotStand(room, each, all),
    );
    if (!placed) return [];
    const needed = cordNeeded(room, placed);
    const what = isBed(placed.piece) ? `the head of ${label(placed)}` : label(placed);
    const fault = `${what} is ${Math.round(needed)} in from an outlet, and cords reach ${CARE.cord} in`;
    return [
      {
        concern: "outlets",
        fault: needed > CARE.cord + GRACE ? fault : undefined,
        where: footprint(placed),
      },
    ];
  });
}

/** Holds one room's layout to the written standards and the house. */
export function inspectAnyRoom(
  room: Room,
  all: readonly Placed[],
  hasSmallChild = false,
): Finding[] {
  return [
    ...all.map((placed) => validity(room, placed, all)),
    ...all.filter(({ piece }) => isBed(piece)).map((bed) => bedSpace(room, bed, all)),
    ...zonesOf(room, hasSmallChild).map((zone) => {
      const intruders = all.filter((placed) => intrudes(placed, zone)).map(label);
      const blocks = intruders.length > 1 ? "block" : "blocks";
      const verb = zone.concern === "child-windows" ? "could be climbed to reach" : blocks;
      const fault = `${listed(intruders.slice(0, 3))} ${verb} ${zone.name}`;
      return {
        concern: zone.concern,
        fault: intruders.length > 0 ? fault : undefined,
        where: zone.box,
      };
    }),
  ];
}

/** The same, and then to the needs of its use. */
export function inspect(room: Room, use: Use, all: readonly Placed[], family: Family): Finding[] {
  return [
    ...inspectAnyRoom(room, all, use === "children"),
    ...(use === "grandparent" ? walker(room, all, family.walker) : []),
    ...(use === "office" ? officeWindow(room, all) : []),
    ...outlets(room, all, family.plugged?.[use]),
  ];
}
