import type { Attempt } from "../attempt/attempt.ts";
import { type CallResult, refusal } from "../attempt/content.ts";
import { newSecret } from "../interfaces/web.ts";

/** A retry follows its call closely, so only the latest results are worth their memory. */
const RESULTS_KEPT_FOR_RETRIES = 8;

/** A live attempt's place on a server: its secret addresses, and its idle timer. */
export class Seat {
  readonly agentToken = newSecret();
  readonly browserToken = newSecret();
  hasOpenedBrowser = false;
  private readonly timer: NodeJS.Timeout;
  private readonly callIds = new Set<string>();
  private readonly results = new Map<string, Promise<CallResult>>();

  constructor(
    readonly attempt: Attempt,
    readonly idleSeconds: number,
    onIdle: () => void,
  ) {
    this.timer = setTimeout(onIdle, idleSeconds * 1_000).unref();
  }

  touch(): void {
    this.timer.refresh();
  }

  vacate(): void {
    clearTimeout(this.timer);
  }

  /** A repeated `callId` acts once. */
  async call(tool: string, args: unknown, callId?: string): Promise<CallResult> {
    const { attempt, callIds, results } = this;
    if (callId !== undefined && callIds.has(callId)) {
      return (
        results.get(callId) ??
        refusal("That callId has already acted, and its result is no longer kept.", attempt.isOver)
      );
    }
    const result = attempt.call(tool, args);
    if (callId === undefined || attempt.isOver) return result;
    callIds.add(callId);
    results.set(callId, result);
    for (const oldest of [...results.keys()].slice(0, -RESULTS_KEPT_FOR_RETRIES))
      results.delete(oldest);
    return result;
  }
}
