import { range, sum } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { BLACK, bedding, cloth, type Decor, LINEN, paint, TRIM } from "../finishes.ts";
import { airMattress, type BedLook, bed, bunk, crib, futon, sofaBed } from "../props/beds.ts";
import { lamp, plant, print } from "../props/decor.ts";
import { chair, chest, table } from "../props/furniture.ts";
import type { Scene } from "../scene.ts";
import { about, type Stage } from "../stage.ts";
import { anyRug, daylitRoom } from "./common.ts";
import { layTatami } from "./japanese.ts";

const WIDTHS = {
  king: 80,
  queen: 64,
  double: 56,
  single: 41,
  bunk: 43,
  "sofa-bed": 70,
  futon: 46,
  "air-mattress": 52,
} as const;

export type BedKind = keyof typeof WIDTHS;

export interface BedroomSpec {
  readonly beds: readonly BedKind[];
  readonly crib?: boolean;
  readonly desk?: boolean;
}

const GAP = 28;

function placeBed(stage: Stage, kind: BedKind, look: BedLook, decor: Decor, height: number): void {
  const width = WIDTHS[kind];
  if (kind === "bunk")
    bunk(stage, { width, depth: 79, height: 68 }, { ...look, frame: decor.timber });
  else if (kind === "sofa-bed") sofaBed(stage, decor.upholstery, look);
  else if (kind === "air-mattress") airMattress(stage.at(0, 0, 2), look.accent);
  else if (kind === "futon") futon(stage.at(0, 1, 4), look.accent);
  else bed(stage, { width, depth: kind === "king" || kind === "queen" ? 84 : 79, height }, look);
}

/** The beds stand in a row along the north wall, so that every one is in view. */
export function bedroom(spec: BedroomSpec, random: Random, decor: Decor): Scene {
  const row = sum(spec.beds.map((kind) => WIDTHS[kind] + GAP)) + GAP;
  const extras = (spec.crib ? 40 : 0) + (spec.desk ? 52 : 0);
  const width = Math.max(130, row + extras + 16);
  const depth = Math.max(185, 105 + width * 0.52);
  const { stage, walls, shot } = daylitRoom(random, decor, { width, depth });
  const headboard = random.pick(["panel", "channels", "slats"] as const);
  const look: BedLook = {
    headboard,
    frame: headboard === "slats" || random.chance(0.3) ? decor.timber : decor.upholstery,
    duvet: random.pick([LINEN, LINEN, LINEN, bedding("#cfd6da"), bedding("#ddd2c0")]),
    accent: decor.accent,
  };
  const [height, lampBase] = [random.int(44, 54), random.pick([decor.metal, paint(decor.second)])];
  const nightstand = (x: number) => {
    const fronts = { rows: 2, columns: 1, handle: decor.metal, raised: 7 };
    chest(stage.at(x, 0, 1), { width: 19, depth: 16, height: 24 }, decor.timber, fronts);
    lamp(stage.at(x, 24, 9), lampBase);
  };

  const onTatami = spec.beds.includes("futon");
  if (onTatami) layTatami(stage, width, depth);
  else if (random.chance(0.7)) anyRug(stage, random, decor, [20, row - 4], [42, 112]);
  let x = 8 + GAP;
  if (!onTatami) nightstand(x - GAP / 2);
  for (const [index, kind] of spec.beds.entries()) {
    const middle = x + WIDTHS[kind] / 2;
    placeBed(stage.at(middle, 0, 1).tagged(`bed-${index}`), kind, look, decor, height);
    const prints = kind === "bunk" ? 0 : WIDTHS[kind] > 60 ? random.int(1, 3) : 1;
    for (const at of range(prints)) {
      const hook = walls.north.at(middle + (at + 0.5 - prints / 2) * 21, 72, 0);
      print(hook, random, prints > 1 ? 18 : WIDTHS[kind] * 0.55, 23);
    }
    x += WIDTHS[kind] + GAP;
    if (!onTatami) nightstand(x - GAP / 2);
  }
  if (spec.desk) {
    const desk = stage.at(x + 25, 0, 1).tagged("desk");
    table(desk, { width: 46, depth: 23, height: 30 }, decor.timber, decor.metal);
    desk.box(about(0, 13), [30, 30.6], [8, 17], paint("#b9bcc0"));
    desk.at(0, 30, 8).tipped(-12).box(about(0, 13), [0, 9], [-0.4, 0], BLACK);
    chair(desk.at(-2, 0, 38).turned(195), decor.timber, cloth(decor.second));
    x += 52;
  }
  if (spec.crib) {
    const spot = stage.at(x + 32, 0, 42).turned(90);
    crib(spot.tagged("crib"), { width: 52, depth: 29, height: 36 }, TRIM);
  }
  if (random.chance(0.6)) plant(stage.at(15, 0, 112), random, random.int(36, 50));
  const from = width * (random.int(45, 82) / 100);
  return shot([from, random.int(54, 62), depth - 8], [width * 0.47, 38, 40], random.int(72, 77));
}
