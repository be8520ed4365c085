// A desktop's programs start from an empty machine with no network, and are given only what they need.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { machine } from "node:os";
import { dirname } from "node:path";
import type { Duplex } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { must } from "../../engine/errors.ts";
import { findProgram, ISOLATION } from "../programs.ts";

const LIBRARIES = `/usr/lib/${machine()}-linux-gnu`;
export const HOME = "/home/user";

const START_MS = 120_000;
const KEPT_OF_STDERR = 2_000;
/** A program's own pipes start at 3. bubblewrap reports on the one after them. */
const FIRST_PIPE = 3;

const environment = {
  DISPLAY: ":0",
  HOME,
  USER: "user",
  PATH: "/usr/bin",
  LANG: "C.UTF-8",
  TZ: "UTC",
  XDG_CONFIG_HOME: "/tmp/config",
  XDG_CACHE_HOME: "/tmp/cache",
  XDG_DATA_HOME: "/tmp/data",
  XDG_STATE_HOME: "/tmp/state",
  XDG_RUNTIME_DIR: "/tmp",
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  GSETTINGS_BACKEND: "keyfile",
  NO_AT_BRIDGE: "1",
};

/** Shows these files or folders of the machine, read-only and each in its usual place. */
export function visible(...paths: readonly string[]): string[] {
  return paths.flatMap((path) => ["--ro-bind-try", path, path]);
}

export function visibleAs(source: string, path: string): string[] {
  return ["--ro-bind", source, path];
}

/** A writable folder that is held in memory, and is gone with the sandbox. */
export function scratch(path: string, megabytes: number): string[] {
  return ["--size", String(megabytes * 2 ** 20), "--tmpfs", path];
}

export function withEnvironment(variables: Readonly<Record<string, string>>): string[] {
  return Object.entries(variables).flatMap((pair) => ["--setenv", ...pair]);
}

export const FONTS = visible(
  ...["/etc/fonts", "/usr/share/fontconfig", "/usr/share/fonts", "/var/cache/fontconfig"],
  ...["/usr/share/X11", "/usr/share/icons"],
);

/**
 * The folders that only lead to what is mounted. A file dialog can pass through them, but cannot
 * list them. A folder that is made with `--dir` stays open.
 */
function passages(options: readonly string[]): string[] {
  const after = (flag: RegExp, places: number): string[] =>
    options.flatMap((option, at) => (flag.test(option) ? (options[at + places] ?? []) : []));
  const above = (path: string): string[] =>
    path === "/" ? [] : [dirname(path), ...above(dirname(path))];
  const open = after(/^--dir$/, 1);
  const folders = [...new Set(after(/^--ro-bind/, 2).flatMap(above))];
  return folders.filter((folder) => !folder.startsWith("/tmp") && !open.includes(folder)).sort();
}

export function bubblewrap(
  options: readonly string[],
  command: readonly string[],
): [string, ...string[]] {
  const all = [
    ...visible(LIBRARIES, "/usr/lib64", "/usr/lib/ld-linux-aarch64.so.1", "/usr/lib/locale"),
    ...options,
  ];
  const closed = passages(all);
  return [
    must(findProgram("bwrap"), "bubblewrap"),
    ...[...ISOLATION, "--uid", "1000", "--gid", "1000", "--hostname", "desktop", "--clearenv"],
    ...withEnvironment(environment),
    ...closed.flatMap((folder) => ["--dir", folder]),
    ...["lib", "lib64", "bin"].flatMap((name) => ["--symlink", `usr/${name}`, `/${name}`]),
    ...["--dev", "/dev", ...all],
    ...[...closed, "/dev"].flatMap((folder) => ["--chmod", "0111", folder]),
    ...["--remount-ro", "/dev", "--remount-ro", "/", "--", ...command],
  ];
}

/** One program and all that it starts, in a sandbox of their own. */
export class Sandbox {
  private stderr = "";
  private readonly closed: Promise<unknown>;
  private readonly child: ChildProcess;
  /** The sandbox's first process, as the machine numbers it. */
  readonly pid: Promise<number | undefined>;
  /** The program's file descriptors from 3 up. */
  readonly pipes: readonly Duplex[];

  constructor(
    options: readonly string[],
    private readonly command: readonly string[],
    pipes = 0,
  ) {
    const [program, ...args] = bubblewrap(
      ["--info-fd", String(FIRST_PIPE + pipes), ...options],
      command,
    );
    // Detached, so that Ctrl+C reaches only us, and we can still read what was saved.
    this.child = spawn(program, args, {
      env: {},
      detached: true,
      stdio: ["ignore", "ignore", ...Array<"pipe">(pipes + 2).fill("pipe")],
    });
    this.closed = once(this.child, "exit").catch((error) => this.note(error));
    this.child.stderr?.on("data", (data) => this.note(data));
    const streams = this.child.stdio.slice(FIRST_PIPE) as Duplex[];
    // A pipe breaks when its program stops, which `isRunning` tells.
    for (const stream of streams) stream.on("error", () => {});
    this.pipes = streams.slice(0, pipes);
    this.pid = reportedPid(must(streams[pipes], "bubblewrap's pipe"));
  }

  get isRunning(): boolean {
    return this.child.exitCode === null && this.child.signalCode === null;
  }

  checkRunning(): void {
    if (!this.isRunning) throw new Error(`${this.command[0]} stopped: ${this.stderr.trim()}`);
  }

  /** Waits until `look` finds something, which the program is to bring about. */
  async until<T>(look: () => T | Promise<T>): Promise<NonNullable<T>> {
    for (const start = performance.now(); performance.now() - start < START_MS; await sleep(20)) {
      const found = await look();
      if (found) return found;
      this.checkRunning();
    }
    throw new Error(`${this.command[0]} did not start: ${this.stderr.trim()}`);
  }

  /** The kernel ends every process in a sandbox with the first, and only then does bubblewrap exit. */
  async stop(): Promise<void> {
    const pid = await this.pid;
    try {
      if (pid && this.isRunning) process.kill(pid, "SIGKILL");
    } catch {
      // It has just stopped by itself.
    }
    await this.closed;
  }

  private note(words: unknown): void {
    this.stderr = `${this.stderr}${words}`.slice(-KEPT_OF_STDERR);
  }
}

async function reportedPid(report: Duplex): Promise<number | undefined> {
  const json = await text(report).catch(() => "");
  return json ? z.object({ "child-pid": z.int() }).parse(JSON.parse(json))["child-pid"] : undefined;
}
