import { count, groupDigits } from "../../engine/words.ts";
import type { Result } from "../../records/format.ts";
import { note } from "../output.ts";

const REDRAW_MS = 250;
const PLAIN_LINE_MS = 10_000;
const BAR_WIDTH = 20;

/** One line that redraws itself on a terminal. Elsewhere, a plain line now and then. */
export class Progress {
  private readonly startedAt = performance.now();
  private readonly timer: NodeJS.Timeout;
  private readonly tally = { started: 0, ended: 0, solved: 0, errors: 0 };
  private lastLine = "";
  private readonly kept: number;

  constructor(
    kept: readonly Result[],
    private readonly waiting: number,
  ) {
    this.kept = kept.length;
    this.tally.solved = kept.filter(({ solved }) => solved).length;
    const every = process.stderr.isTTY ? REDRAW_MS : PLAIN_LINE_MS;
    this.timer = setInterval(() => this.draw(), every).unref();
  }

  started(): void {
    this.tally.started++;
  }

  ended(result: Result | undefined): void {
    this.tally.ended++;
    if (result?.solved) this.tally.solved++;
    if (result?.status === "error") this.tally.errors++;
  }

  /** Prints a lasting line, above the one that redraws. */
  say(text: string): void {
    this.erase();
    note(text);
  }

  stop(): void {
    clearInterval(this.timer);
    this.erase();
  }

  private erase(): void {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }

  private draw(): void {
    const { started, ended, solved, errors } = this.tally;
    const [done, total] = [this.kept + ended, this.kept + this.waiting];
    const line = `${groupDigits(done)} of ${groupDigits(total)} done, ${started - ended} in play, ${groupDigits(solved)} solved, ${count(errors, "error")}`;
    const seconds = (performance.now() - this.startedAt) / 1_000;
    const left =
      ended > 0 ? `, about ${duration((seconds / ended) * (this.waiting - ended))} left` : "";
    if (process.stderr.isTTY) {
      const bar = "█".repeat(Math.floor((done / total) * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      const width = (process.stderr.columns || 80) - 1;
      process.stderr.write(`\r\x1b[K${`${bar} ${line}${left}`.slice(0, width)}`);
    } else if (line !== this.lastLine) note(line + left);
    this.lastLine = line;
  }
}

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5_400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3_600).toFixed(1)} h`;
}
