import type { Control, Fold, Page, Piece } from "./page.ts";

export const PART_LENGTH = 16_000;
const LONGEST_VALUE_SHOWN = 6_000;

function quoted(text: string): string {
  const isLong = text.length > LONGEST_VALUE_SHOWN;
  return JSON.stringify(isLong ? `${text.slice(0, LONGEST_VALUE_SHOWN)}…` : text);
}

export function showControl(control: Control, ref: number): string {
  const state = "disabled" in control && control.disabled ? " disabled" : "";
  switch (control.kind) {
    case "toggle":
      return `[${ref} button ${control.open ? "expanded" : "collapsed"}: ${control.label}]`;
    case "checkbox":
    case "radio":
      return `[${ref} ${control.kind} ${control.checked ? "on" : "off"}${state}: ${control.label}]`;
    case "field": {
      const hint = control.hint && !control.value ? ` (${control.hint})` : "";
      return `[${ref} field${state}: ${control.label} = ${quoted(control.value)}${hint}]`;
    }
    case "select": {
      const chosen = control.options.find(({ value }) => value === control.value)?.label ?? "";
      const options = control.options.map(({ label }) => label).join(" | ");
      return `[${ref} select${state}: ${control.label} = ${quoted(chosen)} from ${options}]`;
    }
    default:
      return `[${ref} ${control.kind}${state}: ${control.label}]`;
  }
}

function isOpen({ controls }: Page, { id }: Fold): boolean {
  return controls.some(
    (control) => control.kind === "toggle" && control.fold === id && control.open,
  );
}

/** A record keeps every view. One built with `+=` would keep each fragment too, at thrice the size. */
export function showPieces(page: Page, pieces: readonly Piece[]): string {
  return pieces
    .map((piece) => {
      if (typeof piece === "string") return piece;
      if (typeof piece === "number") return showControl(page.controls[piece - 1] as Control, piece);
      return isOpen(page, piece) ? showPieces(page, piece.pieces) : "";
    })
    .join("");
}

/** Every piece that is not inside a collapsed part. */
export function piecesOnShow(page: Page, pieces = page.pieces): Piece[] {
  return pieces.flatMap((piece) => {
    if (typeof piece !== "object") return [piece];
    return isOpen(page, piece) ? [piece, ...piecesOnShow(page, piece.pieces)] : [];
  });
}

/** Cuts at the last line break, or failing that the last space, in the second half of each part. */
export function inParts(text: string): string[] {
  const parts: string[] = [];
  let rest = text;
  while (rest.length > PART_LENGTH) {
    const breaks = ["\n", " "].map((gap) => rest.lastIndexOf(gap, PART_LENGTH));
    const cut = breaks.find((at) => at > PART_LENGTH / 2) ?? PART_LENGTH;
    parts.push(rest.slice(0, cut));
    rest = rest.slice(cut).trimStart();
  }
  return [...parts, rest];
}

export function partsOf(page: Page): string[] {
  return inParts(showPieces(page, page.pieces));
}

/** How the compact view heads a page. */
export interface Tab {
  readonly number: number;
  /** Only `read` spells out an address's query, which can cost as much as a short page. */
  readonly hidesQuery: boolean;
}

function heading({ title, status, url }: Page, tab: Tab | undefined): string {
  const name = `Page: ${title}${status === 200 ? "" : ` (status ${status})`}`;
  const address = tab?.hidesQuery ? url.replace(/\?.*/, "?…") : url;
  return `${name}\nURL: ${address}${tab ? `\nTab ${tab.number}` : ""}`;
}

export function showPart(page: Page, parts: readonly string[], part: number, tab?: Tab): string {
  const place = parts.length > 1 ? `\nPart ${part} of ${parts.length}. Scroll for the others.` : "";
  return `${heading(page, tab)}${place}\n\n${parts[part - 1]}`;
}

export function showRepeat(page: Page, number: number): string {
  return `${heading(page, { number, hidesQuery: true })}, unchanged. Call read to see it again.`;
}
