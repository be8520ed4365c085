// The file manager, which draws the desktop's icons and starts the other applications.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { HOME, type Sandbox, scratch, visible, visibleAs, withEnvironment } from "./sandbox.ts";
import { type Session, setting } from "./session.ts";

export const DESKTOP = `${HOME}/Desktop`;
export const DOCUMENTS = `${HOME}/Documents`;
const DOCUMENTS_MEGABYTES = 32;
const OFFICE = "/usr/lib/libreoffice";
const OFFICE_SETTINGS = "/etc/libreoffice/registry";

/** There is no shell among them, so nothing can run a command. */
const programs = ["pcmanfm", "evince", "mousepad", "gpicview"];

/** Their programs look for these in the user's own settings alone. */
const USER_SETTINGS = [
  "user-dirs.dirs",
  "gtk-3.0/bookmarks",
  "gpicview/gpicview.conf",
  "pcmanfm/default/desktop-items-0.conf",
];

function office(): string[] {
  return [
    ...visible(
      OFFICE,
      "/usr/share/libreoffice",
      "/usr/share/liblangtag",
      "/etc/libreoffice/sofficerc",
      "/etc/libreoffice/psprint.conf",
    ),
    ...visible("/var/lib/libreoffice/share", "/var/spool/libreoffice"),
    // Ours lies among its own settings, where a lock holds against the user's.
    ...["--dir", OFFICE_SETTINGS],
    ...visible(...readdirSync(OFFICE_SETTINGS).map((name) => join(OFFICE_SETTINGS, name))),
    ...visibleAs(setting("libreoffice.xcd"), `${OFFICE_SETTINGS}/errandry.xcd`),
    // /proc tells of the machine, so there is none. Its launcher only checks that this file exists.
    ...["--ro-bind", "/dev/null", "/proc/version"],
    ...withEnvironment({
      LD_LIBRARY_PATH: `${OFFICE}/program`,
      SAL_USE_VCLPLUGIN: "gtk3",
      SAL_DISABLE_OPENCL: "1",
    }),
  ];
}

/** `given` is the folder to show as the desktop. Documents starts with `documents`, by name. */
export function startApplications(
  session: Session,
  given: string,
  documents: ReadonlyMap<string, string>,
): Sandbox {
  const copies = [...documents];
  const sandbox = session.start(
    [
      ...visible(...programs.flatMap((name) => [`/usr/bin/${name}`, `/usr/share/${name}`])),
      ...visible("/usr/share/libfm", "/usr/share/poppler", "/usr/share/gtksourceview-4"),
      ...office(),
      ...visibleAs(setting("applications"), "/usr/share/applications"),
      ...visibleAs(setting("gsettings"), "/etc/glib-2.0/settings/defaults"),
      ...visibleAs(setting("gtkrc"), "/etc/gtk-2.0/gtkrc"),
      ...USER_SETTINGS.flatMap((name) => visibleAs(setting(`xdg/${name}`), `/tmp/config/${name}`)),
      ...["--dir", HOME],
      ...visibleAs(given, DESKTOP),
      ...scratch(DOCUMENTS, DOCUMENTS_MEGABYTES),
      ...copies.flatMap(([name], at) => ["--file", String(3 + at), join(DOCUMENTS, name)]),
      ...["--chdir", DOCUMENTS],
    ],
    ["/usr/bin/pcmanfm", "--desktop"],
    copies.length,
  );
  for (const [at, [, text]] of copies.entries()) sandbox.pipes[at]?.end(text);
  return sandbox;
}
