import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { messageOf, UsageError } from "../engine/errors.ts";
import { writeWhole } from "../records/run-folder.ts";

/** Writes text files under a folder. If any would replace other content, it writes none. */
export function writeNewFiles(folder: string, files: Readonly<Record<string, string>>): void {
  const targets = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  try {
    const taken = targets.find(
      ({ path, text }) => existsSync(path) && readFileSync(path, "utf8") !== text,
    );
    if (taken) throw new Error(`${taken.path} already exists, and would be lost.`);
    for (const { path, text } of targets) {
      mkdirSync(dirname(path), { recursive: true });
      writeWhole(path, text);
    }
  } catch (error) {
    throw new UsageError(`Cannot write to ${folder}: ${messageOf(error)}`);
  }
}
