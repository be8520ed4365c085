import type { LogEntry } from "./log.ts";
import type { Picture } from "./site.ts";
import type { World } from "./world.ts";

/** All that a grader may read. The inherited fields are the world as the agent left it. */
export interface Outcome<Setting = unknown, State = unknown, Answer = unknown>
  extends World<Setting, State> {
  readonly start: World<Setting, State>;
  readonly log: readonly LogEntry[];
  readonly shown: ReadonlySet<string>;
  readonly files: ReadonlyMap<string, string>;
  /** Missing when the agent stopped without `finish`. */
  readonly answer: Answer | undefined;
}

export interface Verdict {
  /** From 0 to 1. */
  readonly score: number;
  /** What happened, in words that a person can act on. */
  readonly reason: string;
  /** The check whose loss led to this one. Leave it out for work that was simply not done. */
  readonly cause?: string;
  /**
   * What the agent was never shown, and needed in order to know that this is right: "the house
   * rules of Kamo Loft". The check then keeps its points, and adds nothing to the reward.
   */
  readonly unseen?: string;
}

export interface Check<Judged> {
  readonly id: string;
  /** Its part of the group's weight, against the other checks' shares. 1 unless given. */
  readonly share?: number;
  judge(outcome: Judged): Verdict;
}

export type Role = "core" | "supporting";

export interface Group<Judged> {
  readonly id: string;
  readonly role: Role;
  readonly weight: number;
  readonly checks: readonly Check<Judged>[];
}

/** The job itself, and its trap. */
export function core<J>(id: string, weight: number, checks: readonly Check<J>[]): Group<J> {
  return { id, role: "core", weight, checks };
}

/** Dates, paperwork, budget kept: these pay only in proportion to progress on the core. */
export function supporting<J>(id: string, weight: number, checks: readonly Check<J>[]): Group<J> {
  return { id, role: "supporting", weight, checks };
}

export function pass(reason: string): Verdict {
  return { score: 1, reason };
}

export function fail(reason: string): Verdict {
  return { score: 0, reason };
}

export function verdict(passed: boolean, reason: string): Verdict {
  return passed ? pass(reason) : fail(reason);
}

/** Checks that turn on what some words mean, as questions for model readers. */
export interface Judgment {
  /** By check. A yes passes it. */
  readonly questions: Readonly<Record<string, string>>;
  readonly text: string;
  /** Texts of the same kind, with the answers that a sound reader gives. */
  readonly known: readonly {
    readonly text: string;
    readonly verdicts: Readonly<Record<string, boolean>>;
  }[];
}

/** How much of the job is done, from 0 to 1, and why no more. */
export type Progress = Pick<Verdict, "score" | "reason">;

export interface Rubric<Judged> {
  /** Only the groups and checks that apply to the variant. Weights are scaled to total 100. */
  readonly groups: readonly Group<Judged>[];
  /** The reward is 0 unless the agent was shown at least one of these. */
  readonly decidingFacts: readonly string[];
  /** Damage left standing. Any makes the reward 0. */
  violations(outcome: Judged): readonly string[];
  /** The most points that the knock-on losses of one cause can cost. */
  readonly knockOnCap?: number;
  /** When this is false, points are 0. Floors ignore it. */
  hasActed?(outcome: Judged): boolean;
  /** When this is false, progress is 0. */
  hasProgressed?(outcome: Judged): boolean;
  /**
   * For a job whose parts are worth little apart. Its score multiplies the core's gain, and so
   * every gain. `earned` gives a group's net gain over its possible gain, from 0 to 1.
   */
  progress?(outcome: Judged, earned: (group: string) => number): Progress;
  /** For `errandry grade --readers`. Code grades these checks too, and is all that a run uses. */
  judgment?(outcome: Judged): Judgment | undefined;
  /** Shown beside the grade, such as a drawing of the agent's plan. Drawn only for a run folder. */
  pictures?(outcome: Judged): readonly { readonly title: string; readonly picture: Picture }[];
}
