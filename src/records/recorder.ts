import { sha256 } from "../engine/hash.ts";
import { type Chain, unchain } from "../engine/lists.ts";
import type { Line } from "./format.ts";

/** Where one attempt's record goes. A line is safe once `append` returns. */
export interface Recorder {
  append(line: Line): void;
  /** Returns the hash that names the picture. */
  savePicture(bytes: Uint8Array, mimeType: string): string;
  lines(): Line[];
  /** A recorder for another attempt, holding everything written so far. */
  copy(id: string): Recorder;
  discard(): void;
}

/** Keeps pictures' hashes but not their bytes. */
export class MemoryRecorder implements Recorder {
  constructor(private written?: Chain<Line>) {}

  append(line: Line): void {
    this.written = { last: line, before: this.written };
  }

  savePicture(bytes: Uint8Array): string {
    return sha256(bytes);
  }

  lines(): Line[] {
    return unchain(this.written);
  }

  copy(): Recorder {
    return new MemoryRecorder(this.written);
  }

  discard(): void {
    this.written = undefined;
  }
}
