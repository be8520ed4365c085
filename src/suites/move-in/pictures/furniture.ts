import { range } from "../../../engine/lists.ts";
import { BLACK, CHROME, cloth, LINEN, paint, wood } from "../../../kit/scenes/finishes.ts";
import { legs } from "../../../kit/scenes/props/furniture.ts";
import { about, type Stage } from "../../../kit/scenes/stage.ts";
import type { Item } from "../world/market.ts";
import type { ShopKind } from "../world/model.ts";
import { FABRICS, RANGES } from "../world/ranges.ts";
import {
  bookcase,
  desk,
  dresser,
  FEET,
  filingCabinet,
  type Look,
  nightstand,
  toyChest,
  wardrobe,
} from "./casework.ts";

function armchair(stage: Stage, { width, depth, height, traits, body }: Look): void {
  const arm = { None: 0, Open: 2, Square: 4.5, Rolled: 5 }[traits.Arms ?? ""] ?? 0;
  const inner = width - 2 * arm;
  const isSkirted = traits.Base === "Skirted";
  if (!isSkirted) legs(stage, { width, depth, height: 9 }, FEET, 2.2);
  stage.box(about(0, width - 1), [isSkirted ? -1 : 8, 14], [0.5, depth - 0.5], body, 1);
  stage.box(about(0, inner - 0.4), [13.5, 19], [5, depth], body, 2.2);
  const back = stage.at(0, 13, 1.5).tipped(-5);
  const channels = traits.Back === "Channels" ? 5 : 1;
  for (const channel of range(channels)) {
    const wide = (width - 2) / channels;
    back.box(
      about((channel + 0.5 - channels / 2) * wide, wide),
      [0, height - 13],
      [0, 6.5],
      body,
      2.7,
    );
  }
  for (const side of [stage, stage.mirrored()]) {
    const x = (width - arm) / 2;
    if (traits.Back === "Wings")
      side
        .at(width / 2 - 3, 0, 2)
        .turned(-9)
        .box([-1.5, 1.5], [23, height + 3], [0, 12], body, 1.5);
    if (traits.Arms === "Open") {
      side.box(about(x, 2.2), [24, 25.5], [3, depth], FEET, 0.5);
      side.post(x, [13, 24], depth - 2, 1.8, FEET);
    } else if (arm > 0)
      side.box(about(x, arm - 0.5), [9, traits.Arms === "Square" ? 25 : 22], [2, depth], body, 0.7);
    if (traits.Arms === "Rolled")
      side.rod([x + 0.6, 22.5, 3], [x + 0.6, 22.5, depth + 0.5], 7.5, body);
  }
}

function board(stage: Stage, { width, traits, body }: Look, top: number): void {
  for (const x of [-1, 1]) stage.box(about(x * (width / 2 - 1), 2), [0, top], [-1, 1], body);
  stage.box(about(0, width - 1), [top - 3, top - 0.2], [-0.8, 0.8], body);
  const slats = traits.Headboard === "Panel" ? 1 : 7;
  for (const slat of range(slats)) {
    const x = ((slat + 0.5) / slats - 0.5) * (width - 4);
    stage.box(about(x, slats > 1 ? 2 : width - 4), [8, top - 1], [-0.4, 0.4], body);
  }
}

function bed(stage: Stage, look: Look): void {
  const { width, depth, height, traits, body } = look;
  const top = Number.parseInt(traits["Floor to top of mattress"] ?? "14", 10);
  const frame = top - (top > 14 ? 8 : 4);
  board(stage.at(0, 0, 1), look, height);
  board(stage.at(0, 0, depth - 1), look, traits.Footboard === "No" ? frame : top + 5);
  stage.box(about(0, width - 0.6), [frame - 5, frame], [0.5, depth - 0.5], body);
  stage.box(about(0, width - 3), [frame - 1, top], [2, depth - 2], LINEN, 2);
  stage.box(about(0, width * 0.55), [top - 0.5, top + 4], [4, 17], LINEN, 2.2);
  const rails = { "One side": [1], "Both sides": [1, -1] }[traits["Guard rails"] ?? ""] ?? [];
  for (const side of rails) {
    const x = about(side * (width / 2 - 0.6), 1);
    for (const y of [top + 2, top + 7]) stage.box(x, about(y, 2), [1, 32], body);
    stage.box(x, [frame, top + 8], [30.5, 32.5], body);
  }
}

function deskChair(stage: Stage, { depth, traits, body }: Look): void {
  const middle = stage.at(0, 0, depth / 2);
  if (traits["Seat height"] === "Fixed")
    legs(stage.at(0, 0, 3), { width: 19, depth: 19, height: 17 }, BLACK, 1.4);
  else {
    middle.post(0, [3, 17], 0, 2, CHROME);
    for (const spoke of range(5)) {
      const arm = middle.turned(spoke * 72);
      arm.rod([0, 4.5, 0], [0, 3, 11], 1.4, BLACK);
      arm.ball([-1.2, 1.2], [0, 2.6], [9.7, 12.3], BLACK);
    }
  }
  middle.box(about(0, 20), [16.5, 20], about(0, 19), body, 1.7);
  const back = stage.at(0, 18, 2.5).tipped(-6);
  back.post(0, [0, 12], -0.6, 1.6, BLACK);
  if (traits.Back === "Round") back.ball(about(0, 19), [4, 20], [-1.5, 2.5], body);
  else back.box(about(0, 18), [4, traits.Back === "High" ? 20 : 12.5], [0, 2.6], body, 1.3);
  if (traits.Back === "Split") back.box(about(0, 15), [13.5, 20], [0, 2.6], body, 1.3);
  for (const x of traits.Armrests === "Yes" ? [-10.8, 10.8] : []) {
    middle.post(x, [18, 27], 0, 1.2, BLACK);
    middle.box(about(x, 2.4), [26.5, 27.8], about(0, 11), BLACK, 0.6);
  }
}

const BUILDERS: Readonly<Record<ShopKind, (stage: Stage, look: Look) => void>> = {
  nightstand,
  dresser,
  armchair,
  desk,
  bookcase,
  bed,
  "child-bed": bed,
  wardrobe,
  "filing-cabinet": filingCabinet,
  "desk-chair": deskChair,
  "toy-chest": toyChest,
};

/** Builds a variant, the same for a shop's photo and for the family's. */
export function buildItem(stage: Stage, { product: { kind, traits }, variant }: Item): void {
  const { palette } = RANGES[kind];
  const colour = palette[variant.colour] ?? "#888888";
  const isTimber = variant.colour === "Natural oak" || variant.colour === "Walnut";
  const body = palette === FABRICS ? cloth(colour) : isTimber ? wood(colour) : paint(colour);
  const isDark = ["Walnut", "Navy", "Brick red"].includes(variant.colour);
  BUILDERS[kind](stage, { ...variant, traits, body, handle: isDark ? paint("#f0d48a") : BLACK });
}
