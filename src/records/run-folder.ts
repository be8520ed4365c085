import * as fs from "node:fs";
import { join, resolve } from "node:path";
import { messageOf, UsageError } from "../engine/errors.ts";
import { sha256 } from "../engine/hash.ts";
import type { Line, Result } from "./format.ts";
import {
  type AttemptRecord,
  damagedRecord,
  isDamage,
  latestResult,
  parseLines,
  recordFrom,
} from "./record.ts";
import type { Recorder } from "./recorder.ts";
import { dropTornLine, orUndo, writeWhole } from "./writing.ts";

const extensions: Readonly<Record<string, string>> = {
  "image/png": "png",
  "image/jpeg": "jpg",
  "image/svg+xml": "svg",
};

export interface Stamp {
  readonly size: number;
  readonly changedAt: number;
}

/** Told of each record that is left out. `why` names its file and the cause. */
export type OnDamage = (why: string, id: string) => void;

const warnOfDamage: OnDamage = (why) => process.emitWarning(`Left out ${why}`);

/** A run on disk: `attempts/ID.jsonl` for each attempt, and `pictures/` by hash. */
export class RunFolder {
  private constructor(readonly path: string) {}

  static create(path: string): RunFolder {
    try {
      for (const part of ["attempts", "pictures"])
        fs.mkdirSync(join(path, part), { recursive: true });
    } catch (error) {
      throw new UsageError(`Cannot write a run to ${path}: ${messageOf(error)}`);
    }
    return new RunFolder(resolve(path));
  }

  static open(path: string): RunFolder {
    if (!fs.existsSync(join(path, "attempts"))) {
      throw new UsageError(`${path} is not a run: it has no attempts folder.`);
    }
    return new RunFolder(resolve(path));
  }

  ids(): string[] {
    const names = fs
      .readdirSync(join(this.path, "attempts"))
      .filter((name) => /^[^.].*\.jsonl$/.test(name));
    return names.map((name) => name.slice(0, -".jsonl".length)).sort();
  }

  /** Undefined if there is no such attempt, or if it was killed before its first line was whole. */
  read(id: string): AttemptRecord | undefined {
    const lines = fs.existsSync(this.fileOf(id)) ? this.lines(id) : [];
    return lines.length > 0 ? recordFrom(lines) : undefined;
  }

  /** The latest grade, if the attempt has ended. */
  result(id: string): Result | undefined {
    const record = this.read(id);
    return record && latestResult(record);
  }

  results(onDamage?: OnDamage): Result[] {
    return Array.from(this.records(onDamage), latestResult).filter((it) => it !== undefined);
  }

  /** Changes whenever the record does. Undefined if there is none. */
  stampOf(id: string): Stamp | undefined {
    const stats = fs.statSync(this.fileOf(id), { throwIfNoEntry: false });
    return stats && { size: stats.size, changedAt: stats.mtimeMs };
  }

  /** Every command reads a folder through this, so that all leave out the same records. */
  *entries(onDamage: OnDamage = warnOfDamage): Generator<[id: string, AttemptRecord | undefined]> {
    for (const id of this.ids()) {
      let record: AttemptRecord | undefined;
      try {
        record = this.read(id);
      } catch (error) {
        if (!isDamage(error)) throw error;
        onDamage(error.message, id);
        continue;
      }
      yield [id, record];
    }
  }

  *records(onDamage?: OnDamage): Generator<AttemptRecord> {
    for (const [, record] of this.entries(onDamage)) if (record) yield record;
  }

  picturePath(hash: string, mimeType: string): string {
    return join(this.path, "pictures", `${hash}.${extensions[mimeType] ?? "bin"}`);
  }

  /** Starts a record. An earlier try under the same id is kept, in `retried/`. */
  recorder(id: string): Recorder {
    if (fs.existsSync(this.fileOf(id))) {
      const kept = (tries: number): string => join(this.path, "retried", `${id}.${tries}.jsonl`);
      let tries = 1;
      while (fs.existsSync(kept(tries))) tries++;
      fs.mkdirSync(join(this.path, "retried"), { recursive: true });
      fs.renameSync(this.fileOf(id), kept(tries));
    }
    return this.appender(id);
  }

  /** Goes on with a record from an earlier process, without any torn last line. */
  reopen(id: string): Recorder | undefined {
    const file = this.fileOf(id);
    if (!this.read(id)) return undefined;
    dropTornLine(file);
    return this.appender(id);
  }

  remove(id: string): void {
    fs.rmSync(this.fileOf(id), { force: true });
  }

  /** Adds a line to a record from an earlier process, leaving behind any torn last line. */
  amend(id: string, line: Line): void {
    const lines = [...this.lines(id), line];
    writeWhole(this.fileOf(id), lines.map((each) => `${JSON.stringify(each)}\n`).join(""));
  }

  private appender(id: string): Recorder {
    const file = this.fileOf(id);
    return {
      append: (line) =>
        orUndo(
          () => fs.appendFileSync(file, `${JSON.stringify(line)}\n`),
          () => dropTornLine(file),
        ),
      lines: () => this.lines(id),
      discard: () => this.remove(id),
      copy: (copyId) => {
        orUndo(
          () => fs.copyFileSync(file, this.fileOf(copyId), fs.constants.COPYFILE_FICLONE),
          () => fs.rmSync(this.fileOf(copyId), { force: true }),
        );
        return this.appender(copyId);
      },
      savePicture: (bytes, mimeType) => {
        const hash = sha256(bytes);
        const path = this.picturePath(hash, mimeType);
        if (!fs.existsSync(path) || !fs.readFileSync(path).equals(bytes)) writeWhole(path, bytes);
        return hash;
      },
    };
  }

  private lines(id: string): Line[] {
    const file = this.fileOf(id);
    let text: string;
    try {
      text = fs.readFileSync(file, "utf8");
    } catch (error) {
      throw damagedRecord(file, messageOf(error));
    }
    return parseLines(text, file);
  }

  fileOf(id: string): string {
    if (!/^[^./\\][^/\\]*$/.test(id))
      throw new UsageError(`${JSON.stringify(id)} cannot be an attempt's id.`);
    return join(this.path, "attempts", `${id}.jsonl`);
  }
}
