import type { BrowserContext, BrowserContextOptions } from "playwright-core";
import type { Screen } from "../../engine/devices.ts";
import type { BarRequest } from "../bar-requests.ts";
import { newSecret, type Web } from "../web.ts";
import { leaseChromium } from "./chromium.ts";
import { type Entries, restoreEntries } from "./entries.ts";
import { PASS_HEADER, type Passenger } from "./proxy.ts";
import { type Spot, Tab } from "./tab.ts";

const profiles = { iphone: "iPhone 15", android: "Pixel 7" } as const;
const HISTORY_KEPT = 20;
const REQUEST_MARK = "bar-request ";

/** How a window was left, for a fork or a restarted server. Its lists are by host. */
export interface Bookmark {
  readonly places: readonly [string, string][];
  readonly onShow: readonly [string, string][];
  readonly behind: readonly [string, Entries][];
  readonly history: readonly string[];
  readonly entries: Entries;
  readonly zoom: number;
  readonly cursor: Spot;
}

/**
 * One attempt's browser, in a Chromium context of its own. Each site has at most one tab, which
 * loads when it is first chosen and then stays as it was left.
 */
export class BrowserWindow {
  cursor: Spot;
  /** Whether a finger is on the screen. */
  isTouched = false;
  /** The tabs that are not in front, the latest last. */
  private behind: Tab[] = [];
  /** What a bookmark says was entered in the other tabs, by host. */
  private readonly inherited = new Map<string, Entries>();
  private readonly requests: BarRequest[] = [];

  private constructor(
    readonly screen: Screen,
    public tab: Tab,
    private readonly context: BrowserContext,
    private readonly passenger: Passenger,
    readonly close: () => Promise<void>,
  ) {
    this.cursor = screen.device ? [screen.width >> 1, screen.height >> 1] : [0, 0];
    context.on("console", (message) => {
      if (message.text().startsWith(REQUEST_MARK))
        this.requests.push(JSON.parse(message.text().slice(REQUEST_MARK.length)));
    });
  }

  static async open(web: Web, screen: Screen): Promise<BrowserWindow> {
    const { browser, proxy, release } = await leaseChromium();
    const [pass, passenger] = [newSecret(), { web, isRehearsing: false, isReturning: false }];
    proxy.passengers.set(pass, passenger);
    const leave = (): void => {
      if (proxy.passengers.delete(pass)) release();
    };
    try {
      const context = await browser.newContext({
        ...(await emulationOf(screen)),
        locale: "en-US",
        timezoneId: "UTC",
        reducedMotion: "reduce",
        acceptDownloads: false,
        extraHTTPHeaders: { [PASS_HEADER]: pass },
      });
      await context.addInitScript(joinWindow, REQUEST_MARK);
      // Our scripts are the only ones here, so an error in one is our fault.
      context.on("weberror", (thrown) => web.observer.onFault(thrown.error()));
      const close = (): Promise<void> =>
        context
          .close()
          .catch(() => {})
          .finally(leave);
      return new BrowserWindow(screen, await Tab.open(context, screen), context, passenger, close);
    } catch (error) {
      leave();
      throw error;
    }
  }

  get hosts(): string[] {
    return this.passenger.web.sites.map(({ host }) => host);
  }

  /** The start page loads on first use, so that an attempt with no calls has an empty log. */
  async wake(): Promise<void> {
    if (!this.tab.isBlank) return;
    await this.tab.load(`http://${this.hosts[0]}/`);
    await this.tab.settle();
  }

  /** Waits for the page to react, does what its bar asked for, and closes any spare tab. */
  async settle(): Promise<void> {
    await this.tab.settle();
    for (const request of this.requests.splice(0)) {
      await this.grant(request);
      await this.tab.settle();
    }
    this.behind = this.behind.filter(({ host }) => host !== this.tab.host);
    const kept = [this.tab, ...this.behind].map(({ page }) => page);
    for (const page of this.context.pages()) if (!kept.includes(page)) await page.close();
  }

  /** Brings a site's tab to the front. One that is already open asks the site for nothing. */
  async switchTo(host: string | undefined): Promise<void> {
    if (host === undefined || host === this.tab.host || !this.hosts.includes(host)) return;
    const open = this.behind.find((tab) => tab.host === host);
    this.behind = [...this.behind.filter((tab) => tab !== open), this.tab];
    this.tab = open ?? (await Tab.open(this.context, this.screen));
    await this.tab.page.bringToFront();
    if (open) return;
    const place = this.passenger.web.places.get(host) ?? "";
    await this.returning(() => this.tab.load(`http://${host}/${place}`));
    const entries = this.inherited.get(host);
    if (entries) await this.tab.page.evaluate(restoreEntries, entries);
    this.inherited.delete(host);
  }

  /** Forgets the site's place, and returns to the tab before. The only open tab stays. */
  async closeTab(): Promise<void> {
    const [closed, before] = [this.tab, this.behind.at(-1)];
    if (!before) return closed.tellBar({ kind: "notice", text: "This is the only open tab." });
    await this.switchTo(before.host);
    this.behind = this.behind.filter((tab) => tab !== closed);
    this.passenger.web.places.delete(closed.host);
    this.passenger.web.onShow.delete(closed.host);
  }

  reload(): Promise<void> {
    return this.returning(() => this.tab.reload());
  }

  travel(steps: -1 | 1): Promise<void> {
    return this.returning(() => this.tab.travel(steps));
  }

  /** Undefined until it has loaded a page. */
  async bookmark(): Promise<Bookmark | undefined> {
    const { tab, cursor, passenger } = this;
    if (tab.isBlank) return undefined;
    const behind = [...this.inherited];
    for (const other of this.behind) behind.push([other.host, await other.entries()]);
    return {
      places: [...passenger.web.places],
      onShow: [...passenger.web.onShow],
      behind,
      history: (await tab.history()).slice(-HISTORY_KEPT - 1),
      entries: await tab.entries(),
      zoom: tab.zoom,
      cursor,
    };
  }

  /** Takes up another window's places and history, and reloads its page as it was left. */
  async reopen({ history, entries, zoom, cursor, behind, ...sites }: Bookmark): Promise<void> {
    for (const kind of ["places", "onShow"] as const)
      for (const [host, place] of sites[kind]) this.passenger.web[kind].set(host, place);
    for (const [host, entered] of behind) this.inherited.set(host, entered);
    for (const [index, url] of history.entries()) {
      this.passenger.isRehearsing = index < history.length - 1;
      await (this.passenger.isRehearsing
        ? this.tab.load(url)
        : this.returning(() => this.tab.load(url)));
    }
    await this.tab.zoomTo(zoom);
    await this.tab.page.evaluate(restoreEntries, entries);
    this.cursor = cursor;
    if (!this.screen.device) await this.tab.page.mouse.move(...this.tab.inPage(this.cursor));
    await this.tab.settle();
  }

  /** Tells the site, if the page that this loads is the one that it already had on show. */
  private async returning(load: () => Promise<void>): Promise<void> {
    this.passenger.isReturning = true;
    try {
      await load();
      await this.tab.settle();
    } finally {
      this.passenger.isReturning = false;
    }
  }

  private grant(request: BarRequest): Promise<void> {
    switch (request.kind) {
      case "switch":
        return this.switchTo(request.host);
      case "reload":
        return this.reload();
      case "reset-zoom":
        return this.tab.zoomTo(1);
      default:
        return this.travel(request.kind === "back" ? -1 : 1);
    }
  }
}

async function emulationOf({ width, height, device }: Screen): Promise<BrowserContextOptions> {
  const viewport = { width, height };
  if (!device) return { viewport };
  const { userAgent } = (await import("playwright-core")).devices[profiles[device]];
  return { viewport, screen: viewport, userAgent, isMobile: true, hasTouch: true };
}

/** Runs in each page, before its own scripts. */
function joinWindow(mark: string): void {
  addEventListener("bar-request", (event) => {
    event.preventDefault();
    console.debug(mark + JSON.stringify(event.detail));
  });

  // The bar undoes the zoom for itself, as a real toolbar keeps its size.
  const sheet = new CSSStyleSheet();
  const tellZoom = (): void => sheet.replaceSync(`:root{--browser-zoom:${devicePixelRatio}}`);
  document.adoptedStyleSheets.push(sheet);
  addEventListener("resize", tellZoom);
  tellZoom();

  // A site has one tab, so a click that asks for another opens the link here.
  const redirect = (event: MouseEvent): void => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]");
    const wantsNewTab = event.button === 1 || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || !wantsNewTab) return;
    event.preventDefault();
    location.assign(link.href);
  };
  addEventListener("click", redirect);
  addEventListener("auxclick", redirect);
}
