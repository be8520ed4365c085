import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import type { Argv } from "./sandbox.ts";

const KEPT_OUTPUT = 16_000;
const LONGEST_LINE = 64 * 2 ** 20;
/** A process that has left its group may hold the pipes open for ever. */
const DRAIN_MS = 2_000;

export interface Launch {
  readonly argv: Argv;
  readonly folder: string;
  readonly env: NodeJS.ProcessEnv;
  readonly stdin: string;
  /** Kills the program and all that it started. */
  readonly signal: AbortSignal;
  onLine?(line: string): void;
}

export interface Exit {
  /** Null if a signal ended it. */
  readonly code: number | null;
  /** The ends of what it printed. */
  readonly stdout: string;
  readonly stderr: string;
}

const chores = new Set<() => void>();

/** Returns a function that does `chore` once. If the process exits first, it is done then. */
export function atTheLatestOnExit(chore: () => void): () => void {
  if (chores.size === 0) process.on("exit", doChores);
  chores.add(chore);
  return () => {
    if (chores.delete(chore)) chore();
    if (chores.size === 0) process.off("exit", doChores);
  };
}

function doChores(): void {
  for (const chore of [...chores].reverse()) chore();
}

export async function runProgram(launch: Launch): Promise<Exit> {
  const { argv, folder: cwd, env, signal } = launch;
  const child = spawn(argv[0], argv.slice(1), { cwd, env, detached: true });
  await once(child, "spawn");
  const kill = atTheLatestOnExit(() => {
    try {
      process.kill(-(child.pid as number), "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
  });
  signal.addEventListener("abort", kill);
  if (signal.aborted) kill();
  // A program need not read its input.
  child.stdin.on("error", () => {}).end(launch.stdin);
  const [stdout, stderr] = [tailOf(child.stdout), tailOf(child.stderr)];
  if (launch.onLine) eachLine(child.stdout, launch.onLine);
  const closed = once(child, "close");
  await once(child, "exit");
  kill();
  await Promise.race([closed, sleep(DRAIN_MS, undefined, { ref: false })]);
  for (const stream of [child.stdout, child.stderr]) stream.destroy();
  return { code: child.exitCode, stdout: stdout(), stderr: stderr() };
}

function tailOf(stream: Readable): () => string {
  let [text, isCut] = ["", false];
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    isCut ||= text.length + chunk.length > KEPT_OUTPUT;
    text = (text + chunk).slice(-KEPT_OUTPUT);
  });
  // The word at the cut could be the end of a key, which redaction would not recognise.
  return () => (isCut ? text.replace(/^\S{0,500}/, "…") : text).trim();
}

function eachLine(stream: Readable, onLine: (line: string) => void): void {
  let rest = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const [first = "", ...others] = chunk.split("\n");
    const lines = [rest.length > LONGEST_LINE ? "" : rest + first, ...others];
    rest = lines.pop() ?? "";
    for (const line of lines) onLine(line);
  });
}
