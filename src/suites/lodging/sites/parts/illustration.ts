import { range } from "../../../../engine/lists.ts";
import { Random } from "../../../../engine/random.ts";
import type { Picture } from "../../../../engine/site.ts";

const walls = ["#efe7db", "#dfe6e0", "#e9dcd3", "#dde3ea", "#f3eee6", "#cfd9d3", "#e6d8c3"];
const floors = ["#c9a47a", "#a97f58", "#d8bf9b", "#8d6a4d"];
const accents = ["#c4694a", "#4f7468", "#3f5b78", "#d3a24c", "#8b5e6b", "#7d8b5a"];

function box(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  radius = 0,
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

function bed(x: number, accent: string): string {
  const pillows = box(x + 22, 158, 58, 26, "#fff", 10) + box(x + 90, 158, 58, 26, "#fff", 10);
  return (
    box(x + 8, 132, 154, 70, "#7a5b43", 8) +
    pillows +
    box(x, 180, 170, 68, "#faf8f4", 10) +
    box(x - 2, 208, 174, 44, accent, 8)
  );
}

function sofa(x: number, accent: string): string {
  const cushions = box(x + 24, 174, 34, 30, "#f5eee2", 7) + box(x + 112, 174, 34, 30, "#e0cfb4", 7);
  const table =
    box(x + 45, 244, 80, 8, "#6b4e38", 4) +
    box(x + 54, 250, 4, 20, "#6b4e38") +
    box(x + 112, 250, 4, 20, "#6b4e38");
  return (
    box(x + 8, 164, 154, 56, accent, 14) +
    cushions +
    box(x - 4, 196, 178, 40, accent, 12) +
    box(x + 12, 200, 146, 12, "#ffffff2b", 6) +
    table
  );
}

/** A flat drawing of a room, as decoration: it says nothing about the listing. */
export function illustration(...names: readonly string[]): Picture {
  return {
    mimeType: "image/svg+xml",
    description: names,
    draw: () => Buffer.from(drawRoom(new Random(...names))),
  };
}

function drawRoom(random: Random): string {
  const [accent, other] = random.sample(accents, 2) as [string, string];
  const [x, panes] = [random.int(160, 195), random.int(2, 3)];
  const leaves = range(7).map(
    (leaf) =>
      `<ellipse cx="122" cy="176" rx="6" ry="26" fill="${leaf % 2 ? "#587d55" : "#6f9468"}" transform="rotate(${leaf * 17 - 51} 122 208)"/>`,
  );
  const shapes = [
    box(0, 0, 400, 215, random.pick(walls)),
    box(0, 215, 400, 85, random.pick(floors)),
    box(0, 209, 400, 7, "#fbfaf7"),
    box(24, 42, 102, 124, "#fff", 3),
    ...range(panes).map((pane) =>
      box(29 + (pane * 96) / panes, 47, 96 / panes - 4, 114, "#c5e0ee"),
    ),
    box(12, 34, 18, 168, `${other}bb`, 3),
    `<path d="M40 216h84l60 84H70z" fill="#ffffff2e"/>`,
    `<ellipse cx="${x + 85}" cy="256" rx="125" ry="26" fill="#f4eee4cc"/>`,
    ...range(random.int(1, 3)).map(
      (frame) =>
        box(x + 14 + frame * 52, 58, 42, 52, "#fff") +
        box(x + 19 + frame * 52, 63, 32, 42, random.pick(accents)),
    ),
    random.pick([bed, sofa])(x, accent),
    ...leaves,
    box(109, 204, 26, 30, "#b86f4f", 5),
  ];
  const flip = random.chance(0.5) ? ` transform="matrix(-1 0 0 1 400 0)"` : "";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 300"><g${flip}>${shapes.join("")}</g></svg>`;
}
