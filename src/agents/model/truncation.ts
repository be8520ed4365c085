import { groupDigits, wordCount } from "../../engine/words.ts";
import { CUT_IN_SILENCE } from "./endings.ts";

/** Far below any tokenizer's rate, so that a prompt which was read whole never falls short. */
const LEAST_TOKENS_PER_WORD = 0.5;
/** Contexts come in multiples of this, and Ollama cuts a prompt to within a few tokens of one. */
const CONTEXT_UNIT = 1_024;
const NEAR = 16;

/**
 * Ollama drops what does not fit, and answers as if nothing had happened. Its token counts give it
 * away: they stop growing while the conversation grows.
 */
export class TruncationWatch {
  /** The fewest tokens that the next prompt can hold. */
  private least = 0;
  private leastWithoutPictures = 0;
  /** A template may leave earlier reasoning out. No token is shorter than a byte. */
  private reasoningBytes = 0;
  private readonly counts = new Set<number>();

  addText(text: string): void {
    const tokens = Math.floor(wordCount(text) * LEAST_TOKENS_PER_WORD);
    this.least += tokens;
    this.leastWithoutPictures += tokens;
  }

  addReasoning(reasoning: string): void {
    this.reasoningBytes += Buffer.byteLength(reasoning);
  }

  dropPictures(): void {
    this.least = this.leastWithoutPictures;
  }

  /** Takes the server's count of the latest prompt, and returns what is wrong with it, if anything. */
  check(counted: number): string | undefined {
    this.counts.add(counted);
    if (counted < this.least && this.isCounting())
      return `${CUT_IN_SILENCE} It counted ${groupDigits(counted)} tokens of at least ${groupDigits(this.least)}.`;
    this.least = Math.max(this.least, counted - this.reasoningBytes);
    return undefined;
  }

  /** Some gateways give one made-up figure for every prompt. */
  private isCounting(): boolean {
    const most = Math.max(...this.counts) + NEAR;
    return most >= CONTEXT_UNIT && (this.counts.size > 1 || most % CONTEXT_UNIT <= 2 * NEAR);
  }
}
