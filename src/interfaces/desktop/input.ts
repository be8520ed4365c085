import { range } from "../../engine/lists.ts";
import { PIXELS_PER_NOTCH } from "../screen/anthropic.ts";
import type { Gesture } from "../screen/gestures.ts";
import type { Spot } from "../screen/tab.ts";
import type { Display } from "./display.ts";

const buttons = {
  left: 1,
  middle: 2,
  right: 3,
  up: 4,
  down: 5,
  west: 6,
  east: 7,
  back: 8,
  forward: 9,
};
const DRAG_STEPS = 4;
/** Applications get to catch up after this many, so that none is still typing at the screenshot. */
const KEYS_AT_ONCE = 400;
/** F13 to F24, which are lent to characters that the keyboard lacks. Chromium drops keys that it does not know. */
const SPARE_KEYS = range(12).map((at) => 191 + at);
/** Chromium takes two presses in one millisecond for the same press. */
const CLICK_GAP_MS = 2;

interface Run {
  readonly keysyms: number[];
  readonly foreign: Set<number>;
}

/** X's keysyms, by the names that `chordNamed` gives. */
const keysyms: Readonly<Record<string, number>> = {
  ...{ ControlOrMeta: 0xffe3, Shift: 0xffe1, Alt: 0xffe9, Meta: 0xffeb, CapsLock: 0xffe5 },
  ...{ Enter: 0xff0d, "\n": 0xff0d, Tab: 0xff09, "\t": 0xff09, Space: 0x20, Escape: 0xff1b },
  ...{ Backspace: 0xff08, Delete: 0xffff, Insert: 0xff63, ContextMenu: 0xff67 },
  ...{ Home: 0xff50, End: 0xff57, PageUp: 0xff55, PageDown: 0xff56 },
  ...{ ArrowLeft: 0xff51, ArrowUp: 0xff52, ArrowRight: 0xff53, ArrowDown: 0xff54 },
  ...{ NumLock: 0xff7f, ScrollLock: 0xff14, Pause: 0xff13, PrintScreen: 0xff61 },
  ...Object.fromEntries(range(12).map((at) => [`F${at + 1}`, 0xffbe + at])),
};

/** `key` is a name from `chordNamed`, or any one character. */
function keysymOf(key: string): number {
  const point = key.replace(/^Key(.)$/, (_, letter) => letter.toLowerCase()).codePointAt(0) ?? 0;
  return keysyms[key] ?? (point < 0x100 ? point : 0x1000000 + point);
}

/** The mouse and keyboard of a desktop. */
export class Input {
  cursor: Spot = [0, 0];
  /** The keys to hold down for each symbol. */
  private readonly chords = new Map<number, readonly number[]>();

  constructor(
    private readonly display: Display,
    keymap: ReadonlyMap<number, readonly number[]>,
    private readonly settle: () => Promise<void>,
  ) {
    for (const [keycode, [plain]] of keymap)
      if (plain && !this.chords.has(plain)) this.chords.set(plain, [keycode]);
    const shift = this.chords.get(keysymOf("Shift")) ?? [];
    for (const [keycode, [, shifted]] of keymap)
      if (shifted && !this.chords.has(shifted)) this.chords.set(shifted, [...shift, keycode]);
  }

  async make(gesture: Gesture): Promise<void> {
    const held = this.keycodesOf(gesture.held ?? []);
    for (const keycode of held) this.display.key(keycode, true);
    await this.act(gesture);
    for (const keycode of held.toReversed()) this.display.key(keycode, false);
  }

  private async act(gesture: Gesture): Promise<void> {
    if ("at" in gesture && gesture.at) this.moveTo(gesture.at);
    switch (gesture.kind) {
      case "click":
        return this.click(buttons[gesture.button], gesture.times);
      case "down":
      case "up":
        return this.display.button(buttons.left, gesture.kind === "down");
      case "drag":
        return this.drag(gesture.path);
      case "scroll":
        this.roll(gesture.by[0], buttons.west, buttons.east);
        return this.roll(gesture.by[1], buttons.up, buttons.down);
      case "travel":
        return this.click(gesture.steps < 0 ? buttons.back : buttons.forward, 1);
      case "keys":
        for (const _ of range(gesture.times)) this.press(this.keycodesOf(gesture.chord));
        return;
      case "type":
        return this.type(gesture.text);
    }
  }

  private moveTo(spot: Spot): void {
    this.cursor = spot;
    this.display.moveTo(spot);
  }

  private click(button: number, times: number): void {
    for (const _ of range(times)) {
      this.display.button(button, true, CLICK_GAP_MS);
      this.display.button(button, false);
    }
  }

  private roll(pixels: number, back: number, forth: number): void {
    const notches = Math.max(1, Math.round(Math.abs(pixels) / PIXELS_PER_NOTCH));
    if (pixels !== 0) this.click(pixels < 0 ? back : forth, notches);
  }

  /** An application must see the press, and then some motion, before it takes this for a drag. */
  private async drag([start = this.cursor, ...path]: readonly Spot[]): Promise<void> {
    this.moveTo(start);
    this.display.button(buttons.left, true);
    await this.settle();
    for (const [x, y] of path) {
      const [fromX, fromY] = this.cursor;
      for (const share of range(DRAG_STEPS).map((step) => (step + 1) / DRAG_STEPS))
        this.moveTo([fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
    }
    await this.settle();
    this.display.button(buttons.left, false);
  }

  private async type(text: string): Promise<void> {
    const characters = [...text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "")];
    for (const [index, { keysyms, foreign }] of this.runsOf(characters.map(keysymOf)).entries()) {
      if (index > 0) await this.settle();
      const lent = new Map([...foreign].map((keysym, at) => [keysym, SPARE_KEYS[at] ?? 0]));
      for (const [keysym, keycode] of lent) this.display.remap(keycode, keysym);
      // Each application must hear of the new layout before it is sent a key.
      if (lent.size > 0) await this.settle();
      for (const keysym of keysyms) this.press(this.chords.get(keysym) ?? [lent.get(keysym) ?? 0]);
    }
  }

  /** Splits text into runs that are short, and have a spare key for each symbol that the keyboard lacks. */
  private runsOf(all: readonly number[]): Run[] {
    const runs: Run[] = [];
    for (const keysym of all) {
      let run = runs.at(-1);
      if (!run || run.keysyms.length === KEYS_AT_ONCE || run.foreign.size === SPARE_KEYS.length) {
        run = { keysyms: [], foreign: new Set() };
        runs.push(run);
      }
      run.keysyms.push(keysym);
      if (!this.chords.has(keysym)) run.foreign.add(keysym);
    }
    return runs;
  }

  private press(keycodes: readonly number[]): void {
    for (const keycode of keycodes) this.display.key(keycode, true);
    for (const keycode of keycodes.toReversed()) this.display.key(keycode, false);
  }

  private keycodesOf(chord: readonly string[]): number[] {
    return [...new Set(chord.flatMap((key) => this.chords.get(keysymOf(key)) ?? []))];
  }
}
