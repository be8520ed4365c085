import { join } from "node:path";
import type { Screen } from "../../engine/devices.ts";
import { must } from "../../engine/errors.ts";
import type { Picture } from "../../engine/site.ts";
import type { Desk } from "../files/tools.ts";
import type { Controls, Gesture } from "../screen/gestures.ts";
import type { Region, Spot } from "../screen/tab.ts";
import type { Web } from "../web.ts";
import { startApplications } from "./applications.ts";
import { DesktopBrowser } from "./browser.ts";
import type { Display } from "./display.ts";
import { Folders } from "./folders.ts";
import { Input } from "./input.ts";
import { checkRequirements } from "./requirements.ts";
import type { Sandbox } from "./sandbox.ts";
import { Session } from "./session.ts";
import { settle } from "./settle.ts";

/** One attempt's desktop: a display, a browser on its sites, and applications on its files. */
export class Desktop implements Controls {
  /** A task with no sites has none. */
  browser: DesktopBrowser | undefined;
  isAwake = false;
  private applications: Sandbox | undefined;
  private input!: Input;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly session: Session,
    readonly display: Display,
    readonly folders: Folders,
    private readonly web: Web,
  ) {}

  static async open(web: Web, desk: Desk | undefined, screen: Screen): Promise<Desktop> {
    await checkRequirements();
    const session = new Session();
    try {
      const folders = new Folders(join(session.folder, "Desktop"), desk);
      const [display] = await Promise.all([session.startDisplay(screen), folders.publish()]);
      const desktop = new Desktop(session, display, folders, web);
      desktop.input = new Input(display, await display.keymap(), () => desktop.settle());
      await desktop.keepRunning();
      return desktop;
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  get cursor(): Spot {
    return this.input.cursor;
  }

  async perform(gestures: readonly Gesture[]): Promise<void> {
    if (!this.isAwake) {
      this.isAwake = true;
      await this.browser?.showStartPage();
      await this.settle();
    }
    for (const gesture of gestures) {
      await this.input.make(gesture);
      await this.settle(gesture.kind === "wait");
      await this.folders.noteSaved();
      if (await this.keepRunning()) await this.settle();
      this.folders.noteOpened(await this.display.windows());
      if (await this.folders.publish()) await this.settle();
    }
  }

  screenshot(region?: Region): Promise<Picture> {
    return this.display.screenshot(region);
  }

  /** Brings the files up to a world that has been replayed from a record. */
  async reopen(): Promise<void> {
    await this.applications?.stop();
    await this.folders.publish();
    await this.settle();
    await this.keepRunning();
  }

  close(): Promise<void> {
    this.closing ??= this.shutDown().catch((error: unknown) => this.web.observer.onFault(error));
    return this.closing;
  }

  private async shutDown(): Promise<void> {
    try {
      // A save that is still under way at the last screenshot counts.
      if (this.isAwake && this.folders.writable.length > 0) await this.settle(true);
      await this.folders.noteSaved();
    } finally {
      await Promise.all([this.session.close(), this.folders.detach()]);
    }
  }

  private async settle(isPatient = false): Promise<void> {
    const activity = {
      pids: await this.session.pids(),
      isAwaitingSite: () => Boolean(this.browser?.pending),
      hasDrawn: () => this.display.hasChanged(),
    };
    await settle(activity, isPatient);
  }

  /** Starts the browser and the file manager, and again if the agent ends one. Returns whether it did. */
  private async keepRunning(): Promise<boolean> {
    const lacksFiles = !this.applications?.isRunning;
    const lacksBrowser = this.web.sites.length > 0 && !this.browser?.sandbox.isRunning;
    await Promise.all([
      lacksFiles && this.startApplications(),
      lacksBrowser && this.startBrowser(),
    ]);
    return lacksFiles || lacksBrowser;
  }

  private async startApplications(): Promise<void> {
    const sandbox = startApplications(this.session, this.folders.desktop, this.folders.drafts);
    this.applications = sandbox;
    await sandbox.until(() => this.display.hasWindowOf("pcmanfm"));
    await this.folders.attach(must(await sandbox.pid, "the applications' process"));
  }

  private async startBrowser(): Promise<void> {
    this.browser = await DesktopBrowser.open(this.session, this.web);
    await this.browser.sandbox.until(() => this.display.hasWindowOf("chromium"));
    if (this.isAwake) await this.browser.showStartPage();
  }
}
