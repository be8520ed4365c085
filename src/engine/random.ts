import { must } from "./errors.ts";
import { sha256 } from "./hash.ts";

/** A stream of chance (sfc32) that depends only on the names it was made from. */
export class Random {
  private readonly key: string;
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  constructor(...names: readonly (string | number)[]) {
    this.key = sha256(JSON.stringify(names.map(String)));
    const word = (at: number): number => Number.parseInt(this.key.slice(at, at + 8), 16) | 0;
    [this.a, this.b, this.c, this.d] = [word(0), word(8), word(16), word(24)];
  }

  /** An independent stream, the same however much of this one has been used. */
  for(...purpose: readonly (string | number)[]): Random {
    return new Random(this.key, ...purpose);
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    const next = (((this.a + this.b) | 0) + this.d) | 0;
    this.d = (this.d + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + next) | 0;
    return (next >>> 0) / 4_294_967_296;
  }

  /** Both ends are possible. */
  int(least: number, most: number): number {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  /** Like `int`, with the middle likelier than the ends. */
  bell(least: number, most: number): number {
    return Math.round((this.int(least, most) + this.int(least, most) + this.int(least, most)) / 3);
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(options: readonly T[]): T {
    return must(options[this.int(0, options.length - 1)], "options to pick from");
  }

  weighted<T>(options: readonly (readonly [option: T, weight: number])[]): T {
    let left = this.fraction() * options.reduce((total, [, weight]) => total + weight, 0);
    for (const [option, weight] of options) {
      left -= weight;
      if (left < 0) return option;
    }
    return must(options.at(-1), "options to pick from")[0];
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      [shuffled[last], shuffled[other]] = [shuffled[other] as T, shuffled[last] as T];
    }
    return shuffled;
  }

  sample<T>(items: readonly T[], count: number): T[] {
    return this.shuffle(items).slice(0, count);
  }

  /** Fills a pattern: `#` becomes a digit and `?` a capital that is hard to misread. */
  code(pattern: string): string {
    return pattern.replace(/[#?]/g, (slot) =>
      slot === "#" ? String(this.int(0, 9)) : this.pick([..."ACDEFGHJKLMNPQRTUVWXY"]),
    );
  }
}
