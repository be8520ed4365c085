import { z } from "zod";
import type { Screen } from "../../engine/devices.ts";

export function axesOf({ width, height }: Screen): { x: z.ZodNumber; y: z.ZodNumber } {
  const offScreen = `is off the ${width}x${height} screen`;
  const upTo = (most: number): z.ZodNumber => z.number().min(0, offScreen).max(most, offScreen);
  return { x: upTo(width), y: upTo(height) };
}
