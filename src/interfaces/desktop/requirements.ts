// What a desktop needs of the machine, and how to say what is missing.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { UsageError } from "../../engine/errors.ts";
import { listed } from "../../engine/words.ts";
import { findProgram } from "../programs.ts";
import { bubblewrap, scratch, visible } from "./sandbox.ts";

const run = promisify(execFile);

const packages = [
  ...["xvfb", "openbox", "tint2", "wmctrl", "chromium", "pcmanfm", "evince", "mousepad"],
  ...["gpicview", "libreoffice-calc", "libreoffice-gtk3"],
  ...["gnome-themes-extra", "librsvg2-common", "fonts-liberation"],
];

function refuse(reason: string): never {
  throw new UsageError(reason, "no_desktop");
}

/** By Debian's names. */
export async function missingPackages(): Promise<string[]> {
  const query = findProgram("dpkg-query");
  if (!query) refuse("The desktop interface is made of Debian's packages, and this is not Debian.");
  // It fails if it has never heard of one of them, but still lists the rest.
  const { stdout } = await run(query, [
    "--show",
    `--showformat=\${Package} \${db:Status-Status}\n`,
    ...packages,
  ]).catch((error: { stdout: string }) => error);
  const lines = stdout.split("\n");
  return [
    ...(findProgram("bwrap") ? [] : ["bubblewrap"]),
    ...packages.filter((name) => !lines.includes(`${name} installed`)),
  ];
}

export async function checkRequirements(): Promise<void> {
  const missing = await missingPackages();
  if (missing.length > 0)
    refuse(
      `The desktop interface needs ${listed(missing)}. Run:\n  sudo apt-get install --no-install-recommends ${missing.join(" ")}`,
    );
  const [program, ...args] = bubblewrap(
    [...visible("/usr/bin/true"), "--proc", "/proc", ...scratch("/tmp", 1)],
    ["/usr/bin/true"],
  );
  await run(program, args).catch(({ stderr }: { stderr?: string }) =>
    refuse(
      `The desktop runs only in a sandbox, and the sandbox would not start: ${stderr?.trim()}\nIt needs bubblewrap 0.8 or later, and user namespaces, which containers and AppArmor often forbid: see docs/desktop.md.`,
    ),
  );
}
