// The shortcuts that belong to a browser's own window, which a headless one lacks.
import { range } from "../../engine/lists.ts";
import type { BarOrder } from "../bar-requests.ts";
import { chordNamed } from "./keys.ts";
import type { BrowserWindow } from "./window.ts";

type Shortcut = (browser: BrowserWindow) => Promise<void>;

function toBar(order: BarOrder): Shortcut {
  return ({ tab }) => tab.tellBar(order);
}

function lacks(feature: string): Shortcut {
  return toBar({ kind: "notice", text: `This browser has no ${feature}.` });
}

function neighbour(steps: -1 | 1): Shortcut {
  return (browser) => {
    const { hosts, tab } = browser;
    return browser.switchTo(hosts.at((hosts.indexOf(tab.host) + steps) % hosts.length));
  };
}

const shortcuts: Readonly<Record<string, Shortcut>> = {
  "alt+Left ctrl+[ XF86Back": (browser) => browser.travel(-1),
  "alt+Right ctrl+] XF86Forward": (browser) => browser.travel(1),
  "F5 ctrl+F5 shift+F5 ctrl+r ctrl+shift+r": (browser) => browser.reload(),
  "alt+Home": toBar({ kind: "home" }),
  "ctrl+l alt+d F6 ctrl+k ctrl+e ctrl+t": toBar({ kind: "address" }),
  "ctrl+f": toBar({ kind: "find" }),
  "ctrl+g F3": toBar({ kind: "next" }),
  "ctrl+shift+g shift+F3": toBar({ kind: "previous" }),
  "ctrl+plus ctrl+equal ctrl+shift+plus ctrl+shift+equal": ({ tab }) => tab.stepZoom(1),
  "ctrl+minus ctrl+shift+minus ctrl+underscore": ({ tab }) => tab.stepZoom(-1),
  "ctrl+0": ({ tab }) => tab.zoomTo(1),
  "ctrl+Tab ctrl+Page_Down": neighbour(1),
  "ctrl+shift+Tab ctrl+Page_Up": neighbour(-1),
  ...Object.fromEntries(
    range(9).map((index): [string, Shortcut] => [
      `ctrl+${index + 1} alt+${index + 1}`,
      (browser) => browser.switchTo(browser.hosts.at(index === 8 ? -1 : index)),
    ]),
  ),
  "ctrl+w ctrl+F4": (browser) => browser.closeTab(),
  "F12 ctrl+shift+i ctrl+shift+j ctrl+shift+c ctrl+u": lacks("developer tools or source view"),
  "ctrl+n ctrl+shift+n ctrl+shift+t": lacks("other windows, and one tab for each site"),
  "ctrl+o ctrl+j ctrl+p": lacks("downloads, printer or files of its own"),
  "ctrl+h ctrl+d": lacks("history page or bookmarks"),
};

const inAnyOrder = (chord: readonly string[]): string => chord.toSorted().join(" ");

const byChord = new Map(
  Object.entries(shortcuts).flatMap(([chords, shortcut]) =>
    chords.split(" ").map((chord) => [inAnyOrder(chordNamed(chord)), shortcut]),
  ),
);

export function shortcutFor(chord: readonly string[]): Shortcut | undefined {
  return byChord.get(inAnyOrder(chord));
}
