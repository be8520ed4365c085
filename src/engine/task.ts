import type { z } from "zod";
import type { Device } from "./devices.ts";
import type { Evidence } from "./evidence.ts";
import type { Files } from "./files.ts";
import type { Random } from "./random.ts";
import type { Outcome, Rubric } from "./rubric.ts";
import type { Scripts, Searcher } from "./script.ts";
import type { Physics } from "./simulation.ts";
import type { Site } from "./site.ts";
import type { Skill } from "./skills.ts";
import type { Tool } from "./tool.ts";
import type { LiveWorld, World } from "./world.ts";

export const prompts = ["request", "rules"] as const;
export type Prompt = (typeof prompts)[number];

export const interfaceNames = ["text", "screen", "desktop", "url"] as const;
export type InterfaceName = (typeof interfaceNames)[number];

/** Those under which an agent acts through our tools alone. Under `url`, it brings a browser. */
export const toolInterfaces = ["text", "screen", "desktop"] as const;

/** Whether the agent gets screenshots, a mouse and a keyboard. */
export function hasScreen(name: InterfaceName | undefined): boolean {
  return name === "screen" || name === "desktop";
}

export interface TaskFacts {
  /** "suite/name". `defineLevels` adds "@level" to it at every level but 3. */
  readonly id: string;
  readonly title: string;
  /** Raise it whenever a released world or grade could change. */
  readonly revision: number;
  /** From 1 to 5. */
  readonly difficulty: number;
  readonly interfaces: readonly InterfaceName[];
  readonly defaultInterface: InterfaceName;
  /** Under `screen`, the task is done by touch on this phone. */
  readonly device?: Device;
  readonly needsVision: boolean;
  readonly tags: readonly string[];
}

/** A language model, as much of one as a task may use. */
export interface Model {
  readonly name: string;
  ask(system: string, prompt: string): Promise<string>;
}

/** What an operator may give a task, beyond a seed. */
export interface TaskOptions {
  /** A folder of data to use in place of the seeded kind. */
  readonly data?: string;
  /** A file of requests to use in place of the seeded ones. */
  readonly queries?: string;
  /** The model that plays the people in the world. */
  readonly voice?: Model;
}

/** Which of a composed task's many kinds of problem a variant is. */
export interface Family {
  readonly site: string;
  readonly constraints: string[];
  readonly objective: string;
  readonly wording: string;
  readonly upsets: string[];
}

/** What is asked in one world and how it is judged. The key stays inside these functions. */
export interface Errand<Setting = unknown, State = unknown, Answer = unknown> {
  readonly instructions: Readonly<Record<Prompt, string>>;
  /** The deciding facts that an instruction itself gives. They are logged as shown at the start. */
  readonly told?: Readonly<Partial<Record<Prompt, readonly string[]>>>;
  readonly files?: Files<Setting, State>;
  /** Those of the task's sites that exist in this world, where that is not all of them. */
  readonly sites?: readonly Site<Setting, State>[];
  /** Results carry it. The agent never sees it. */
  readonly family?: Family;
  /** What the client needs, as plain JSON for `explore`. It says nothing of what is on offer. */
  readonly brief?: unknown;
  readonly rubric: Rubric<Outcome<Setting, State, Answer>>;
  readonly scripts: Scripts;
  readonly evidence: Evidence<World<Setting, State>>;
}

export interface Task<Setting = unknown, State = unknown, Answer = unknown>
  extends TaskFacts,
    Physics<Setting, State> {
  /** The first one's front page is where an agent starts. */
  readonly sites: readonly Site<Setting, State>[];
  readonly tools?: readonly Tool<LiveWorld<Setting, State>>[];
  /** Tools that an agent has no use for here. They still answer, but fill none of its context. */
  readonly unlistedTools?: readonly string[];
  /** The task's tools again, as folders for agents with a shell. */
  readonly skills?: readonly Skill[];
  /** The arguments of `finish`: an object. */
  readonly answer: z.ZodType<Answer>;
  /** Plain JSON that each result carries: one entry for each option in use, under its name. */
  readonly settings?: Readonly<Record<string, unknown>>;
  /** The tool calls allowed in an attempt, unless the operator sets a limit. 1,000 if missing. */
  readonly maxSteps?: number;
  /** The context that a `text` attempt fills, for `list` to show. */
  readonly typicalTokens?: number;
  /** Set by `defineLevels`, on level 3 alone. */
  readonly otherLevels?: readonly Task[];
  /** This task and its levels, as the options configure them. It ignores those it has no use for. */
  withOptions?(options: TaskOptions): Promise<Task>;
  /** Draws on `random` alone. `seed` is there to recognise the fixed seeds, "0" and "1". */
  generate(random: Random, seed: string): World<Setting, State>;
  /** Does an errand from its brief and the pages alone. It is the `explorer` agent. */
  explore?(brief: unknown, searcher: Searcher): Promise<void>;
  /** Solves the world. It sees nothing of how the world was made. */
  errand(world: World<Setting, State>): Errand<Setting, State, Answer>;
}

/** Checks a task against its own types, then forgets them: nothing else looks inside a world. */
export function defineTask<Setting, State, Answer>(task: Task<Setting, State, Answer>): Task {
  return task as unknown as Task;
}

/** Whatever runs under `screen` also runs under `desktop`, unless it is made for a phone. */
export function interfacesOf({ interfaces, device }: TaskFacts): readonly InterfaceName[] {
  const gainsDesktop = interfaces.includes("screen") && !interfaces.includes("desktop") && !device;
  return gainsDesktop ? [...interfaces, "desktop"] : interfaces;
}

export function suiteOf(taskId: string): string {
  return taskId.split("/")[0] ?? taskId;
}
