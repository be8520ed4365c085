import type { Box } from "@flatten-js/core";
import type { Room } from "../world/model.ts";
import { before, floorOf, grown } from "./geometry.ts";

/** Calls `visit` for each whole-inch point of a room that lies in a box. */
function eachPoint(
  room: Room,
  box: Box,
  visit: (x: number, y: number, cell: number) => void,
): void {
  const [right, bottom] = [Math.min(room.width, box.xmax), Math.min(room.depth, box.ymax)];
  for (let y = Math.max(0, Math.ceil(box.ymin)); y <= bottom; y++) {
    for (let x = Math.max(0, Math.ceil(box.xmin)); x <= right; x++)
      visit(x, y, y * (room.width + 1) + x);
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
  const [BLOCKED, FREE, REACHED] = [0, 1, 2];
  const cells = new Uint8Array(columns * (room.depth + 1));
  eachPoint(room, grown(floorOf(room), -radius), (_x, _y, cell) => {
    cells[cell] = FREE;
  });
  for (const box of obstacles) {
    eachPoint(room, grown(box, radius), (x, y, cell) => {
      const dx = Math.max(box.xmin - x, 0, x - box.xmax);
      const dy = Math.max(box.ymin - y, 0, y - box.ymax);
      if (dx * dx + dy * dy < radius * radius) cells[cell] = BLOCKED;
    });
  }

  const frontier: number[] = [];
  const enter = (cell: number) => {
    if (cells[cell] !== FREE) return;
    cells[cell] = REACHED;
    frontier.push(cell);
  };
  const { side, from, to } = room.entry;
  const doorway = { side, from: (from + to) / 2 - 6, to: (from + to) / 2 + 6 };
  eachPoint(room, before(room, doorway, radius + 1), (_x, _y, cell) => enter(cell));
  for (const cell of frontier) {
    enter(cell - 1);
    enter(cell + 1);
    enter(cell - columns);
    enter(cell + columns);
  }
  return (goal) => {
    let isReached = false;
    eachPoint(room, goal, (_x, _y, cell) => {
      isReached ||= cells[cell] === REACHED;
    });
    return isReached;
  };
}
