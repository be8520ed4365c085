import * as L from "leaflet";
import { element } from "../../web/client/dom.ts";
import type { Point } from "../geometry.ts";
import type { MapData } from "../map.tsx";
import { layOutTags, type Patch, stationPatch } from "../tags.ts";

export const latLng = ([x, y]: Point): L.LatLng => L.latLng(y, x);

/** A dot for each pin, and a tag that is laid out again whenever the map has moved. */
export function showPins(map: L.Map, { pins, station }: MapData): void {
  const root = map.getContainer();
  const tags = pins.map(({ at, text, name, href }) => {
    const tag = href
      ? element(
          "a",
          { class: "map-pin", href, title: name, "aria-label": `${text}, ${name}` },
          text,
        )
      : element("b", { class: "map-pin" }, text);
    const dot = element("i", { class: href ? "map-dot" : "map-dot landmark" });
    // Dots are in a lower pane than tags, so that no line crosses a price.
    for (const [html, pane] of [
      [dot, "shadowPane"],
      [tag, "markerPane"],
    ] as const) {
      const icon = L.divIcon({ html, className: "", iconSize: [0, 0] });
      L.marker(latLng(at), { icon, pane, keyboard: false }).addTo(map);
    }
    return { at, tag, dot };
  });

  const pixelOf = (at: Point): Point => {
    const { x, y } = map.latLngToContainerPoint(latLng(at));
    return [x, y];
  };
  const patchOf = (control: Element): Patch => {
    const [{ x, y, width, height }, corner] = [control, root].map((each) =>
      each.getBoundingClientRect(),
    ) as [DOMRect, DOMRect];
    return { centre: [x - corner.x + width / 2, y - corner.y + height / 2], width, height };
  };
  const layOut = (): void => {
    const obstacles = [...root.querySelectorAll(".leaflet-control, .map-search")].map(patchOf);
    if (station) obstacles.push(stationPatch(pixelOf(station.at), station.name));
    const patches = layOutTags(
      tags.map(({ at, tag }) => ({ dot: pixelOf(at), width: tag.offsetWidth })),
      { width: root.clientWidth, height: root.clientHeight },
      obstacles,
    );
    for (const [index, { at, tag, dot }] of tags.entries()) {
      const [from, to] = [pixelOf(at), patches[index]?.centre ?? [0, 0]];
      const [x, y] = [to[0] - from[0], to[1] - from[1]];
      Object.assign(tag.style, { left: `${x}px`, top: `${y}px` });
      dot.style.cssText = `--reach: ${Math.hypot(x, y)}px; --towards: ${Math.atan2(y, x)}rad`;
    }
  };
  layOut();
  map.on("moveend", layOut);
  // A tag's width changes when its font arrives.
  void document.fonts.ready.then(layOut);
}
