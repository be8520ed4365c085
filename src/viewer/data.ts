// What the viewer's page is sent. It comes as scripts, which unlike fetched JSON load from a file too.
import type { Result } from "../records/format.ts";
import type { AttemptRecord } from "../records/record.ts";

/** The function that each data script calls with its contents. */
export const RECEIVER = "errandryData";

export const VIOLATION = "a violation";
export const UNSEEN = "an unseen fact";

export const verbFor = (lost: string): string =>
  [VIOLATION, UNSEEN].includes(lost) ? "had" : "lost";

export interface Row
  extends Pick<Result, "id" | "task" | "seed" | "repeat" | "agent" | "prompt" | "interface"> {
  readonly status: Result["status"] | "unfinished";
  readonly endedBy: string;
  readonly points: number | null;
  readonly reward: number | null;
  readonly solved: boolean;
  readonly steps: number;
  readonly seconds: number | null;
  /** The ids of the checks that it lost, after VIOLATION and UNSEEN if it had them. */
  readonly lost: readonly string[];
  /** The points that each of those cost. */
  readonly costs: readonly number[];
}

export interface Overview {
  readonly name: string;
  /** Changes whenever anything else here does. */
  readonly version: string;
  /** False in a published copy, which never changes. */
  readonly isServed: boolean;
  /** While `errandry run` is at work on the folder. */
  readonly progress?: { readonly done: number; readonly planned: number };
  /** The attempts that the folder will hold once it is complete. */
  readonly planned: number;
  readonly rows: readonly Row[];
  /** Why each record that could not be read could not. */
  readonly damaged: readonly string[];
}

export interface Detail extends Omit<AttemptRecord, "tools" | "log"> {
  /** Each picture's address, by its hash. */
  readonly pictures: Readonly<Record<string, string>>;
}
