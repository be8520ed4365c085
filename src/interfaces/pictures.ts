import { LRUCache } from "lru-cache";
import { sha256 } from "../engine/hash.ts";
import { SharedWork } from "../engine/shared-work.ts";
import type { Picture } from "../engine/site.ts";

const drawings = new LRUCache<string, Uint8Array>({
  maxSize: 48 * 2 ** 20,
  sizeCalculation: (bytes) => bytes.length || 1,
});
const underWay = new SharedWork<Uint8Array>();

/** Equal for pictures that look the same, on any machine. */
export function pictureKey({ description }: Picture): string {
  return sha256(JSON.stringify(description));
}

export async function drawn(picture: Picture, signal?: AbortSignal): Promise<Uint8Array> {
  if (picture.description === undefined) return picture.draw(signal);
  const key = pictureKey(picture);
  const bytes =
    drawings.get(key) ?? (await underWay.join(key, async (stop) => picture.draw(stop), signal));
  drawings.set(key, bytes);
  return bytes;
}
