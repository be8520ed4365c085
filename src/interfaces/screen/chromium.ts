import type { Browser } from "playwright-core";
import { UsageError } from "../../engine/errors.ts";
import { findChromium } from "./find-chromium.ts";
import { SiteProxy } from "./proxy.ts";

/** How long Chromium outlives its last attempt, in case another follows. */
const LINGER_MS = 1_000;

/** Chromium keeps only the last such list, so this one repeats what matters of Playwright's. */
export const unwantedFeatures = [
  ...[
    "HttpsUpgrades",
    "HttpsFirstBalancedModeAutoEnable",
    "PaintHolding",
    "DestroyProfileOnBrowserClose",
  ],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
  ...[
    "MediaRouter",
    "OptimizationHints",
    "NetworkTimeServiceQuerying",
    "PreconnectToSearch",
    "AimEnabled",
    "LensOverlay",
  ],
  // Each window would start a renderer of 50 MB for an address bar that nobody sees.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "InitialWebUI"],
];

export const quietFlags = [
  `--disable-features=${unwantedFeatures.join(",")}`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

interface Running {
  readonly browser: Browser;
  readonly proxy: SiteProxy;
}

export interface Lease extends Running {
  release(): void;
}

let shared: Promise<Running> | undefined;
let leases = 0;
let lingering: NodeJS.Timeout | undefined;

/** One Chromium serves every attempt in the process, each in a context of its own. */
export async function leaseChromium(): Promise<Lease> {
  clearTimeout(lingering);
  leases++;
  const launched = shared ?? launch(() => forget(launched));
  shared = launched;
  try {
    return { ...(await launched), release };
  } catch (error) {
    forget(launched);
    release();
    throw error;
  }
}

function forget(launched: Promise<Running>): void {
  if (shared === launched) shared = undefined;
}

function release(): void {
  if (--leases > 0 || !shared) return;
  lingering = setTimeout(() => {
    const idle = shared;
    shared = undefined;
    idle?.then(({ browser }) => browser.close()).catch(() => {});
  }, LINGER_MS);
}

async function launch(onExit: () => void): Promise<Running> {
  const executablePath = await findChromium();
  if (!executablePath) {
    throw new UsageError(
      "The screen interface needs Chromium or Chrome. Put one on PATH, name it in ERRANDRY_CHROMIUM, or run `npx playwright-core install chromium`.",
      "no_chromium",
    );
  }
  const { chromium } = await import("playwright-core");
  const proxy = new SiteProxy();
  const args = [
    ...quietFlags,
    `--proxy-server=${await proxy.listen()}`,
    // Without this, Chromium would reach loopback addresses directly.
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-smooth-scrolling",
  ];
  try {
    const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    const browser = await chromium.launch({ executablePath, args, ...signals });
    browser.on("disconnected", () => {
      proxy.close();
      onExit();
    });
    return { browser, proxy };
  } catch (error) {
    proxy.close();
    throw error;
  }
}
