import { LRUCache } from "lru-cache";
import type { Attempt } from "../attempt/attempt.ts";
import { UsageError } from "../engine/errors.ts";
import type { InterfaceName, Task } from "../engine/task.ts";
import { type Variant, variantOf } from "../engine/variant.ts";
import type { Result } from "../records/format.ts";
import type { AttemptRecord } from "../records/record.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { Seat } from "./seat.ts";

export interface Capacity {
  readonly attempts: number;
  /** Each holds a Chromium context. */
  readonly screens: number;
}

export const DEFAULT_CAPACITY: Capacity = { attempts: 20_000, screens: 32 };
export const RESULTS_REMEMBERED = 10_000;
const RECORDS_REMEMBERED = 200;

/** The live attempts of one server. Graded ones are read from its folder, or briefly remembered. */
export class Lobby {
  private readonly byId = new Map<string, Seat>();
  private readonly byToken = new Map<string, Seat>();
  private readonly results = new LRUCache<string, Promise<Result>>({ max: RESULTS_REMEMBERED });
  private readonly records = new LRUCache<string, AttemptRecord>({ max: RECORDS_REMEMBERED });
  /** However many seeds are live, the attempts on one share its variant. */
  private readonly inPlay = new Map<
    string,
    { readonly variant: Variant; readonly seats: number }
  >();
  private readonly taken = { attempts: 0, screens: 0 };

  constructor(
    readonly folder?: RunFolder,
    private readonly capacity = DEFAULT_CAPACITY,
  ) {}

  get size(): number {
    return this.byId.size;
  }

  variant(task: Task, seed: string): Variant {
    return this.inPlay.get(`${task.id} ${seed}`)?.variant ?? variantOf(task, seed);
  }

  /** Takes a place before starting, so that requests in flight cannot overfill the server. */
  async admit(
    kind: InterfaceName,
    idleSeconds: number,
    start: () => Promise<Attempt>,
  ): Promise<Seat> {
    for (const limit of placesFor(kind)) {
      if (this.taken[limit] >= this.capacity[limit]) {
        throw new UsageError(
          `The limit of ${this.capacity[limit]} live ${limit} is reached. Grade or drop one.`,
          "server_full",
        );
      }
    }
    this.count(kind, 1);
    try {
      const attempt = await start();
      const { id } = attempt.identity;
      const seat = new Seat(attempt, idleSeconds, () => this.grade(id, "idle"));
      this.byId.set(id, seat);
      this.countSeat(attempt.variant, 1);
      this.byToken.set(`agent ${seat.agentToken}`, seat).set(`browser ${seat.browserToken}`, seat);
      return seat;
    } catch (error) {
      this.count(kind, -1);
      throw error;
    }
  }

  seatFor(holder: "agent" | "browser", token: string): Seat {
    const seat = this.byToken.get(`${holder} ${token}`);
    if (!seat) throw new UsageError("No live attempt has this address.", "not_found");
    seat.touch();
    return seat;
  }

  seat(id: string): Seat {
    const seat = this.byId.get(id);
    if (!seat) throw new UsageError("No live attempt has this id.", "not_found");
    seat.touch();
    return seat;
  }

  async grade(id: string, endedBy: string): Promise<Result> {
    const known = this.byId.has(id) ? undefined : (this.results.get(id) ?? this.stored(id)?.result);
    if (known) return known;
    const attempt = this.release(id);
    const result = attempt.grade(endedBy);
    this.results.set(id, result);
    await result;
    if (!this.folder) this.records.set(id, attempt.record());
    return result;
  }

  async record(id: string): Promise<AttemptRecord> {
    await this.results.get(id);
    return this.records.get(id) ?? this.stored(id) ?? this.seat(id).attempt.record();
  }

  async drop(id: string): Promise<void> {
    await this.release(id).drop();
  }

  /** Grades whatever is still live, so that stopping the server loses nothing. */
  async close(): Promise<void> {
    await Promise.all([...this.byId.keys()].map((id) => this.grade(id, "shutdown")));
  }

  private stored(id: string): AttemptRecord | undefined {
    return /^[\w-]+$/.test(id) ? this.folder?.read(id) : undefined;
  }

  private release(id: string): Attempt {
    const seat = this.seat(id);
    seat.vacate();
    this.byId.delete(id);
    this.byToken.delete(`agent ${seat.agentToken}`);
    this.byToken.delete(`browser ${seat.browserToken}`);
    this.count(seat.attempt.identity.interface, -1);
    this.countSeat(seat.attempt.variant, -1);
    return seat.attempt;
  }

  private countSeat(variant: Variant, change: number): void {
    const key = `${variant.task.id} ${variant.seed}`;
    const seats = (this.inPlay.get(key)?.seats ?? 0) + change;
    if (seats > 0) this.inPlay.set(key, { variant, seats });
    else this.inPlay.delete(key);
  }

  private count(kind: InterfaceName, change: number): void {
    for (const limit of placesFor(kind)) this.taken[limit] += change;
  }
}

function placesFor(kind: InterfaceName): (keyof Capacity)[] {
  return kind === "screen" ? ["attempts", "screens"] : ["attempts"];
}
