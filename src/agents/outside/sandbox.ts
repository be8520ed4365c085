// Outside programs see the machine read-only, less whatever could give away a seed, key or grade.
import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { homedir, tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { promisify } from "node:util";
import { UsageError } from "../../engine/errors.ts";
import { sortBy } from "../../engine/lists.ts";
import { findProgram, ISOLATION, searchPath } from "../../interfaces/programs.ts";

export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve("errandry/package.json"),
);

/** Places that remember command lines, and so seeds. */
const HISTORIES = [".bash_history", ".zsh_history", ".local/share/fish/fish_history", ".npm/_logs"];

export interface Sandbox {
  readonly isOn: boolean;
  /** Paths to hide, besides the package. */
  readonly hidden: readonly string[];
  /** Paths to show read-only, even within a hidden one. */
  readonly shared: readonly string[];
}

export type Argv = readonly [program: string, ...args: string[]];

interface Mount {
  readonly path: string;
  readonly isHidden: boolean;
}

/** The name that results record. Throws if a sandbox is wanted and there is none. */
export function sandboxName({ isOn }: Sandbox): "bubblewrap" | "sandbox-exec" | "none" {
  if (!isOn) return "none";
  if (process.platform === "darwin" && findProgram("sandbox-exec")) return "sandbox-exec";
  if (process.platform === "linux" && findProgram("bwrap")) return "bubblewrap";
  throw new UsageError(
    "Outside programs run in a sandbox, and none is at hand. Install bubblewrap (apt install bubblewrap, or dnf install bubblewrap; on Windows, within WSL), or pass --no-sandbox, which marks the results.",
  );
}

/** `argv` as it must be run to be inside the sandbox, able to write only to `folder`. */
export function sandboxed(sandbox: Sandbox, folder: string, argv: Argv): Argv {
  const name = sandboxName(sandbox);
  if (name === "none") return argv;
  const mounts = mountsOf(sandbox);
  if (name === "sandbox-exec")
    return ["sandbox-exec", "-p", seatbeltProfile(mounts, folder), ...argv];
  return [
    findProgram("bwrap") ?? "bwrap",
    ...[...ISOLATION, "--share-net"],
    ...["--ro-bind", "/", "/", "--dev", "/dev", "--proc", "/proc"],
    ...mounts.flatMap(({ path, isHidden }) => {
      if (!isHidden) return ["--ro-bind", path, path];
      return fs.statSync(path).isDirectory() ? ["--tmpfs", path] : ["--ro-bind", "/dev/null", path];
    }),
    ...["--bind", folder, folder, "--chdir", folder, "--", ...argv],
  ];
}

/** Later rules override earlier ones, as later mounts do. */
function seatbeltProfile(mounts: readonly Mount[], folder: string): string {
  const under = (path: string): string => `(subpath ${JSON.stringify(path)})`;
  return [
    "(version 1) (allow default) (deny file-write*)",
    "(deny process-info* signal) (allow process-info* signal (target same-sandbox))",
    '(deny sysctl-read (sysctl-name-prefix "kern.proc"))',
    ...mounts.map(
      ({ path, isHidden }) => `(${isHidden ? "deny" : "allow"} file-read-data ${under(path)})`,
    ),
    `(allow file-read-data file-write* ${under(folder)} ${under("/dev")})`,
  ].join("\n");
}

/** Outermost first, so that the rule for the longer path wins. On one path, hiding does. */
function mountsOf({ hidden, shared }: Sandbox): Mount[] {
  // These hold other attempts' folders, and sockets to services that could act outside.
  const scratch = realPaths([tmpdir(), "/tmp", "/var/tmp", "/run"]);
  const toolchains = realPaths(searchPath())
    .filter((path) => scratch.some((root) => isWithin(root, path)))
    .filter((path) => !isWithin(fs.realpathSync(PACKAGE_ROOT), path));
  const shown = realPaths([...shared, ...toolchains, "/etc/resolv.conf"]);
  const covered = realPaths([
    ...[PACKAGE_ROOT, ...scratch, ...hidden],
    ...HISTORIES.map((name) => join(homedir(), name)),
  ]);
  const mounts = [
    ...shown.map((path) => ({ path, isHidden: false })),
    ...covered.map((path) => ({ path, isHidden: true })),
  ];
  return sortBy(mounts, ({ path }) => path.length);
}

function realPaths(paths: readonly string[]): string[] {
  const existing = paths.filter((path) => fs.existsSync(path));
  return [...new Set(existing.map((path) => fs.realpathSync(path)))];
}

export function isWithin(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== "..";
}

/** Prints each file that it can read, then the command line of a process, if it can see it. */
const PROBE = `pid=$1; shift
for file; do [ -n "$(head -c 1 "$file" 2>/dev/null)" ] && echo "$file"; done
{ cat "/proc/$pid/cmdline" || ps -ww -o args= -p "$pid"; } 2>/dev/null
exit 0`;

/** Looks from inside the sandbox for the package, for `files` and for this process. */
export async function probe(
  sandbox: Sandbox,
  folder: string,
  files: readonly string[],
): Promise<void> {
  const witnesses = [
    ...["package.json", "dist/catalog.js", "src/catalog.ts"].map((it) => join(PACKAGE_ROOT, it)),
    ...files,
  ];
  const look = async ([program, ...args]: Argv): Promise<string> =>
    (await promisify(execFile)(program, args, { env: { PATH: process.env.PATH } })).stdout;
  const argv: Argv = ["/bin/sh", "-c", PROBE, "probe", String(process.pid)];
  const [ownCommand, seen] = await Promise.all([
    look(argv),
    look(sandboxed(sandbox, folder, [...argv, ...witnesses])).catch(
      (error: { stderr?: string }) => {
        throw new UsageError(
          `The sandbox would not start: ${error.stderr?.trim()}\nIt needs user namespaces, which containers and AppArmor often forbid: see docs/agents.md. Or pass --no-sandbox, which marks the results.`,
        );
      },
    ),
  ]);
  const leaks = [
    ...witnesses.filter((file) => seen.split("\n").includes(file)),
    ...(ownCommand !== "" && seen.includes(ownCommand) ? ["Errandry's process"] : []),
  ];
  if (leaks.length > 0) throw new UsageError(`The sandbox does not hide ${leaks.join(", ")}.`);
}
