import type { Random } from "../../engine/random.ts";
import type { Colour, Material, Pattern } from "./scene.ts";

export const paint = (colour: Colour): Material => ({ colour });

export const cloth = (colour: Colour): Material => ({
  colour,
  pattern: { kind: "cloth", size: [5, 5] },
});

export const bedding = (colour: Colour): Material => ({
  colour,
  pattern: { kind: "quilt", size: [13, 6] },
});

export const wood = (colour: Colour): Material => ({
  colour,
  pattern: { kind: "grain", size: [22, 1.1] },
});

export const metal = (colour: Colour): Material => ({ colour, mirror: 0.7 });

export const planks = (colour: Colour, width = 4, gloss = 0.55): Material => ({
  colour,
  gloss,
  pattern: { kind: "planks", size: [52, width], joint: 0.1, variety: 0.15 },
});

export const tiles = (
  colour: Colour,
  size: Pattern["size"],
  grout: Colour,
  more: Partial<Pattern> = {},
): Material => ({
  colour,
  gloss: 0.4,
  pattern: { kind: "tiles", size, colour: grout, variety: 0.06, ...more },
});

export const mottled = (colour: Colour, second: Colour, size: number): Material => ({
  colour,
  pattern: { kind: "mottle", size: [size, size], colour: second },
});

export const striped = (
  colour: Colour,
  stripe: Colour,
  every: number,
  width: number,
): Material => ({
  colour,
  pattern: { kind: "stripes", size: [every, width], colour: stripe },
});

export const marble = (colour: Colour, vein: Colour): Material => ({
  colour,
  gloss: 0.6,
  pattern: { kind: "veins", size: [26, 20], colour: vein },
});

export const TRIM = paint("#f4f3ef");
export const BLACK = paint("#26272a");
export const LINEN = bedding("#f6f5f1");
export const CERAMIC: Material = { colour: "#f7f7f6", gloss: 0.8 };
export const CHROME = metal("#c4c8cc");
export const BRASS = metal("#d2ae6a");
export const MIRROR: Material = { colour: "#e9efef", mirror: 1 };
export const GLASS: Material = { colour: "#edf6f4", clear: true };
export const LEAVES = mottled("#6c9448", "#2f5a30", 4);
export const LAMPSHADE: Material = { colour: "#fff0d6", glow: 0.9 };

const WALLS = ["#ece7dd", "#e3e5df", "#efe9e2", "#dfe4e8", "#f1efea", "#e6dccb", "#d7dcd2"];
const FEATURES = ["#5d7468", "#44586d", "#b9846a", "#9aa894", "#c9b79c", "#7e8e9c", "#6d5a58"];
const TIMBERS = ["#c39a68", "#a8784b", "#6f4b32", "#d3b68c", "#8b6444", "#54402f"];
const NEUTRALS = ["#cfc8bb", "#9a9b9a", "#ded8cc", "#6b6e73", "#b5a58f"];
export const ACCENTS = [
  ...["#b65f3c", "#2f6470", "#c99a3b", "#3b5075", "#6d7f54", "#8a4a52", "#c68f7c", "#47705c"],
];

/** Finishes that go together, for all the rooms of one property. */
export interface Decor {
  readonly wall: Material;
  readonly feature: Material;
  readonly floor: Material;
  readonly timber: Material;
  readonly upholstery: Material;
  readonly accent: Colour;
  readonly second: Colour;
  readonly metal: Material;
  readonly horizon: "trees" | "city" | "hills";
}

export function drawDecor(random: Random): Decor {
  const [accent, second] = random.sample(ACCENTS, 2) as [Colour, Colour];
  const [wall, timber] = [paint(random.pick(WALLS)), random.pick(TIMBERS)];
  return {
    wall,
    feature: random.weighted([
      [wall, 2],
      [paint(random.pick(FEATURES)), 4],
      [striped(timber, "#3a2d22", 2.6, 0.6), 1],
      [{ ...tiles("#a8664c", [8, 2.7], "#cfc5b6", { stagger: 0.5, variety: 0.25 }), gloss: 0 }, 1],
    ]),
    floor: random.weighted([
      [planks(random.pick(TIMBERS.slice(0, 5)), random.int(3, 7)), 5],
      [planks("#b0a698", 7), 1],
      [tiles(random.pick(["#cfc7b8", "#b9805c"]), [18, 18], "#9b9385"), 1],
    ]),
    timber: wood(timber),
    upholstery: cloth(random.pick([...NEUTRALS, second, second])),
    accent,
    second,
    metal: random.pick([CHROME, BRASS, BLACK]),
    horizon: random.pick(["trees", "trees", "city", "hills"]),
  };
}
