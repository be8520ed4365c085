import { range } from "../../engine/lists.ts";
import type { City } from "./city.ts";
import { between, distance, type Point, segmentsOf } from "./geometry.ts";
import type { Pen } from "./pen.ts";
import {
  cornersOf,
  endsOf,
  junctionAt,
  lineOf,
  SIDE,
  type Streets,
  startOf,
  startsBlock,
  streetName,
  Way,
} from "./streets.ts";

const WATER = "#a9d5ee";

/** Land, water and streets. Names come later, so that they lie over any overlay. */
export function drawGround(pen: Pen, streets: Streets): void {
  const { city } = streets;
  const green = new Set(streets.green);
  const blocks = nearJunctions(pen, streets).filter(startsBlock);
  pen.context.fillStyle = "#f1eee8";
  pen.context.fillRect(0, 0, pen.size.width, pen.size.height);

  const parks = blocks
    .filter((block) => green.has(block))
    .map((block) => cornersOf(streets, block));
  pen.fill(parks, "#cbe6be");
  pen.stroke(parks, "#cbe6be", 1.5);
  if (pen.zoom >= 16) {
    const built = blocks.filter((block) => !green.has(block));
    pen.fill(
      built.flatMap((block) => buildingsOn(streets, block)),
      "#e4dfd6",
    );
  }
  pen.stroke(city.seas, "#f1eee8", 70 * pen.scale);
  pen.fill(city.seas, WATER);
  for (const { kind, path, width } of city.barriers) {
    pen.stroke([path], kind === "river" ? "#d9ead0" : "#e7e3dd", (width + 14) * pen.scale);
    if (kind === "river") pen.stroke([path], WATER, width * pen.scale);
  }
  const railways = city.barriers.filter(({ kind }) => kind === "railway").map(({ path }) => path);
  pen.stroke(railways, "#9b9fa8", 4);
  pen.stroke(railways, "white", 2, [7, 11]);
  drawWays(pen, streets);
}

function nearJunctions(pen: Pen, streets: Streets): number[] {
  return range(SIDE * SIDE).filter((junction) => pen.isNear(junctionAt(streets, junction)));
}

function nearEdges(pen: Pen, streets: Streets): number[] {
  return nearJunctions(pen, streets)
    .flatMap((junction) => [2 * junction, 2 * junction + 1])
    .filter((edge) => streets.ways[edge]);
}

/** A block split into plots, with a building of uneven size on most. */
function buildingsOn(streets: Streets, block: number): Point[][] {
  const [a, b, c, d] = cornersOf(streets, block);
  const at = (u: number, v: number): Point => between(between(a, b, u), between(d, c, u), v);
  const noise = (salt: number): number =>
    (Math.imul(Math.imul(block + a[0], 73_856_093) ^ Math.imul(salt, 19_349_663), 83_492_791) >>>
      20) /
    4_096;
  const [columns, rows] = [2 + Math.floor(noise(1) * 3), 2 + Math.floor(noise(2) * 2)];
  return range(columns * rows)
    .filter((plot) => noise(plot + 3) > 0.12)
    .map((plot) => {
      const [width, depth] = [0.8 / columns, 0.8 / rows];
      const [u, v] = [0.11 + (plot % columns) * width, 0.11 + Math.floor(plot / columns) * depth];
      const [farU, farV] = [u + width - 0.03, v + depth * (0.68 + noise(plot + 20) * 0.24)];
      return [at(u, v), at(farU, v), at(farU, farV), at(u, farV)];
    });
}

function drawWays(pen: Pen, streets: Streets): void {
  const edges = nearEdges(pen, streets);
  const lines = (...ways: Way[]): Point[][] =>
    edges
      .filter((edge) => ways.includes(streets.ways[edge] ?? Way.none))
      .map((edge) => endsOf(streets, edge));
  const [minor, major] = [lines(Way.street), lines(Way.avenue, Way.bridge)];
  const [narrow, wide] = [Math.max(1.3, 10 * pen.scale), Math.max(2.8, 17 * pen.scale)];
  pen.stroke(lines(Way.footpath), "#f4f9ef", Math.max(1, 3 * pen.scale));
  if (pen.zoom >= 15) pen.stroke(minor, "#dcd7cd", narrow + 1.5);
  pen.stroke(major, "#e6d3a3", wide + 1.5);
  if (pen.zoom >= 13) pen.stroke(minor, "white", narrow);
  pen.stroke(major, "#fff6d9", wide);
}

export function drawNames(pen: Pen, streets: Streets, withDistricts: boolean): void {
  const { city } = streets;
  if (pen.zoom >= 16) drawStreetNames(pen, streets);
  drawRiverNames(pen, city);
  if (withDistricts && pen.zoom >= 13 && pen.zoom <= 15) {
    for (const { name, at } of city.districts) {
      pen.label(name.toUpperCase(), at, { colour: "#85807a", size: pen.zoom - 4, bold: true });
    }
  }
  if (pen.zoom >= 15) {
    for (const { name, at } of city.parks) pen.label(name, at, { colour: "#46803c", size: 11 });
    for (const { name, at } of city.sights) {
      pen.dot(at, "#9166b8", 4);
      pen.label(name, at, { colour: "#74499c", size: 11, drop: 15 });
    }
  }
  pen.dot(city.station.at, "#2563c9", 6);
  pen.label(city.station.name, city.station.at, {
    colour: "#1d4fa3",
    size: 12,
    bold: true,
    drop: 19,
  });
}

/** Rows and columns take turns, so that two names never meet at a corner. */
function drawStreetNames(pen: Pen, streets: Streets): void {
  const { station, sights, parks } = streets.city;
  for (const edge of nearEdges(pen, streets)) {
    const way = streets.ways[edge];
    const [column, row] = [startOf(edge) % SIDE, Math.floor(startOf(edge) / SIDE)];
    const isTurn =
      pen.zoom === 16
        ? way === Way.avenue && (edge & 1 ? row % 8 === 4 : column % 8 === 0)
        : way !== Way.footpath &&
          ((edge & 1 ? row : column) + 2 * lineOf(edge)) % 4 === (edge & 1) * 2;
    if (!isTurn) continue;
    const [from, to] = endsOf(streets, edge);
    const middle = between(from, to, 0.5);
    if ([station, ...sights, ...parks].some(({ at }) => distance(at, middle) * pen.scale < 90))
      continue;
    pen.label(streetName(streets, edge), middle, { colour: "#6f6a62", size: 10, towards: to });
  }
}

function drawRiverNames(pen: Pen, { barriers }: City): void {
  if (pen.zoom < 15) return;
  for (const { name, path } of barriers.filter(({ kind }) => kind === "river")) {
    for (const [from, to] of segmentsOf(path).filter((_, index) => index % 9 === 4)) {
      pen.label(name, between(from, to, 0.5), { colour: "#3c7ca8", size: 11, towards: to });
    }
  }
}
