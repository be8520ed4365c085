// Finding other programs, and what every sandbox that runs one has in common.
import { existsSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";

/** bubblewrap's flags for a program with no privileges, which sees no other and dies with us. */
export const ISOLATION = [
  ...["--unshare-all", "--unshare-user", "--cap-drop", "ALL"],
  ...["--die-with-parent", "--new-session"],
];

export function searchPath(): string[] {
  return (process.env.PATH ?? "").split(delimiter).filter((folder) => existsSync(folder));
}

export function findProgram(name: string): string | undefined {
  return searchPath()
    .map((folder) => resolve(folder, name))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}
