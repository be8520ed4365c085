import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../engine/errors.ts";
import type { Gesture } from "./gestures.ts";
import type { Spot } from "./tab.ts";
import type { BrowserWindow } from "./window.ts";

/** How far a finger moves before Chromium takes it for a swipe. That much does not scroll. */
export const TOUCH_SLOP = 15;
/** A finger that rests before it lifts flings nothing, so a swipe always ends in the same place. */
const REST_MS = 150;
const LONG_PRESS_MS = 1_100;
/** Chromium scrolls ahead of a finger whose moves come less than 20 ms apart. */
const MOVE_GAP_MS = 30;

/** A phone's keyboard, its edit menu (select all, copy, cut, paste) and its Back. */
const phoneChord =
  /^((Shift\+)?(Key.|.|Enter|Backspace|Delete|Space)|ControlOrMeta\+Key[ACVX]|Alt\+Arrow(Left|Right))$/;

/** Refuses input that a phone has no way to give. */
export function checkOnPhone(gesture: Gesture): void {
  const isKeyboardOnly =
    gesture.kind === "keys"
      ? !phoneChord.test(gesture.chord.join("+"))
      : Boolean(gesture.held?.length) || (gesture.kind === "type" && gesture.text.includes("\t"));
  if (isKeyboardOnly) {
    throw new Refusal(
      "A phone has only text keys, Return, BackSpace and ctrl+a, c, x or v. Tap or swipe instead.",
    );
  }
  if (gesture.kind === "click" && gesture.button === "middle")
    throw new Refusal("A phone has no middle button. Tap with left_click.");
}

async function finger(browser: BrowserWindow, at: Spot | "up"): Promise<void> {
  const type = at === "up" ? "touchEnd" : browser.isTouched ? "touchMove" : "touchStart";
  const touchPoints = at === "up" ? [] : [{ x: at[0], y: at[1] }];
  if (at === "up" && !browser.isTouched) return;
  browser.isTouched = at !== "up";
  await browser.tab.session.send("Input.dispatchTouchEvent", { type, touchPoints });
}

async function slide(browser: BrowserWindow, [x, y]: Spot, to: Spot): Promise<void> {
  for (const share of [0.5, 1]) {
    await sleep(MOVE_GAP_MS);
    await finger(browser, [x + (to[0] - x) * share, y + (to[1] - y) * share]);
  }
}

async function swipe(
  browser: BrowserWindow,
  path: readonly Spot[],
  restMs = REST_MS,
): Promise<void> {
  await finger(browser, "up");
  for (const [index, spot] of path.entries()) {
    const before = path[index - 1];
    await (before ? slide(browser, before, spot) : finger(browser, spot));
  }
  await sleep(restMs);
  await finger(browser, "up");
}

/** Does with one finger what a gesture would do with a mouse. */
export async function touch(browser: BrowserWindow, gesture: Gesture): Promise<void> {
  const before = browser.cursor;
  if ("at" in gesture && gesture.at) browser.cursor = gesture.at;
  const [x, y] = browser.cursor;
  switch (gesture.kind) {
    case "click":
      if (gesture.button === "right") return swipe(browser, [browser.cursor], LONG_PRESS_MS);
      await finger(browser, "up");
      for (let tap = 0; tap < gesture.times; tap++) await browser.tab.page.touchscreen.tap(x, y);
      return;
    case "down":
      return finger(browser, browser.cursor);
    case "move":
      return browser.isTouched ? slide(browser, before, browser.cursor) : undefined;
    case "up":
      if (browser.isTouched && before !== browser.cursor)
        await slide(browser, before, browser.cursor);
      await sleep(REST_MS);
      return finger(browser, "up");
    case "drag":
      browser.cursor = gesture.path.at(-1) ?? before;
      return swipe(browser, gesture.path);
    case "scroll": {
      const [right, down] = gesture.by;
      // A stroke of no length would be a tap.
      if (Math.hypot(right, down) < 1) return;
      const stretch = 1 + TOUCH_SLOP / Math.hypot(right, down);
      return swipe(browser, [browser.cursor, [x - right * stretch, y - down * stretch]]);
    }
  }
}
