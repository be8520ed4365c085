import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import * as finish from "../finishes.ts";
import { BLACK, CERAMIC, CHROME, cloth, type Decor, LINEN, paint } from "../finishes.ts";
import { sofaBed } from "../props/beds.ts";
import { books, lamp, pendant, plant, print } from "../props/decor.ts";
import { chair, chest, screen, shelves, sofa, table } from "../props/furniture.ts";
import { glaze, type Opening } from "../room.ts";
import type { Scene } from "../scene.ts";
import { about, type Stage } from "../stage.ts";
import { anyRug, daylitRoom } from "./common.ts";

const ARMS = ["square", "rolled", "open"] as const;
const ARMCHAIR = { width: 31, depth: 31, height: 33 };

function coffeeTable(stage: Stage, random: Random, decor: Decor): void {
  if (random.chance(0.5)) table(stage, { width: 44, depth: 22, height: 16 }, decor.timber);
  else {
    stage.post(
      0,
      [14.5, 16],
      11,
      32,
      random.pick([decor.timber, finish.marble("#eeeeea", "#888888")]),
    );
    stage.post(0, [0, 14.5], 11, 18, decor.timber, 10);
  }
  stage.box([-12, -2], [16, 17.4], [7, 15], paint(decor.accent));
  plant(stage.at(7, 16, 11), random, 12);
}

function fruitBowl(stage: Stage): void {
  stage.post(0, [0, 3], 0, 5, CERAMIC, 12);
  for (const fruit of range(4)) {
    const colour = paint(fruit % 2 ? "#e0922f" : "#a9b840");
    stage.turned(fruit * 90).ball([0.4, 3.8], [2.2, 5.4], [-1.7, 1.7], colour);
  }
}

export interface LivingRoomSpec {
  readonly sofaBed?: boolean;
  /** True unless given. */
  readonly tv?: boolean;
  readonly take?: number;
}

export function livingRoom(spec: LivingRoomSpec, random: Random, decor: Decor): Scene {
  const { sofaBed: withSofaBed, tv = true, take } = spec;
  const [width, depth] = [random.int(185, 210), 200];
  const { stage, walls, shot } = daylitRoom(random, decor, { width, depth });
  const [middle, arms] = [random.int(84, 96), random.pick(ARMS)];
  const seat = stage.at(middle, 0, 3);
  anyRug(stage, random, decor, about(middle, 112), [28, 116]);
  if (withSofaBed) {
    const look = { frame: BLACK, headboard: "panel", duvet: LINEN, accent: decor.accent } as const;
    sofaBed(seat.tagged("sofa-bed"), decor.upholstery, look);
  } else {
    const cushions = [cloth(decor.accent), cloth("#e5dfd2")];
    const upholstery = { cover: decor.upholstery, feet: decor.timber, arms, cushions };
    sofa(seat, { width: 88, depth: 36, height: 34 }, { ...upholstery, seats: random.int(2, 3) });
    coffeeTable(stage.at(middle, 0, 58), random, decor);
  }
  const cover = cloth(decor.accent);
  sofa(stage.at(16, 0, 92).turned(-105), ARMCHAIR, { cover, feet: decor.timber, seats: 1, arms });
  const prints = random.int(1, 3);
  for (const at of range(prints)) {
    const hook = walls.north.at(middle + (at + 0.5 - prints / 2) * 26, 63, 0);
    print(hook, random, prints > 1 ? 22 : 48, 30);
  }
  lamp(stage.at(middle - 56, 0, 14), decor.metal, 62);
  const bookcase = { width: 32, depth: 12, height: random.pick([44, 74]) };
  if (random.chance(0.6)) {
    const levels = shelves(
      stage.at(middle + 68, 0, 1),
      bookcase,
      decor.timber,
      bookcase.height > 50 ? 5 : 3,
    );
    for (const shelf of levels) books(shelf, random, random.int(12, 28));
  } else plant(stage.at(middle + 66, 0, 18), random, 62);
  const fronts = { rows: 1, columns: 3, handle: decor.metal, raised: 6 };
  chest(walls.east.at(76, 0, 1), { width: 60, depth: 16, height: 22 }, decor.timber, fronts);
  if (tv) screen(walls.east.at(76, 32, 0), 50);
  if (take === 1) return shot([24, 54, depth - 30], [width - 40, 38, 50], 72);
  if (take === 2) return shot([width - 26, 54, 130], [40, 36, 40], 72);
  return shot([random.int(90, 160), 54, depth - 14], [middle, 38, 30], random.int(70, 76));
}

export function kitchen(random: Random, decor: Decor): Scene {
  const [width, depth, height] = [random.int(170, 190), 195, 102];
  const north = { north: decor.wall };
  const { stage, shot } = daylitRoom(random, decor, { width, depth, height, walls: north }, 76);
  const doors = random.pick([paint("#eeede8"), paint("#5f7568"), paint("#39495e"), decor.timber]);
  const top = random.pick([
    finish.marble("#efeeea", "#85858a"),
    finish.wood("#c39a68"),
    paint("#3b3c3f"),
  ]);
  const splash = random.pick(["#f0efea", "#f0efea", "#86a8a2", "#d8c9b2"]);
  const [run, handle, steel] = [width - 36, decor.metal, { colour: "#b4b8bc", gloss: 1 }];
  const hob = run - 46;
  const units = (from: number, to: number, foot: number, tall: number, deep: number, rows = 1) => {
    const bulk = { width: to - from, depth: deep, height: tall };
    const fronts = { rows, columns: Math.max(1, Math.round(bulk.width / 19)), handle, raised: 0 };
    chest(stage.at((from + to) / 2, foot, 0), bulk, doors, fronts);
  };
  stage.box([0, run], [0, 4], [0, 21], BLACK);
  units(0, hob - 15, 4, 31, 24);
  units(hob + 15, run, 4, 31, 24, 3);
  stage.box([0, run], [35, 36.5], [0, 25], top);
  stage.box(
    [0, run],
    [36, 72],
    [0, 0.4],
    finish.tiles(splash, [8, 3], "#c9c6bf", { stagger: 0.5 }),
  );
  units(hob + 17, run, 56, 32, 13);
  if (random.chance(0.6)) units(0, hob - 17, 56, 32, 13);
  else {
    for (const y of [58, 72]) {
      stage.box([6, hob - 22], [y, y + 1.5], [0, 10], decor.timber);
      for (const jar of range(5)) {
        const glaze = random.pick([CERAMIC, paint(decor.accent)]);
        stage.post(14 + jar * 10, [y, y + random.int(5, 9)], 5, 5, glaze);
      }
    }
  }
  stage.box(about(hob, 30), [4, 35], [0, 24.5], steel);
  stage.box(about(hob, 24), [10, 26], [0, 24.7], { colour: "#17181b", gloss: 1 });
  stage.rod([hob - 12, 29, 26], [hob + 12, 29, 26], 0.9, CHROME);
  stage.box(about(hob, 29), [36, 36.8], [2, 23], BLACK);
  stage.post(hob - 6, [36.8, 42], 14, 9, paint(decor.accent));
  stage.box(about(hob, 30), [64, 68], [0, 19], steel);
  stage.box(about(hob, 12), [68, height], [0, 11], steel);
  stage.box(about(34, 24), [36, 36.6], [6, 21], paint("#74787c"));
  stage.post(34, [36, 50], 3.5, 1.1, handle);
  stage.rod([34, 49.6, 3.5], [34, 48, 12], 1.1, handle);
  for (const y of [
    [1, 25],
    [25.5, 72],
  ] as const)
    stage.box([run + 1, width - 2], y, [1, 29], steel, 1);
  stage.post(run + 4, [32, 58], 30.5, 1, CHROME);

  const middle = stage.at(width / 2 - 8, 0, 66);
  if (random.chance(0.5)) {
    middle.box(about(0, 62), [0, 35], [0, 22], doors);
    middle.box(about(0, 68), [35, 36.6], [-1, 32], top);
    for (const x of [-21, 0, 21]) {
      middle.post(x, [24, 26], 37, 14, decor.timber);
      for (const leg of range(4))
        middle
          .at(x, 0, 37)
          .turned(45 + leg * 90)
          .rod([7.5, 0, 0], [4, 24, 0], 0.9, BLACK);
    }
    fruitBowl(middle.at(-10, 36.6, 14));
  } else {
    table(middle, { width: 56, depth: 32, height: 30 }, decor.timber);
    for (const side of [-1, 1]) chair(middle.at(side * 40, 0, 16).turned(side * 90), decor.timber);
    fruitBowl(middle.at(0, 30, 16));
  }
  for (const x of [-16, 16]) pendant(middle.at(x, height, 14), 20, decor.metal);
  return shot([random.int(70, 155), 58, depth - 12], [width / 2 - 4, 44, 20], random.int(66, 72));
}

function publicRoom(random: Random, decor: Decor, windows: readonly number[]) {
  const [width, depth, height] = [290, 270, 132];
  const openings = windows.map(
    (x): Opening => ({ side: "north", along: about(x, 56), up: [24, 112] }),
  );
  const floor = random.pick([decor.floor, finish.marble("#ded8cc", "#9a9184")]);
  const room = daylitRoom(random, decor, { width, depth, height, floor, openings }, 110);
  for (const opening of openings) glaze(room.walls.north, opening, 2, 3, BLACK);
  return { ...room, height };
}

export function lobby(random: Random, decor: Decor): Scene {
  const { stage, walls, shot, height } = publicRoom(random, decor, [52]);
  const desk = stage.at(190, 0, 44);
  walls.north.box(
    about(190, 140),
    [0, height],
    [0, 2],
    finish.striped(decor.timber.colour, "#33281f", 3.2, 0.8),
  );
  print(walls.north.at(190, 76, 2), random, 56, 36);
  const front = random.pick([
    finish.marble("#ecebe6", "#77777c"),
    finish.marble("#2f3a38", "#c9c9c0"),
  ]);
  desk.box(about(0, 116), [3, 41], [0, 26], front, 1);
  desk.box(about(0, 112), [0, 3], [2, 24], finish.BRASS);
  desk.box(about(0, 120), [41, 43], [-1, 28], decor.timber);
  lamp(desk.at(46, 43, 14), decor.metal);
  plant(desk.at(-44, 43, 14), random, 20);
  for (const x of [-38, 0, 38]) pendant(desk.at(x, height, 14), random.int(20, 30), finish.BRASS);
  anyRug(stage, random, decor, [16, 136], [84, 186]);
  const seating = { feet: decor.timber, arms: random.pick(ARMS) };
  const couch = { ...seating, cover: decor.upholstery, seats: 3, cushions: [cloth(decor.accent)] };
  sofa(stage.at(12, 0, 134).turned(-90), { width: 84, depth: 35, height: 32 }, couch);
  for (const x of [66, 106]) {
    sofa(stage.at(x, 0, 72), ARMCHAIR, { ...seating, cover: cloth(decor.accent), seats: 1 });
  }
  coffeeTable(stage.at(84, 0, 124), random, decor);
  for (const x of [104, 270]) plant(stage.at(x, 0, 22), random, 76);
  return shot([random.int(150, 235), 58, 258], [138, 52, 50], 74);
}

export function breakfastRoom(random: Random, decor: Decor): Scene {
  const { stage, walls, shot, height } = publicRoom(random, decor, [52]);
  const buffet = walls.north.at(190, 0, 1);
  const fronts = { rows: 1, columns: 6, handle: decor.metal };
  chest(buffet, { width: 130, depth: 24, height: 36 }, decor.timber, fronts);
  for (const x of [-50, -28]) buffet.box(about(x, 18), [36, 46], [5, 19], CHROME, 4);
  for (const x of [-6, 12]) fruitBowl(buffet.at(x, 36, 13));
  for (const x of [30, 40]) buffet.post(x, [36, 50], 12, 7, paint(x > 30 ? "#eda22f" : "#f4f0e4"));
  buffet.box([48, 62], [36, 54], [3, 19], BLACK, 1);
  for (const x of [-40, 0, 40]) print(buffet.at(x, 80, 0), random, 28, 36);
  const [top, seat] = [random.pick([decor.timber, LINEN]), cloth(decor.accent)];
  for (const x of [56, 146, 236]) {
    for (const z of [80, 156]) {
      const place = stage.at(x, 0, z);
      table(place.at(0, 0, -16), { width: 32, depth: 32, height: 30 }, top, decor.timber);
      for (const turn of [90, -90]) {
        const side = place.turned(turn);
        chair(side.at(0, 0, -29), decor.timber, seat);
        side.post(0, [30, 30.7], -9, 7, CERAMIC, 10);
        side.ball([-2.5, 2.5], [30.5, 32.6], [-10.5, -7.5], paint("#c98a3e"));
        side.post(8, [30, 34.5], -5, 2.4, paint("#f0a42c"));
      }
      pendant(place.at(0, height, 0), 32, decor.metal);
    }
  }
  return shot([random.int(110, 230), 60, 258], [140, 46, 60], 72);
}
