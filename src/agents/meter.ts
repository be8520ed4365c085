import type { Usage } from "../attempt/options.ts";
import type { Tokens } from "../records/format.ts";

export const DEFAULT_MAX_MINUTES = 150;

/** US dollars for a million tokens of each kind. `input` is the price of uncached input. */
export type Price = Readonly<Record<keyof Tokens, number>>;

export interface Allowance {
  readonly maxMinutes: number;
  readonly maxTokens?: number;
  readonly maxCost?: number;
  readonly price?: Price;
}

/** What one attempt's agent has used, held against its allowance. */
export class Meter {
  /** The limit that ended the attempt, such as "max-minutes". */
  limitReached: string | undefined;
  private readonly stopper = new AbortController();
  private readonly startedAt = performance.now();
  private timer: NodeJS.Timeout | undefined;
  private delayMs = 0;
  private model: string | undefined;
  private tokens: Tokens | undefined;
  private reportedCost: number | undefined;

  constructor(private readonly allowance?: Allowance) {
    this.wind();
  }

  /** Aborted at a limit. */
  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  add(more: Tokens, model?: string): void {
    const { input = 0, cacheRead = 0, cacheWrite = 0, output = 0 } = this.tokens ?? {};
    this.model ??= model;
    this.tokens = {
      input: input + more.input,
      cacheRead: cacheRead + more.cacheRead,
      cacheWrite: cacheWrite + more.cacheWrite,
      output: output + more.output,
    };
  }

  /** For an agent that works out its own cost. The operator's prices come first. */
  reportCost(dollars: number): void {
    this.reportedCost = dollars;
  }

  /** Gives back time lost to back-off. */
  readonly excuse = (milliseconds: number): void => {
    this.delayMs += milliseconds;
    if (this.timer) this.wind();
  };

  /** Asked before each turn, so that the calls of a turn already paid for are still made. */
  allowsMore(): boolean {
    const { maxTokens = Infinity, maxCost = Infinity } = this.allowance ?? {};
    const { input = 0, output = 0 } = this.tokens ?? {};
    if (input + output >= maxTokens) this.reach("max-tokens");
    if ((this.cost() ?? 0) >= maxCost) this.reach("max-cost");
    return this.limitReached === undefined;
  }

  stop(): Usage {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { delayMs, model, tokens } = this;
    const cost = this.cost();
    return {
      delayMs,
      ...(model && { model }),
      ...(tokens && { tokens }),
      ...(cost !== undefined && { cost }),
    };
  }

  private cost(): number | undefined {
    const price = this.allowance?.price;
    if (!price || !this.tokens) return this.reportedCost;
    const { input, cacheRead, cacheWrite, output } = this.tokens;
    const millionths =
      (input - cacheRead - cacheWrite) * price.input +
      cacheRead * price.cacheRead +
      cacheWrite * price.cacheWrite +
      output * price.output;
    return Math.round(millionths) / 1e6;
  }

  private wind(): void {
    if (!this.allowance) return;
    const deadline = this.startedAt + this.allowance.maxMinutes * 60_000 + this.delayMs;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.reach("max-minutes"), deadline - performance.now());
  }

  private reach(limit: string): void {
    this.limitReached ??= limit;
    this.stopper.abort();
  }
}
