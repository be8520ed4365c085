import { describeFault, placeOf } from "../attempt/fault.ts";
import type { Evidence } from "../engine/evidence.ts";

export type Property = "repeatable" | "solvable" | "unearned" | "falsifiable" | keyof Evidence;

export interface Failure {
  /** "*" for a property of all the seeds together. */
  readonly seed: string;
  readonly property: Property;
  readonly detail: string;
  /** For an error that was thrown, which is listed once: every seed that met it. */
  readonly seeds?: readonly string[];
  /** "file:line", for an error thrown in a user's own task. */
  readonly at?: string;
}

/** Something that a task goes without, and its own word on why. */
export interface Excuse {
  readonly kind: "inapplicable" | "missing-script" | "weak-binding" | "need-not-bind";
  /** A property, a baseline or a constraint. */
  readonly subject: string;
  readonly reason: string | undefined;
}

export interface Exemption extends Omit<Excuse, "reason"> {
  /** Null if the task gives none. */
  readonly reason: string | null;
  /** How many seeds it applied to. */
  readonly seeds: number;
}

type Faults = readonly string[] | Promise<readonly string[]>;

/** What an audit has found so far. */
export class Findings {
  readonly failures: Failure[] = [];
  private readonly seedsByError = new Map<string, string[]>();
  private readonly excused = new Map<string, { excuse: Excuse; seeds: Set<string> }>();

  get exemptions(): Exemption[] {
    return [...this.excused.values()].map(({ excuse, seeds }) => ({
      ...excuse,
      reason: excuse.reason?.trim() || null,
      seeds: seeds.size,
    }));
  }

  async test(seed: string, property: Property, findFaults: () => Faults): Promise<void> {
    const faults = (await this.surviving(seed, property, findFaults)) ?? [];
    this.failures.push(...faults.map((detail) => ({ seed, property, detail })));
  }

  /** Undefined if the work throws, which is a failure of the property. */
  async surviving<T>(
    seed: string,
    property: Property,
    work: () => T | Promise<T>,
  ): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      this.noteError(seed, property, error);
      return undefined;
    }
  }

  excuse(seed: string, excuses: readonly Excuse[]): void {
    for (const excuse of excuses) {
      const key = JSON.stringify(excuse);
      const seeds = this.excused.get(key)?.seeds ?? new Set();
      this.excused.set(key, { excuse, seeds: seeds.add(seed) });
    }
  }

  private noteError(seed: string, property: Property, error: unknown): void {
    const [at, detail] = [placeOf(error), describeFault(error)];
    let seeds = this.seedsByError.get(at ?? detail);
    if (!seeds) {
      seeds = [];
      this.seedsByError.set(at ?? detail, seeds);
      this.failures.push({ seed, property, detail, seeds, ...(at && { at }) });
    }
    if (seeds.at(-1) !== seed) seeds.push(seed);
  }
}
