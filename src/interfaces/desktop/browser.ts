// The desktop's Chromium. It has no network: each request stops at its debugging pipe, and we answer it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Duplex } from "node:stream";
import type { CDPSession, ConnectOverCDPTransport, Page } from "playwright-core";
import { must } from "../../engine/errors.ts";
import { answerBrowser } from "../gateway.ts";
import { unwantedFeatures } from "../screen/chromium.ts";
import type { Web } from "../web.ts";
import { type Sandbox, visible, visibleAs } from "./sandbox.ts";
import { type Session, setting } from "./session.ts";

const POLICIES = "/etc/chromium/policies/managed";
const PROFILE = "/tmp/profile";

const flags = [
  ...["--remote-debugging-pipe", `--user-data-dir=${PROFILE}`, "--no-first-run", "--lang=en-US"],
  // It is in our sandbox, and so has no need of the processes that its own would take.
  ...[
    "--no-sandbox",
    "--no-zygote",
    "--in-process-gpu",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-dev-shm-usage",
  ],
  "--enable-features=NetworkServiceInProcess2",
  `--disable-features=${[...unwantedFeatures, "SpareRendererForSitePerProcess", "Translate"].join(",")}`,
  ...["--disable-background-networking", "--disable-component-update", "--disable-sync"],
  ...["--disable-extensions", "--disable-component-extensions-with-background-pages"],
  ...["--disable-back-forward-cache", "--disable-hang-monitor", "--password-store=basic"],
  ...["--disable-smooth-scrolling", "--force-prefers-reduced-motion", "--start-maximized"],
];

interface PausedRequest {
  readonly requestId: string;
  readonly request: {
    readonly url: string;
    readonly method: string;
    readonly headers: Record<string, string>;
    readonly postData?: string;
  };
}

export class DesktopBrowser {
  /** How many requests the sites have yet to answer. */
  pending = 0;

  private constructor(
    readonly sandbox: Sandbox,
    /** Its first tab. */
    readonly page: Page,
    private readonly cdp: CDPSession,
    private readonly web: Web,
  ) {}

  static async open(session: Session, web: Web): Promise<DesktopBrowser> {
    const sandbox = session.start(
      [
        ...visible("/usr/lib/chromium"),
        ...["--proc", "/proc"],
        ...settingsFor(join(session.folder, "chromium"), web),
      ],
      ["/usr/lib/chromium/chromium", ...flags, "about:blank"],
      2,
    );
    const { chromium } = await import("playwright-core");
    const browser = await chromium
      .connectOverCDP(transportOver(sandbox.pipes), { noDefaults: true, timeout: 120_000 })
      .catch((error: unknown) => {
        sandbox.checkRunning();
        throw error;
      });
    const context = must(browser.contexts()[0], "Chromium's profile");
    const page = await sandbox.until(() => context.pages()[0]);
    const opened = new DesktopBrowser(sandbox, page, await browser.newBrowserCDPSession(), web);
    // With no listener, Playwright would answer a page's dialogs before the agent saw them.
    context.on("dialog", () => {});
    opened.cdp.on("Fetch.requestPaused", (paused) => opened.answer(paused));
    await opened.cdp.send("Fetch.enable", { patterns: [{ urlPattern: "http*" }] });
    return opened;
  }

  /** The start page loads on first use, so that an attempt with no calls has an empty log. */
  async showStartPage(): Promise<void> {
    await this.page.goto(this.web.startUrl, { waitUntil: "domcontentloaded", timeout: 0 });
    const tab = await this.page.context().newCDPSession(this.page);
    // Back should not lead to the blank page, and the keyboard should leave the address field.
    await tab.send("Page.resetNavigationHistory");
    await tab.send("Page.bringToFront");
  }

  private async answer({ requestId, request }: PausedRequest): Promise<void> {
    const { web, cdp } = this;
    this.pending++;
    try {
      const response = await responseTo(request, web);
      const reply = {
        responseCode: response.status,
        responseHeaders: [...response.headers].map(([name, value]) => ({ name, value })),
        body: Buffer.from(await response.arrayBuffer()).toString("base64"),
      };
      // The agent may have left the page, or closed the browser.
      await cdp.send("Fetch.fulfillRequest", { requestId, ...reply }).catch(() => {});
    } catch (error) {
      web.observer.onFault(error);
    } finally {
      this.pending--;
    }
  }
}

async function responseTo(request: PausedRequest["request"], web: Web): Promise<Response> {
  const { method, headers, postData: body } = request;
  const url = new URL(request.url);
  // Pages link to https, so one that came by http could not use its own fonts and scripts.
  if (url.protocol === "http:") return Response.redirect(url.href.replace("http:", "https:"), 307);
  const mount = { web, cookie: web.cookie, rootOf, hasToolbar: true };
  return answerBrowser(new Request(url.origin, { method, headers, body }), url, mount);
}

function rootOf(host: string): string {
  return `https://${host}/`;
}

/** The policy that keeps Chromium to the attempt's hosts, and a bookmark for each site. */
function settingsFor(folder: string, web: Web): string[] {
  const sites = web.sites.filter(({ isUnlisted }) => !isUnlisted);
  const policy = {
    ...JSON.parse(readFileSync(setting("chromium-policy.json"), "utf8")),
    URLAllowlist: ["about:blank", ...web.sites.map(({ host }) => `.${host}`)],
    HomepageLocation: web.startUrl,
  };
  const children = sites.map(({ name, host }) => ({ type: "url", name, url: rootOf(host) }));
  const none = { type: "folder", name: "", children: [] };
  const bookmarks = {
    version: 1,
    roots: { bookmark_bar: { ...none, children }, other: none, synced: none },
  };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "policy.json"), JSON.stringify(policy));
  writeFileSync(join(folder, "Bookmarks"), JSON.stringify(bookmarks));
  return [
    ...["--dir", POLICIES, ...visibleAs(join(folder, "policy.json"), `${POLICIES}/errandry.json`)],
    ...visibleAs(setting("chromium-preferences.json"), `${PROFILE}/Default/Preferences`),
    ...visibleAs(join(folder, "Bookmarks"), `${PROFILE}/Default/Bookmarks`),
  ];
}

/** Chromium reads from its first pipe and writes to its second. A zero byte ends each message. */
function transportOver([commands, replies]: readonly Duplex[]): ConnectOverCDPTransport {
  const transport: ConnectOverCDPTransport = {
    send: (message) => commands?.write(`${JSON.stringify(message)}\0`),
    close: () => commands?.end(),
  };
  let unfinished = "";
  replies?.setEncoding("utf8");
  replies?.on("data", (data: string) => {
    const messages = (unfinished + data).split("\0");
    unfinished = messages.pop() ?? "";
    // One to a turn of the event loop, since Playwright acts on a reply before it expects the next.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  replies?.on("close", () => setImmediate(() => transport.onclose?.()));
  return transport;
}
