import { createCanvas, ImageData } from "@napi-rs/canvas";
import type { Scene, Size } from "../scene.ts";
import { render } from "./render.ts";

const JPEG_QUALITY = 88;

/** Drops the application and comment segments after the JFIF header, such as a colour profile. */
function withoutMetadata(jpeg: Buffer): Uint8Array {
  const [startOfScan, comment] = [0xda, 0xfe];
  const kept = [jpeg.subarray(0, 2)];
  let at = 2;
  while (jpeg.readUInt8(at + 1) !== startOfScan) {
    const marker = jpeg.readUInt8(at + 1);
    const end = at + 2 + jpeg.readUInt16BE(at + 2);
    if (marker !== comment && (marker <= 0xe0 || marker > 0xef)) kept.push(jpeg.subarray(at, end));
    at = end;
  }
  return new Uint8Array(Buffer.concat([...kept, jpeg.subarray(at)]));
}

export function photograph(scene: Scene, size: Size): Uint8Array {
  const canvas = createCanvas(size.width, size.height);
  const pixels = new ImageData(render(scene, size), size.width, size.height);
  canvas.getContext("2d").putImageData(pixels, 0, 0);
  return withoutMetadata(canvas.encodeSync("jpeg", JPEG_QUALITY));
}
