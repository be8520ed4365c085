import type { Box } from "@flatten-js/core";
import type { Room } from "../world/model.ts";
import { before, floorOf, grown } from "./geometry.ts";

const [BLOCKED, FREE, REACHED] = [0, 1, 2];

/** Calls `visit` for each whole-inch row of a room that a box covers, with its first and last inch. */
function eachRow(
  room: Room,
  box: Box,
  visit: (y: number, left: number, right: number) => void,
): void {
  const left = Math.max(0, Math.ceil(box.xmin));
  const right = Math.floor(Math.min(room.width, box.xmax));
  const bottom = Math.min(room.depth, box.ymax);
  if (left > right) return;
  for (let y = Math.max(0, Math.ceil(box.ymin)); y <= bottom; y++) visit(y, left, right);
}

/** Marks all the free floor that joins these runs of cells, a whole run at a time. */
function flood(cells: Uint8Array, columns: number, runs: [first: number, last: number][]): void {
  for (const [first, last] of runs) {
    for (let cell = first; cell <= last; cell++) {
      if (cells[cell] !== FREE) continue;
      const [start, end] = [cells.lastIndexOf(BLOCKED, cell) + 1, cells.indexOf(BLOCKED, cell)];
      cells.fill(REACHED, start, end);
      runs.push([start - columns, end - 1 - columns], [start + columns, end - 1 + columns]);
      cell = end;
    }
  }
}

/**
 * Searches the floor, an inch at a time, for everywhere that a disc `wide` across can be moved
 * from the room's entry. Returns a test of whether its centre can get into a box.
 */
export function reachFromEntry(
  room: Room,
  obstacles: readonly Box[],
  wide: number,
): (goal: Box) => boolean {
  const [radius, columns] = [wide / 2, room.width + 1];
  const cells = new Uint8Array(columns * (room.depth + 1));
  const runsIn = (box: Box): [number, number][] => {
    const runs: [number, number][] = [];
    eachRow(room, box, (y, left, right) => runs.push([y * columns + left, y * columns + right]));
    return runs;
  };
  for (const [first, last] of runsIn(grown(floorOf(room), -radius)))
    cells.fill(FREE, first, last + 1);
  for (const box of obstacles) {
    eachRow(room, grown(box, radius), (y, first, last) => {
      const dy = Math.max(box.ymin - y, 0, y - box.ymax);
      const isClear = (x: number): boolean => {
        const dx = Math.max(box.xmin - x, 0, x - box.xmax);
        return dx * dx + dy * dy >= radius * radius;
      };
      let [left, right] = [first, last];
      while (left <= right && isClear(left)) left++;
      while (left <= right && isClear(right)) right--;
      cells.fill(BLOCKED, y * columns + left, y * columns + right + 1);
    });
  }

  const { side, from, to } = room.entry;
  const doorway = { side, from: (from + to) / 2 - 6, to: (from + to) / 2 + 6 };
  flood(cells, columns, runsIn(before(room, doorway, radius + 1)));
  return (goal) =>
    runsIn(goal).some(([first, last]) => cells.subarray(first, last + 1).includes(REACHED));
}
