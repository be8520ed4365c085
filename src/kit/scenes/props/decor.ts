import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { ACCENTS, BLACK, cloth, LAMPSHADE, LEAVES, mottled, paint, TRIM } from "../finishes.ts";
import type { Colour, Material } from "../scene.ts";
import { about, type Span, type Stage } from "../stage.ts";

export function lamp(stage: Stage, base: Material, height = 22): void {
  const tall = height > 40;
  if (tall) stage.post(0, [0, 1], 0, 11, base);
  else stage.ball([-3.2, 3.2], [-0.5, height - 12], [-3.2, 3.2], base);
  stage.post(0, [0, height - 8], 0, 0.9, base);
  stage.post(0, [height - (tall ? 11 : 9), height], 0, tall ? 16 : 12, LAMPSHADE, tall ? 13 : 9);
  stage.light({ at: [0, height - 3, 0], colour: "#ffcf94", power: 0.8, reach: 13 });
}

/** Hangs from the stage's origin. */
export function pendant(stage: Stage, drop: number, shade: Material): void {
  stage.post(0, [-drop, 0], 0, 0.4, BLACK);
  stage.post(0, [-drop - 7, -drop], 0, 13, shade, 3);
  stage.ball([-2.5, 2.5], [-drop - 9.5, -drop - 4.5], [-2.5, 2.5], LAMPSHADE);
}

export function plant(stage: Stage, random: Random, height: number): void {
  const pot = paint(random.pick(["#e9e4da", "#b87352", "#3c3f42"]));
  stage.post(0, [0, height * 0.27], 0, height * 0.2, pot, height * 0.26);
  stage.post(0, [0, height * 0.75], 0, height * 0.015, paint("#55432f"));
  for (const leaf of range(16)) {
    const length = (height * random.int(24, 32)) / 100;
    stage
      .at(0, height * (0.3 + leaf * 0.028), 0)
      .turned(leaf * 137)
      .tipped(random.int(25, 70) - leaf)
      .ball(about(0, length * 0.42), [0, length], [-0.3, 0.3], LEAVES);
  }
}

/** A framed abstract print with its middle at the stage's origin. */
export function print(stage: Stage, random: Random, width: number, height: number): void {
  const [first, second] = random.sample(ACCENTS, 2) as [Colour, Colour];
  const frame = random.pick([BLACK, paint("#b08d5f")]);
  stage.box(about(0, width), about(0, height), [0, 1], frame);
  stage.box(about(0, width - 1.5), about(0, height - 1.5), [0, 1.05], TRIM);
  const [x, y] = [width / 2 - 3, height / 2 - 3];
  if (random.chance(0.35)) {
    stage.box([-x, x], [-y, y], [0, 1.1], mottled("#e8dfcf", first, 9));
    return;
  }
  const [sun, line] = [Math.min(x, y) * 0.8, y * (random.fraction() * 0.7 - 0.6)];
  stage.box([-x, x], [-y, y], [0, 1.1], paint("#e6dac5"));
  stage.box([-x, x], [-y, line], [0, 1.2], mottled(first, "#8d9a94", 12));
  stage.ball(
    about(x * (random.fraction() - 0.5), sun),
    about(y * 0.4, sun),
    [1, 1.3],
    paint(second),
  );
}

/** Cloth that hangs in folds across `along`, with its middle at z = 0. */
export function drape(stage: Stage, along: Span, up: Span, material: Material): void {
  const folds = Math.max(3, Math.round((along[1] - along[0]) / 2.4));
  const pitch = (along[1] - along[0]) / folds;
  for (const fold of range(folds)) {
    stage.post(along[0] + pitch * (fold + 0.5), up, fold % 2 ? 0.7 : -0.7, pitch * 1.3, material);
  }
}

export function curtains(wall: Stage, [left, right]: Span, top: number, colour: Colour): void {
  wall.rod([left - 14, top, 3.5], [right + 14, top, 3.5], 1, BLACK);
  drape(wall.at(0, 0, 3.5), [left - 12, left + 3], [1, top], cloth(colour));
  drape(wall.at(0, 0, 3.5), [right - 3, right + 12], [1, top], cloth(colour));
}

export function rug(stage: Stage, x: Span, z: Span, field: Material, border: Material): void {
  stage.box(x, [0, 0.4], z, border);
  stage.box([x[0] + 4, x[1] - 4], [0, 0.45], [z[0] + 4, z[1] - 4], field);
}

/** A row of books from the origin towards +x. */
export function books(stage: Stage, random: Random, length: number): void {
  for (let x = 0; x < length - 2; x += 1.9) {
    const cover = paint(random.pick([...ACCENTS, "#e8e2d4", "#e8e2d4", "#34363a"]));
    stage.box([x, x + 1.7], [0, random.int(7, 10)], [1, 8], cover);
  }
}

export function tree(stage: Stage, random: Random, height: number, leaves?: Material): void {
  stage.post(0, [0, height * 0.6], 0, height * 0.05, paint("#584636"), height * 0.025);
  for (const clump of range(46)) {
    const rise = random.fraction();
    const out = Math.sqrt(1 - (rise * 1.7 - 0.7) ** 2) * height * (0.12 + random.fraction() * 0.15);
    const size = height * (0.09 + random.fraction() * 0.1);
    stage
      .turned(clump * 137)
      .at(out, height * (0.42 + rise * 0.52), 0)
      .ball(about(0, size), about(0, size * 0.75), about(0, size), leaves ?? FOLIAGE);
  }
}

export const FOLIAGE = mottled("#7a9c48", "#2c5229", 5);

export function conifer(stage: Stage, height: number): void {
  stage.post(0, [0, height * 0.3], 0, height * 0.04, paint("#4d3c2d"));
  for (const tier of range(8)) {
    const foot = height * (0.12 + tier * 0.1);
    const width = height * (0.38 - tier * 0.042);
    stage.post(0, [foot, foot + height * 0.2], 0, width, mottled("#47704a", "#1f3d2a", 6), 2);
  }
}
