import type { Picture } from "../../engine/site.ts";
import { inBrowser } from "./keys.ts";
import { shortcutFor } from "./shortcuts.ts";
import type { Region, Spot, Tab } from "./tab.ts";
import { checkOnPhone, touch } from "./touch.ts";
import type { BrowserWindow } from "./window.ts";

/** What every vendor's actions come down to. With no `at`, the pointer stays where it is. */
export type Gesture = { readonly held?: readonly string[] } & (
  | {
      readonly kind: "click";
      readonly at?: Spot;
      readonly button: "left" | "right" | "middle";
      readonly times: number;
    }
  | { readonly kind: "move" | "down" | "up"; readonly at?: Spot }
  | { readonly kind: "drag"; readonly path: readonly Spot[] }
  | { readonly kind: "scroll"; readonly at?: Spot; readonly by: Spot }
  | { readonly kind: "type"; readonly text: string }
  | { readonly kind: "keys"; readonly chord: readonly string[]; readonly times: number }
  | { readonly kind: "travel"; readonly steps: -1 | 1 }
  /** A wait lasts only until the screen is still: the world's clock does not follow the host's. */
  | { readonly kind: "nothing" | "wait" }
);

/** A mouse, a keyboard and a screen: all that the computer tools need. */
export interface Controls {
  readonly cursor: Spot;
  /** Resolves once the screen has settled. */
  perform(gestures: readonly Gesture[]): Promise<void>;
  screenshot(region?: Region): Promise<Picture>;
}

const LONGEST_TEXT_TYPED_BY_KEY = 80;

/** If any gesture is refused, none is made. */
export async function perform(browser: BrowserWindow, gestures: readonly Gesture[]): Promise<void> {
  if (browser.screen.device) gestures.forEach(checkOnPhone);
  await browser.wake();
  for (const gesture of gestures) {
    await holding(browser.tab, inBrowser(gesture.held ?? []), () => act(browser, gesture));
    await browser.settle();
  }
}

async function holding(
  { page: { keyboard } }: Tab,
  keys: readonly string[],
  action: () => Promise<void>,
): Promise<void> {
  for (const key of keys) await keyboard.down(key);
  await action();
  for (const key of keys.toReversed()) await keyboard.up(key);
}

async function moveTo(browser: BrowserWindow, spot: Spot, steps = 1): Promise<void> {
  browser.cursor = spot;
  await browser.tab.page.mouse.move(...browser.tab.inPage(spot), { steps });
}

async function act(browser: BrowserWindow, gesture: Gesture): Promise<void> {
  switch (gesture.kind) {
    case "type":
      return typeText(browser.tab, gesture.text);
    case "keys":
      for (let time = 0; time < gesture.times; time++)
        await pressChord(browser, inBrowser(gesture.chord));
      return;
    case "travel":
      return browser.travel(gesture.steps);
    default:
      return browser.screen.device ? touch(browser, gesture) : point(browser, gesture);
  }
}

async function point(browser: BrowserWindow, gesture: Gesture): Promise<void> {
  const { mouse } = browser.tab.page;
  if ("at" in gesture && gesture.at) await moveTo(browser, gesture.at);
  switch (gesture.kind) {
    case "click":
      return mouse.click(...browser.tab.inPage(browser.cursor), {
        button: gesture.button,
        clickCount: gesture.times,
      });
    case "down":
      return mouse.down();
    case "up":
      return mouse.up();
    case "drag":
      for (const [index, spot] of gesture.path.entries()) {
        await moveTo(browser, spot, index === 0 ? 1 : 4);
        if (index === 0) await mouse.down();
      }
      return mouse.up();
    case "scroll":
      if (inBrowser(gesture.held ?? []).includes("ControlOrMeta") && gesture.by[1] !== 0)
        return browser.tab.stepZoom(gesture.by[1] < 0 ? 1 : -1);
      await mouse.wheel(...browser.tab.inPage(gesture.by));
      // Chromium answers a wheel before it scrolls, but takes the pointer's next move only afterwards.
      return moveTo(browser, browser.cursor);
  }
}

/** Long text goes in whole, since a key at a time would take seconds. Tabs and Enters stay keys. */
async function typeText({ page: { keyboard } }: Tab, text: string): Promise<void> {
  for (const run of text.replace(/\r\n?/g, "\n").split(/([\n\t])/)) {
    if (run === "\t") await keyboard.press("Tab");
    else if (text.length <= LONGEST_TEXT_TYPED_BY_KEY || run === "\n") await keyboard.type(run);
    else if (run) await keyboard.insertText(run);
  }
}

async function pressChord(browser: BrowserWindow, chord: readonly string[]): Promise<void> {
  const shortcut = shortcutFor(chord);
  if (!shortcut) return holding(browser.tab, chord, async () => {});
  await shortcut(browser);
  await browser.settle();
}
