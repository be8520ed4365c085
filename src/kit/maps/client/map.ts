import "leaflet/dist/leaflet.css";
import "./map.css";
import * as L from "leaflet";
import { eachWidget, element } from "../../web/client/dom.ts";
import { type Point, wholeMetres } from "../geometry.ts";
import type { MapData } from "../map.tsx";
import {
  formatBox,
  formatView,
  MAX_ZOOM,
  METRE_ZOOM,
  MIN_ZOOM,
  PAN_LIMIT,
  viewAround,
} from "../view.ts";

// A flat plane in metres: Leaflet's "latitude" is our y, and its "longitude" our x.
const unit = 2 ** -METRE_ZOOM;
const metres = L.extend({}, L.CRS.Simple, {
  transformation: new L.Transformation(unit, 0, -unit, 0),
});
const latLng = ([x, y]: Point): L.LatLng => L.latLng(y, x);

function showMap(root: HTMLElement): void {
  const data: MapData = JSON.parse(root.querySelector("script")?.textContent ?? "");
  const view =
    data.view ?? viewAround(data.frame, { width: root.clientWidth, height: root.clientHeight });
  const limit = PAN_LIMIT + 2_000;
  // With no animation or inertia, the same drag always ends in the same place.
  const map = L.map(root, {
    crs: metres,
    center: latLng(view.centre),
    zoom: view.zoom,
    minZoom: MIN_ZOOM,
    maxZoom: MAX_ZOOM,
    maxBounds: L.latLngBounds([-limit, -limit], [limit, limit]),
    maxBoundsViscosity: 1,
    attributionControl: false,
    scrollWheelZoom: data.searchArea !== undefined,
    wheelDebounceTime: 0,
    wheelPxPerZoomLevel: 400,
    fadeAnimation: false,
    zoomAnimation: false,
    inertia: false,
  });
  L.tileLayer(data.tiles, { updateInterval: 0 }).addTo(map);
  L.control.scale({ imperial: false }).addTo(map);

  for (const { at, text, name, href } of data.pins) {
    const html = element(
      "a",
      { class: "map-pin", href, title: name, "aria-label": `${text}, ${name}` },
      text,
    );
    const icon = L.divIcon({ html, className: "", iconSize: [0, 0] });
    L.marker(latLng(at), { icon, keyboard: false, riseOnHover: true }).addTo(map);
  }
  if (data.searchArea) offerAreaSearch(map, root, data.searchArea);
}

function offerAreaSearch(map: L.Map, root: HTMLElement, searchHref: string): void {
  const link = element("a", { class: "map-search", hidden: "" }, "Search this area");
  root.append(link);
  L.DomEvent.disableClickPropagation(link);
  map.on("moveend", () => {
    const [bounds, { lng, lat }] = [map.getBounds(), map.getCenter()];
    const box = {
      west: bounds.getWest(),
      south: bounds.getSouth(),
      east: bounds.getEast(),
      north: bounds.getNorth(),
    };
    const url = new URL(searchHref, document.baseURI);
    url.searchParams.set("area", formatBox(box));
    url.searchParams.set(
      "view",
      formatView({ centre: wholeMetres([lng, lat]), zoom: map.getZoom() }),
    );
    link.href = url.href;
    link.hidden = false;
  });
}

// Fetching a tile logs its facts as shown, so a map waits until it is scrolled into view.
eachWidget("map", (root) => {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    showMap(root);
  });
  observer.observe(root);
});
