import { collapsed } from "./dom.ts";
import type { Fold, Piece } from "./page.ts";

/** Collects a page's pieces, keeping only the spaces and line breaks that separate something. */
export class Writer {
  private pieces: Piece[] = [];
  private run: string[] = [];
  private gap: "" | " " | "\n" = "";
  private marker = "";
  private isAtStart = true;
  private oneLineDepth = 0;

  text(raw: string): void {
    const text = collapsed(raw);
    const words = text.trim();
    if (text.startsWith(" ")) this.space();
    if (words) this.write(words);
    if (text.endsWith(" ")) this.space();
  }

  control(ref: number): void {
    this.space();
    this.push(ref);
    this.space();
  }

  space(): void {
    this.gap ||= " ";
  }

  /** Starts a line. Its marker, such as "- ", is written only if something follows. */
  line(marker = ""): void {
    if (this.oneLineDepth > 0) {
      this.space();
      return;
    }
    this.gap = "\n";
    this.marker ||= marker;
  }

  endLine(): void {
    this.line();
    if (this.oneLineDepth === 0) this.marker = "";
  }

  onOneLine(write: () => void): void {
    this.oneLineDepth++;
    write();
    this.oneLineDepth--;
  }

  fold(id: string, write: () => void): void {
    const outside = this.finish();
    this.pieces = [];
    this.line();
    write();
    const fold: Fold = { id, pieces: this.finish() };
    this.pieces = [...outside, fold];
    this.line();
  }

  finish(): Piece[] {
    const text = this.run.join("");
    if (text) this.pieces.push(text);
    this.run = [];
    return this.pieces;
  }

  private push(piece: Piece): void {
    this.write("");
    this.finish().push(piece);
  }

  private write(words: string): void {
    this.run.push(this.isAtStart ? "" : this.gap, this.marker, words);
    this.gap = "";
    this.marker = "";
    this.isAtStart = false;
  }
}
