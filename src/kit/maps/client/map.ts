import "leaflet/dist/leaflet.css";
import "./map.css";
import * as L from "leaflet";
import { eachWidget, element } from "../../web/client/dom.ts";
import { wholeMetres } from "../geometry.ts";
import type { MapData } from "../map.tsx";
import {
  formatBox,
  formatView,
  MAX_ZOOM,
  METRE_ZOOM,
  MIN_ZOOM,
  PAN_LIMIT,
  type View,
  viewAround,
} from "../view.ts";
import { latLng, showPins } from "./pins.ts";

// A flat plane in metres: Leaflet's "latitude" is our y, and its "longitude" our x.
const unit = 2 ** -METRE_ZOOM;
const metres = L.extend({}, L.CRS.Simple, {
  transformation: new L.Transformation(unit, 0, -unit, 0),
});

/** Kept with the page's entry in the history, so that Back and reload find the map as it was. */
function keep(mapView: View | undefined): void {
  history.replaceState({ ...history.state, mapView }, "");
}

function keptView(): View | undefined {
  return history.state?.mapView;
}

function viewOf(map: L.Map): View {
  const { lng, lat } = map.getCenter();
  return { centre: wholeMetres([lng, lat]), zoom: map.getZoom() };
}

function showMap(root: HTMLElement): void {
  const data: MapData = JSON.parse(root.querySelector("script")?.textContent ?? "");
  const size = { width: root.clientWidth, height: root.clientHeight };
  const first = data.view ?? viewAround(data.frame, size, data.pins);
  const view = keptView() ?? first;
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

  if (data.searchArea) {
    const offer = offerAreaSearch(map, root, data.searchArea);
    map.on("moveend", offer);
    if (formatView(view) !== formatView(first)) offer();
  }
  showPins(map, data);
  keep(view);
  map.on("moveend", () => keep(viewOf(map)));
  const fold = root.closest("details");
  fold?.addEventListener("toggle", () => keep(fold.open ? viewOf(map) : undefined));
}

/** Returns what shows the link, aimed at the area then in view. */
function offerAreaSearch(map: L.Map, root: HTMLElement, searchHref: string): () => void {
  const link = element("a", { class: "map-search", hidden: "" }, "Search this area");
  root.append(link);
  L.DomEvent.disableClickPropagation(link);
  return () => {
    const bounds = map.getBounds();
    const box = {
      west: bounds.getWest(),
      south: bounds.getSouth(),
      east: bounds.getEast(),
      north: bounds.getNorth(),
    };
    const url = new URL(searchHref, document.baseURI);
    url.searchParams.set("area", formatBox(box));
    url.searchParams.set("view", formatView(viewOf(map)));
    link.href = url.href;
    link.hidden = false;
  };
}

// Fetching a tile logs its facts as shown, so a map waits until it is scrolled into view.
eachWidget("map", (root) => {
  if (keptView()) root.closest("details")?.setAttribute("open", "");
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    showMap(root);
  });
  observer.observe(root);
});
