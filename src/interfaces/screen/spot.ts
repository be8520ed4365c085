import { z } from "zod";
import type { Screen } from "../../engine/devices.ts";
import type { Spot } from "./tab.ts";

/** A screen as an agent points at it. */
export interface Grid extends Screen {
  /** Both axes run from 0 to this. They are in pixels if it is missing. */
  readonly scale?: number;
  /** It shows a whole desktop, and not a browser alone. */
  readonly isDesktop?: boolean;
}

type Axis = z.ZodType<number, number>;

/** Each takes a coordinate as the agent gives it, and yields pixels. */
export function axesOf({ width, height, scale }: Grid): { x: Axis; y: Axis } {
  const offScreen = scale
    ? `is off the screen, which runs from 0 to ${scale}`
    : `is off the ${width}x${height} screen`;
  const upTo = (most: number): Axis => z.number().min(0, offScreen).max(most, offScreen);
  const axis = (pixels: number): Axis =>
    scale ? upTo(scale).transform((at) => Math.round((at * pixels) / scale)) : upTo(pixels);
  return { x: axis(width), y: axis(height) };
}

export function onGrid([x, y]: Spot, { width, height, scale }: Grid): Spot {
  return scale ? [Math.round((x * scale) / width), Math.round((y * scale) / height)] : [x, y];
}
