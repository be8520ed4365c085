import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Screen } from "../../engine/devices.ts";
import { must } from "../../engine/errors.ts";
import { packagePath } from "../../kit/web/assets.ts";
import { Display } from "./display.ts";
import { FONTS, Sandbox, scratch, visible, visibleAs } from "./sandbox.ts";

const SOCKETS = "/tmp/.X11-unix";
const SCRATCH_MEGABYTES = 512;

/** One of the applications' settings files, which come with the package. */
export function setting(name: string): string {
  return packagePath("desktop", name);
}

const folders = new Set<string>();
const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });
process.on("exit", () => folders.forEach(remove));

/** An X server with its window manager, and the sandboxes that draw on it. */
export class Session {
  /** Private to the attempt. It holds the display's socket and the files that programs are shown. */
  readonly folder = mkdtempSync(join(tmpdir(), "errandry-desktop-"));
  private readonly sockets = join(this.folder, "display");
  private readonly sandboxes: Sandbox[] = [];

  constructor() {
    folders.add(this.folder);
    mkdirSync(this.sockets);
  }

  async startDisplay(screen: Screen): Promise<Display> {
    const server = new Sandbox(
      [
        // The server compiles its keyboard map through a shell. No application can reach this one.
        ...visible("/usr/bin/Xvfb", "/usr/bin/xkbcomp", "/usr/bin/sh", "/usr/share/X11"),
        ...[...scratch("/tmp", 8), "--bind", this.sockets, SOCKETS],
      ],
      [
        ...["/usr/bin/Xvfb", ":0", "-screen", "0", `${screen.width}x${screen.height}x24`],
        ...["-dpi", "96", "-noreset", "-nolisten", "tcp", "-s", "0", "-r", "-displayfd", "3"],
        // Sandboxes share no memory, and nothing here draws in 3D.
        ...["-extension", "MIT-SHM", "-extension", "GLX"],
      ],
      1,
    );
    this.sandboxes.push(server);
    const ready = must(server.pipes[0], "Xvfb's pipe");
    await server.until(() => ready.read());
    const display = await Display.connect(join(this.sockets, "X0"), screen);
    const manager = this.start(
      [
        ...visible("/usr/bin/openbox"),
        ...visibleAs(setting("themerc"), "/etc/theme/openbox-3/themerc"),
      ],
      ["/usr/bin/openbox", "--sm-disable"],
    );
    await manager.until(() => display.hasWindowManager());
    // Its one button runs a command through a shell. No application can reach this one either.
    const taskbar = this.start(visible("/usr/bin/tint2", "/usr/bin/sh", "/usr/bin/wmctrl"), [
      "/usr/bin/tint2",
      "-c",
      "/etc/xdg/tint2/tint2rc",
    ]);
    await taskbar.until(() => display.hasWindowOf("tint2"));
    return display;
  }

  /** Starts a program that can draw on the display. */
  start(options: readonly string[], command: readonly string[], pipes = 0): Sandbox {
    const common = [
      ...FONTS,
      ...visible("/usr/share/glib-2.0/schemas", "/usr/share/mime", "/usr/share/themes"),
      ...visibleAs(setting("xdg"), "/etc/xdg"),
      ...visibleAs(setting("passwd"), "/etc/passwd"),
      ...[...scratch("/tmp", SCRATCH_MEGABYTES), ...visibleAs(this.sockets, SOCKETS)],
    ];
    const sandbox = new Sandbox([...common, ...options], command, pipes);
    this.sandboxes.push(sandbox);
    return sandbox;
  }

  async pids(): Promise<number[]> {
    const running = this.sandboxes.filter(({ isRunning }) => isRunning);
    return (await Promise.all(running.map(({ pid }) => pid))).flatMap((pid) => pid ?? []);
  }

  async close(): Promise<void> {
    await Promise.all(this.sandboxes.map((sandbox) => sandbox.stop()));
    folders.delete(this.folder);
    remove(this.folder);
  }
}
