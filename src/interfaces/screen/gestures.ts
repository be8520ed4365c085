import type { Spot, Tab } from "./tab.ts";
import { checkOnPhone, touch } from "./touch.ts";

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
  /** Waiting takes no real time: the world's clock does not follow the host's. */
  | { readonly kind: "nothing" }
);

/** Shortcuts that belong to a browser's own window, which a headless one lacks. */
const travelChords: Readonly<Record<string, -1 | 1>> = { "Alt+ArrowLeft": -1, "Alt+ArrowRight": 1 };
const LONGEST_TEXT_TYPED_BY_KEY = 80;

/** If any gesture is refused, none is made. */
export async function perform(tab: Tab, gestures: readonly Gesture[]): Promise<void> {
  if (tab.screen.device) gestures.forEach(checkOnPhone);
  await tab.wake();
  for (const gesture of gestures) {
    await holding(tab, gesture.held ?? [], () => act(tab, gesture));
    await tab.settle();
  }
}

async function holding(
  tab: Tab,
  keys: readonly string[],
  action: () => Promise<void>,
): Promise<void> {
  for (const key of keys) await tab.page.keyboard.down(key);
  await action();
  for (const key of keys.toReversed()) await tab.page.keyboard.up(key);
}

async function moveTo(tab: Tab, spot: Spot, steps = 1): Promise<void> {
  tab.cursor = spot;
  await tab.page.mouse.move(...spot, { steps });
}

async function act(tab: Tab, gesture: Gesture): Promise<void> {
  switch (gesture.kind) {
    case "type":
      return typeText(tab, gesture.text);
    case "keys":
      for (let time = 0; time < gesture.times; time++) await pressChord(tab, gesture.chord);
      return;
    case "travel":
      return tab.travel(gesture.steps);
    default:
      return tab.screen.device ? touch(tab, gesture) : point(tab, gesture);
  }
}

async function point(tab: Tab, gesture: Gesture): Promise<void> {
  const { mouse } = tab.page;
  if ("at" in gesture && gesture.at) await moveTo(tab, gesture.at);
  switch (gesture.kind) {
    case "click":
      return mouse.click(...tab.cursor, { button: gesture.button, clickCount: gesture.times });
    case "down":
      return mouse.down();
    case "up":
      return mouse.up();
    case "drag":
      for (const [index, spot] of gesture.path.entries()) {
        await moveTo(tab, spot, index === 0 ? 1 : 4);
        if (index === 0) await mouse.down();
      }
      return mouse.up();
    case "scroll":
      return mouse.wheel(...gesture.by);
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

async function pressChord(tab: Tab, chord: readonly string[]): Promise<void> {
  const steps = travelChords[chord.join("+")];
  if (steps) return tab.travel(steps);
  await holding(tab, chord, async () => {});
}
