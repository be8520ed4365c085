import { range, sortBy } from "../../engine/lists.ts";
import { paint, TRIM } from "./finishes.ts";
import type { Material } from "./scene.ts";
import { about, type Span, type Stage } from "./stage.ts";

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

export const WALL_THICKNESS = 5;

/** A hole in a wall. `along` runs from left to right, seen from inside. */
export interface Opening {
  readonly side: Side;
  readonly along: Span;
  readonly up: Span;
}

/** The floor runs from the origin, its north-west corner, to (width, depth). */
export interface Shell {
  readonly width: number;
  readonly depth: number;
  readonly height: number;
  readonly wall: Material;
  readonly floor: Material;
  readonly walls?: Partial<Record<Side, Material>>;
  readonly skirting?: Material;
  readonly openings?: readonly Opening[];
}

/** A stage at the left end of a wall, seen from inside, with +z into the room. */
export function onWall(stage: Stage, room: { width: number; depth: number }, side: Side): Stage {
  const x = side === "east" || side === "south" ? room.width : 0;
  const z = side === "south" || side === "west" ? room.depth : 0;
  return stage.at(x, 0, z).turned(SIDES.indexOf(side) * 90);
}

export function buildShell(stage: Stage, shell: Shell): Record<Side, Stage> {
  const { width, depth, height, skirting, openings = [] } = shell;
  const t = WALL_THICKNESS;
  stage.box([-t, width + t], [-4, 0], [-t, depth + t], shell.floor);
  stage.box([-t, width + t], [height, height + 4], [-t, depth + t], paint("#f6f5f2"));
  const build = (side: Side): Stage => {
    const wall = onWall(stage, shell, side);
    const finish = shell.walls?.[side] ?? shell.wall;
    const stretch = (along: Span, top: number) => {
      wall.box(along, [0, top], [-t, 0], finish);
      if (skirting && top > 4) wall.box(along, [0, 4], [0, 0.6], skirting);
    };
    let from = -t;
    const holes = openings.filter((opening) => opening.side === side);
    for (const { along, up } of sortBy(holes, (hole) => hole.along[0])) {
      stretch([from, along[0]], height);
      stretch(along, up[0]);
      wall.box(along, [up[1], height], [-t, 0], finish);
      from = along[1];
    }
    stretch([from, (side === "north" || side === "south" ? width : depth) + t], height);
    return wall;
  };
  return { north: build("north"), east: build("east"), south: build("south"), west: build("west") };
}

/** Boards up both sides of an opening and across its head. */
export function casing(wall: Stage, [left, right]: Span, [foot, head]: Span, trim = TRIM): void {
  const deep: Span = [-WALL_THICKNESS, 0.8];
  wall.box([left - 3, left + 0.3], [foot, head], deep, trim);
  wall.box([right - 0.3, right + 3], [foot, head], deep, trim);
  wall.box([left - 3, right + 3], [head - 0.3, head + 3], deep, trim);
}

/** The frame of a window, and the daylight that comes through it. */
export function glaze(wall: Stage, { along, up }: Opening, panes = 2, rows = 2, trim = TRIM): void {
  const [width, height] = [along[1] - along[0], up[1] - up[0]];
  casing(wall, along, up, trim);
  wall.box([along[0] - 4, along[1] + 4], [up[0] - 1.2, up[0] + 0.3], [-WALL_THICKNESS, 2], trim);
  for (const bar of range(panes + 1)) {
    wall.box(about(along[0] + (width * bar) / panes, 1.8), up, [-4, -2.5], trim);
  }
  for (const bar of range(rows + 1)) {
    wall.box(along, about(up[0] + (height * bar) / rows, 1.6), [-3.9, -2.6], trim);
  }
  wall.light({
    at: [along[0] + width / 2, up[0] + height / 2, 5],
    facing: [0, 0, 1],
    radius: Math.min(width, height) / 2,
    colour: "#f4f8ff",
    power: Math.min(1.9, 0.6 + (width * height) / 3600),
    reach: 85,
  });
}

/** Soft light from above a point of the floor. */
export function downlight(stage: Stage, x: number, height: number, z: number, power = 0.6): void {
  stage.light({ at: [x, height - 14, z], radius: 18, colour: "#fff6ea", power, reach: 110 });
}
