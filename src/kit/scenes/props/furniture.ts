import { range } from "../../../engine/lists.ts";
import { BLACK, paint } from "../finishes.ts";
import type { Material } from "../scene.ts";
import { about, type Stage } from "../stage.ts";

export interface Bulk {
  readonly width: number;
  readonly depth: number;
  readonly height: number;
}

export function legs(stage: Stage, bulk: Bulk, material: Material, thick = 1.8): void {
  const inset = thick / 2 + 0.8;
  for (const x of [inset - bulk.width / 2, bulk.width / 2 - inset]) {
    for (const z of [inset, bulk.depth - inset]) {
      stage.post(x, [0, bulk.height], z, thick * 0.65, material, thick);
    }
  }
}

export function table(stage: Stage, bulk: Bulk, top: Material, frame = top): void {
  const { width, depth, height } = bulk;
  stage.box(about(0, width), [height - 1.4, height], [0, depth], top, 0.4);
  stage.box(about(0, width - 4), [height - 3.6, height - 1.4], [2, depth - 2], frame);
  legs(stage, { ...bulk, height: height - 1.4 }, frame, 2.2);
}

export interface Fronts {
  readonly rows: number;
  readonly columns: number;
  readonly handle: Material;
  readonly pulls?: "knobs" | "bars";
  /** The height of its legs. */
  readonly raised?: number;
}

/** Anything with drawers or doors. */
export function chest(stage: Stage, bulk: Bulk, body: Material, fronts: Fronts): void {
  const { width, depth, height } = bulk;
  const { rows, columns, handle, pulls = "bars", raised = 4 } = fronts;
  stage.box(about(0, width), [raised, height], [0, depth - 0.1], body);
  stage.box(about(0, width - 1.6), [raised + 0.8, height - 1], [1, depth - 0.05], paint("#3a332c"));
  if (raised > 0) legs(stage, { ...bulk, height: raised }, body);
  const [wide, tall] = [(width - 1.2) / columns, (height - raised - 1.4) / rows];
  for (const row of range(rows)) {
    for (const column of range(columns)) {
      const [x, y] = [(column + 0.5 - columns / 2) * wide, raised + 0.6 + (row + 0.5) * tall];
      stage.box(about(x, wide - 0.4), about(y, tall - 0.4), [depth - 0.8, depth], body);
      const isDoor = tall > wide;
      const grip = isDoor ? x + (column % 2 ? -1 : 1) * (wide / 2 - 2) : x;
      if (pulls === "knobs") {
        stage.ball(about(grip, 1.6), about(y, 1.6), [depth - 0.2, depth + 1.2], handle);
      } else {
        const [across, up] = isDoor ? [0.6, 6] : [Math.min(8, wide / 2.5), 0.6];
        stage.box(about(grip, across), about(y, up), [depth, depth + 0.8], handle);
      }
    }
  }
}

/** Returns a stage at the left end of each shelf. */
export function shelves(stage: Stage, bulk: Bulk, body: Material, count: number): Stage[] {
  const { width, depth, height } = bulk;
  stage.box(about(0, width), [0, height], [0, 0.5], body);
  for (const side of [-1, 1]) {
    stage.box(about((side * (width - 1)) / 2, 1), [0, height], [0, depth], body);
  }
  const levels = range(count + 1).map((shelf) => 3 + ((height - 3) * shelf) / count);
  for (const y of levels) stage.box(about(0, width - 2), [y - 1, y], [0, depth], body);
  return levels.slice(0, -1).map((y) => stage.at(1.2 - width / 2, y, 0));
}

export function chair(stage: Stage, frame: Material, seat = frame): void {
  legs(stage, { width: 17, depth: 18, height: 17 }, frame, 1.5);
  stage.box([-9, 9], [16.5, 19], [0, 18], seat, 1.1);
  const back = stage.at(0, 17, 1.5).tipped(-7);
  for (const x of [-7, 7]) back.post(x, [0, 14], 0, 1.2, frame);
  back.box([-9, 9], [8, 16], [-0.4, 1.2], seat, 0.8);
}

export interface Upholstery {
  readonly cover: Material;
  readonly feet: Material;
  readonly seats: number;
  readonly arms?: "square" | "rolled" | "open" | "none";
  readonly cushions?: readonly Material[];
}

/** A sofa or, with one seat, an armchair. */
export function sofa(stage: Stage, bulk: Bulk, upholstery: Upholstery): void {
  const { width, depth, height } = bulk;
  const { cover, feet, seats, arms = "square", cushions = [] } = upholstery;
  const arm = { square: 4.5, rolled: 6, open: 2, none: 0 }[arms];
  const inner = width - 2 * arm;
  legs(stage, { ...bulk, height: 7 }, feet);
  stage.box(about(0, width - 1), [6, 13], [0.5, depth - 1], cover, 1.2);
  stage.box(about(0, width - 1), [7, height - 3], [0, 5], cover, 2);
  for (const side of [-1, 1]) {
    const x = (side * (width - arm)) / 2;
    if (arms === "open") {
      stage.box(about(x, arm), [23, 24.4], [1, depth], feet, 0.5);
      stage.post(x, [0, 23], depth - 2, 1.7, feet);
    } else stage.box(about(x, arm * 0.9), [6, 24], [0, depth - 0.5], cover, 1.5);
    if (arms === "rolled") stage.rod([x, 23, 1], [x, 23, depth], arm + 1, cover);
  }
  for (const seat of range(seats)) {
    const x = about((seat + 0.5 - seats / 2) * (inner / seats), inner / seats - 0.2);
    stage.box(x, [12.5, 18.5], [4, depth], cover, 2.2);
    stage
      .at(0, 17, 5)
      .tipped(-10)
      .box(x, [0, height - 17.5], [0, 6], cover, 2.8);
  }
  cushions.forEach((cushion, index) => {
    const side = index % 2 ? 1 : -1;
    const corner = stage.at(side * (inner / 2 - 9), 18, 14).turned(side * 18);
    corner.tipped(-22).box([-8, 8], [0, 15], [-2.2, 2.2], cushion, 2.2);
  });
}

/** A flat screen with the middle of its lower edge at the origin. */
export function screen(stage: Stage, width: number): void {
  stage.box(about(0, width), [0, width * 0.57], [0, 1.4], BLACK);
  const glass = { colour: "#15171b", gloss: 0.7 };
  stage.box(about(0, width - 1), [0.5, width * 0.57 - 0.5], [0, 1.5], glass);
}
