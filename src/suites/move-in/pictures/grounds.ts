import { range } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import {
  BLACK,
  CHROME,
  mottled,
  paint,
  striped,
  TRIM,
  tiles,
} from "../../../kit/scenes/finishes.ts";
import { FOLIAGE, tree } from "../../../kit/scenes/props/decor.ts";
import { onWall } from "../../../kit/scenes/room.ts";
import type { Material, Scene, Vector } from "../../../kit/scenes/scene.ts";
import { about, type Span, Stage } from "../../../kit/scenes/stage.ts";
import type { House, Room, Stretch } from "../world/model.ts";
import { wallLength } from "../world/walls.ts";

export const STOREY = 110;
const GROUND = -6;
const SIDE_YARD = 190;
const BACK_YARD = 520;
const FRONT_YARD = 330;
const FENCE = striped("#b3854f", "#5a3f22", 6, 0.6);
const CONCRETE = { ...tiles("#a9a8a4", [95, 95], "#5f5e5b", { joint: 1 }), gloss: 0 };
const PANE: Material = { colour: "#6f8496", mirror: 0.75 };

/** A stretch as its wall is seen from inside the room, left to right. */
export function alongWall(room: Room, { side, from, to }: Stretch): Span {
  const length = wallLength(room, side);
  return side === "north" || side === "east" ? [from, to] : [length - to, length - from];
}

/** A stage on which the driveway is to the west, whichever side it is on. */
function drivewayWest(stage: Stage, house: House): Stage {
  return house.driveway === "west" ? stage : stage.at(house.width, 0, 0).mirrored();
}

function car(stage: Stage): void {
  const body = { colour: "#a5262a", gloss: 1 };
  stage.box(about(0, 70), [8, 35], about(0, 176), body, 8);
  stage.box(about(0, 64), [28, 55], [-56, 36], { colour: "#222c36", gloss: 1 }, 9);
  stage.box(about(0, 58), [52, 56.5], [-50, 28], body, 2);
  for (const z of [-47, -10, 27]) stage.box(about(0, 64.6), [33, 53], about(z, 4), body, 1);
  for (const z of [-54, 54]) {
    stage.rod([-36, 13, z], [36, 13, z], 26, BLACK);
    stage.rod([-36.4, 13, z], [36.4, 13, z], 15, CHROME);
  }
  for (const x of [-24, 24]) stage.box(about(x, 14), [24, 29], about(0, 176.6), TRIM, 1);
}

/** The driveway and the street on one side, and the fenced lawn on the other and behind. */
export function buildGrounds(whole: Stage, house: House): void {
  const { width, depth } = house;
  const stage = drivewayWest(whole, house).at(0, GROUND, 0);
  const random = new Random("grounds", house.number);
  stage.box([-9000, 9000], [-9, 0], [-4000, 4000], mottled("#7d9c4c", "#5f8340", 26));

  const [driveway, kerb] = [stage.tagged("driveway"), depth + FRONT_YARD];
  driveway.box([-300, -5], [0, 1], [-240, kerb], CONCRETE);
  const office = house.rooms.find(({ outsideDoor }) => outsideDoor?.leads === "driveway");
  const door = (office?.top ?? 0) + (office?.outsideDoor?.from ?? 0);
  if (!house.isFaint)
    car(driveway.at(-140, 1, door + (office?.outsideDoor?.hinge === "from" ? -10 : 42)));
  stage.box([-9000, 9000], [0, 1.5], [kerb, kerb + 50], CONCRETE);
  stage.box([-9000, 9000], [0, 0.5], [kerb + 50, kerb + 380], mottled("#5f6063", "#515256", 30));

  const [yard, east] = [stage.tagged("yard"), width + SIDE_YARD];
  yard.box([width, east], [0, 0.3], [-BACK_YARD, depth], mottled("#7fa64a", "#5d8a3c", 12));
  const fence = (x: Span, z: Span) => {
    yard.box(x, [0, 66], z, FENCE);
    yard.box([x[0] - 1.5, x[1] + 1.5], [58, 62], [z[0] - 1.5, z[1] + 1.5], paint("#96693a"));
  };
  fence([width + 7, east], about(depth, 2));
  fence(about(east, 2), [-BACK_YARD, depth]);
  fence([0, east], about(-BACK_YARD, 2));
  fence(about(0, 2), [-BACK_YARD, -7]);
  for (const z of [-380, 120]) tree(stage.at(east + 150, 0, z), random, random.int(300, 380));
  tree(stage.at(-460, 0, depth / 3), random, 340);
}

function facades(stage: Stage, house: House): void {
  const { width, depth, hall } = house;
  const siding = {
    ...tiles(house.siding, [900, 7], "#5b5b58", { joint: 0.5, variety: 0.03 }),
    gloss: 0,
  };
  const [eaves, rise] = [2 * STOREY, width * 0.26];
  stage.box([-5, width + 5], [GROUND, eaves], [-5, depth + 5], siding);
  stage.gable([-5, width + 5], [eaves, eaves + rise], [-5, depth + 5], siding);
  const ridge = stage.at(width / 2, eaves + rise, 0);
  for (const side of [ridge, ridge.mirrored()]) {
    const slope = side.leaned((Math.atan2(rise, width / 2 + 5) * 180) / Math.PI);
    slope.box(
      [-2, Math.hypot(rise, width / 2) + 26],
      [0, 7],
      [-24, depth + 24],
      mottled("#4a4b50", "#37363a", 8),
    );
  }
  const opening = (room: Room, stretch: Stretch, up: Span) => {
    const level = room.floor === "upper" ? STOREY : 0;
    const wall = onWall(stage.at(room.left, level, room.top), room, stretch.side);
    const [left, right] = alongWall(room, stretch);
    wall.box([left - 4, right + 4], [up[0] - 4, up[1] + 4], [-6.5, -5], TRIM);
    wall.box([left, right], up, [-6.8, -5], PANE);
    if (up[0] > 10) wall.box([left, right], about((up[0] + up[1]) / 2, 2), [-7.4, -5], TRIM);
  };
  for (const room of [...house.rooms, ...house.others]) {
    for (const window of room.windows) opening(room, window, [room.sill, 82]);
    if (room.outsideDoor) opening(room, room.outsideDoor, [2, 80]);
  }
  const front = stage.at(hall.left + hall.width / 2, GROUND, depth + 5);
  front.box(about(0, 46), [0, 92], [0, 1.5], TRIM);
  front.box(about(0, 36), [6, 87], [0, 2], paint("#7a2f2a"));
  front.box(about(0, 96), [0, 6], [0, 50], CONCRETE);
  front.box(about(0, 104), [100, 107], [0, 52], TRIM);
  for (const x of [-44, 44]) front.box(about(x, 6), [6, 100], [42, 48], TRIM);
  front.box(about(0, 48), [0, 1], [50, FRONT_YARD], CONCRETE);
  for (const bush of range(8)) {
    const x = (bush % 2 ? 1 : -1) * (84 + Math.floor(bush / 2) * 42);
    front.ball(about(x, 46), [-12, 26 + (bush % 3) * 3], [4, 44], FOLIAGE);
  }
}

export type Outlook = "front" | "driveway" | "yard";

export function outsideScene(house: House, outlook: Outlook): Scene {
  const stage = new Stage();
  buildGrounds(stage, house);
  facades(stage, house);
  const { width, depth } = house;
  const views: Record<Outlook, readonly [at: Vector, towards: Vector, sun: Vector, angle: number]> =
    {
      front: [[width / 2 + 90, 66, depth + 760], [width / 2, 130, depth], [0.6, 0.8, 0.8], 66],
      driveway: [[-420, 80, depth + 380], [40, 120, depth * 0.66], [-0.8, 0.9, 0.5], 64],
      yard: [
        [width + SIDE_YARD - 14, 62, -BACK_YARD + 110],
        [width - 130, 115, 0],
        [0.7, 0.9, -0.4],
        76,
      ],
    };
  const [at, towards, [x, y, z], angle] = views[outlook];
  const sun = [house.driveway === "west" ? x : -x, y, z] as const;
  return drivewayWest(stage, house).shot(
    { at, towards, angle },
    { horizon: "trees", sun, outdoors: true },
    0,
  );
}
