import { Refusal } from "../../engine/errors.ts";

/** Playwright's name for each key, and what X11, Anthropic and OpenAI call it. */
const aliases: Readonly<Record<string, string>> = {
  Control: "ctrl control controll controlr cmd command meta metal metar",
  Meta: "super superl superr win windows",
  Alt: "alt altl altr option isolevel3shift",
  Shift: "shift shiftl shiftr",
  Enter: "enter return kpenter linefeed",
  Escape: "escape esc",
  Backspace: "backspace",
  Delete: "delete del kpdelete",
  Insert: "insert kpinsert",
  Tab: "tab kptab",
  Space: "space spacebar kpspace",
  Home: "home kphome",
  End: "end kpend",
  PageUp: "pageup pgup prior kppageup kpprior",
  PageDown: "pagedown pgdn next kppagedown kpnext",
  ArrowUp: "up arrowup kpup",
  ArrowDown: "down arrowdown kpdown",
  ArrowLeft: "left arrowleft kpleft",
  ArrowRight: "right arrowright kpright",
  CapsLock: "capslock",
  NumLock: "numlock",
  ScrollLock: "scrolllock",
  Pause: "pause break",
  PrintScreen: "print printscreen",
  ContextMenu: "menu contextmenu",
  "+": "plus kpadd",
  "-": "minus kpsubtract hyphen dash",
  "=": "equal equals kpequal",
  ",": "comma kpseparator",
  ".": "period kpdecimal dot",
  "/": "slash kpdivide",
  "*": "asterisk kpmultiply",
  "!": "exclam",
  '"': "quotedbl",
  "#": "numbersign",
  $: "dollar",
  "%": "percent",
  "&": "ampersand",
  "'": "apostrophe quoteright quote",
  "(": "parenleft",
  ")": "parenright",
  ":": "colon",
  ";": "semicolon",
  "<": "less",
  ">": "greater",
  "?": "question",
  "@": "at",
  "[": "bracketleft",
  "\\": "backslash",
  "]": "bracketright",
  "^": "asciicircum",
  _: "underscore",
  "`": "grave quoteleft backquote",
  "{": "braceleft",
  "|": "bar",
  "}": "braceright",
  "~": "asciitilde",
};

/** Keys that stand for a whole chord. */
const chordsByAlias = new Map([
  ["isolefttab", ["Shift", "Tab"]],
  ["xf86back", ["Alt", "ArrowLeft"]],
  ["browserback", ["Alt", "ArrowLeft"]],
  ["xf86forward", ["Alt", "ArrowRight"]],
  ["browserforward", ["Alt", "ArrowRight"]],
  ["xf86reload", ["F5"]],
  ["xf86refresh", ["F5"]],
]);

const keysByAlias = new Map(
  Object.entries(aliases).flatMap(([key, names]) => names.split(" ").map((name) => [name, key])),
);

function keysNamed(name: string): string | string[] {
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  if (/^[ -~]$/.test(name)) return name;
  const plain = name.toLowerCase().replace(/[_\s-]/g, "");
  if (/^f([1-9]|1[0-2])$/.test(plain)) return plain.toUpperCase();
  const key =
    plain.match(/^(?:kp|numpad|digit)(\d)$/)?.[1] ??
    keysByAlias.get(plain) ??
    chordsByAlias.get(plain);
  if (!key)
    throw new Refusal(
      `Unknown key ${JSON.stringify(name.slice(0, 40))}. Names look like "Return", "Page_Down" or "ctrl+a".`,
    );
  // Models use ctrl and cmd alike for select-all and copy; only the host's own key does those.
  return key === "Control" ? "ControlOrMeta" : key;
}

/** A browser alone has no use for the Super key, so an agent that presses it means ctrl. */
export function inBrowser(chord: readonly string[]): string[] {
  return chord.map((key) => (key === "Meta" ? "ControlOrMeta" : key));
}

/** "ctrl+shift+Tab", or "ctrl++" for the plus key. */
export function chordNamed(text: string): string[] {
  return text.trim() === ""
    ? []
    : text
        .trim()
        .split(/\+(?=.)/)
        .flatMap(keysNamed);
}
