import type { BrowserContext, CDPSession, Page } from "playwright-core";
import type { Screen } from "../../engine/devices.ts";
import { messageOf, must } from "../../engine/errors.ts";
import type { Picture } from "../../engine/site.ts";
import type { BarOrder } from "../bar-requests.ts";
import { captureEntries, type Entries } from "./entries.ts";
import { Settler } from "./settle.ts";

/** Each divides the desktop screen into whole pixels, so a screenshot never changes size. */
const zooms = [1 / 2, 2 / 3, 4 / 5, 1, 5 / 4, 8 / 5, 2];

export type Spot = readonly [x: number, y: number];
export type Region = readonly [left: number, top: number, right: number, bottom: number];

/** One page of a browser window, with its own history and zoom. */
export class Tab {
  zoom = 1;

  private constructor(
    readonly screen: Screen,
    readonly page: Page,
    readonly session: CDPSession,
    private readonly settler: Settler,
  ) {}

  static async open(context: BrowserContext, screen: Screen): Promise<Tab> {
    const page = await context.newPage();
    const session = await context.newCDPSession(page);
    return new Tab(screen, page, session, await Settler.watch(page, session));
  }

  get isBlank(): boolean {
    return this.page.url() === "about:blank";
  }

  get host(): string {
    return new URL(this.page.url()).host;
  }

  async load(url: string): Promise<void> {
    const { isBlank } = this;
    await this.page.goto(url);
    if (isBlank) await this.session.send("Page.resetNavigationHistory");
  }

  async settle(): Promise<void> {
    await this.settler.settle();
    if (!isErrorPage(new URL(this.page.url()))) return;
    // Chromium will not return to a page that answered a form. Like `text`, this asks for it afresh.
    await this.page
      .goto(must((await this.history()).at(-1), "the tab's own entry"))
      .catch(() => {});
    await this.settler.settle();
  }

  /** The addresses up to the one on show. */
  async history(): Promise<string[]> {
    const { entries, currentIndex } = await this.session.send("Page.getNavigationHistory");
    return entries.slice(0, currentIndex + 1).map(({ url }) => url);
  }

  entries(): Promise<Entries> {
    return this.page.evaluate(captureEntries, undefined);
  }

  async travel(steps: -1 | 1): Promise<void> {
    await (steps < 0 ? this.page.goBack() : this.page.goForward()).catch((error: unknown) => {
      if (!messageOf(error).includes("ERR_CACHE_MISS")) throw error;
      return this.page.waitForURL(isErrorPage);
    });
  }

  /** Never sends a form again: a page that answered one is asked for afresh. */
  async reload(): Promise<void> {
    const hasPlace = await this.page.evaluate(
      () => "place" in JSON.parse(document.getElementById("bar")?.dataset.state ?? "{}"),
    );
    await (hasPlace ? this.page.reload() : this.page.goto(this.page.url()));
  }

  async tellBar(order: BarOrder): Promise<void> {
    await this.page.evaluate((detail) => {
      dispatchEvent(new CustomEvent("bar-order", { detail }));
    }, order);
  }

  stepZoom(steps: -1 | 1): Promise<void> {
    return this.zoomTo(zooms[zooms.indexOf(this.zoom) + steps] ?? this.zoom);
  }

  /** As in a real browser, the page is laid out again for a window of another size. */
  async zoomTo(zoom: number): Promise<void> {
    if (zoom === this.zoom) return;
    this.zoom = zoom;
    const [width, height] = this.inPage([this.screen.width, this.screen.height]);
    await this.session.send("Emulation.setDeviceMetricsOverride", {
      width: Math.round(width),
      height: Math.round(height),
      deviceScaleFactor: zoom,
      mobile: false,
    });
  }

  /** From a screenshot's pixels to the page's. */
  inPage([x, y]: Spot): Spot {
    return [x / this.zoom, y / this.zoom];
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

  private async clipTo([left, top, right, bottom]: Region): Promise<
    Record<"x" | "y" | "width" | "height" | "scale", number>
  > {
    const [scrollLeft, scrollTop] = await this.page.evaluate(() => [scrollX, scrollY] as const);
    const { screen } = this;
    const scale = Math.min(screen.width / (right - left), screen.height / (bottom - top), 8);
    const [x, y] = this.inPage([left, top]);
    const [width, height] = this.inPage([right - left, bottom - top]);
    return { x: x + scrollLeft, y: y + scrollTop, width, height, scale };
  }
}

function isErrorPage({ protocol }: URL): boolean {
  return protocol === "chrome-error:";
}
