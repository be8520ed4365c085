import type { Task } from "../engine/task.ts";
import { type Variant, variantOf } from "../engine/variant.ts";

export type MakeVariant = (task: Task, seed: string) => Promise<Variant>;

/** However many seeds are live, the attempts on one share its variant. */
export class Worlds {
  private readonly inPlay = new Map<string, { variant: Variant; seats: number }>();

  constructor(private readonly make: MakeVariant = async (task, seed) => variantOf(task, seed)) {}

  async variant(task: Task, seed: string): Promise<Variant> {
    return this.inPlay.get(`${task.id} ${seed}`)?.variant ?? this.make(task, seed);
  }

  count(variant: Variant, change: 1 | -1): void {
    const key = `${variant.task.id} ${variant.seed}`;
    const seats = (this.inPlay.get(key)?.seats ?? 0) + change;
    if (seats > 0) this.inPlay.set(key, { variant, seats });
    else this.inPlay.delete(key);
  }
}
