import type { Canvas, SKRSContext2D } from "@napi-rs/canvas";
import type { Picture } from "../../engine/site.ts";
import { assetPath } from "./assets.ts";

/** Our own font, under a name that no host font shares, so pictures match across machines. */
export const CANVAS_FONT = "Errandry Inter";

let library: Promise<typeof import("@napi-rs/canvas")> | undefined;

/** Loaded on first use: most text attempts never draw. */
export function canvasLibrary(): Promise<typeof import("@napi-rs/canvas")> {
  library ??= import("@napi-rs/canvas").then((loaded) => {
    for (const file of ["inter-500.ttf", "inter-700.ttf"]) {
      loaded.GlobalFonts.registerFromPath(assetPath(file), CANVAS_FONT);
    }
    return loaded;
  });
  return library;
}

export async function newCanvas(width: number, height: number): Promise<Canvas> {
  return (await canvasLibrary()).createCanvas(width, height);
}

/** `font` is a weight and a size: "700 14px". */
type Write = (text: string, x: number, y: number, font: string, colour: string) => void;

/** A flat picture, such as a card or a chart. `description` must decide all that `paint` draws. */
export function paintedPicture(
  description: unknown,
  [width, height]: readonly [number, number],
  paint: (pen: SKRSContext2D, write: Write) => void,
): Picture {
  return {
    mimeType: "image/png",
    description,
    async draw() {
      const canvas = await newCanvas(width, height);
      const pen = canvas.getContext("2d");
      paint(pen, (text, x, y, font, colour) => {
        pen.font = `${font} "${CANVAS_FONT}"`;
        pen.fillStyle = colour;
        pen.fillText(text, x, y);
      });
      return canvas.encode("png");
    },
  };
}
