import {
  BRASS,
  CHROME,
  GLASS,
  LAMPSHADE,
  marble,
  mottled,
  paint,
  planks,
  striped,
  TRIM,
  wood,
} from "../../../kit/scenes/finishes.ts";
import { chest } from "../../../kit/scenes/props/furniture.ts";
import {
  buildShell,
  casing,
  downlight,
  glaze,
  type Opening,
  type Side,
} from "../../../kit/scenes/room.ts";
import type { Material, Scene } from "../../../kit/scenes/scene.ts";
import { about, type Span, Stage } from "../../../kit/scenes/stage.ts";
import { FITTING } from "../plan/zones.ts";
import { DOOR_WIDTH } from "../world/house.ts";
import type { Door, House, Room } from "../world/model.ts";
import { alongWall, buildGrounds, STOREY } from "./grounds.ts";

export type Corner = `${"north" | "south"}${"east" | "west"}`;

const DOOR_HEIGHT = 80;
const CEILING = 96;
const EYE = 62;
const LENS_ANGLE = 102;
const SHADOW_GAP = paint("#6d6a64");

/** The heights of the steps down from the hall. A faint house has one low one. */
function stepHeights({ isFaint }: House, { steps }: Room): number[] {
  if (!steps) return [];
  return isFaint ? [4] : [14, 7];
}

function panelled(wall: Stage, [left, right]: Span, foot: number, out: number): void {
  wall.box([left + 0.5, right - 0.5], [foot + 0.5, foot + DOOR_HEIGHT - 0.5], [0, out], TRIM);
  for (const up of [
    [foot + 8, foot + 34],
    [foot + 41, foot + 73],
  ] as const) {
    wall.box([left + 5, right - 5], up, [0, out + 0.05], paint("#cfcdc7"));
    wall.box([left + 6, right - 6], [up[0] + 1, up[1] - 1], [0, out + 0.2], TRIM);
  }
}

function floorboards({ timber }: House): Material {
  return planks(timber, 4, 0.35);
}

function knob(wall: Stage, room: Room, door: Door, foot: number): void {
  const at = door.hinge === "from" ? door.to - 3 : door.from + 3;
  const [x] = alongWall(room, { side: door.side, from: at, to: at });
  wall.ball(about(x, 2.6), about(foot + 36, 2.6), [0.6, 3.2], BRASS);
}

function entry(wall: Stage, house: House, room: Room): void {
  const tops = stepHeights(house, room);
  const [along, foot] = [alongWall(room, room.entry), tops[0] ?? 0];
  const door = wall.tagged("door");
  casing(door, along, [foot, foot + DOOR_HEIGHT]);
  door.box(along, [foot, foot + DOOR_HEIGHT], [0, 0.62], SHADOW_GAP);
  panelled(door, along, foot, 0.7);
  knob(door, room, room.entry, foot);
  const across: Span = [along[0] - FITTING.stepsWider, along[1] + FITTING.stepsWider];
  const [tread, riser] = house.isFaint
    ? [floorboards(house), wood(house.timber)]
    : [wood(house.timber), TRIM];
  for (const [step, top] of tops.entries()) {
    const reach = DOOR_WIDTH + (step === tops.length - 1 ? FITTING.tread : 0);
    wall
      .tagged("steps")
      .box([across[0] + 0.7, across[1] - 0.7], [0, top - 1.2], [0, reach - 1], riser);
    wall.tagged("steps").box(across, [top - 1.2, top], [0, reach], tread, 0.4);
  }
}

function glassDoor(wall: Stage, room: Room, door: Door): void {
  const [left, right] = alongWall(room, door);
  const frame = wall.tagged("outside-door");
  casing(frame, [left, right], [0, DOOR_HEIGHT]);
  for (const x of [left + 2, right - 2])
    frame.box(about(x, 4), [0, DOOR_HEIGHT], [-1.2, 0.5], TRIM);
  for (const up of [
    [0, 8],
    [DOOR_HEIGHT - 4, DOOR_HEIGHT],
  ] as const)
    frame.box([left, right], up, [-1.1, 0.4], TRIM);
  wall.box([left, right], [0, DOOR_HEIGHT], [-0.5, -0.3], GLASS);
  knob(frame, room, door, 0);
  wall.light({
    at: [(left + right) / 2, 44, 5],
    facing: [0, 0, 1],
    radius: 14,
    colour: "#f4f8ff",
    power: 0.8,
    reach: 75,
  });
}

function closet(wall: Stage, [left, right]: Span): void {
  const middle = (left + right) / 2;
  casing(wall, [left, right], [0, DOOR_HEIGHT]);
  wall.box([left, right], [0, DOOR_HEIGHT], [0, 0.62], SHADOW_GAP);
  const louvres = {
    colour: "#f0efea",
    pattern: { kind: "tiles", size: [900, 2.4], colour: "#a9a7a0", joint: 0.5, variety: 0 },
  } as const;
  for (const [from, to] of [
    [left + 0.4, middle - 0.2],
    [middle + 0.2, right - 0.4],
  ] as const) {
    wall.box([from, to], [0.5, DOOR_HEIGHT - 0.5], [0, 0.7], TRIM);
    wall.box([from + 3, to - 3], [7, DOOR_HEIGHT - 5], [0, 0.75], louvres);
  }
}

function register(wall: Stage, [left, right]: Span, { isFaint, timber }: House): void {
  const [near, far] = FITTING.register;
  wall.box([left, right], [0, 0.5], [near, far], paint(isFaint ? timber : "#4a3d31"));
  wall.box(
    [left + 0.8, right - 0.8],
    [0, 0.55],
    [near + 0.8, far - 0.8],
    isFaint ? striped(timber, "#5c4229", 1.3, 0.5) : striped("#b9ab93", "#0d0c0b", 1.55, 1),
  );
}

function outlet(wall: Stage, [left, right]: Span): void {
  const middle = (left + right) / 2;
  wall.box(about(middle, 3.3), about(15, 5), [0, 0.2], paint("#bdb8ac"));
  wall.box(about(middle, 2.8), about(15, 4.5), [0, 0.4], TRIM);
  for (const y of [14, 16])
    wall.box(about(middle, 1.2), about(y, 1.1), [0, 0.45], paint("#88837a"));
}

function heater(wall: Stage, [left, right]: Span): void {
  const [deep, casework] = [FITTING.heaterDepth, paint("#d9d0b8")];
  wall.box([left, right], [0.5, 9], [0, deep - 0.3], striped("#77736b", "#161514", 0.9, 0.55));
  wall.box([left, right], [2.4, 6], [0, deep], casework);
  wall.box([left, right], [8.2, 9.2], [0, deep], casework);
  for (const x of [left + 2, right - 2])
    wall.box(about(x, 4), [0.3, 9.3], [0, deep + 0.1], casework);
  wall.rod([right - 2, 5, deep], [right - 2, 5, deep + 0.8], 1.8, paint("#333333"));
}

/** Cupboards along whichever end wall has no window. */
function kitchenRun(walls: Record<Side, Stage>, room: Room): void {
  const side = room.windows.some((window) => window.side === "north") ? "south" : "north";
  const length = room.width - 44;
  const startsLeft = (side === "north") === (room.entry.side === "east");
  const run = walls[side].at(startsLeft ? length / 2 : room.width - length / 2, 0, 0);
  const fronts = { rows: 1, columns: 6, handle: CHROME, raised: 0 };
  chest(run, { width: length, depth: 23, height: 35 }, paint("#5f7568"), fronts);
  chest(run.at(0, 56, 0), { width: length, depth: 13, height: 30 }, TRIM, fronts);
  run.box(about(0, length), [35, 36.5], [0, 24], marble("#efeeea", "#85858a"));
  run.box(about(-24, 26), [36, 36.7], [4, 20], paint("#74787c"));
  run.post(-24, [36, 48], 2.5, 1.2, CHROME);
  run.box(about(30, 29), [36, 36.9], [2, 22], paint("#1c1d20"));
}

/** An empty room, seen from the corner opposite `towards`. Each fitting is tagged. */
export function roomScene(house: House, room: Room, towards: Corner): Scene {
  const { width, depth, outsideDoor } = room;
  const world = new Stage();
  buildGrounds(world, house);
  const stage = world.at(room.left, room.floor === "upper" ? STOREY : 0, room.top);
  const height = CEILING + (stepHeights(house, room)[0] ?? 0);
  const windows = room.windows.map(
    (window): Opening => ({
      side: window.side,
      along: alongWall(room, window),
      up: [room.sill, 82],
    }),
  );
  const doorway: Opening[] = outsideDoor
    ? [{ side: outsideDoor.side, along: alongWall(room, outsideDoor), up: [0, DOOR_HEIGHT] }]
    : [];
  const shell = {
    width,
    depth,
    height,
    wall: paint(room.paint),
    floor: floorboards(house),
    skirting: TRIM,
  };
  const walls = buildShell(stage, { ...shell, openings: [...windows, ...doorway] });
  if (room.carpet)
    stage
      .tagged("carpet")
      .box([0, width], [0, 0.3], [0, depth], mottled("#b3a894", "#8f8572", 0.55));

  for (const window of windows)
    glaze(walls[window.side].tagged(`${window.side}-window`), window, 1, 2);
  entry(walls[room.entry.side], house, room);
  if (outsideDoor) glassDoor(walls[outsideDoor.side], room, outsideDoor);
  if (room.closet) closet(walls[room.closet.side].tagged("closet"), alongWall(room, room.closet));
  for (const each of room.registers)
    register(walls[each.side].tagged(`${each.side}-register`), alongWall(room, each), house);
  for (const each of room.outlets ?? [])
    outlet(walls[each.side].tagged(`${each.side}-outlet`), alongWall(room, each));
  if (room.heater) heater(walls[room.heater.side].tagged("heater"), alongWall(room, room.heater));
  if (room.id === "kitchen") kitchenRun(walls, room);
  stage.ball(about(width / 2, 15), about(height, 9), about(depth / 2, 15), LAMPSHADE);
  downlight(stage, width / 2, height, depth / 2, 0.7);

  const [east, south] = [towards.endsWith("east") ? 1 : -1, towards.startsWith("south") ? 1 : -1];
  const [x, z] = [east > 0 ? 7 : width - 7, south > 0 ? 7 : depth - 7];
  const camera = {
    at: [x, EYE, z],
    towards: [x + east * 100, EYE - 30, z + south * 100],
    angle: LENS_ANGLE,
  } as const;
  return stage.shot(camera, { horizon: "trees" }, 0.25);
}

/** The corner that the door from the hall is nearest. */
export function entryCorner({ entry: { side, hinge } }: Room): Corner {
  return `${hinge === "from" ? "north" : "south"}${side === "west" ? "west" : "east"}`;
}

/** Two photos from opposite corners show all four walls. One looks at the entry. */
export function cornersOf({ entry: { side, hinge } }: Room): [Corner, Corner] {
  const entryIsOnMainDiagonal = (side === "west") === (hinge === "from");
  return entryIsOnMainDiagonal ? ["northwest", "southeast"] : ["northeast", "southwest"];
}
