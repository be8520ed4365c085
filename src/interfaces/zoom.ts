import { z } from "zod";
import type { Picture } from "../engine/site.ts";
import { painted } from "../kit/threads/painter.ts";
import { canvasLibrary } from "../kit/web/canvas.ts";
import { drawn } from "./pictures.ts";

const LONGEST_SIDE = 1_024;
const LEAST_PERCENT = 5;

const percent = z.number().min(0).max(100);

// Percentages, since a client may have resized the picture that its model saw.
export const regionSchema = z
  .array(percent)
  .length(4)
  .refine(
    ([left = 0, top = 0, right = 0, bottom = 0]) =>
      Math.min(right - left, bottom - top) >= LEAST_PERCENT,
    `expected [left, top, right, bottom] in percent, at least ${LEAST_PERCENT} wide and high`,
  )
  .optional()
  .describe(
    "Zooms in on [left, top, right, bottom] of a picture, in percent: [50, 50, 100, 100] is its lower right quarter",
  );

/** A part of a picture, enlarged. It shows no detail that the whole lacks. */
export function zoomed(picture: Picture, region: readonly number[] | undefined): Picture {
  if (!region) return picture;
  const isPhoto = picture.mimeType === "image/jpeg";
  return {
    mimeType: isPhoto ? "image/jpeg" : "image/png",
    description: picture.description && { of: picture.description, region },
    draw: async (signal) =>
      painted(import.meta.url, enlarge, [await drawn(picture, signal), region, isPhoto], signal),
  };
}

export async function enlarge(
  whole: Uint8Array,
  [left = 0, top = 0, right = 100, bottom = 100]: readonly number[],
  isPhoto: boolean,
): Promise<Uint8Array> {
  const { createCanvas, loadImage } = await canvasLibrary();
  const image = await loadImage(whole);
  const [across, down] = [image.width / 100, image.height / 100];
  const [width, height] = [(right - left) * across, (bottom - top) * down];
  const scale = LONGEST_SIDE / Math.max(width, height);
  const canvas = createCanvas(Math.round(width * scale), Math.round(height * scale));
  const pen = canvas.getContext("2d");
  pen.imageSmoothingQuality = "high";
  pen.scale(scale, scale);
  pen.drawImage(image, -left * across, -top * down);
  return isPhoto ? canvas.encode("jpeg", 90) : canvas.encode("png");
}
