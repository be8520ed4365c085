import { hash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sortBy } from "../../engine/lists.ts";
import { SharedWork } from "../../engine/shared-work.ts";

const OWN_FILE = /^[0-9a-f]{64}\.jpg/;
/** A file ends with the SHA-256 of its photo, where JPEG readers do not look. */
const CHECKSUM_BYTES = 32;

type Make = (signal: AbortSignal) => Promise<Uint8Array>;

const checksumOf = (bytes: Uint8Array): Buffer => hash("sha256", bytes, "buffer");

/**
 * Photos by key, least recently used out first. Processes may share a folder. A disk that is
 * full or read-only costs only speed.
 */
export class DiskCache {
  private readonly making = new SharedWork<Uint8Array>();
  private writtenSinceTrim = Number.POSITIVE_INFINITY;

  constructor(
    private readonly folder: string,
    private readonly mostBytes: number,
  ) {}

  /** `key` is a SHA-256 in hex. Callers that ask at the same time share one `make`. */
  fetch(key: string, make: Make, signal?: AbortSignal): Promise<Uint8Array> {
    const path = join(this.folder, `${key}.jpg`);
    return this.making.join(key, (stop) => this.readOrMake(path, () => make(stop)), signal);
  }

  private async readOrMake(path: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const stored = await readFile(path).catch(() => undefined);
    if (stored) {
      const photo = stored.subarray(0, -CHECKSUM_BYTES);
      if (checksumOf(photo).equals(stored.subarray(-CHECKSUM_BYTES))) {
        await utimes(path, new Date(), new Date()).catch(() => {});
        return photo;
      }
      process.emitWarning(`The cached photo ${path} is damaged, so it is drawn again.`);
    }
    const bytes = await make();
    await this.store(path, Buffer.concat([bytes, checksumOf(bytes)])).catch(() => {});
    return bytes;
  }

  private async store(path: string, bytes: Uint8Array): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    const draft = `${path}.${randomUUID()}`;
    await writeFile(draft, bytes);
    await rename(draft, path);
    this.writtenSinceTrim += bytes.length;
    if (this.writtenSinceTrim < this.mostBytes / 10) return;
    this.writtenSinceTrim = 0;
    await this.trim(this.mostBytes * 0.9);
  }

  private async trim(room: number): Promise<void> {
    const names = (await readdir(this.folder)).filter((name) => OWN_FILE.test(name));
    const files = await Promise.all(
      names.map(async (name) => {
        const path = join(this.folder, name);
        const { size, mtimeMs } = await stat(path).catch(() => ({ size: 0, mtimeMs: 0 }));
        return { path, size, mtimeMs };
      }),
    );
    let used = 0;
    for (const { path, size } of sortBy(files, ({ mtimeMs }) => -mtimeMs)) {
      used += size;
      if (used > room) await rm(path, { force: true });
    }
  }
}
