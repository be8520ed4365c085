import { range } from "../../../engine/lists.ts";
import { BLACK, CHROME, MIRROR, paint, striped, wood } from "../../../kit/scenes/finishes.ts";
import { type Bulk, legs } from "../../../kit/scenes/props/furniture.ts";
import type { Material } from "../../../kit/scenes/scene.ts";
import { about, type Span, type Stage } from "../../../kit/scenes/stage.ts";
import type { Product } from "../world/model.ts";

/** All that decides how a piece looks. */
export interface Look extends Bulk {
  readonly traits: Product["traits"];
  readonly body: Material;
  readonly handle: Material;
}

export const FEET = wood("#b98d58");
const GAP = paint("#17140f");
/** A gap lies almost flush with the fronts: a deeper one is hidden when seen at a slant. */
const GAP_DEPTH = 0.05;
const STEEL = paint("#1d1e21");

function loop(stage: Stage, x: Span, z: number, top: number): void {
  for (const at of x) stage.box(about(at, 1.2), [0, top], about(z, 1.2), STEEL);
  stage.box(x, [0, 1.2], about(z, 1.2), STEEL);
}

/** Returns the height at which the body starts. */
function base(stage: Stage, { width, depth, traits, body }: Look): number {
  if (traits.Base === "Tapered legs") legs(stage, { width, depth, height: 7 }, FEET, 2.2);
  else if (traits.Base === "Metal frame") {
    for (const z of [1, depth - 1.6]) loop(stage, about(0, width - 1.4), z, 7);
  } else stage.box(about(0, width - 1), [0, 3.5], [0, depth - 1.4], body);
  return traits.Base === "Plinth" ? 3.5 : 7;
}

function drawer(stage: Stage, x: Span, y: Span, { depth, body, handle, traits }: Look): void {
  const [middle, level, wide] = [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2, x[1] - x[0]];
  stage.box(x, y, [depth - 2, depth - GAP_DEPTH], GAP);
  stage.box([x[0] + 0.3, x[1] - 0.3], [y[0] + 0.3, y[1] - 0.3], [depth - 0.8, depth], body);
  const pull = stage.tagged("pulls");
  if (traits.Pulls === "Bars")
    pull.box(about(middle, 6), about(level, 0.9), [depth, depth + 1], handle);
  else if (traits.Pulls === "Rails")
    pull.box(about(middle, wide - 2), about(y[1] - 1.6, 1), [depth, depth + 1], handle);
  else pull.ball(about(middle, 2), about(level, 2), [depth - 0.3, depth + 1.5], handle);
}

function drawers(stage: Stage, look: Look, up: Span, rows: number, columns: number): void {
  const [wide, tall] = [(look.width - 1.6) / columns, (up[1] - up[0]) / rows];
  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const x = about((column + 0.5 - columns / 2) * wide, wide);
      drawer(stage, x, about(up[0] + (row + 0.5) * tall, tall), look);
    }
  }
}

/** Sides, back, top and bottom, open at the front. Returns the heights between them. */
function carcass(stage: Stage, look: Look): Span {
  const { width, depth, height, body } = look;
  const foot = base(stage, look);
  stage.box(about(0, width - 1), [foot, height - 0.5], [0, 0.6], body);
  for (const side of [-1, 1])
    stage.box(about((side * (width - 0.8)) / 2, 0.8), [foot, height], [0, depth - 0.1], body);
  for (const y of [foot + 0.5, height - 0.5])
    stage.box(about(0, width - 1.6), about(y, 1), [0, depth - 0.1], body);
  return [foot + 1, height - 1];
}

export function dresser(stage: Stage, look: Look): void {
  drawers(stage, look, carcass(stage, look), Number(look.traits.Rows), 2);
}

export function nightstand(stage: Stage, look: Look): void {
  const [foot, top] = carcass(stage, look);
  if (look.traits.Front === "Two drawers") drawers(stage, look, [foot, top], 2, 1);
  else drawers(stage, look, [top - 7, top], 1, 1);
}

export function filingCabinet(stage: Stage, look: Look): void {
  drawers(stage, { ...look, traits: { Pulls: "Bars" } }, carcass(stage, look), 3, 1);
  const lock = [6, look.height - 3.5] as const;
  if (look.traits.Lock !== "None")
    stage.rod([...lock, look.depth], [...lock, look.depth + 0.4], 1.4, CHROME);
}

export function wardrobe(stage: Stage, look: Look): void {
  const { width, depth, traits, body, handle } = look;
  const up = carcass(stage, look);
  stage.box(about(0, width - 1.6), up, [depth - 2, depth - GAP_DEPTH], GAP);
  for (const door of [stage, stage.mirrored()]) {
    door.box([0.2, width / 2 - 1.1], [up[0] + 0.3, up[1] - 0.3], [depth - 0.8, depth], body);
    door.box(
      [1.2, 2.4],
      about(40, traits.Pulls === "Bars" ? 9 : 1.2),
      [depth, depth + 1.1],
      handle,
      0.55,
    );
  }
  if (traits.Doors !== "One mirrored") return;
  stage.box([3.4, width / 2 - 2.5], [up[0] + 3, up[1] - 3], [depth, depth + 0.1], {
    ...MIRROR,
    colour: "#b9cdd4",
  });
}

export function bookcase(stage: Stage, look: Look): void {
  const { width, depth, traits, body } = look;
  const [foot, top] = carcass(stage, look);
  const tall = (top - foot) / 4;
  for (const shelf of range(4)) {
    const y = foot + shelf * tall;
    if (shelf > 0) stage.box(about(0, width - 1.6), about(y, 0.9), [0, depth - 0.2], body);
    if (shelf === 0 || traits.Dividers === "None") continue;
    const x = traits.Dividers === "Centred" ? 0 : shelf % 2 ? -6 : 6;
    stage.box(about(x, 0.9), [y, y + tall], [0, depth - 0.3], body);
  }
  const bottom: Span = [foot, foot + tall - 0.4];
  if (traits.Bottom === "Drawer")
    drawers(stage, { ...look, traits: { Pulls: "Bars" } }, bottom, 1, 1);
  if (traits.Bottom === "Doors") drawers(stage, look, bottom, 1, 2);
}

export function desk(stage: Stage, look: Look): void {
  const { width, depth, height, traits, body } = look;
  const under = height - 1.4;
  stage.box(about(0, width), [under, height], [0, depth], body);
  if (traits.Base === "Tapered legs") legs(stage, { width, depth, height: under }, FEET, 2.2);
  for (const x of [0.7 - width / 2, width / 2 - 0.7]) {
    if (traits.Base === "Side panels") stage.box(about(x, 1.4), [0, under], [0, depth - 0.2], body);
    if (traits.Base === "Metal frame") loop(stage.at(x, 0, 0).turned(90), [1, depth - 1], 0, under);
  }
  const hung = (x: Span, y: Span) => {
    stage.box(x, y, [1, depth - 1], body);
    drawer(stage, x, y, look);
  };
  if (traits.Storage === "Wide drawer") hung(about(0, width - 6), [under - 5, under]);
  for (const row of range(traits.Storage === "Side drawers" ? 2 : 0)) {
    hung([width / 2 - 16, width / 2 - 3], about(under - 3.5 - row * 7, 7));
  }
  if (traits.Top === "Back rail") stage.box(about(0, width), [height, height + 4.5], [0, 1], body);
}

export function toyChest(stage: Stage, look: Look): void {
  const { width, depth, height, traits, body } = look;
  const sides = traits.Front === "Slatted" ? striped(body.colour, "#3b3128", 3, 0.4) : body;
  stage.box(about(0, width - 1), [base(stage, look), height - 1.6], [0.5, depth - 0.5], sides);
  stage.box(about(0, width), [height - 1.3, height], [0, depth], body, 0.5);
  stage.box(about(0, 8), [height - 3.4, height - 1.3], [1, depth - 0.4], BLACK);
}
