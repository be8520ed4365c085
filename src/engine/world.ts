import type { z } from "zod";
import type { Instant } from "./clock.ts";

export interface World<Setting = unknown, State = unknown> {
  /** Never changes, and is shared by every attempt on the variant. */
  readonly setting: Setting;
  readonly state: State;
  readonly now: Instant;
}

/** A state that may be edited in place. */
export type Draft<T> = T extends object ? { -readonly [Key in keyof T]: Draft<T[Key]> } : T;

/** The parts of a world that a command reads but cannot change. */
export interface Surroundings<Setting> {
  readonly setting: Setting;
  readonly now: Instant;
}

/**
 * The only way to change a world's state. `apply` edits a draft and may throw a `Refusal`, which
 * discards the edits. Its result must not hold any part of the draft.
 */
export interface Command<Setting = unknown, State = unknown, Args = unknown, Result = unknown> {
  readonly name: string;
  readonly args: z.ZodType<Args>;
  apply(state: Draft<State>, args: Args, surroundings: Surroundings<Setting>): Result;
}

/** Fixes a suite's world types once, so that each command infers the rest. */
export function commandsOf<Setting, State>() {
  return <Args, Result>(
    command: Command<Setting, State, Args, Result>,
  ): Command<Setting, State, Args, Result> => command;
}

/** A running world, as sites and tools see it. */
export interface LiveWorld<Setting = unknown, State = unknown> extends World<Setting, State> {
  /** What the agent has written, by file name. */
  readonly files: ReadonlyMap<string, string>;
  issue<Args, Result>(command: Command<Setting, State, Args, Result>, args: Args): Result;
  spend(seconds: number): void;
  /** Notes that the agent is being shown these facts. */
  show(...facts: readonly string[]): void;
  hasShown(fact: string): boolean;
  writeFile(name: string, text: string): void;
}
