import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism, homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sha256 } from "../../engine/hash.ts";
import type { Picture } from "../../engine/site.ts";
import { ThreadPool } from "../threads/pool.ts";
import { assetPath, builtPath } from "../web/assets.ts";
import { DiskCache } from "./disk-cache.ts";
import type { photograph } from "./renderer/photograph.ts";
import type { countPixels } from "./renderer/render.ts";
import type { Scene, Size } from "./scene.ts";

/** Threads always run the built renderer, since Node cannot load the source. */
const RENDERER_FOLDER = builtPath("kit", "scenes", "renderer");
const CACHE_BYTES = 256 * 2 ** 20;
const LONGEST_SIDE = 2048;

export const THUMBNAIL: Size = { width: 400, height: 300 };
export const FULL_SIZE: Size = { width: 1024, height: 768 };

export interface Photo extends Picture {
  draw(signal?: AbortSignal): Promise<Uint8Array>;
  /** How many pixels show each tagged object. */
  visiblePixels(): Promise<Record<string, number>>;
}

const threads = new ThreadPool(Math.min(8, availableParallelism()));
const moduleOf = (file: string): string => pathToFileURL(join(RENDERER_FOLDER, file)).href;

let darkroom: { readonly cache: DiskCache; readonly renderer: string } | undefined;

function openDarkroom(): NonNullable<typeof darkroom> {
  const { ERRANDRY_CACHE, XDG_CACHE_HOME } = process.env;
  const folder = ERRANDRY_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "errandry");
  // The renderer's code is part of every key, so that no change to it can serve a stale photo.
  const code = readdirSync(RENDERER_FOLDER)
    .filter((name) => name.endsWith(".js"))
    .sort()
    .map((name) => readFileSync(join(RENDERER_FOLDER, name)));
  return {
    cache: new DiskCache(join(folder, "photos"), CACHE_BYTES),
    renderer: sha256(Buffer.concat([...code, readFileSync(assetPath("renderer.wasm"))])),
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
    async draw(signal) {
      darkroom ??= openDarkroom();
      const scene = build();
      const key = sha256(JSON.stringify([darkroom.renderer, scene, size]));
      const job = { module: moduleOf("photograph.js"), name: "photograph" };
      const make = (stop: AbortSignal): Promise<Uint8Array> =>
        threads.run<typeof photograph>({ ...job, args: [scene, size] }, stop);
      return darkroom.cache.fetch(key, make, signal);
    },
    visiblePixels: async () =>
      threads.run<typeof countPixels>({
        module: moduleOf("render.js"),
        name: "countPixels",
        args: [build(), size],
      }),
  };
}
