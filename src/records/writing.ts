// Writes that leave nothing half done, whether the process is killed or the disk fills.
import * as fs from "node:fs";
import { threadId } from "node:worker_threads";
import { messageOf, UsageError } from "../engine/errors.ts";

export function orUndo(write: () => void, undo: () => void): void {
  try {
    write();
  } catch (error) {
    try {
      undo();
    } catch {
      // The first failure is the one worth telling.
    }
    throw new UsageError(`Cannot write the record: ${messageOf(error)}`, "cannot_record");
  }
}

/** Without this, a line written once there is room again would follow half of another. */
export function dropTornLine(path: string): void {
  const whole = fs.readFileSync(path).lastIndexOf("\n") + 1;
  if (whole > 0) fs.truncateSync(path, whole);
  else fs.rmSync(path);
}

/** A kill leaves the old file or the new one, never half of either. */
export function writeWhole(path: string, data: string | Uint8Array): void {
  const draft = `${path}.${process.pid}-${threadId}.part`;
  orUndo(
    () => {
      fs.writeFileSync(draft, data);
      fs.renameSync(draft, path);
    },
    () => fs.rmSync(draft, { force: true }),
  );
}
