import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { BLACK, cloth, type Decor, mottled, paint, planks, striped, wood } from "../finishes.ts";
import { futon } from "../props/beds.ts";
import { FOLIAGE, plant, tree } from "../props/decor.ts";
import { table } from "../props/furniture.ts";
import { buildShell, downlight, glaze, type Opening } from "../room.ts";
import type { Material, Scene } from "../scene.ts";
import { about, type Span, Stage } from "../stage.ts";

const PAPER: Material = { colour: "#f7f0de", glow: 0.45 };

export function layTatami(stage: Stage, width: number, depth: number): void {
  stage.box([0, width], [0, 0.9], [0, depth], paint("#39463a"));
  for (const row of range(Math.ceil(depth / 36))) {
    for (let x = row % 2 ? -36 : 0; x < width; x += 72) {
      const straw = striped((x + row * 36) % 144 ? "#c9bf8a" : "#bfb881", "#a79e6b", 0.9, 0.3);
      const z: Span = [row * 36 + 1, Math.min(depth, row * 36 + 35)];
      stage.box([Math.max(0, x + 0.1), Math.min(width, x + 71.9)], [0, 1], z, straw);
    }
  }
}

function shoji(wall: Stage, [left, right]: Span, height: number, timber: Material): void {
  wall.box([left, right], [0, height], [0, 0.6], PAPER);
  wall.box([left, right], [0, 10], [0, 1], timber);
  const bars = Math.round((right - left) / 9);
  for (const bar of range(bars + 1)) {
    const x = about(left + ((right - left) * bar) / bars, bar % 4 ? 0.5 : 1.8);
    wall.box(x, [0, height], [0, 1.2], timber);
  }
  for (let y = 22; y < height; y += 12) wall.box([left, right], about(y, 0.5), [0, 1.1], timber);
}

export function tatamiRoom(futons: number, random: Random, decor: Decor): Scene {
  const [width, depth, height] = [
    Math.max(180, futons * 52 + 36),
    180 + Math.max(0, futons - 3) * 36,
    96,
  ];
  const stage = new Stage();
  const timber = wood(random.pick(["#b48a57", "#6b4a30", "#93683f"]));
  const view: Opening = { side: "north", along: [40, width - 92], up: [2, 74] };
  const wall = paint(random.pick(["#d9cba9", "#cfc7a8", "#e2d9c3", "#c9b490"]));
  const shell = { width, depth, height, wall, floor: timber, openings: [view] };
  const walls = buildShell(stage, shell);
  stage.box([0, width], [height - 1, height], [0, depth], planks("#c7a577", 12, 0));
  layTatami(stage, width, depth);
  glaze(walls.north, view, 1, 1, timber);
  shoji(walls.north, [2, 38], 74, timber);
  shoji(walls.north, [width - 90, width - 54], 74, timber);
  shoji(walls.west, [depth - 146, depth - 2], 74, timber);
  for (const side of Object.values(walls))
    side.box([0, Math.max(width, depth)], [74, 78], [0, 1.6], timber);
  const alcove = stage.at(width - 26, 0, 0);
  alcove.box([-26, 26], [0, 5], [0, 24], timber);
  alcove.post(-26, [0, height], 23, 4.5, timber);
  alcove.box([-8, 8], [24, 72], [0, 0.4], cloth(decor.second));
  alcove.box([-6, 6], [31, 65], [0, 0.5], mottled("#efe8d6", "#8a8a80", 7));
  plant(alcove.at(13, 5, 13), random, 22);
  for (const index of range(futons)) {
    const place = stage.at(width / 2 + (index + 0.5 - futons / 2) * 52, 1, 32);
    futon(place.tagged(`bed-${index}`), decor.accent);
  }
  if (futons === 0) {
    const middle = stage.at(width / 2 - 6, 1, 70);
    const lacquer = { colour: random.pick(["#3a211b", "#6b2f22", "#7a5535"]), gloss: 0.9 };
    table(middle.at(0, 0, -16), { width: 54, depth: 32, height: 14 }, lacquer);
    middle.ball([-3, 3], [14, 19], [-3, 3], BLACK);
    for (const turn of random.pick([
      [90, -90],
      [0, 90, -90],
    ])) {
      const seat = middle.turned(turn).at(0, 0, turn === 0 ? -42 : -53);
      seat.box([-11, 11], [0, 3.6], [0, 22], cloth(decor.accent), 1.8);
      seat.tipped(-10).box([-8, 8], [0, 19], [-1, 0], timber, 0.5);
      middle.turned(turn).post(4, [14, 16.4], -11, 2.2, paint("#8fa58f"), 3);
    }
  }
  stage.box(about(width / 2, 20), [height - 14, height - 3], about(70, 20), PAPER, 1);
  downlight(stage, width / 2, height - 4, 80, 0.8);
  const at = [random.int(60, width - 40), 48, depth - 6] as const;
  const camera = {
    at,
    towards: [width / 2, 30, 30],
    angle: 74,
    mirrored: random.chance(0.5),
  } as const;
  return stage.shot(camera, { horizon: random.pick(["trees", "hills"]), sun: [0.4, 0.9, -1] });
}

export function hotSpring(random: Random): Scene {
  const stage = new Stage();
  const timber = wood(random.pick(["#b98f5c", "#7a5638"]));
  const rock = mottled("#8d8b84", "#54554f", 5);
  stage.box(
    [-400, 400],
    [-4, 0],
    [-130, 300],
    random.pick([mottled("#8f8d86", "#6b6a66", 2), planks("#8a6a4a", 5, 0.3)]),
  );
  const water = { ...mottled(random.pick(["#8fd0cb", "#b5dcdc"]), "#6fb5b8", 14), mirror: 0.5 };
  if (random.chance(0.65)) {
    stage.post(0, [0, 3], 0, 150, water);
    for (const index of range(30)) {
      const size = random.int(17, 27) + (index > 16 && index < 28 ? random.int(4, 16) : 0);
      const place = stage
        .turned(index * 12)
        .at(78, 0, 0)
        .turned(random.int(0, 90));
      place
        .tipped(random.int(-14, 14))
        .box(about(0, size), [-6, size * 0.42], about(0, size * 0.8), rock, size * 0.25);
    }
  } else {
    stage.box([-60, 60], [0, 13], [-50, 50], water);
    for (const side of [-1, 1]) {
      stage.box([-66, 66], [0, 16], about(side * 53, 7), timber, 0.6);
      stage.box(about(side * 63, 7), [0, 15.9], [-50, 50], timber, 0.6);
    }
  }
  const bamboo = paint("#b7a565");
  stage.rod([-46, 34, -96], [-32, 28, -42], 3.4, bamboo);
  stage.post(-32, [3, 28], -42, 1.2, paint("#e8f4f5"));
  stage.box(
    [-400, 400],
    [0, random.int(40, 58)],
    [-130, -127],
    striped("#b39f6a", "#5d4d2c", 2.6, 0.5),
  );
  for (const y of [14, 34]) stage.rod([-400, y, -126], [400, y, -126], 2, paint("#6b5934"));
  const lantern = stage.at(98, 0, -84);
  lantern.post(0, [0, 26], 0, 12, rock, 8);
  lantern.box([-6, 6], [26, 38], [-6, 6], rock, 1);
  lantern.box([-3, 3], [29, 35], [-6.2, 6.2], { colour: "#ffd79a", glow: 1.2 });
  lantern.post(0, [38, 46], 0, 26, rock, 3);
  stage.post(62, [0, 7], 84, 10, timber, 11.5);
  const autumn = random.chance(0.5) ? mottled("#d3662c", "#8f2a1e", 4) : FOLIAGE;
  for (const x of [-170, -70, 150]) {
    tree(
      stage.at(x + random.int(-20, 20), -20, -165),
      random,
      random.int(130, 180),
      x === -70 ? autumn : FOLIAGE,
    );
  }
  for (const x of [-124, -96, 132]) stage.ball(about(x, 40), [-8, 26], about(-98, 36), FOLIAGE);
  const at = [random.int(-70, 70), 62, 190] as const;
  const camera = { at, towards: [0, 30, -30], angle: 64, mirrored: random.chance(0.5) } as const;
  return stage.shot(camera, { horizon: "hills", sun: [0.7, 0.8, 0.4], outdoors: true }, 0);
}
