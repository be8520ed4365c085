import { clamp } from "../../engine/lists.ts";

/** Metres east and north of a city's centre. */
export type Point = readonly [x: number, y: number];

export type LatLon = readonly [latitude: number, longitude: number];

const METRES_PER_DEGREE = 111_200;

// Worlds use only + - * / and sqrt, which give the same bits everywhere. Math.cos need not.
function cosine(degrees: number): number {
  const square = ((degrees * Math.PI) / 180) * ((degrees * Math.PI) / 180);
  return 1 - (square / 2) * (1 - (square / 12) * (1 - (square / 30) * (1 - square / 56)));
}

export function project([latitude, longitude]: LatLon, centre: LatLon): Point {
  const east = (longitude - centre[1]) * METRES_PER_DEGREE * cosine(centre[0]);
  return wholeMetres([east, (latitude - centre[0]) * METRES_PER_DEGREE]);
}

export function wholeMetres([x, y]: Point): Point {
  // Adding zero turns -0 into 0.
  return [Math.round(x) + 0, Math.round(y) + 0];
}

/** Tells apart the places of a city, to well within a centimetre. */
export function keyOf(place: Point): number {
  return Math.round(place[0] * 1_024) * 2 ** 26 + Math.round(place[1] * 1_024);
}

export function distance(a: Point, b: Point): number {
  const dx = a[0] - b[0];
  const dy = a[1] - b[1];
  return Math.sqrt(dx * dx + dy * dy);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  return between(a, b, clamp(along, 0, 1));
}

export function segmentsOf(path: readonly Point[]): [Point, Point][] {
  return path.slice(1).map((end, index) => [path[index] as Point, end]);
}

export function isInside(point: Point, outline: readonly Point[]): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  let from = outline.at(-1) as Point;
  for (const to of outline) {
    const crosses = from[1] > y !== to[1] > y;
    if (crosses && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1])) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

/** Rounds a path's corners by cutting them, twice. Its ends stay put. */
export function smoothed(path: readonly Point[]): Point[] {
  const cut = (points: readonly Point[]): Point[] => [
    points[0] as Point,
    ...segmentsOf(points).flatMap(([a, b]) => [between(a, b, 0.25), between(a, b, 0.75)]),
    points.at(-1) as Point,
  ];
  return cut(cut(path)).map(wholeMetres);
}

export interface Box {
  readonly west: number;
  readonly south: number;
  readonly east: number;
  readonly north: number;
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return {
    west: Math.min(...xs) - margin,
    south: Math.min(...ys) - margin,
    east: Math.max(...xs) + margin,
    north: Math.max(...ys) + margin,
  };
}

export function isInBox(point: Point, box: Box): boolean {
  return (
    point[0] >= box.west && point[0] <= box.east && point[1] >= box.south && point[1] <= box.north
  );
}
