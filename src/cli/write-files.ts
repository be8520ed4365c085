import { chmodSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UsageError } from "../engine/errors.ts";
import { writeWhole } from "../records/writing.ts";

/** Writes files under a folder, with scripts executable. If any would replace other content, it writes none. */
export function writeNewFiles(
  folder: string,
  files: Readonly<Record<string, string | Uint8Array>>,
): void {
  const targets = Object.entries(files).map(([name, content]) => ({
    path: join(folder, name),
    bytes: Buffer.from(content),
  }));
  try {
    const taken = targets.find(
      ({ path, bytes }) => existsSync(path) && !readFileSync(path).equals(bytes),
    );
    if (taken) throw new Error(`${taken.path} already exists, and would be lost.`);
    for (const { path, bytes } of targets) {
      mkdirSync(dirname(path), { recursive: true });
      writeWhole(path, bytes);
      if (bytes.toString("latin1", 0, 2) === "#!") chmodSync(path, 0o755);
    }
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder}: ${messageOf(error)}`);
  }
}
