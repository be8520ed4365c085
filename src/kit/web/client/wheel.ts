import { element } from "./dom.ts";

const ROW_HEIGHT = 36;

/** Shows a select as a drum that is swiped until the choice rests on its middle line. */
export function enhanceWheel(root: HTMLElement): void {
  const select = root.querySelector("select");
  if (!select) return;
  const rows = [...select.options].map(({ text }) => element("div", { role: "option" }, text));
  const label = select.ariaLabel ?? "";
  const drum = element("div", { class: "drum", role: "listbox", "aria-label": label }, ...rows);
  const choose = (chosen: number): void => {
    select.selectedIndex = chosen;
    for (const [index, row] of rows.entries()) row.ariaSelected = String(index === chosen);
  };
  const turnTo = (index: number): void => {
    drum.scrollTop = index * ROW_HEIGHT;
    choose(index);
  };
  const follow = (): void => turnTo(select.selectedIndex);

  root.style.setProperty("--row", `${ROW_HEIGHT}px`);
  select.hidden = true;
  root.append(drum);
  drum.addEventListener("scroll", () => {
    const resting = Math.round(drum.scrollTop / ROW_HEIGHT);
    if (drum.clientHeight > 0 && rows[resting]) choose(resting);
  });
  for (const [index, row] of rows.entries()) row.addEventListener("click", () => turnTo(index));
  select.addEventListener("input", follow);
  // A hidden drum cannot be turned, so it catches up each time that it appears.
  new ResizeObserver(follow).observe(drum);
  // Going back restores a field's value after this script has run.
  window.addEventListener("pageshow", () => setTimeout(follow));
}
