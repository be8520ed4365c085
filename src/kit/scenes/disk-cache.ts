import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { sortBy } from "../../engine/lists.ts";

const OWN_FILE = /^[0-9a-f]{64}\.jpg/;

/**
 * Photos by key, least recently used out first. Processes may share a folder. A disk that is
 * full or read-only costs only speed.
 */
export class DiskCache {
  private readonly making = new Map<string, Promise<Uint8Array>>();
  private writtenSinceTrim = Number.POSITIVE_INFINITY;

  constructor(
    private readonly folder: string,
    private readonly mostBytes: number,
  ) {}

  /** `key` is a SHA-256 in hex. Callers that ask at the same time share one `make`. */
  fetch(key: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const pending =
      this.making.get(key) ??
      this.readOrMake(join(this.folder, `${key}.jpg`), make).finally(() => this.making.delete(key));
    this.making.set(key, pending);
    return pending;
  }

  private async readOrMake(path: string, make: () => Promise<Uint8Array>): Promise<Uint8Array> {
    const stored = await readFile(path).catch(() => undefined);
    if (stored?.length) {
      await utimes(path, new Date(), new Date()).catch(() => {});
      return stored;
    }
    const bytes = await make();
    await this.store(path, bytes).catch(() => {});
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
