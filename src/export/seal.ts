// A killed world leaves the same record as an agent that stopped without finishing. So a record
// counts only if its world was still there to end it, when asked to through the state folder.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { RunFolder } from "../records/run-folder.ts";
import { ATTEMPT_ID } from "./variant-file.ts";

const POLL_MS = 100;
const PATIENCE_MS = 15_000;

const markOf = ({ path }: RunFolder): string => join(path, "open");

/** For the world. It resolves once `seal` is called. */
export async function sealRequested(folder: RunFolder): Promise<void> {
  writeFileSync(markOf(folder), "");
  while (existsSync(markOf(folder))) await sleep(POLL_MS, undefined, { ref: false });
}

/** Asks the world to end its attempt as it stands. False if the attempt has no end after that. */
export async function seal(folder: RunFolder): Promise<boolean> {
  const hasEnded = (): boolean => folder.result(ATTEMPT_ID) !== undefined;
  if (hasEnded() || !existsSync(markOf(folder))) return hasEnded();
  rmSync(markOf(folder));
  for (let waited = 0; waited < PATIENCE_MS && !hasEnded(); waited += POLL_MS) await sleep(POLL_MS);
  return hasEnded();
}
