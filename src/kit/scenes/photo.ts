import { readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { sha256 } from "../../engine/hash.ts";
import type { Picture } from "../../engine/site.ts";
import { DiskCache } from "./disk-cache.ts";
import type { Scene, Size } from "./scene.ts";
import { inWorker, RENDERER_FOLDER } from "./workers.ts";

const CACHE_BYTES = 256 * 2 ** 20;
const LONGEST_SIDE = 2048;

export const THUMBNAIL: Size = { width: 400, height: 300 };
export const FULL_SIZE: Size = { width: 1024, height: 768 };

export interface Photo extends Picture {
  draw(): Promise<Uint8Array>;
  /** How many pixels show each tagged object. */
  visiblePixels(): Promise<Record<string, number>>;
}

let darkroom: { readonly cache: DiskCache; readonly renderer: string } | undefined;

function openDarkroom(): NonNullable<typeof darkroom> {
  const { ERRANDRY_CACHE, XDG_CACHE_HOME } = process.env;
  const folder = ERRANDRY_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "errandry");
  // The renderer's code is part of every key, so that no change to it can serve a stale photo.
  const code = readdirSync(RENDERER_FOLDER)
    .filter((name) => name.endsWith(".js"))
    .sort()
    .map((name) => readFileSync(join(RENDERER_FOLDER, name), "utf8"));
  return {
    cache: new DiskCache(join(folder, "photos"), CACHE_BYTES),
    renderer: sha256(code.join("")),
  };
}

/** A photo whose scene is not even built until it is drawn. `subject` must decide that scene. */
export function photo(subject: unknown, { width, height }: Size, build: () => Scene): Photo {
  if (
    ![width, height].every((side) => Number.isInteger(side) && side > 0 && side <= LONGEST_SIDE)
  ) {
    throw new RangeError(`A photo's sides are 1 to ${LONGEST_SIDE} pixels, not ${width}x${height}`);
  }
  const size = { width, height };
  return {
    mimeType: "image/jpeg",
    description: { photo: subject, size },
    async draw() {
      darkroom ??= openDarkroom();
      const scene = build();
      const key = sha256(JSON.stringify([darkroom.renderer, scene, size]));
      return darkroom.cache.fetch(key, () => inWorker("photograph", scene, size));
    },
    visiblePixels: async () => inWorker("count", build(), size),
  };
}
