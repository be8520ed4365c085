// Brings a new attempt to where a record ends. The world always comes from the log. The browser is
// in no log, so it is led back apart, and nothing that it does on the way counts.
import { setImmediate as otherWork } from "node:timers/promises";
import { Refusal } from "../engine/errors.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { Surface } from "../interfaces/surface.ts";
import type { Identity, Line, LineOf } from "../records/format.ts";
import type { Toolbox } from "./toolbox.ts";

/**
 * Under `text`, the same calls lead to the same page with the same refs. They are not made again
 * where they would ask a model. There, as on a screen, each step keeps a bookmark.
 */
export function needsBookmarks(identity: Identity): boolean {
  return identity.interface !== "text" || "voice" in identity.settings;
}

export interface Replay {
  readonly identity: Identity;
  readonly simulation: Simulation;
  readonly surface: Surface;
  readonly toolbox: Toolbox;
  /** Told of each line once the world has been through its log. */
  onLine(line: LineOf<"step" | "log">): void;
}

export async function replay(lines: readonly Line[], parts: Replay): Promise<void> {
  const { identity, simulation, surface, toolbox, onLine } = parts;
  const isLive = !lines.some(({ type }) => type === "end");
  const repeatsCalls = isLive && !needsBookmarks(identity);
  const browsing = new Set(surface.tools.map(({ name }) => name));
  const aside = (work: () => Promise<unknown>): Promise<void> =>
    simulation.undoing(work).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });

  let bookmark: unknown;
  for (const line of lines) {
    if (line.type !== "step" && line.type !== "log") continue;
    if (line.type === "step") {
      // Arguments that could not be read are stored as null, and never reached the tool.
      const wasRun = !line.isError || line.args !== null;
      if (repeatsCalls && wasRun && browsing.has(line.tool)) await aside(() => toolbox.run(line));
      bookmark = line.bookmark ?? bookmark;
    }
    for (const entry of line.log) simulation.redo(entry);
    onLine(line);
    await otherWork();
  }
  if (isLive && bookmark !== undefined) await aside(async () => surface.reopen?.(bookmark));
}
