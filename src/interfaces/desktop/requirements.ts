// What a desktop needs of the machine, and how to say what is missing.
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { promisify } from "node:util";
import { UsageError } from "../../engine/errors.ts";
import { listed } from "../../engine/words.ts";
import { findProgram } from "../programs.ts";
import { bubblewrap, LIBRARIES, visible } from "./sandbox.ts";

/** Debian's packages, each with a file that shows it to be installed. */
export const packages: Readonly<Record<string, string>> = {
  xvfb: "/usr/bin/Xvfb",
  openbox: "/usr/bin/openbox",
  tint2: "/usr/bin/tint2",
  wmctrl: "/usr/bin/wmctrl",
  chromium: "/usr/lib/chromium/chromium",
  pcmanfm: "/usr/bin/pcmanfm",
  evince: "/usr/bin/evince",
  "libreoffice-calc": "/usr/lib/libreoffice/program/libsclo.so",
  "libreoffice-gtk3": "/usr/lib/libreoffice/program/libvclplug_gtk3lo.so",
  mousepad: "/usr/bin/mousepad",
  gpicview: "/usr/bin/gpicview",
  "gnome-themes-extra": `${LIBRARIES}/gtk-2.0/2.10.0/engines/libadwaita.so`,
  "librsvg2-common": "/usr/share/doc/librsvg2-common",
  "fonts-liberation": "/usr/share/fonts/truetype/liberation",
};

function refuse(reason: string): never {
  throw new UsageError(reason, "no_desktop");
}

export function checkPackages(wanted = packages): void {
  if (process.platform !== "linux")
    refuse("The desktop interface runs only on Linux, with Debian's packages.");
  const missing = [
    ...(findProgram("bwrap") ? [] : ["bubblewrap"]),
    ...Object.entries(wanted).flatMap(([name, file]) => (existsSync(file) ? [] : [name])),
  ];
  if (missing.length > 0)
    refuse(
      `The desktop interface needs ${listed(missing)}. On Debian, run:\n  sudo apt-get install --no-install-recommends ${missing.join(" ")}`,
    );
}

export async function checkSandbox(): Promise<void> {
  const [program, ...args] = bubblewrap(
    [...visible("/usr/bin/true"), "--proc", "/proc", "--size", "4096", "--tmpfs", "/tmp"],
    ["/usr/bin/true"],
  );
  await promisify(execFile)(program, args).catch(({ stderr }: { stderr?: string }) =>
    refuse(
      `The desktop runs only in a sandbox, and the sandbox would not start: ${stderr?.trim()}\nIt needs bubblewrap 0.8 or later, and user namespaces, which containers and AppArmor often forbid: see docs/desktop.md.`,
    ),
  );
}
