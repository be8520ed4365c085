import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import * as finish from "../finishes.ts";
import { BLACK, CERAMIC, CHROME, cloth, type Decor, paint, tiles } from "../finishes.ts";
import { drape, plant, print } from "../props/decor.ts";
import { chest } from "../props/furniture.ts";
import { buildShell, downlight } from "../room.ts";
import type { Material, Scene, Vector } from "../scene.ts";
import { about, Stage } from "../stage.ts";

export type Fixture = "tub" | "stall" | "roll-in";

const BAY_DEPTH = 36;
const HEIGHT = 96;
const TILE_SIZES = [
  [8, 4],
  [12, 4],
  [6, 6],
  [24, 12],
  [3, 10],
  [12, 12],
] as const;
const PALE = ["#e9e6df", "#ddd6c8", "#d5d9da", "#efeeea", "#d9cdbb"];
const BOLD = ["#5c9c9a", "#46627f", "#8fa68c", "#c99a84", "#6c7074", "#b9ad98", "#9dbccb"];
// Never pale, so that a white tub or kerb stands out from the floor on both sides of it.
const FLOORS = ["#8a8681", "#6b6d70", "#9c8d79", "#55585c", "#7d8784", "#96765c"];

function grabBar(stage: Stage, from: Vector, to: Vector): void {
  stage.rod(from, to, 1.4, CHROME);
  for (const [x, y, z] of [from, to]) {
    stage.rod([x, y, 0], [x, y, z + 0.6], 1.4, CHROME);
    stage.rod([x, y, 0], [x, y, 0.4], 3.2, CHROME);
  }
}

function drain(stage: Stage, width: number, level: number, isLinear: boolean): void {
  const [across, deep] = isLinear ? [width - 22, 3.4] : [6.5, 6.5];
  const grate = finish.striped("#d5d8da", "#1d1e20", 1.3, 0.65);
  stage.box(about(width / 2, across + 1), [0, level + 0.05], about(15, deep + 1), paint("#d5d8da"));
  stage.box(about(width / 2, across), [0, level + 0.1], about(15, deep), grate);
}

/** Takes its own stream of chance, so that nothing else in the room depends on the fixture. */
function buildFixture(
  stage: Stage,
  fixture: Fixture,
  random: Random,
  width: number,
  floor: Material,
  tap: Material,
): void {
  const [isLinear, isMosaic] = [random.chance(0.5), random.chance(0.5)];
  const wetFloor = isMosaic ? tiles(floor.colour, [2.5, 2.5], "#b5b2ab") : floor;
  const front = BAY_DEPTH;
  if (fixture === "tub") {
    const rim = random.int(18, 21);
    const edge = stage.tagged("threshold");
    edge.box([-1, width + 1], [-2, rim], [front - 4.5, front], CERAMIC, 1.6);
    const tub = stage.tagged("basin");
    tub.box([-1, width + 1], [0, rim], [-1, 3.5], CERAMIC, 1.6);
    for (const x of [1.5, width - 1.5])
      tub.box(about(x, 7), [0, rim], [0, front - 1], CERAMIC, 1.6);
    tub.box([0, width], [0, 4], [0, front - 2], CERAMIC);
    tub.rod([width / 2, rim + 5, 0], [width / 2, rim + 4.5, 7], 2, tap);
    tub.rod([width / 2, rim - 5, 3], [width / 2, rim - 5, 3.9], 3, tap);
    return;
  }
  const level = fixture === "stall" ? 1 : 0.03;
  stage
    .tagged("basin")
    .box([0, width], [0, level], [0, fixture === "stall" ? front - 1 : front], wetFloor);
  drain(stage.tagged("drain"), width, level, isLinear);
  if (fixture === "stall") {
    const [kerb, top] = [stage.tagged("threshold"), random.int(55, 70) / 10];
    kerb.box([0, width], [0, top - 1], [front - 4.5, front], tiles("#d9d6cf", [8, 12], "#8f8c85"));
    kerb.box([0, width], [top - 1, top], [front - 5, front + 0.6], CERAMIC, 0.4);
  }
}

function toilet(stage: Stage): void {
  stage.box([-9, 9], [15, 30], [0.5, 8], CERAMIC, 1.5);
  stage.box([-9.5, 9.5], [29.5, 31.2], [0.2, 8.6], CERAMIC, 0.8);
  stage.box([-5, 5], [-2, 14], [3, 22], CERAMIC, 3.5);
  stage.ball([-7.3, 7.3], [6, 19], [7, 28], CERAMIC);
  stage.box([-7.5, 7.5], [14, 17], [6, 16], CERAMIC, 1.2);
  stage.ball([-7.8, 7.8], [15.6, 19.4], [7.5, 29], CERAMIC);
  stage.post(0, [31, 31.6], 4.5, 2, CHROME);
}

function vanity(stage: Stage, random: Random, decor: Decor, tap: Material): void {
  const foot = random.pick([0, 16, 26]);
  const fronts = { rows: foot > 20 ? 1 : 2, columns: 2, handle: tap, raised: foot ? 0 : 4 };
  chest(stage.at(0, foot, 0), { width: 36, depth: 19, height: 32 - foot }, decor.timber, fronts);
  stage.box(about(0, 38), [32, 33.5], [0, 20.5], finish.marble("#f0efec", "#96969a"));
  stage.post(0, [33.5, 38], 11.5, 10, CERAMIC, 15);
  stage.post(0, [38, 38.05], 11.5, 13.4, paint("#c9ccce"));
  stage.post(0, [33.5, 44], 2.5, 1.2, tap);
  stage.rod([0, 43.5, 2.5], [0, 42.5, 9], 1, tap);
  plant(stage.at(-13, 33.5, 7), random, 11);
  if (random.chance(0.5)) {
    stage.rod([0, 61, 0], [0, 61, 0.8], 29, tap);
    stage.rod([0, 61, 0], [0, 61, 0.9], 27.5, finish.MIRROR);
  } else stage.box(about(0, 34), [46, 78], [0, 0.8], finish.MIRROR);
}

/** Rails, a seat, the screen, the tiles and the camera are all drawn before the fixture is known. */
export function bathroom(fixture: Fixture, random: Random, decor: Decor): Scene {
  const stage = new Stage();
  const bay = random.int(56, 66);
  const [width, depth] = [bay + random.int(52, 60), 132];
  const tiling = (colour: string) =>
    tiles(colour, random.pick(TILE_SIZES), random.pick(["#f0eee8", "#b0ada6"]), {
      stagger: random.pick([0, 0.5]),
    });
  const wall = random.pick([tiling(random.pick(PALE)), tiling(random.pick(PALE)), decor.wall]);
  const lining = random.chance(0.8)
    ? tiling(random.pick(BOLD))
    : finish.marble("#c9c4ba", "#6f6b66");
  const floor = tiles(
    random.pick(FLOORS),
    random.pick([
      [12, 12],
      [24, 12],
      [8, 8],
    ]),
    "#4a4947",
  );
  const tap = random.pick([CHROME, CHROME, BLACK, finish.BRASS]);
  const walls = buildShell(stage, { width, depth, height: HEIGHT, wall, floor });
  stage.box([0, bay], [0, HEIGHT], [0, 0.2], lining);
  if (wall === decor.wall || random.chance(0.5))
    stage.box([0, 0.2], [0, HEIGHT], [0, BAY_DEPTH], lining);
  stage.box([bay, bay + 4], [0, random.pick([HEIGHT, HEIGHT, 44])], [0, BAY_DEPTH + 1], wall);

  const riser = bay / 2 + random.int(-8, 8);
  stage.post(riser, [46, 80], 2, 1, tap);
  stage.rod([riser, 79.6, 2], [riser, 79.6, 13], 1, tap);
  stage.post(riser, [77.5, 79], 13, random.int(6, 10), tap, 4);
  stage.rod([riser, 45, 0], [riser, 45, 2.6], 6, tap);
  stage.box([5, 17], [52, 52.8], [0, 4], CERAMIC);
  for (const bottle of range(3)) {
    stage.post(8 + bottle * 3.2, [52.8, 59], 2, 2.2, paint(bottle % 2 ? "#eeeae0" : decor.accent));
  }
  if (random.chance(0.65)) {
    grabBar(stage, [10, 35, 2.5], [bay - 12, 35, 2.5]);
    grabBar(walls.west, [depth - 31, 38, 2.5], [depth - 31, 62, 2.5]);
    grabBar(walls.east, [8, 34, 2.5], [42, 34, 2.5]);
  }
  if (random.chance(0.5)) {
    // A seat that folds from the wall suits a tub as well as a shower.
    const slats = random.pick([finish.wood("#b07a42"), paint("#e9eaea")]);
    for (const slat of range(5))
      stage.box([0.5, 15], [22.5, 23.7], about(10 + slat * 3.6, 3), slats);
    for (const z of [11, 23]) stage.rod([0, 14, z], [13, 22.5, z], 1, CHROME);
  }
  const screen = random.pick(["curtain", "curtain", "glass", "none"]);
  const edge = stage.at(0, 0, BAY_DEPTH + (screen === "curtain" ? 2.4 : -2.2));
  if (screen === "curtain") {
    edge.rod([0, 79, 0], [bay, 79, 0], 1.1, tap);
    edge.post(bay - 0.5, [79, HEIGHT], 0, 0.8, tap);
    drape(edge, [bay - 14, bay - 1], [10, 78], cloth(random.pick(["#eeebe4", "#c5d0d4"])));
  } else if (screen === "glass") {
    edge.box([bay - 22, bay], [0, 78], [-0.2, 0.2], finish.GLASS);
    edge.box([bay - 22.4, bay - 22], [0, 78], [-0.3, 0.3], paint("#7fa39c"));
    edge.box([bay - 22.4, bay], [78, 78.8], [-0.4, 0.4], tap);
  }

  toilet(stage.at((bay + width) / 2, 0, 0));
  print(walls.north.at((bay + width) / 2, 58, 0), random, 17, 22);
  vanity(walls.east.at(66, 0, 0), random, decor, tap);
  walls.west.rod([depth - 70, 52, 2.5], [depth - 44, 52, 2.5], 0.9, tap);
  const towel = cloth(random.pick(["#f2f0ea", decor.accent]));
  walls.west.box([depth - 65, depth - 49], [28, 53], [1.4, 3.6], towel, 1);
  stage.post(bay / 2, [HEIGHT - 1, HEIGHT], 22, 8, finish.LAMPSHADE);
  downlight(stage, bay / 2, HEIGHT, 24, 0.55);
  downlight(stage, width * 0.55, HEIGHT, 72, 0.75);
  const camera = {
    at: [random.int(24, bay + 6), random.int(54, 62), random.int(120, 128)],
    towards: [width / 2 - random.int(4, 12), 33, 20],
    angle: random.int(72, 78),
    mirrored: random.chance(0.5),
  } as const;
  buildFixture(stage, fixture, random.for("fixture"), bay, floor, tap);
  return stage.shot(camera, { horizon: "none" }, 0.15);
}
