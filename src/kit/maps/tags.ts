// Lays out pins' tags so that each can be read. All is in pixels, from the map's top left corner.
import { range, sortBy } from "../../engine/lists.ts";
import type { Point } from "./geometry.ts";
import type { Size } from "./view.ts";

export interface Patch extends Size {
  readonly centre: Point;
}

const TAG_HEIGHT = 26;
const DOT_SIZE = 8;
const SPACING = 3;
const STEP = 10;

/** Every spot that a tag may take, as seen from its dot: straight above first, then ever farther. */
const offsets: readonly Point[] = sortBy(
  range(41).flatMap((column) =>
    range(41).map((row): Point => [(column - 20) * STEP, (row - 20) * STEP]),
  ),
  ([x, y]) => (x * x) / 2 + (y + 4) * (y + 4),
);

export function overlaps(a: Patch, b: Patch, spacing = 0): boolean {
  return (
    Math.abs(a.centre[0] - b.centre[0]) < (a.width + b.width) / 2 + spacing &&
    Math.abs(a.centre[1] - b.centre[1]) < (a.height + b.height) / 2 + spacing
  );
}

function isWithin({ centre: [x, y], width, height }: Patch, map: Size): boolean {
  const [across, down] = [width / 2 + SPACING, height / 2 + SPACING];
  return x >= across && x <= map.width - across && y >= down && y <= map.height - down;
}

/** Where the tiles write a station's name, given its dot. */
export function stationPatch([x, y]: Point, name: string): Patch {
  return { centre: [x, y + 10], width: name.length * 7, height: 34 };
}

/** Each tag takes the nearest spot that is on the map, and clear of every dot, tag and obstacle. */
export function layOutTags(
  tags: readonly { readonly dot: Point; readonly width: number }[],
  map: Size,
  obstacles: readonly Patch[],
): Patch[] {
  const dots = tags.map(({ dot }): Patch => ({ centre: dot, width: DOT_SIZE, height: DOT_SIZE }));
  const taken = [...obstacles, ...dots];
  return tags.map(({ dot, width }) => {
    const patchAt = ([x, y]: Point): Patch => ({
      centre: [dot[0] + x, dot[1] + y],
      width,
      height: TAG_HEIGHT,
    });
    const isOnShow = isWithin({ centre: dot, width: 0, height: 0 }, map);
    const isFree = (offset: Point): boolean => {
      const patch = patchAt(offset);
      return (
        (!isOnShow || isWithin(patch, map)) &&
        !taken.some((other) => overlaps(patch, other, SPACING))
      );
    };
    const patch = patchAt(offsets.find(isFree) ?? [0, -2 * STEP]);
    taken.push(patch);
    return patch;
  });
}
