import "./lightbox.css";
import { button, element } from "./dom.ts";

/** Enlarges any picture that names a `data-full` address, with arrows to the page's others. */
export function offerLightbox(): void {
  const photos = [...document.querySelectorAll<HTMLImageElement>("img[data-full]")];
  for (const [index, photo] of photos.entries()) {
    photo.tabIndex = 0;
    if (!photo.alt)
      Object.assign(photo, { role: "button", ariaLabel: `Enlarge photo ${index + 1}` });
    photo.addEventListener("click", () => enlarge(photos, index));
    photo.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      enlarge(photos, index);
    });
  }
}

function enlarge(photos: readonly HTMLImageElement[], first: number): void {
  let at = first;
  const [picture, caption] = [element("img"), element("p")];
  // Fetching a photo logs its fact as shown, so none is fetched ahead of its turn.
  const turn = (by: number): void => {
    at = (at + by + photos.length) % photos.length;
    const { alt = "", dataset } = photos[at] ?? {};
    Object.assign(picture, { src: dataset?.full, alt });
    caption.textContent = [alt, `${at + 1} of ${photos.length}`].filter(Boolean).join(" · ");
  };
  const close = (): void => {
    box.remove();
    photos[first]?.focus({ preventScroll: true });
  };
  const shut = button({ class: "shut", "aria-label": "Close photo" }, "×", close);
  const arrows = [
    button({ class: "previous", "aria-label": "Previous photo" }, "‹", () => turn(-1)),
    button({ class: "next", "aria-label": "Next photo" }, "›", () => turn(1)),
  ];
  const buttons = [shut, ...(photos.length > 1 ? arrows : [])];
  // A modal <dialog> would also disable the bar that `screen` puts in the page.
  const box = element(
    "div",
    { class: "lightbox", role: "dialog", "aria-label": "Photos", tabindex: "-1" },
    picture,
    caption,
    ...buttons,
  );
  box.addEventListener("click", ({ target }) => target === box && close());
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") close();
    else if (event.key === "ArrowLeft") turn(-1);
    else if (event.key === "ArrowRight") turn(1);
    else if (event.key === "Tab") {
      event.preventDefault();
      const focused = buttons.indexOf(document.activeElement as HTMLButtonElement);
      buttons.at((focused + (event.shiftKey ? -1 : 1)) % buttons.length)?.focus();
    }
  });
  turn(0);
  document.body.append(box);
  shut.focus();
}
