import { digest } from "../../engine/hash.ts";
import { perObject } from "../../engine/memo.ts";
import type { Picture } from "../../engine/site.ts";
import { painted } from "../threads/painter.ts";
import { newCanvas } from "../web/canvas.ts";
import type { Place } from "./city.ts";
import { drawGround, drawNames } from "./draw-base.ts";
import type { Point } from "./geometry.ts";
import type { Outline } from "./outlines.ts";
import { Pen } from "./pen.ts";
import type { Streets } from "./streets.ts";
import { layOutTags, type Patch, stationPatch } from "./tags.ts";
import { drawTransit, type TransitLayer } from "./transit/draw.ts";
import { metresPerPixel, type Size, TILE_SIZE, type View } from "./view.ts";

/** Drawn into the tiles themselves, so that no byte of a page gives it away. */
export type Overlay =
  | Route
  | { readonly kind: "outline"; readonly outline: Outline }
  | { readonly kind: "marker"; readonly at: Point; readonly label: string };

interface Route {
  readonly kind: "route";
  readonly path: readonly Point[];
  readonly label: string;
}

/** A marker that is public: a link in a browser, and a tag in a still picture. */
export interface Pin {
  readonly at: Point;
  readonly text: string;
  readonly name: string;
  /** A landmark has none. */
  readonly href?: string;
}

export interface Scene {
  readonly streets: Streets;
  readonly overlays: readonly Overlay[];
  readonly transit?: TransitLayer;
}

const digestOf = perObject<Streets, string>(digest);

function mapPicture(scene: Scene, view: View, size: Size, pins?: readonly Pin[]): Picture {
  const { streets, overlays, transit } = scene;
  return {
    mimeType: "image/png",
    description: { ground: digestOf(streets), overlays, transit, view, size, pins },
    draw: (signal) =>
      painted(
        import.meta.url,
        paintMap,
        [{ streets, overlays, transit }, view, size, pins],
        signal,
      ),
  };
}

export async function paintMap(
  { streets, overlays, transit }: Scene,
  view: View,
  size: Size,
  pins: readonly Pin[] | undefined,
): Promise<Uint8Array> {
  const canvas = await newCanvas(size.width, size.height);
  const pen = new Pen(canvas.getContext("2d"), view, size);
  drawGround(pen, streets);
  for (const [index, overlay] of overlays.entries()) drawShape(pen, overlay, index);
  drawNames(pen, streets, !overlays.some(({ kind }) => kind === "outline"));
  for (const [index, overlay] of overlays.entries()) drawLabel(pen, overlay, index);
  if (transit) drawTransit(pen, streets, transit);
  if (pins) {
    drawPins(pen, pins, streets.city.station);
    drawScaleBar(pen, view);
  }
  return canvas.encode("png");
}

export function tilePicture(scene: Scene, zoom: number, column: number, row: number): Picture {
  const metres = TILE_SIZE * metresPerPixel(zoom);
  const centre: Point = [(column + 0.5) * metres, -(row + 0.5) * metres];
  return mapPicture(scene, { centre, zoom }, { width: TILE_SIZE, height: TILE_SIZE });
}

export const STILL_SIZE: Size = { width: 880, height: 660 };

/** The whole map as one picture, for browsers that run no scripts. */
export function stillPicture(scene: Scene, view: View, pins: readonly Pin[]): Picture {
  return mapPicture(scene, view, STILL_SIZE, pins);
}

const LANDMARK = "#74499c";

const outlineColours = [
  "#c2410c",
  "#7c3aed",
  "#0f766e",
  "#be185d",
  "#1d4ed8",
  "#a16207",
  "#4d7c0f",
  "#9f1239",
];

function colourOf(index: number): string {
  return outlineColours[index % outlineColours.length] ?? "black";
}

function drawShape(pen: Pen, overlay: Overlay, index: number): void {
  if (overlay.kind === "route") {
    pen.stroke([overlay.path], "white", 9);
    pen.stroke([overlay.path], "#2563c9", 5);
  } else if (overlay.kind === "outline") {
    const { corners } = overlay.outline;
    pen.fill([corners], `${colourOf(index)}22`);
    pen.stroke([[...corners, ...corners.slice(0, 1)]], colourOf(index), 2.5);
  }
}

function drawLabel(pen: Pen, overlay: Overlay, index: number): void {
  if (overlay.kind === "route") labelRoute(pen, overlay);
  else if (overlay.kind === "marker") {
    pen.dot(overlay.at, "#1f2326", 6);
    pen.tag(overlay.label, overlay.at, "white", "#1f2326", -26);
  } else {
    const { name, at } = overlay.outline;
    pen.label(name.toUpperCase(), at, { colour: colourOf(index), size: pen.zoom - 3, bold: true });
  }
}

/** The label sits on the side of the start that faces away from the route. */
function labelRoute(pen: Pen, { path, label }: Route): void {
  const [start, end] = [path[0], path.at(-1)];
  if (!start || !end) return;
  pen.dot(start, "#1f2326", 8);
  pen.dot(start, "white", 0.5);
  pen.tag(label, start, "white", "#1f2326", start[1] >= end[1] ? -28 : 28);
}

function drawPins(pen: Pen, pins: readonly Pin[], station: Place): void {
  const scaleBar: Patch = { centre: [70, pen.size.height - 24], width: 110, height: 30 };
  const patches = layOutTags(
    pins.map(({ at, text }) => ({ dot: pen.pixel(at), width: pen.tagWidth(text) })),
    pen.size,
    [stationPatch(pen.pixel(station.at), station.name), scaleBar],
  );
  const placed = pins.map((pin, index) => ({
    ...pin,
    spot: pen.point(patches[index]?.centre ?? [0, 0]),
  }));
  for (const { at, spot, href } of placed) {
    pen.stroke([[at, spot]], "#1f2326", 1.5);
    pen.dot(at, href ? "#1f2326" : LANDMARK, href ? 3 : 5);
  }
  for (const { text, spot, href } of placed)
    pen.tag(text, spot, href ? "#1f2326" : "white", href ? "white" : LANDMARK);
}

function drawScaleBar(pen: Pen, { centre, zoom }: View): void {
  const perPixel = metresPerPixel(zoom);
  const left = centre[0] - (pen.size.width / 2 - 20) * perPixel;
  const y = centre[1] - (pen.size.height / 2 - 18) * perPixel;
  const bar: Point[] = [
    [left, y],
    [left + 100 * perPixel, y],
  ];
  pen.stroke([bar], "white", 6);
  pen.stroke([bar], "#1f2326", 2);
  const style = { colour: "#1f2326", size: 11, bold: true, drop: -12 };
  pen.label(`${100 * perPixel} m`, [left + 50 * perPixel, y], style);
}
