import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { BLACK, type Decor, GLASS, mottled, paint, TRIM, tiles, wood } from "../finishes.ts";
import { conifer, FOLIAGE, tree } from "../props/decor.ts";
import type { Colour, Material, Scene } from "../scene.ts";
import { about, Stage } from "../stage.ts";

export type Building = "house" | "apartments" | "hotel" | "lodge";

export interface ExteriorSpec {
  readonly building: Building;
  /** Whether a house has one. A lodge and a block of apartments always do. */
  readonly balcony?: boolean;
}

const PANE: Material = { colour: "#6f8496", mirror: 0.75 };
const LIT: Material = { colour: "#e9c288", glow: 0.25, mirror: 0.3 };
const STONE = mottled("#a39d92", "#716c64", 9);
const PAVING = { ...tiles("#bdb9b0", [40, 40], "#8c8982", { joint: 0.8 }), gloss: 0 };

function courses(colour: Colour, length: number, height: number, joint?: Colour): Material {
  const variety = length > 100 ? 0.03 : 0.2;
  const size = [length, height] as const;
  return {
    colour,
    pattern: { kind: "tiles", size, colour: joint, stagger: 0.5, joint: 0.7, variety },
  };
}

/** The stage is at the middle of its sill, facing out. */
function window(stage: Stage, width: number, height: number, frame: Material, pane = PANE): void {
  stage.box(about(0, width + 7), [-4, height + 4], [0, 1.5], frame);
  stage.box(about(0, width), [0, height], [0, 1.8], pane);
  stage.box(about(0, 2), [0, height], [0, 2.6], frame);
  stage.box(about(0, width + 11), [-5, -2], [0, 5], frame);
}

/** Walls under a pitched roof, with the gable end at z = 0. */
function gabled(stage: Stage, width: number, eaves: number, wall: Material, roof: Material): void {
  const [rise, depth] = [width * 0.36, 300];
  stage.box(about(0, width), [0, eaves], [-depth, 0], wall);
  stage.box(about(0, width + 3), [0, 16], [-depth, 1.5], STONE);
  stage.gable(about(0, width), [eaves, eaves + rise], [-depth, 0], wall);
  for (const side of [stage, stage.mirrored()]) {
    const slope = side.at(0, eaves + rise, 0).leaned((Math.atan2(rise, width / 2) * 180) / Math.PI);
    slope.box([-4, Math.hypot(rise, width / 2) + 24], [0, 7], [-depth - 12, 22], roof);
  }
}

function home(stage: Stage, random: Random, decor: Decor, spec: ExteriorSpec): number {
  const isLodge = spec.building === "lodge";
  const balcony = isLodge || spec.balcony;
  const colour = random.pick(["#e9e5da", "#8fa3ad", "#a9b39a", "#d9c48f", "#51606e", "#a1503f"]);
  const wall = isLodge
    ? courses(random.pick(["#8a5a34", "#6b452b", "#a87644"]), 900, 10)
    : random.pick([
        courses(colour, 900, 7),
        paint("#ece3d0"),
        courses("#a45f46", 12, 4, "#c9bfae"),
      ]);
  const roof = mottled(random.pick(["#4a4b50", "#5d4a3f", "#94553c"]), "#37363a", 8);
  const frame = isLodge ? wood("#4a3322") : TRIM;
  const [width, floors] = [isLodge ? 400 : random.int(280, 330), balcony ? 2 : random.int(1, 2)];
  gabled(stage, width, floors * 104 + 12, wall, roof);
  const wing = stage.at(width / 2 + 190, 0, -150).turned(-90);
  gabled(wing, 220, 112, wall, roof);
  for (const x of [55, 135]) window(stage.at(width / 2 + x, 42, -40), 38, 50, frame);
  stage.box(about(-width / 4, 34), [100, floors * 104 + width * 0.4], [-130, -96], STONE);
  for (const floor of range(floors)) {
    for (const bay of floor === 0 ? [-1, 1] : [-1, 0, 1]) {
      const sill = stage.at(bay * width * 0.31, 42 + floor * 104, 0);
      window(sill, isLodge ? 70 : 46, 54, frame, isLodge && random.chance(0.5) ? LIT : PANE);
    }
  }
  window(stage.at(0, floors * 104 + 34, 0), 30, 32, frame);
  stage.box(about(0, 50), [12, 100], [0, 2], frame);
  stage.box(about(0, 38), [12, 95], [0, 3], paint(decor.accent));
  const porch = balcony || random.chance(0.5) ? width : 100;
  stage.box(about(0, porch), [0, 13], [0, 60], isLodge ? frame : PAVING);
  stage.box(about(0, 70), [0, 6.5], [60, 74], PAVING);
  stage.box(about(0, porch + 12), [108, 116], [0, 66], frame);
  for (const x of [-porch / 2 + 5, -45, 45, porch / 2 - 5])
    stage.box(about(x, 7), [13, 108], [50, 57], frame);
  if (balcony) {
    stage.box(about(0, porch), [148, 152], [58, 63], frame);
    for (let x = -porch / 2; x <= porch / 2; x += 12.5)
      stage.box(about(x, 3), [116, 148], [59, 62], frame);
  }
  stage.box(about(0, 56), [0, 0.6], [60, 900], PAVING);
  for (const x of [-150, -110, -72, 72, 112, 152, 230, 290]) {
    stage.ball(about(x, 48), [-10, random.int(24, 38)], about(x > 200 ? 0 : 86, 42), FOLIAGE);
  }
  return floors * 104 + width * 0.36;
}

function block(stage: Stage, random: Random, decor: Decor, isHotel: boolean): number {
  const [bays, floors] = [random.int(5, 7), isHotel ? random.int(4, 6) : random.int(3, 4)];
  const [width, height] = [bays * 96, 140 + floors * 108];
  const walls = [
    ...["#e6dcc6", "#dcb892", "#e9e7e1", "#c9ced1", "#d9a98f"].map(paint),
    courses("#a45f46", 16, 5, "#b9a795"),
    courses("#cfc3aa", 48, 22, "#a39882"),
  ];
  const [wall, left, right] = random.sample(walls, 3) as [Material, Material, Material];
  const frame = random.pick([TRIM, BLACK]);
  const [balconies, wide] = [!isHotel || random.chance(0.3), random.pick([44, 52, 70])];
  const facade = (front: Stage, count: number, storeys: number, finish: Material) => {
    const top = 140 + storeys * 108;
    front.box(about(0, count * 96), [0, top], [-400, 0], finish);
    for (const y of [132, top]) front.box(about(0, count * 96 + 8), about(y, 10), [-404, 8], TRIM);
    for (const bay of range(count)) {
      const x = (bay + 0.5 - count / 2) * 96;
      window(front.at(x, 20, 0), 70, 88, BLACK, front === stage && isHotel ? LIT : PANE);
      for (const floor of range(storeys)) {
        const sill = front.at(x, 162 + floor * 108, 0);
        window(sill, wide, 64, frame, random.chance(0.12) ? LIT : PANE);
        if (front !== stage || !balconies || bay % 2 === count % 2) continue;
        sill.box(about(0, 84), [-16, -10], [0, 32], TRIM);
        sill.box(about(0, 84), [-10, 22], [30, 31], { ...GLASS, colour: "#c4d6da" });
        sill.box(about(0, 84), [22, 24], [29, 32], BLACK);
      }
    }
  };
  facade(stage, bays, floors, wall);
  facade(stage.at(-width / 2 - 200, 0, -40), 4, floors - 1, left);
  facade(stage.at(width / 2 + 200, 0, -40), 4, floors - 2, right);
  const canopy = isHotel ? 250 : 100;
  stage.box(about(0, canopy), [110, 126], [0, isHotel ? 110 : 40], paint(decor.accent));
  stage.box(about(0, 80), [0, 108], [0, 6], isHotel ? LIT : decor.timber);
  if (isHotel) {
    for (const x of [-115, 115]) stage.post(x, [0, 110], 100, 7, decor.metal);
    for (const x of [-150, -75, 75, 150]) {
      stage.post(x, [0, 26], 40, 24, BLACK, 30);
      stage.ball(about(x, 38), [22, 66], about(40, 38), FOLIAGE);
    }
  }
  stage.box([-3000, 3000], [0, 3], [-40, 230], PAVING);
  stage.box([-3000, 3000], [0, 1], [230, 3000], mottled("#6a6b6e", "#5c5d61", 30));
  return height;
}

export function exterior(spec: ExteriorSpec, random: Random, decor: Decor): Scene {
  const { building } = spec;
  const stage = new Stage();
  const inTown = building === "apartments" || building === "hotel";
  stage.box([-9000, 9000], [-9, 0], [-1500, 4000], mottled("#7d9c4c", "#5f8340", 26));
  const height = inTown
    ? block(stage, random, decor, building === "hotel")
    : home(stage, random, decor, spec);
  const spots = inTown
    ? [
        [-400, 190],
        [420, 190],
      ]
    : [
        [-340, -60],
        [-470, -320],
        [520, -240],
        [300, -480],
      ];
  for (const [x = 0, z = 0] of spots) {
    const foot = stage.at(x + random.int(-30, 30), 0, z);
    if (building === "lodge") conifer(foot, random.int(380, 520));
    else tree(foot, random, inTown ? random.int(230, 290) : random.int(300, 400));
  }
  const [middle, away] = [inTown ? 0 : 60, Math.max(640, height * 1.45 + 130)];
  const at = [middle + away * (random.int(-45, 35) / 100), 70, away] as const;
  const towards = [middle, height * 0.47, 0] as const;
  const horizon = inTown ? "city" : building === "lodge" ? "hills" : "trees";
  const sun = [random.pick([-0.8, 0.7]), 0.8, 0.75] as const;
  const camera = { at, towards, angle: 62, mirrored: random.chance(0.5) };
  return stage.shot(camera, { horizon, sun, outdoors: true }, 0);
}
