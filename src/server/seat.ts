import type { Attempt } from "../attempt/attempt.ts";
import { type CallResult, refusal } from "../attempt/content.ts";
import { newSecret } from "../interfaces/web.ts";
import type { IdleTimer } from "./idle-timer.ts";
import { browserTokenOf } from "./keys.ts";

/** A retry follows its call closely, so only the latest results are worth their memory. */
export const RESULTS_KEPT_FOR_RETRIES = 8;

/** What a seat tells whoever holds it. */
export interface SeatEvents {
  onSignIn?(): void;
  /** The call that ended the attempt is answered once this resolves. */
  onOver?(): Promise<unknown>;
}

/** A live attempt's place on a server: its secret addresses, and the calls that it has had. */
export class Seat {
  /** After a restart, this is not known until the agent shows it. */
  agentToken = newSecret();
  hasOpenedBrowser = false;
  private readonly callIds = new Set<string>();
  private readonly results = new Map<string, Promise<CallResult>>();

  constructor(
    readonly attempt: Attempt,
    private readonly idle?: IdleTimer,
    private readonly events: SeatEvents = {},
  ) {}

  get browserToken(): string {
    return browserTokenOf(this.agentToken);
  }

  signIn(): void {
    this.events.onSignIn?.();
    this.hasOpenedBrowser = true;
  }

  vacate(): void {
    this.idle?.stop();
  }

  /** The attempt is not idle while `work` is done for it. */
  serve<Outcome>(work: () => Promise<Outcome>): Promise<Outcome> {
    return this.idle?.pausedFor(work) ?? work();
  }

  /** A repeated `callId` acts once. */
  async call(tool: string, args: unknown, callId?: string): Promise<CallResult> {
    const { attempt } = this;
    if (callId !== undefined && this.callIds.has(callId)) {
      return (
        this.results.get(callId) ??
        refusal("That callId has already acted, and its result is no longer kept.", attempt.isOver)
      );
    }
    const result = this.serve(async () => {
      const answer = await attempt.call(tool, args, callId);
      if (answer.done) await this.events.onOver?.();
      return answer;
    });
    if (callId !== undefined && !attempt.isOver) this.remember(callId, result);
    return result;
  }

  remember(callId: string, result?: Promise<CallResult>): void {
    const { callIds, results } = this;
    callIds.add(callId);
    if (result) results.set(callId, result);
    for (const oldest of [...results.keys()].slice(0, -RESULTS_KEPT_FOR_RETRIES))
      results.delete(oldest);
  }
}
