import { LRUCache } from "lru-cache";
import { sha256 } from "../engine/hash.ts";
import type { Picture } from "../engine/site.ts";

const drawings = new LRUCache<string, Uint8Array, Picture>({
  maxSize: 48 * 2 ** 20,
  sizeCalculation: (bytes) => bytes.length || 1,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: picture }) => picture.draw(),
});

/** Equal for pictures that look the same, on any machine. */
export function pictureKey({ description }: Picture): string {
  return sha256(JSON.stringify(description));
}

export async function drawn(picture: Picture): Promise<Uint8Array> {
  if (picture.description === undefined) return picture.draw();
  return drawings.forceFetch(pictureKey(picture), { context: picture });
}
