import { button, element } from "../../../../../kit/web/client/dom.ts";

/** Adds arrows, and a count of pages, to a list that scrolls sideways. */
export function enhanceCarousel(root: HTMLElement): void {
  const track = root.querySelector("ul");
  if (!track || track.scrollWidth <= track.clientWidth) return;
  const position = element("span");
  const turn = (label: string, sign: string, by: number): HTMLButtonElement =>
    button({ class: "step", "aria-label": label }, sign, () =>
      track.scrollBy(by * track.clientWidth, 0),
    );
  const [previous, next] = [turn("Previous rooms", "‹", -1), turn("Next rooms", "›", 1)];
  const refresh = (): void => {
    const pages = Math.ceil(track.children.length / 2);
    previous.disabled = track.scrollLeft < 1;
    next.disabled = track.scrollLeft + track.clientWidth > track.scrollWidth - 2;
    position.textContent = `${next.disabled ? pages : Math.round(track.scrollLeft / track.clientWidth) + 1} / ${pages}`;
  };
  track.addEventListener("scroll", refresh);
  root.append(element("div", { class: "carousel-turns" }, position, previous, next));
  refresh();
}
