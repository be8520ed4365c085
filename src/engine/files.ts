import type { Pdf, Picture } from "./site.ts";
import type { Prompt } from "./task.ts";
import type { LiveWorld } from "./world.ts";

export const MAX_FILE_LENGTH = 200_000;
export const PROBLEMS_LISTED = 30;

/** A file that the agent can read but not change. */
export interface GivenFile {
  readonly name: string;
  readonly content: string | Picture | Pdf;
  /** Logged as shown when it is read. */
  readonly facts?: readonly string[];
  /** How far it moves the clock, if it shows a fact for the first time. */
  readonly seconds?: number;
}

export function showFile(
  world: LiveWorld<unknown, unknown>,
  { facts = [], seconds = 0 }: GivenFile,
): void {
  if (!facts.every((fact) => world.hasShown(fact))) world.spend(seconds);
  world.show(...facts);
}

/** A file that the agent is asked to hand in. */
export interface WritableFile<Setting = unknown, State = unknown> {
  readonly name: string;
  /** What is wrong with its form. It must say nothing of the work's merit. */
  formProblems(text: string): readonly string[];
  /** What was read from a file of the right form, so that a misreading can be put right. */
  readAs?(text: string): string;
  /** Runs after each save, to log what was made of the text. */
  onSave?(text: string, world: LiveWorld<Setting, State>): void;
}

export interface Files<Setting = unknown, State = unknown> {
  /** Asked afresh on each call, so files can appear as the errand goes. */
  given(world: LiveWorld<Setting, State>, prompt: Prompt): readonly GivenFile[];
  readonly writable: readonly WritableFile<Setting, State>[];
}

/** JSON as models write it: perhaps after a byte-order mark, or in a code fence amid prose. */
export function unfenced(text: string): string {
  const bare = text.trim();
  if (/^[{[]/.test(bare)) return bare;
  const [, inside, ...after] = bare.split("```");
  return after.length === 1 && inside ? inside.replace(/^json/i, "") : bare;
}
