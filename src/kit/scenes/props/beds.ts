import { range } from "../../../engine/lists.ts";
import { BLACK, bedding, cloth, LINEN, paint, striped } from "../finishes.ts";
import type { Colour, Material } from "../scene.ts";
import { about, type Stage } from "../stage.ts";
import { type Bulk, legs, sofa } from "./furniture.ts";

export interface BedLook {
  readonly frame: Material;
  readonly headboard: "panel" | "channels" | "slats";
  readonly duvet: Material;
  readonly accent: Colour;
}

/** Sheets, pillows and a throw on a mattress whose top is at the stage's y = 0. */
function makeUp(stage: Stage, width: number, depth: number, look: BedLook, drop: number): void {
  stage.box(about(0, width + 2), [-drop, 2], [22, depth + 1], look.duvet, 3);
  stage.box(about(0, width + 2.6), [1 - drop, 2.9], [21, 32], LINEN, 3);
  const spread = bedding(look.accent);
  stage.box(about(0, width + 3), [-drop - 1, 2.6], [depth - 24, depth - 7], spread, 3);
  const pillows = width > 48 ? 2 : 1;
  for (const pillow of range(pillows)) {
    const head = stage.at((pillow + 0.5 - pillows / 2) * (width / pillows), 0, 0);
    const across = about(0, Math.min(32, width / pillows - 3));
    head.at(0, 1, 15).tipped(-48).box(across, [0, 17], [-3, 3], LINEN, 3);
    if (drop < 6) continue;
    head.at(0, 2, 20).tipped(-30).box([-8, 8], [0, 11], [-2, 2], cloth(look.accent), 2);
  }
}

/** `height` is the headboard's. */
export function bed(stage: Stage, bulk: Bulk, look: BedLook, made = true): void {
  const { width, depth, height } = bulk;
  const { frame, headboard } = look;
  legs(stage, { ...bulk, height: 6 }, frame, 2.6);
  stage.box(about(0, width), [5, 13], [0, depth], frame, 0.8);
  stage.box(about(0, width - 3), [12, 22], [2.5, depth - 1.5], LINEN, 2.5);
  if (headboard === "panel") stage.box(about(0, width), [5, height], [0, 3], frame, 1.2);
  else {
    const count = Math.round(width / (headboard === "slats" ? 5.5 : 8));
    const each = headboard === "slats" ? 2 : width / count;
    for (const index of range(count)) {
      const x = (index / (count - 1) - 0.5) * (width - each);
      stage.box(about(x, each), [5, height], [0, 3], frame, headboard === "slats" ? 0 : 1.5);
    }
    if (headboard === "slats") stage.box(about(0, width), [height - 3, height], [0, 3.1], frame);
  }
  if (made) makeUp(stage.at(0, 22, 0), width - 3, depth - 1.5, look, 9);
}

export function bunk(stage: Stage, { width, depth, height }: Bulk, look: BedLook): void {
  const { frame } = look;
  for (const x of [1.2 - width / 2, width / 2 - 1.2]) {
    for (const z of [1.2, depth - 1.2]) stage.box(about(x, 2.4), [0, height], about(z, 2.4), frame);
    stage.box(about(x, 1), [height - 4, height - 1], [0, depth], frame);
  }
  for (const y of [8, height - 21]) {
    stage.box(about(0, width - 0.5), [y, y + 5], [0.3, depth - 0.3], frame);
    stage.box(about(0, width - 4), [y + 4, y + 10], [2, depth - 2], LINEN, 2);
    makeUp(stage.at(0, y + 10, 0), width - 6, depth - 4, look, 4);
  }
  for (const z of [1.2, depth - 1.2]) {
    stage.box(about(0, width), [height - 4, height - 1], about(z, 1), frame);
  }
  const rail = width / 2 - 17;
  stage.box(about(rail, 2), [0, height - 1], [depth - 1.5, depth + 0.3], frame);
  for (const rung of range(3)) {
    stage.box([rail, width / 2], about(21 + rung * 9.5, 2), [depth - 1.4, depth + 0.2], frame);
  }
}

export function crib(stage: Stage, { width, depth, height }: Bulk, frame: Material): void {
  stage.box(about(0, width - 3), [12, 18], [1.5, depth - 1.5], bedding("#dfe9ee"), 1.5);
  const side = (edge: Stage, length: number) => {
    for (const y of [11, height - 1]) edge.box(about(0, length), about(y, 2), [-0.6, 0.6], frame);
    const bars = Math.round(length / 3.6);
    for (const bar of range(bars + 1)) {
      const isCorner = bar === 0 || bar === bars;
      const x = about((bar / bars - 0.5) * length, isCorner ? 1.8 : 0.9);
      edge.box(x, [isCorner ? 0 : 11, height - 1], [-0.45, 0.45], frame);
    }
  };
  for (const z of [0.6, depth - 0.6]) side(stage.at(0, 0, z), width - 1.8);
  for (const x of [-1, 1])
    side(stage.at(x * (width / 2 - 0.6), 0, depth / 2).turned(90), depth - 2);
}

/** A sofa with its thin mattress pulled out on folding legs. */
export function sofaBed(stage: Stage, cover: Material, look: BedLook): void {
  sofa(
    stage,
    { width: 70, depth: 34, height: 35 },
    { cover, feet: BLACK, seats: 2, arms: "rolled" },
  );
  stage.box(about(0, 54), [14, 15.2], [30, 84], BLACK);
  for (const z of [54, 81]) {
    for (const x of [-25, 25]) stage.post(x, [0, 14], z, 1.1, BLACK);
    stage.rod([-25, 0.6, z], [25, 0.6, z], 1.1, BLACK);
  }
  stage.box(about(0, 54), [15, 19.5], [10, 84], LINEN, 2);
  stage.box(about(0, 55), [16, 20.3], [52, 78], bedding(look.accent), 2);
  for (const x of [-13, 13]) stage.box(about(x, 23), [19, 24], [13, 28], LINEN, 2.5);
}

export function futon(stage: Stage, colour: Colour): void {
  stage.box(about(0, 40), [0, 3.6], [0, 80], LINEN, 1.8);
  stage.box(about(0, 45), [1, 7], [20, 82], bedding(colour), 3);
  stage.box(about(0, 45.5), [1.5, 7.8], [18, 29], LINEN, 3);
  stage.box(about(0, 20), [3, 8], [3, 15], LINEN, 2.5);
}

export function airMattress(stage: Stage, accent: Colour): void {
  const vinyl = { colour: "#34507c", gloss: 0.7 };
  for (const y of [0, 4.5]) stage.box(about(0, 52), [y, y + 5.5], [0, 75], vinyl, 2.75);
  for (const tube of range(7)) {
    stage.box(about((tube - 3) * 7, 7.6), [5, 12], [1, 74], paint("#6f87ab"), 3.5);
  }
  stage.rod([14, 5, 74], [14, 5, 76], 3.4, BLACK);
  stage.box(about(0, 24), [11.5, 16.5], [4, 19], LINEN, 2.5);
  stage.box([-20, 2], [11.5, 15], [50, 66], striped(accent, "#e8e2d4", 4, 1), 1.6);
  stage.box([17, 25], [0, 5], [80, 85], BLACK, 1.5);
}
