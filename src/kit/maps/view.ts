import { clamp } from "../../engine/lists.ts";
import { type Box, boxAround, type Point, wholeMetres } from "./geometry.ts";

export const MIN_ZOOM = 12;
/** The whole of a city fits a phone at this zoom, so no first view needs to be farther out. */
const CITY_ZOOM = 13;
export const MAX_ZOOM = 18;
/** The zoom at which a pixel is a metre. */
export const METRE_ZOOM = 17;
export const TILE_SIZE = 256;
/** How far from the city's centre a map can be panned, in metres. */
export const PAN_LIMIT = 3_000;

export interface View {
  readonly centre: Point;
  readonly zoom: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export function metresPerPixel(zoom: number): number {
  return 2 ** (METRE_ZOOM - zoom);
}

export function boxOf({ centre: [x, y], zoom }: View, { width, height }: Size): Box {
  const half = metresPerPixel(zoom) / 2;
  return {
    west: x - width * half,
    south: y - height * half,
    east: x + width * half,
    north: y + height * half,
  };
}

/** The pixels kept free round a place that has a label, and round a pin, whose tag can move. */
const LABEL_ROOM = [100, 50] as const;
const PIN_ROOM = [16, 16] as const;

/** The closest view that shows all the places with their labels, and all the pins. */
export function viewAround(
  places: readonly Point[],
  size: Size,
  pins: readonly { readonly at: Point }[] = [],
): View {
  for (let zoom = METRE_ZOOM; ; zoom--) {
    const scale = metresPerPixel(zoom);
    const padded = ([x, y]: Point, [across, up]: Point): Point[] => [
      [x - across * scale, y - up * scale],
      [x + across * scale, y + up * scale],
    ];
    const corners = [
      ...places.flatMap((at) => padded(at, LABEL_ROOM)),
      ...pins.flatMap(({ at }) => padded(at, PIN_ROOM)),
    ];
    const { west, south, east, north } = boxAround(corners.length > 0 ? corners : [[0, 0]]);
    const fits = east - west <= size.width * scale && north - south <= size.height * scale;
    if (fits || zoom === CITY_ZOOM)
      return { centre: wholeMetres([(west + east) / 2, (south + north) / 2]), zoom };
  }
}

export function formatView({ centre, zoom }: View): string {
  return [...centre, zoom].join("_");
}

export function readView(text: string | null): View | undefined {
  const [x, y, zoom] =
    text
      ?.match(/^(-?\d+)_(-?\d+)_(\d+)$/)
      ?.slice(1)
      .map(Number) ?? [];
  if (x === undefined || y === undefined || zoom === undefined) return undefined;
  return {
    centre: [clamp(x, -PAN_LIMIT, PAN_LIMIT), clamp(y, -PAN_LIMIT, PAN_LIMIT)],
    zoom: clamp(zoom, MIN_ZOOM, MAX_ZOOM),
  };
}

export function formatBox({ west, south, east, north }: Box): string {
  return [west, south, east, north].map(Math.round).join("_");
}

export function readBox(text: string | null): Box | undefined {
  if (!text || !/^-?\d{1,6}(_-?\d{1,6}){3}$/.test(text)) return undefined;
  const [west = 0, south = 0, east = 0, north = 0] = text.split("_").map(Number);
  return { west, south, east, north };
}
