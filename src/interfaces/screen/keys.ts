import { Refusal } from "../../engine/errors.ts";

/** Playwright's name for each key, and what X11, Anthropic and OpenAI call it. */
const aliases: Readonly<Record<string, string>> = {
  Control: "ctrl control controll controlr cmd command meta super superl win",
  Alt: "alt altl altr option",
  Shift: "shift shiftl shiftr",
  Enter: "enter return kpenter",
  Escape: "escape esc",
  Backspace: "backspace",
  Delete: "delete del",
  Insert: "insert",
  Tab: "tab",
  Space: "space spacebar",
  Home: "home",
  End: "end",
  PageUp: "pageup pgup prior",
  PageDown: "pagedown pgdn next",
  ArrowUp: "up arrowup",
  ArrowDown: "down arrowdown",
  ArrowLeft: "left arrowleft",
  ArrowRight: "right arrowright",
  CapsLock: "capslock",
  "+": "plus kpadd",
  "-": "minus kpsubtract",
  "=": "equal",
  ",": "comma",
  ".": "period",
  "/": "slash",
};

const keysByAlias = new Map(
  Object.entries(aliases).flatMap(([key, names]) => names.split(" ").map((name) => [name, key])),
);

function keyNamed(name: string): string {
  if (/^[a-z]$/i.test(name)) return `Key${name.toUpperCase()}`;
  if (/^[ -~]$/.test(name)) return name;
  const plain = name.toLowerCase().replace(/[_\s-]/g, "");
  if (/^f([1-9]|1[0-2])$/.test(plain)) return plain.toUpperCase();
  const key = keysByAlias.get(plain);
  if (!key)
    throw new Refusal(
      `Unknown key ${JSON.stringify(name.slice(0, 40))}. Names look like "Return", "Page_Down" or "ctrl+a".`,
    );
  // Models use ctrl and cmd alike for select-all and copy; only the host's own key does those.
  return key === "Control" ? "ControlOrMeta" : key;
}

/** "ctrl+shift+Tab", or "ctrl++" for the plus key. */
export function chordNamed(text: string): string[] {
  return text.trim() === ""
    ? []
    : text
        .trim()
        .split(/\+(?=.)/)
        .map(keyNamed);
}
