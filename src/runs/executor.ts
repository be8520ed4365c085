import { groupBy } from "../engine/lists.ts";
import type { Result } from "../records/format.ts";
import type { Job } from "./plan.ts";

export interface Played {
  /** Missing if the agent does not apply to the variant, or if the attempt could not begin. */
  readonly result?: Result;
  /** A cause that every later attempt would meet too, such as a refused key. */
  readonly halt?: string;
}

/** Plays one job at a time, and has its record in the run's folder before it resolves. */
export type Lane = (job: Job) => Promise<Played>;

/** Where attempts are played. Planning, resuming and reporting are the same for any. */
export interface Executor {
  /** One for each attempt that may be in play at once. */
  readonly lanes: readonly Lane[];
  /** Abandons whatever is in play, leaving its record unfinished. */
  close(): Promise<void>;
}

/**
 * Deals jobs out so that a lane stays on one variant, whose world it then generates once. When no
 * variant is left untouched, lanes help each other.
 */
export function dealer(jobs: readonly Job[]): () => Generator<Job> {
  const piles = [...groupBy(jobs, ({ task, seed }) => `${task}\n${seed}`).values()].map((pile) =>
    pile.values(),
  );
  const [untouched, begun] = [piles.values(), piles.values()];
  let shared = begun.next().value;
  return function* hand() {
    for (const pile of untouched) yield* pile;
    while (shared) {
      const { value: job } = shared.next();
      if (job) yield job;
      else shared = begun.next().value;
    }
  };
}
