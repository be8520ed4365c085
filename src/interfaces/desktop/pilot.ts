import { parse } from "csv-parse/sync";
import { must } from "../../engine/errors.ts";
import type { Player } from "../../engine/script.ts";
import { baseName, folderOf } from "../../kit/documents/kinds.ts";
import { type FrontTab, ScreenPilot } from "../screen/pilot.ts";
import type { Spot } from "../screen/tab.ts";
import { MAX_TYPED_LENGTH } from "../text/tools.ts";
import { DESKTOP, DOCUMENTS } from "./applications.ts";
import type { Desktop } from "./desktop.ts";
import type { DesktopWindow } from "./display.ts";
import { isShowing } from "./folders.ts";

const MAX_WAITS = 30;
const SHOW_DESKTOP: Spot = [56, 784];
const BROWSER_BUTTON: Spot = [220, 784];
const DOCUMENTS_ICON: Spot = [56, 36];

type Test = (window: DesktopWindow) => boolean;
const isBrowser: Test = ({ application }) => application.startsWith("chromium");
const isFileManager: Test = ({ application, title }) =>
  application === "pcmanfm" && title !== "pcmanfm";

/** The browser's first tab, and where its page lies on the screen. */
class Viewport {
  corner: Spot = [0, 0];
  private screen = { width: 0, height: 0 };

  constructor(private readonly desktop: Desktop) {}

  get tab(): FrontTab {
    const { page } = must(this.desktop.browser, "a browser");
    return {
      page,
      screen: this.screen,
      isBlank: !this.desktop.isAwake,
      host: new URL(page.url()).host,
    };
  }

  async measure(): Promise<void> {
    const [x, y, width, height] = await this.tab.page.evaluate(
      () => [screenX, screenY + outerHeight - innerHeight, innerWidth, innerHeight] as const,
    );
    [this.corner, this.screen] = [[x, y], { width, height }];
  }

  /** A call that points within the page, made to point on the screen. */
  onScreen(args: object = {}): object {
    const [left, top] = this.corner;
    const moved = Object.entries(args).map(([name, value]) => [
      name,
      name.endsWith("coordinate") ? [value[0] + left, value[1] + top] : value,
    ]);
    return Object.fromEntries(moved);
  }
}

/** Reads the DOM and the windows' titles, as a model reads pixels. It acts only through tools. */
export class DesktopPilot extends ScreenPilot {
  private readonly viewport: Viewport;

  constructor(
    private readonly desktop: Desktop,
    private readonly callOnScreen: Player["call"],
  ) {
    const viewport = new Viewport(desktop);
    super(viewport, async (tool, args) => {
      await this.toBrowser();
      return callOnScreen(tool, viewport.onScreen(args));
    });
    this.viewport = viewport;
  }

  readonly files = {
    list: async (): Promise<string[]> => {
      const { given, writable } = this.desktop.folders;
      return [...given, ...writable].map(({ name }) => name);
    },
    open: (name: string): Promise<void> => this.openFile(name),
    save: async (name: string, text: string): Promise<void> => {
      await this.openFile(name);
      const isInCalc = (await this.front())?.application === "libreoffice-calc";
      for (const key of ["ctrl+a", "Delete", "ctrl+Home"]) await this.key(key);
      const rows: string[][] = isInCalc ? parse(text, { relax_column_count: true }) : [];
      const typed = isInCalc ? rows.map((cells) => `${cells.join("\t")}\n`).join("") : text;
      for (let at = 0; at < typed.length; at += MAX_TYPED_LENGTH)
        await this.type(typed.slice(at, at + MAX_TYPED_LENGTH));
      await this.key("ctrl+s");
    },
  };

  override async open(url: string): Promise<void> {
    await this.toBrowser();
    const address = url.startsWith("/") ? new URL(url, this.viewport.tab.page.url()) : url;
    await this.key("ctrl+l");
    await this.type(`${address}\n`);
  }

  override async back(): Promise<void> {
    await this.toBrowser();
    await this.key("alt+Left");
  }

  private async openFile(name: string): Promise<void> {
    const isOwn = this.desktop.folders.writable.some((file) => file.name === name);
    await this.closeApplications();
    await this.use("left_click", { coordinate: SHOW_DESKTOP });
    await this.use("double_click", { coordinate: DOCUMENTS_ICON });
    await this.waitFor("the file manager", isFileManager);
    await this.key("ctrl+l");
    await this.type(`${isOwn ? DOCUMENTS : `${DESKTOP}/${folderOf(name)}`}\n`);
    await this.type(baseName(name));
    await this.key("Return");
    await this.waitFor(name, (window) => isShowing(window, name));
  }

  private async toBrowser(): Promise<void> {
    if (!(await this.isFront(isBrowser))) {
      await this.closeApplications();
      if (!(await this.isFront(isBrowser)))
        await this.use("left_click", { coordinate: BROWSER_BUTTON });
      await this.waitFor("the browser", isBrowser);
    }
    await this.viewport.measure();
  }

  private async closeApplications(): Promise<void> {
    for (;;) {
      const front = await this.front();
      if (!front || isBrowser(front) || front.title === "pcmanfm") return;
      await this.key("alt+F4");
      await this.until(
        `${front.title} to close`,
        async () => (await this.front())?.id !== front.id,
      );
    }
  }

  private async front(): Promise<DesktopWindow | undefined> {
    return (await this.desktop.display.windows()).find(
      ({ isActive, isMinimised }) => isActive && !isMinimised,
    );
  }

  private async isFront(test: Test): Promise<boolean> {
    const front = await this.front();
    return front !== undefined && test(front);
  }

  private waitFor(what: string, test: Test): Promise<void> {
    return this.until(what, () => this.isFront(test));
  }

  private async until(what: string, isSo: () => Promise<boolean>): Promise<void> {
    for (let waits = 0; !(await isSo()); waits++) {
      if (waits === MAX_WAITS) throw new Error(`Waited in vain for ${what}`);
      await this.use("wait");
    }
  }

  private key(text: string): Promise<void> {
    return this.use("key", { text });
  }

  private type(text: string): Promise<void> {
    return this.use("type", { text });
  }

  private async use(action: string, args: object = {}): Promise<void> {
    await this.callOnScreen("computer", { action, ...args });
  }
}
