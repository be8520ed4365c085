import { clamp, minimaBy, range } from "../../../engine/lists.ts";
import type { Picture } from "../../../engine/site.ts";
import type { Fault, Survey } from "../grading/survey.ts";
import { around, before, footprint, type Placed } from "../plan/geometry.ts";
import { FITTING, isBed, registerOf, stepsOf } from "../plan/zones.ts";
import { type Room, USES } from "../world/model.ts";
import {
  drawing,
  drawOpenings,
  drawWalls,
  INK,
  letter,
  moved,
  type Pen,
  patch,
} from "./drafting.ts";

const [CELL_WIDTH, CELL_HEIGHT, MARGIN] = [212, 226, 18];
const LINE = 12;
const FAULTS_LISTED = 60;
const BADGE_RADIUS = 4.4;
const RED = "#c62828";

function drawPiece(pen: Pen, placed: Placed): void {
  const { width, depth, name } = placed.piece;
  const box = footprint(placed);
  patch(pen, box, "#dfe7eecc", "#52616e");
  const edge = isBed(placed.piece)
    ? ([-depth / 2, 3 - depth / 2] as const)
    : ([depth / 2 - 1.2, depth / 2] as const);
  patch(pen, around(placed, [-width / 2, width / 2], edge), "#52616e");
  moved(pen, placed.x, placed.y, () => {
    if (box.height > box.width) pen.rotate(-Math.PI / 2);
    const words = (name.split(/,| with /)[0] ?? name).split(" ");
    const lines = words.length > 1 ? [words.slice(0, -1).join(" "), words.at(-1) ?? ""] : words;
    lines.forEach((line, at) => {
      letter(pen, line, 0, (at + 0.5 - lines.length / 2) * 5, {
        size: 4.6,
        widest: Math.max(width, depth) - 2,
      });
    });
  });
}

function drawFittings(pen: Pen, room: Room): void {
  if (room.steps) patch(pen, stepsOf(room), "#e6d7bd", "#9c8558");
  for (const register of room.registers) patch(pen, registerOf(room, register), "#e8892b", INK);
  if (room.heater) patch(pen, before(room, room.heater, FITTING.heaterDepth), "#e8892b", INK);
  for (const outlet of room.outlets ?? []) patch(pen, before(room, outlet, 2, -2), "#2f7fd1", INK);
  drawOpenings(pen, room);
}

function badge(pen: Pen, number: number, x: number, y: number): void {
  pen.fillStyle = RED;
  pen.beginPath();
  pen.arc(x, y, BADGE_RADIUS, 0, 2 * Math.PI);
  pen.fill();
  letter(pen, String(number), x, y, { size: 5.5, bold: true, colour: "#ffffff" });
}

/** A room's faults, each with a place for its badge: the free one nearest to the fault's corner. */
export function markersIn(
  room: Room,
  faults: readonly Fault[],
): (Fault & { number: number; x: number; y: number })[] {
  const gap = 2 * BADGE_RADIUS + 1;
  const along = (length: number): number[] => range(length / gap + 1).map((at) => at * gap);
  const free = new Set(along(room.depth).flatMap((y) => along(room.width).map((x) => ({ x, y }))));
  return faults.flatMap((fault, index) => {
    if (fault.room !== room.id) return [];
    const [x, y] = [clamp(fault.where.xmin, 0, room.width), clamp(fault.where.ymin, 0, room.depth)];
    const [place = { x, y }] = minimaBy([...free], (it) => (it.x - x) ** 2 + (it.y - y) ** 2);
    free.delete(place);
    return { ...fault, ...place, number: index + 1 };
  });
}

/** The agent's plan from above, on the house as it really is, with each fault numbered. */
export function markedPlan(rooms: readonly Room[], { plan, faults }: Survey): Picture {
  const shown = faults.slice(0, FAULTS_LISTED);
  const top = Math.ceil(rooms.length / 3) * CELL_HEIGHT + MARGIN;
  const size = [3 * CELL_WIDTH + MARGIN, top + (shown.length + 3) * LINE] as const;
  return drawing(
    { markedPlan: plan, rooms, faults: faults.map(({ text }) => text) },
    size,
    (pen) => {
      rooms.forEach((room, cell) => {
        moved(
          pen,
          MARGIN + (cell % 3) * CELL_WIDTH,
          28 + Math.floor(cell / 3) * CELL_HEIGHT,
          () => {
            const use = USES.find((each) => plan.uses[each] === room.id) ?? "spare";
            letter(pen, `${room.name}: ${use}`, -5, -14, { size: 9, bold: true, align: "left" });
            pen.beginPath();
            pen.rect(-10, -8, CELL_WIDTH - 4, CELL_HEIGHT - 16);
            pen.clip();
            drawWalls(pen, room, room.carpet ? "#e9e4da" : "#fdfaf3");
            drawFittings(pen, room);
            for (const entry of plan.pieces) if (entry.room === room.id) drawPiece(pen, entry);
            const markers = markersIn(room, shown);
            for (const { where } of markers) patch(pen, where, "#c6282822", RED);
            for (const { number, x, y } of markers) badge(pen, number, x, y);
          },
        );
      });
      const tally =
        faults.length > shown.length ? `The first ${shown.length} of ${faults.length} faults:` : "";
      const key = `North is up. Orange is a register or heater, ${rooms.some(({ outlets }) => outlets) ? "blue an outlet, " : ""}and tan is steps. A dark edge is a front, or a headboard. ${tally}`;
      letter(pen, key, MARGIN - 5, top - 4, { size: 6.5, align: "left", colour: "#676e73" });
      shown.forEach(({ text }, index) => {
        const y = top + (index + 1) * LINE;
        badge(pen, index + 1, MARGIN, y);
        letter(pen, text, MARGIN + 9, y, { size: 8, align: "left", widest: size[0] - 40 });
      });
    },
  );
}
