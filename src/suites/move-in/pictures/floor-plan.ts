import { Box } from "@flatten-js/core";
import { range } from "../../../engine/lists.ts";
import type { Picture } from "../../../engine/site.ts";
import { WALL_THICKNESS } from "../../../kit/scenes/room.ts";
import { grown } from "../plan/geometry.ts";
import { DOOR_WIDTH } from "../world/house.ts";
import type { House, Room } from "../world/model.ts";
import {
  drawClosetSpace,
  drawDoor,
  drawing,
  drawOpenings,
  drawWalls,
  INK,
  letter,
  moved,
  type Pen,
  patch,
} from "./drafting.ts";

const MARGIN = 36;

export function feetAndInches(inches: number): string {
  return `${Math.floor(inches / 12)}'${inches % 12}"`;
}

function drawHall(pen: Pen, house: House, floor: Room["floor"], like: Room): void {
  const { hall, depth } = house;
  const middle = hall.left + hall.width / 2;
  patch(pen, new Box(hall.left, 0, hall.left + hall.width, depth), "#ffffff");
  for (const tread of range(13)) {
    const y = depth / 2 - 65 + tread * 10;
    patch(pen, new Box(middle - 18, y, middle + 18, y + 10), "#ffffff", INK);
  }
  const isGround = floor === "ground";
  letter(pen, isGround ? "UP" : "DOWN", middle, depth / 2 + (isGround ? 73 : -73), { size: 6 });
  letter(pen, "HALL", middle, depth / 6, { size: 8, bold: true });
  if (!isGround) return;
  const from = middle - DOOR_WIDTH / 2;
  drawDoor(
    pen,
    { ...like, depth },
    { side: "south", from, to: from + DOOR_WIDTH, hinge: "from", leads: "hall" },
  );
  letter(pen, "FRONT DOOR", middle, depth + 13, { size: 6 });
}

/** As a listing has it: room sizes, but no other dimension, and no steps, registers or heater. */
export function floorPlan(house: House, floor: Room["floor"]): Picture {
  const rooms = [...house.rooms, ...house.others].filter((room) => room.floor === floor);
  const size = [house.width + 2 * MARGIN, house.depth + 2 * MARGIN + 30] as const;
  return drawing({ floorPlan: floor, house }, size, (pen) => {
    const title = `${house.number} ${house.street}: ${floor} floor`;
    letter(pen, title, MARGIN - WALL_THICKNESS, 24, { size: 13, bold: true, align: "left" });
    letter(pen, "N ↑", size[0] - MARGIN - 8, 24, { size: 13, bold: true });
    pen.translate(MARGIN, MARGIN + 14);
    patch(pen, grown(new Box(0, 0, house.width, house.depth), WALL_THICKNESS), INK);
    const eachRoom = (draw: (room: Room) => void) => {
      for (const room of rooms) moved(pen, room.left, room.top, () => draw(room));
    };
    eachRoom((room) => drawWalls(pen, room, house.rooms.includes(room) ? "#faf6ec" : "#eef0f2"));
    for (const room of rooms.slice(0, 1)) drawHall(pen, house, floor, room);
    eachRoom((room) => {
      const { name, width, depth } = room;
      drawClosetSpace(pen, room);
      drawOpenings(pen, room);
      letter(pen, name.toUpperCase(), width / 2, depth / 2 - 7, { size: 9, bold: true });
      letter(pen, `${feetAndInches(width)} × ${feetAndInches(depth)}`, width / 2, depth / 2 + 6, {
        size: 9,
      });
    });
    const note = `${house.street} is to the south. Sizes are wall to wall, east–west × north–south.`;
    letter(pen, note, house.width / 2, house.depth + 34, { size: 8, colour: "#676e73" });
  });
}
