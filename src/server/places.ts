import { UsageError } from "../engine/errors.ts";
import { sum } from "../engine/lists.ts";
import type { InterfaceName } from "../engine/task.ts";

export interface Capacity {
  readonly attempts: number;
  /** Each holds a Chromium context, or a whole desktop. */
  readonly screens: number;
}

export const DEFAULT_CAPACITY: Capacity = { attempts: 20_000, screens: 32 };

/** How many places of each kind each thread has taken, in memory that they all share. */
export type Tally = Readonly<Record<keyof Capacity, Int32Array>>;

export function newTally(threads: number): Tally {
  const counts = (): Int32Array => new Int32Array(new SharedArrayBuffer(4 * threads));
  return { attempts: counts(), screens: counts() };
}

export function placesFor(kind: InterfaceName): (keyof Capacity)[] {
  return kind === "text" || kind === "url" ? ["attempts"] : ["attempts", "screens"];
}

/** One thread's view of the server's limits on live attempts. */
export class Places {
  constructor(
    private readonly capacity = DEFAULT_CAPACITY,
    private readonly tally = newTally(1),
    private readonly thread = 0,
  ) {}

  /** It counts first and looks after, so that two threads cannot both take the last place. */
  take(kind: InterfaceName): void {
    this.count(kind, 1);
    const full = placesFor(kind).find((it) => sum([...this.tally[it]]) > this.capacity[it]);
    if (!full) return;
    this.count(kind, -1);
    throw new UsageError(
      `The limit of ${this.capacity[full]} live ${full} is reached. Grade or drop one.`,
      "server_full",
    );
  }

  count(kind: InterfaceName, change: 1 | -1): void {
    for (const limit of placesFor(kind)) Atomics.add(this.tally[limit], this.thread, change);
  }
}
