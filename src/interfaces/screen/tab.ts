import type { BrowserContextOptions, CDPSession, Page } from "playwright-core";
import type { Screen } from "../../engine/devices.ts";
import { messageOf, must } from "../../engine/errors.ts";
import type { Picture } from "../../engine/site.ts";
import { newSecret, type Web } from "../web.ts";
import { leaseChromium } from "./chromium.ts";
import { PASS_HEADER } from "./proxy.ts";
import { Settler } from "./settle.ts";

const profiles = { iphone: "iPhone 15", android: "Pixel 7" } as const;
const HISTORY_KEPT_BY_A_FORK = 20;

export type Spot = readonly [x: number, y: number];
export type Region = readonly [left: number, top: number, right: number, bottom: number];

/** One attempt's single tab, in a Chromium context of its own. */
export class Tab {
  cursor: Spot;
  /** Whether a finger is on the screen. */
  isTouched = false;
  private readonly popups: Page[] = [];

  private constructor(
    readonly screen: Screen,
    readonly page: Page,
    readonly session: CDPSession,
    private readonly settler: Settler,
    private readonly passenger: { readonly web: Web; isRehearsing: boolean },
    readonly close: () => Promise<void>,
  ) {
    this.cursor = screen.device ? [screen.width >> 1, screen.height >> 1] : [0, 0];
    page.context().on("page", (popup) => this.popups.push(popup));
  }

  static async open(web: Web, screen: Screen): Promise<Tab> {
    const { browser, proxy, release } = await leaseChromium();
    const [pass, passenger] = [newSecret(), { web, isRehearsing: false }];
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
      await context.addInitScript(keepLinksInThisTab);
      const page = await context.newPage();
      // Our scripts are the only ones here, so an error in one is our fault.
      page.on("pageerror", (error) => web.observer.onFault(error));
      const session = await context.newCDPSession(page);
      const close = (): Promise<void> =>
        context
          .close()
          .catch(() => {})
          .finally(leave);
      return new Tab(screen, page, session, await Settler.watch(page, session), passenger, close);
    } catch (error) {
      leave();
      throw error;
    }
  }

  /** The start page loads on first use, so that an attempt with no calls has an empty log. */
  async wake(): Promise<void> {
    if (this.page.url() !== "about:blank") return;
    await this.page.goto(this.passenger.web.startUrl.replace("https:", "http:"));
    await this.session.send("Page.resetNavigationHistory");
    await this.settler.settle();
  }

  /** Waits for the page to react, and closes any tab that the input managed to open. */
  async settle(): Promise<void> {
    await this.settler.settle();
    for (const popup of this.popups.splice(0)) await popup.close();
  }

  async travel(steps: -1 | 1): Promise<void> {
    await (steps < 0 ? this.page.goBack() : this.page.goForward()).catch((error: unknown) => {
      if (!messageOf(error).includes("ERR_CACHE_MISS")) throw error;
      return this.loadWithoutItsForm();
    });
  }

  /** Chromium will not return to a page that answered a form. Like `text`, this asks for it afresh. */
  private async loadWithoutItsForm(): Promise<void> {
    const isErrorPage = ({ protocol }: URL): boolean => protocol === "chrome-error:";
    await this.page.waitForURL(isErrorPage);
    const { entries, currentIndex } = await this.session.send("Page.getNavigationHistory");
    await this.page.goto(must(entries[currentIndex], "the tab's own entry").url);
  }

  async screenshot(region?: Region): Promise<Picture> {
    const clip = region && (await this.clipTo(region));
    const { data } = await this.session.send("Page.captureScreenshot", {
      format: "png",
      optimizeForSpeed: true,
      clip,
    });
    return {
      mimeType: "image/png",
      description: undefined,
      draw: () => Buffer.from(data, "base64"),
    };
  }

  /** Takes up another tab's history, and reloads its page with the same entries and scroll. */
  async follow(other: Tab): Promise<void> {
    if (other.page.url() === "about:blank") return;
    const { entries, currentIndex } = await other.session.send("Page.getNavigationHistory");
    const earlier = entries.slice(0, currentIndex).slice(-HISTORY_KEPT_BY_A_FORK);
    for (const [index, url] of [...earlier.map(({ url }) => url), other.page.url()].entries()) {
      this.passenger.isRehearsing = index < earlier.length;
      await this.page.goto(url);
      if (index === 0) await this.session.send("Page.resetNavigationHistory");
    }
    await this.page.evaluate(restoreEntries, await other.page.evaluate(captureEntries));
    this.cursor = other.cursor;
    if (!this.screen.device) await this.page.mouse.move(...this.cursor);
    await this.settler.settle();
  }

  private async clipTo([left, top, right, bottom]: Region): Promise<{
    x: number;
    y: number;
    width: number;
    height: number;
    scale: number;
  }> {
    const [scrollLeft, scrollTop] = await this.page.evaluate(() => [scrollX, scrollY] as const);
    const [width, height] = [right - left, bottom - top];
    const scale = Math.min(this.screen.width / width, this.screen.height / height, 8);
    return { x: left + scrollLeft, y: top + scrollTop, width, height, scale };
  }
}

async function emulationOf({ width, height, device }: Screen): Promise<BrowserContextOptions> {
  const viewport = { width, height };
  if (!device) return { viewport };
  const { userAgent } = (await import("playwright-core")).devices[profiles[device]];
  return { viewport, screen: viewport, userAgent, isMobile: true, hasTouch: true };
}

/** Runs in the page. There is one tab, so a click that asks for another opens the link here. */
function keepLinksInThisTab(): void {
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

interface Entries {
  readonly fields: readonly { name: string; value: string; checked: boolean }[];
  readonly expanded: readonly boolean[];
  readonly scrollTop: number;
}

// These two run in the page, so they can share nothing but a type.
function captureEntries(): Entries {
  const fields = document.querySelectorAll<HTMLInputElement>(
    "input:not([type=hidden]), select, textarea",
  );
  return {
    fields: [...fields].map(({ name, value, checked }) => ({ name, value, checked })),
    expanded: [...document.querySelectorAll("details, [popover]")].map((part) =>
      part.matches("[open], :popover-open"),
    ),
    scrollTop: scrollY,
  };
}

function restoreEntries({ fields, expanded, scrollTop }: Entries): void {
  document
    .querySelectorAll<HTMLInputElement>("input:not([type=hidden]), select, textarea")
    .forEach((field, index) => {
      if (fields[index]?.name === field.name) Object.assign(field, fields[index]);
      if (field.type === "number" || field.closest(".wheel"))
        field.dispatchEvent(new Event("input"));
    });
  document.querySelectorAll<HTMLElement>("details, [popover]").forEach((part, index) => {
    if (part.popover) part.togglePopover(expanded[index]);
    else part.toggleAttribute("open", expanded[index]);
  });
  scrollTo(0, scrollTop);
}
