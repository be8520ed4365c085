import { zooms } from "../kinds.ts";

const DRAG_SLOP = 4;
const CLOSE_UP = 200;

/** Zooms with no new page, about the middle or the spot clicked. A drag pans. */
export function enhancePicture(stage: HTMLElement): void {
  const picture = stage.querySelector("img") as HTMLImageElement;
  let zoom = Number(stage.dataset.zoom);

  function zoomTo(wanted: number, spot?: { clientX: number; clientY: number }): void {
    const [frame, before] = [stage.getBoundingClientRect(), picture.getBoundingClientRect()];
    const [x, y] = [frame.x + frame.width / 2, frame.y + frame.height / 2];
    const across = ((spot?.clientX ?? x) - before.x) / before.width;
    const down = ((spot?.clientY ?? y) - before.y) / before.height;
    zoom = wanted;
    stage.dataset.zoom = String(zoom);
    stage.style.setProperty("--zoom", String(zoom / 100));
    const after = picture.getBoundingClientRect();
    stage.scrollBy(after.x + across * after.width - x, after.y + down * after.height - y);
    document.querySelector(".zoom span")?.replaceChildren(`${zoom}%`);
    const address = new URL(location.href);
    address.searchParams.set("zoom", String(zoom));
    history.replaceState(null, "", address);
  }

  for (const [index, link] of [...document.querySelectorAll(".zoom a")].entries())
    link.addEventListener("click", (event) => {
      event.preventDefault();
      zoomTo(zooms[zooms.indexOf(zoom) + (index === 0 ? -1 : 1)] ?? zoom);
    });

  let dragged = 0;
  picture.addEventListener("pointerdown", () => {
    dragged = 0;
  });
  picture.addEventListener("pointermove", ({ buttons, pointerType, movementX, movementY }) => {
    if (buttons !== 1 || pointerType !== "mouse") return;
    dragged += Math.abs(movementX) + Math.abs(movementY);
    stage.scrollBy(-movementX, -movementY);
  });
  picture.addEventListener("click", (event) => {
    if (dragged <= DRAG_SLOP && event.detail < 2) zoomTo(zoom > 100 ? 100 : CLOSE_UP, event);
  });

  const noteShape = (): void =>
    stage.style.setProperty("--aspect", String(picture.naturalWidth / picture.naturalHeight));
  if (picture.naturalWidth > 0) noteShape();
  else picture.addEventListener("load", noteShape);

  addEventListener("keydown", ({ key, altKey, ctrlKey, metaKey }) => {
    const rel = { ArrowLeft: "prev", ArrowRight: "next" }[key];
    if (rel && zoom <= 100 && !altKey && !ctrlKey && !metaKey)
      document.querySelector<HTMLElement>(`a[rel=${rel}]`)?.click();
  });
}
