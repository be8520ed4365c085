import type { Attempt } from "../attempt/attempt.ts";
import type { Variant } from "../engine/variant.ts";

export interface Agent {
  /** As given to `--agent`. */
  readonly name: string;
  /** A baseline or slip that a variant has no script for is skipped there. */
  appliesTo(variant: Variant): boolean;
  /** Throws only for a fault that is not the agent's own, which makes the attempt an error. */
  play(attempt: Attempt): Promise<void>;
}
