import { screenOf } from "../engine/devices.ts";
import { UsageError } from "../engine/errors.ts";
import type { Picture, Reply, Site } from "../engine/site.ts";
import type { InterfaceName, Prompt, Task } from "../engine/task.ts";
import type { Variant } from "../engine/variant.ts";
import type { Surface } from "../interfaces/surface.ts";
import { textSurface } from "../interfaces/text/surface.ts";
import { urlSurface } from "../interfaces/url/surface.ts";
import type { Web } from "../interfaces/web.ts";
import { filesApp } from "../kit/documents/files-app.tsx";
import type { RunFolder } from "../records/run-folder.ts";

export const DEFAULT_MAX_STEPS = 1_000;

export interface AttemptOptions {
  readonly id?: string;
  readonly prompt?: Prompt;
  readonly interface?: InterfaceName;
  readonly maxSteps?: number;
  readonly agent?: string;
  readonly repeat?: number;
  /** Anything about the agent that its results should carry. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** Where the record goes. Without one it stays in memory. */
  readonly folder?: RunFolder;
  /** For audits, which read every reply whole and never draw. */
  readonly tap?: {
    onReply?(reply: Reply, web: Web): void;
    describe(picture: Picture): string;
  };
}

export function interfaceFor(
  task: Task,
  wanted: InterfaceName = task.defaultInterface,
): InterfaceName {
  if (task.interfaces.includes(wanted)) return wanted;
  throw new UsageError(
    `${task.id} has no ${wanted} interface. It has ${task.interfaces.join(", ")}.`,
  );
}

/** A task that can be done on a screen gets the files app, under every interface. */
export function sitesOf({ task, errand }: Variant, prompt: Prompt): readonly Site[] {
  return errand.files && task.interfaces.includes("screen")
    ? [...task.sites, filesApp(errand.files, prompt)]
    : task.sites;
}

export async function openSurface(name: InterfaceName, web: Web, task: Task): Promise<Surface> {
  if (name === "text") return textSurface(web);
  if (name === "url") return urlSurface;
  return (await import("../interfaces/screen/surface.ts")).screenSurface(web, screenOf(task));
}
