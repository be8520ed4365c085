import { randomUUID } from "node:crypto";
import { screenOf } from "../engine/devices.ts";
import { UsageError } from "../engine/errors.ts";
import type { Picture, Reply, Site } from "../engine/site.ts";
import { type InterfaceName, interfacesOf, type Prompt, type Task } from "../engine/task.ts";
import type { Variant } from "../engine/variant.ts";
import type { LiveWorld } from "../engine/world.ts";
import type { Surface } from "../interfaces/surface.ts";
import { textSurface } from "../interfaces/text/surface.ts";
import { urlSurface } from "../interfaces/url/surface.ts";
import type { Web, WebRequest } from "../interfaces/web.ts";
import { filesApp } from "../kit/documents/files-app.tsx";
import type { Identity, Result } from "../records/format.ts";
import type { Recorder, Redact } from "../records/recorder.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { VERSION } from "./version.ts";

const DEFAULT_MAX_STEPS = 1_000;

/** How an agent takes what it is shown. */
export interface Senses {
  /** A request for a picture is answered in words. */
  readonly textOnly?: boolean;
  /** Under `text`, a page is sent whole only once, and the links of earlier pages still work. */
  readonly compact?: boolean;
  /** Points on a screen run from 0 to this on both axes. They are pixels if it is missing. */
  readonly coordinates?: number;
}

export interface AttemptOptions extends Senses {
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
  /** Makes the recorder of an attempt that has no folder. */
  readonly recorderFor?: (id: string) => Recorder;
  /** Its record also holds what `Attempt.resume` needs to bring its browser back. */
  readonly isResumable?: boolean;
  /** Applied to all text before it is stored, to keep keys out of the record. */
  readonly redact?: Redact;
  /** For audits, which read every reply whole and never draw. */
  readonly tap?: {
    onReply?(reply: Reply, web: Web, request: WebRequest): void;
    describe(picture: Picture): string;
  };
}

/** What an agent used up, as far as whoever ran it knows. */
export interface Usage extends Pick<Result, "model" | "tokens" | "cost"> {
  /** Time lost to a provider's outage or rate limit, which the result's `seconds` leaves out. */
  readonly delayMs?: number;
}

export function identityOf({ task, seed, worldHash }: Variant, options: AttemptOptions): Identity {
  const { id = randomUUID(), repeat = 0, prompt = "request", agent = "external" } = options;
  return {
    id,
    task: task.id,
    revision: task.revision,
    seed,
    repeat,
    prompt,
    interface: interfaceFor(task, options.interface),
    agent,
    worldHash,
    settings: settingsOf(task, options),
  };
}

export function maxStepsOf(task: Pick<Task, "maxSteps">, { maxSteps }: AttemptOptions): number {
  return maxSteps ?? task.maxSteps ?? DEFAULT_MAX_STEPS;
}

export function settingsOf(
  task: Pick<Task, "settings" | "maxSteps">,
  options: AttemptOptions,
): Result["settings"] {
  // A task's own limit is part of the task. As a setting, it would split one agent's levels apart.
  const isOwnLimit = options.maxSteps === undefined && task.maxSteps !== undefined;
  const limit = isOwnLimit ? {} : { maxSteps: maxStepsOf(task, options) };
  const { compact, textOnly } = options;
  const senses = { ...(compact && { compact }), ...(textOnly && { textOnly }) };
  return { errandry: VERSION, ...limit, ...senses, ...task.settings, ...options.settings };
}

export function interfaceFor(
  task: Task,
  wanted: InterfaceName = task.defaultInterface,
): InterfaceName {
  const interfaces = interfacesOf(task);
  if (interfaces.includes(wanted)) return wanted;
  throw new UsageError(`${task.id} has no ${wanted} interface. It has ${interfaces.join(", ")}.`);
}

/**
 * A real browser has the files app, except on a desktop. A `text` agent has the file tools, so it
 * hears of the app only in a task made for a screen. A script that plays on one can still open it.
 */
export function sitesOf(
  { task, errand }: Variant,
  { prompt, interface: name }: Pick<Identity, "prompt" | "interface">,
): readonly Site[] {
  const isText = name === "text";
  const { sites = task.sites } = errand;
  if (!errand.files || name === "desktop") return sites;
  if (isText && !task.interfaces.includes("screen")) return sites;
  const isUnlisted = isText && task.defaultInterface === "text" && sites.length > 0;
  return [...sites, { ...filesApp(errand.files, prompt), isUnlisted }];
}

export async function openSurface(
  { interface: name, prompt }: Identity,
  { task, errand }: Variant,
  web: Web,
  world: LiveWorld,
  { coordinates: scale, compact }: Senses,
): Promise<Surface> {
  if (name === "text") return textSurface(web, compact);
  if (compact) throw new UsageError(`The compact view needs the text interface, not ${name}.`);
  if (name === "url") return urlSurface;
  if (name === "desktop") {
    const { desktopSurface } = await import("../interfaces/desktop/surface.ts");
    return desktopSurface(web, errand.files && { files: errand.files, world, prompt }, scale);
  }
  return (await import("../interfaces/screen/surface.ts")).screenSurface(web, {
    ...screenOf(task),
    scale,
  });
}
