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

export type Redact = (text: string) => string;

/** A copy of plain JSON with every string in it redacted. */
export function redacted<T>(value: T, redact: Redact): T {
  const json = JSON.stringify(value, (_, part) => (typeof part === "string" ? redact(part) : part));
  return JSON.parse(json);
}

export function redacting(recorder: Recorder, redact: Redact): Recorder {
  return {
    append: (line) => recorder.append(redacted(line, redact)),
    savePicture: (bytes, mimeType) => recorder.savePicture(bytes, mimeType),
    lines: () => recorder.lines(),
    copy: (id) => redacting(recorder.copy(id), redact),
    discard: () => recorder.discard(),
  };
}
