import type { Random } from "../../../engine/random.ts";
import { cloth, type Decor, mottled, striped, TRIM } from "../finishes.ts";
import { curtains, rug } from "../props/decor.ts";
import { buildShell, downlight, glaze, type Opening, type Shell, type Side } from "../room.ts";
import type { Scene, Vector } from "../scene.ts";
import { about, type Span, Stage } from "../stage.ts";

export interface FurnishedRoom {
  readonly stage: Stage;
  readonly walls: Record<Side, Stage>;
  shot(at: Vector, towards: Vector, angle: number): Scene;
}

/** An empty room in a property's decor, with a window in its west wall, to be seen from the south. */
export function daylitRoom(
  random: Random,
  decor: Decor,
  shell: Pick<Shell, "width" | "depth"> & Partial<Shell>,
  windowAt = 62,
): FurnishedRoom {
  const { width, depth, height = random.int(98, 112) } = shell;
  const stage = new Stage();
  const window: Opening = {
    side: "west",
    along: about(depth - windowAt, random.int(48, 74)),
    up: [random.pick([10, 28, 32]), height - 16],
  };
  const walls = buildShell(stage, {
    wall: decor.wall,
    floor: decor.floor,
    walls: { north: decor.feature },
    skirting: TRIM,
    ...shell,
    height,
    openings: [window, ...(shell.openings ?? [])],
  });
  glaze(walls.west, window, random.int(2, 3), random.int(1, 3));
  if (random.chance(0.8)) {
    curtains(
      walls.west,
      window.along,
      height - 8,
      random.pick(["#ebe6dc", "#c9c1b3", decor.second]),
    );
  }
  downlight(stage, width * 0.6, height, depth * 0.5);
  const sun: Vector | undefined = random.chance(0.6)
    ? [-1, random.int(7, 12) / 10, random.int(-5, 4) / 10]
    : undefined;
  const mirrored = random.chance(0.5);
  return {
    stage,
    walls,
    shot: (at, towards, angle) =>
      stage.shot({ at, towards, angle, mirrored }, { horizon: decor.horizon, sun }),
  };
}

export function anyRug(stage: Stage, random: Random, decor: Decor, x: Span, z: Span): void {
  const field = random.pick([
    cloth("#d9d2c3"),
    mottled("#d8d0c0", "#a7a398", 3),
    striped("#d3cab8", decor.second, 9, 0.8),
    striped("#ddd6c8", "#8f8c86", 6, 1),
  ]);
  rug(stage, x, z, field, cloth(random.pick(["#cbc2b0", "#a79c88"])));
}
