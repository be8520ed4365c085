import type { SKRSContext2D } from "@napi-rs/canvas";
import { CANVAS_FONT } from "../web/canvas.ts";
import { type Box, isInBox, type Point } from "./geometry.ts";
import { boxOf, metresPerPixel, type Size, type View } from "./view.ts";

export interface TextStyle {
  readonly colour: string;
  readonly size: number;
  readonly bold?: boolean;
  /** Pixels below the point. */
  readonly drop?: number;
  /** Lays the text along the line towards this point. */
  readonly towards?: Point;
}

/** Draws in a map's metres. A shape lands on the same pixels from any tile, so tiles join up. */
export class Pen {
  readonly zoom: number;
  /** Pixels to a metre. */
  readonly scale: number;
  private readonly box: Box;

  constructor(
    readonly context: SKRSContext2D,
    view: View,
    readonly size: Size,
  ) {
    this.zoom = view.zoom;
    this.scale = 1 / metresPerPixel(view.zoom);
    this.box = boxOf(view, size);
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  pixel([x, y]: Point): [number, number] {
    return [(x - this.box.west) * this.scale, (this.box.north - y) * this.scale];
  }

  point([x, y]: Point): Point {
    return [this.box.west + x / this.scale, this.box.north - y / this.scale];
  }

  /** Whether something at this point could reach the picture, as a block or a label might. */
  isNear(point: Point): boolean {
    const { west, south, east, north } = this.box;
    const margin = Math.max(260, 130 / this.scale);
    return isInBox(point, {
      west: west - margin,
      south: south - margin,
      east: east + margin,
      north: north + margin,
    });
  }

  stroke(
    paths: readonly (readonly Point[])[],
    colour: string,
    pixels: number,
    dash: number[] = [],
  ): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = pixels;
    this.context.setLineDash(dash);
    for (const path of paths) {
      this.trace(path);
      this.context.stroke();
    }
    this.context.setLineDash([]);
  }

  fill(outlines: readonly (readonly Point[])[], colour: string): void {
    this.context.fillStyle = colour;
    for (const outline of outlines) {
      this.trace(outline);
      this.context.fill();
    }
  }

  dot(at: Point, colour: string, radius: number): void {
    this.stroke([[at, [at[0] + 0.01, at[1]]]], "white", 2 * radius + 5);
    this.stroke([[at, [at[0] + 0.01, at[1]]]], colour, 2 * radius);
  }

  /** Text with a pale edge, so that it reads over anything. */
  label(text: string, at: Point, { colour, size, bold, drop = 0, towards }: TextStyle): void {
    if (!this.isNear(at)) return;
    const { context } = this;
    context.save();
    context.translate(...this.pixel(at));
    if (towards) context.rotate(Math.atan((at[1] - towards[1]) / (towards[0] - at[0] || 1e-6)));
    context.font = `${bold ? 700 : 500} ${size}px "${CANVAS_FONT}"`;
    context.lineWidth = 3;
    context.strokeStyle = "rgba(255, 255, 255, 0.9)";
    context.strokeText(text, 0, drop);
    context.fillStyle = colour;
    context.fillText(text, 0, drop);
    context.restore();
  }

  tagWidth(text: string): number {
    this.context.font = `700 13px "${CANVAS_FONT}"`;
    return this.context.measureText(text).width + 18;
  }

  /** Text in a rounded tag, centred `drop` pixels below the point. */
  tag(text: string, at: Point, ink: string, paper: string, drop = 0): void {
    const { context } = this;
    const [x, y] = this.pixel(at);
    const width = this.tagWidth(text);
    context.beginPath();
    context.roundRect(x - width / 2, y + drop - 13, width, 26, 13);
    context.lineWidth = 2;
    context.strokeStyle = "rgba(0, 0, 0, 0.3)";
    context.stroke();
    context.fillStyle = paper;
    context.fill();
    context.fillStyle = ink;
    context.fillText(text, x, y + drop + 1);
  }

  private trace(path: readonly Point[]): void {
    this.context.beginPath();
    for (const point of path) this.context.lineTo(...this.pixel(point));
  }
}
