import type { Canvas } from "@napi-rs/canvas";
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
