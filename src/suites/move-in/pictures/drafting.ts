import type { Box } from "@flatten-js/core";
import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Picture } from "../../../engine/site.ts";
import { WALL_THICKNESS } from "../../../kit/scenes/room.ts";
import { CANVAS_FONT, newCanvas } from "../../../kit/web/canvas.ts";
import { before, floorOf, grown, offWall } from "../plan/geometry.ts";
import { CLOSET_DEPTH, DOOR_WIDTH } from "../world/house.ts";
import type { Door, Room } from "../world/model.ts";
import { doorsOf } from "../world/walls.ts";

export type Pen = SKRSContext2D;

export const INK = "#2b2f33";
/** Pixels to the inch. Pens draw in inches. */
const SCALE = 2;

export function drawing(
  description: unknown,
  [width, height]: readonly [number, number],
  draw: (pen: Pen) => void,
): Picture {
  return {
    mimeType: "image/png",
    description,
    async draw() {
      const canvas = await newCanvas(width * SCALE, height * SCALE);
      const pen = canvas.getContext("2d");
      pen.scale(SCALE, SCALE);
      pen.fillStyle = "#ffffff";
      pen.fillRect(0, 0, width, height);
      pen.lineWidth = 0.5;
      pen.textBaseline = "middle";
      draw(pen);
      return canvas.encode("png");
    },
  };
}

export function moved(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  draw();
  pen.restore();
}

export function patch(pen: Pen, box: Box, fill: string, outline?: string): void {
  pen.fillStyle = fill;
  pen.fillRect(box.xmin, box.ymin, box.width, box.height);
  if (!outline) return;
  pen.strokeStyle = outline;
  pen.strokeRect(box.xmin, box.ymin, box.width, box.height);
}

interface Lettering {
  readonly size: number;
  readonly bold?: boolean;
  readonly align?: "left" | "center";
  readonly colour?: string;
  readonly widest?: number;
}

export function letter(pen: Pen, text: string, x: number, y: number, style: Lettering): void {
  pen.font = `${style.bold ? 700 : 500} ${style.size}px "${CANVAS_FONT}"`;
  pen.textAlign = style.align ?? "center";
  pen.fillStyle = style.colour ?? INK;
  if (style.widest) pen.fillText(text, x, y, style.widest);
  else pen.fillText(text, x, y);
}

export function drawDoor(pen: Pen, room: Room, door: Door): void {
  patch(pen, before(room, door, 0.2, -WALL_THICKNESS - 0.2), "#ffffff");
  const hinge = offWall(room, door.side, door[door.hinge], 0);
  const open = offWall(room, door.side, door[door.hinge], DOOR_WIDTH);
  const [shut, corner] = [0, DOOR_WIDTH].map((out) =>
    offWall(room, door.side, door.hinge === "from" ? door.to : door.from, out),
  ) as [[number, number], [number, number]];
  pen.strokeStyle = INK;
  pen.beginPath();
  pen.moveTo(...hinge);
  pen.lineTo(...open);
  pen.arcTo(...corner, ...shut, DOOR_WIDTH);
  pen.stroke();
}

export function drawWalls(pen: Pen, room: Room, floor: string): void {
  patch(pen, grown(floorOf(room), WALL_THICKNESS), INK);
  patch(pen, floorOf(room), floor);
}

/** Doors, windows and the closet's sliding panels: all that a listing's plan shows. */
export function drawOpenings(pen: Pen, room: Room): void {
  for (const door of doorsOf(room)) drawDoor(pen, room, door);
  for (const window of room.windows) {
    patch(pen, before(room, window, 0, -WALL_THICKNESS), "#ffffff", INK);
    patch(pen, before(room, window, -1.8, -3.2), "#bfe0f2", INK);
  }
  const { closet } = room;
  if (!closet) return;
  const middle = (closet.from + closet.to) / 2;
  patch(pen, before(room, closet, 0.2, -WALL_THICKNESS - 0.2), "#ffffff");
  patch(pen, before(room, { ...closet, to: middle + 2 }, -0.8, -2.4), "#ffffff", INK);
  patch(pen, before(room, { ...closet, from: middle - 2 }, -2.6, -4.2), "#ffffff", INK);
}

export function drawClosetSpace(pen: Pen, room: Room): void {
  if (!room.closet) return;
  const [near, far] = [-WALL_THICKNESS, -WALL_THICKNESS - CLOSET_DEPTH];
  const { side, from, to } = room.closet;
  patch(pen, before(room, { side, from: 0, to: room.width }, near, far), "#c4c7ca");
  const inside = before(room, { side, from: from - 10, to: to + 10 }, near, far);
  patch(pen, inside, "#ffffff", INK);
  letter(pen, "CLOSET", inside.center.x, inside.center.y, { size: 6 });
}
