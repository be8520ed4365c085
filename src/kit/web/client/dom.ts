export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, string>> = {},
  ...children: readonly (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export function button(
  attributes: Readonly<Record<string, string>>,
  text: string,
  onClick: () => void,
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, text);
  made.addEventListener("click", onClick);
  return made;
}

export function eachWidget(name: string, enhance: (root: HTMLElement) => void): void {
  for (const root of document.querySelectorAll<HTMLElement>(`[data-widget="${name}"]`)) {
    root.classList.add("enhanced");
    enhance(root);
  }
}

/** Calls `close` on Escape, or when a press or the focus lands anywhere outside `root`. */
export function onDismiss(root: HTMLElement, close: () => void): void {
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (!event.composedPath().includes(root)) close();
    });
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
  });
}

/** Dims the page behind a panel that styles have made a sheet, and takes a tap meant to close it. */
export function addScrim(panel: HTMLElement, close: () => void): void {
  const scrim = element("div", { class: "scrim" });
  scrim.addEventListener("click", close);
  panel.after(scrim);
}

const EDGE_GAP = 8;

/** Nudges a panel that has just opened until all of it is on screen. */
export function bringOnScreen(panel: HTMLElement): void {
  panel.style.transform = "";
  if (getComputedStyle(panel).position === "fixed") return;
  const { left, right } = panel.getBoundingClientRect();
  const spare = document.documentElement.clientWidth - EDGE_GAP - right;
  panel.style.transform = `translateX(${Math.max(EDGE_GAP - left, Math.min(0, spare))}px)`;
  panel.scrollIntoView({ block: "nearest" });
}
