// Each run leaves a claim in the folder, then looks for others. Nobody ever takes over a claim, so
// there is no moment at which two runs both believe that they hold the folder.
import * as fs from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UsageError } from "../engine/errors.ts";

const CLAIM = /^\.lock-(\d+)-(\d+)@(.*)$/;
const HEARTBEAT_MS = 5_000;
/** A process on another machine cannot be asked, so its claim lapses when it falls silent. */
const SILENCE_MS = 60_000;
const TRIES = 4;

const ownHost = (): string => encodeURIComponent(hostname());

/** Tells a process from a later one with the same id. Undefined once it has died. */
function birthOf(pid: number): string | undefined {
  try {
    if (process.platform !== "linux") return process.kill(pid, 0) && "0";
    const stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
    const [state, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return state === "Z" ? undefined : fields[18];
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM" ? "0" : undefined;
  }
}

interface Claim {
  readonly path: string;
  readonly holder: string;
  readonly isLive: boolean;
  /** When it last gave a sign of life, if that is all there is to go by. */
  readonly heardAt?: number;
}

function claimsOn(folder: string): Claim[] {
  return fs.readdirSync(folder).flatMap((name) => {
    const [, pid, birth, host] = name.match(CLAIM) ?? [];
    if (!pid) return [];
    const path = join(folder, name);
    const heardAt = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const claim = { path, holder: `process ${pid} on ${host}` };
    return host === ownHost()
      ? [{ ...claim, isLive: birthOf(Number(pid)) === birth }]
      : [{ ...claim, isLive: Date.now() - heardAt < SILENCE_MS, heardAt }];
  });
}

export function isLocked(folder: string): boolean {
  return claimsOn(folder).some(({ isLive }) => isLive);
}

/** Waits until any claim from another machine has lapsed, or has shown that its holder is alive. */
export async function untilClaimsAreClear(
  folder: string,
  onWait: (holder: string) => void,
): Promise<void> {
  const doubtful = (): Claim | undefined => claimsOn(folder).find((it) => it.isLive && it.heardAt);
  const first = doubtful();
  if (first) onWait(first.holder);
  while (first && doubtful()?.heardAt === first.heardAt) await sleep(HEARTBEAT_MS / 10);
}

/** Returns the function that unlocks. A killed run's lock needs no unlocking. */
export async function lock(folder: string): Promise<() => void> {
  const own = join(folder, `.lock-${process.pid}-${birthOf(process.pid) ?? 0}@${ownHost()}`);
  for (let tried = 1; ; tried++) {
    fs.writeFileSync(own, "");
    const others = claimsOn(folder).filter(({ path }) => path !== own);
    const rival = others.find(({ isLive }) => isLive);
    if (!rival) {
      for (const { path } of others) fs.rmSync(path, { force: true });
      break;
    }
    fs.rmSync(own, { force: true });
    if (tried === TRIES)
      throw new UsageError(
        `Another run (${rival.holder}) is writing to ${folder}. Wait for it, or use another --out.`,
      );
    // Two that arrive together both step back, and one of them returns first.
    await sleep(Math.random() * 200);
  }
  const beat = (): void => fs.utimes(own, new Date(), new Date(), () => {});
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    fs.rmSync(own, { force: true });
  };
}
