import { spawn } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import type { Result } from "../records/format.ts";
import { plainTable } from "../runs/table.ts";

/** Reasons can quote an agent, whose words must not steer the terminal. */
function harmless(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");
}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

/** For progress and warnings, which never go to stdout. */
export function note(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

export function noteDamage(why: string): void {
  note(`Left out ${why}`);
}

/** Prints a link, and opens it if a person is there. A failure to open it needs no word. */
export function offerLink(link: string): void {
  print(`Open ${link}`);
  if (!process.stdout.isTTY) return;
  const opener = { darwin: "open", win32: "explorer" }[process.platform as string] ?? "xdg-open";
  spawn(opener, [link], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}

const PLAIN_PROGRESS_EVERY_MS = 10_000;

/** One line that rewrites itself on a terminal, and an occasional plain line elsewhere. */
export function progressLine(noun: string): (done: number, total: number) => void {
  let shownAt = performance.now();
  return (done, total) => {
    if (process.stderr.isTTY) {
      process.stderr.write(`\r\x1b[K${done < total ? `${done} of ${total} ${noun}` : ""}`);
    } else if (performance.now() - shownAt > PLAIN_PROGRESS_EVERY_MS) {
      shownAt = performance.now();
      note(`${done} of ${total} ${noun}`);
    }
  };
}

export function describeResult(result: Result): string {
  if (result.status === "error") return `The attempt ended in an error: ${result.error}`;
  const rows = result.checks.map(({ id, score, weight, reason, unseen }) => [
    id,
    (score * weight).toFixed(1),
    weight.toFixed(1),
    unseen ? `${reason}; no reward, as the agent never saw ${unseen}` : reason,
  ]);
  return [
    `${result.solved ? "Solved" : "Not solved"}: ${result.points} points, reward ${result.reward}`,
    ...(result.withheld ? [`No reward, because ${result.withheld}`] : []),
    ...(result.progress ? [`Less reward, because ${result.progress.reason}`] : []),
    ...result.violations.map((violation) => `Violation: ${violation}`),
    plainTable([["check", "points", "of", "reason"], ...rows]),
  ].join("\n");
}

/** Resolves when the user or a supervisor asks the process to stop. */
export function interrupted(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
    // The Python client sets this and holds the pipe open, so that no server outlives it.
    if (process.env.ERRANDRY_STOP_AT_EOF) process.stdin.once("end", resolve).resume().unref();
  });
}
