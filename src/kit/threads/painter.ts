import { ThreadPool } from "./pool.ts";
import { isServing } from "./serving.ts";

/** Apart from the photos' threads, so that a map never waits for a photo. */
const painter = new ThreadPool(1);

/**
 * Calls `paint`, which `module` exports and whose arguments are plain data. A server's thread
 * hands it to another. Anywhere else, starting that thread would cost more than it saves.
 */
export function painted<Args extends unknown[]>(
  module: string,
  paint: (...args: Args) => Promise<Uint8Array>,
  args: Args,
  signal?: AbortSignal,
): Promise<Uint8Array> {
  if (!isServing()) return paint(...args);
  return painter.run<(...args: Args) => Uint8Array>({ module, name: paint.name, args }, signal);
}
