// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, read in bounds in the hottest loops
import type { Size } from "../scene.ts";
import { Rgb } from "./colour.ts";
import { FAR, type Lens } from "./lens.ts";
import { type Lighting, Spot } from "./lighting.ts";

/** Bounced light (3), direct light arriving and possible, and a glossy reflection (3). */
const CHANNELS = 8;
/** Each probe in a 4x4 block takes its own rays from one even set, and the blur joins the set up. */
const ORDER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const BLUR = [0.5, 1, 1, 1, 0.5];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Points spread evenly over the unit disc, as x, y pairs. */
function disc(count: number): Float64Array {
  return Float64Array.from({ length: count * 2 }, (_, at) => {
    const index = at >> 1;
    return Math.sqrt((index + 0.5) / count) * (at & 1 ? Math.sin : Math.cos)(index * GOLDEN_ANGLE);
  });
}

/**
 * Soft light changes slowly, so it is measured on a grid coarser than the picture, blurred only
 * along each surface, and read back for every pixel. Colour and edges keep the full resolution.
 */
export class Probes {
  /** What `read` found, by channel. */
  readonly light = new Float64Array(CHANNELS);
  /** Set by `read`: 1 in the sun, 0 in shade, and -1 where only a ray of its own can tell. */
  sun = 0;
  /** The mean light on what the camera sees, which sets the exposure. */
  readonly level: number;
  private readonly step: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly faces: Int32Array;
  private readonly places: Float32Array;
  private readonly sunny: Uint8Array;
  private values: Float32Array;

  constructor(lighting: Lighting, lens: Lens, { width, height }: Size) {
    const span = Math.sqrt(width * height);
    this.step = Math.max(2, Math.round(2.2 + span / 450));
    this.columns = Math.ceil(width / this.step) + 1;
    this.rows = Math.ceil(height / this.step) + 1;
    const count = this.columns * this.rows;
    this.faces = new Int32Array(count).fill(-1);
    this.places = new Float32Array(count * 6);
    this.sunny = new Uint8Array(count);
    this.values = new Float32Array(count * CHANNELS);
    this.level = this.measure(lighting, lens, span > 500 ? 6 : 3, span > 500 ? 2 : 1);
    this.blur(1, 0);
    this.blur(0, 1);
    this.blur(1, 0);
    this.blur(0, 1);
  }

  private measure(lighting: Lighting, lens: Lens, bounces: number, shadows: number): number {
    const { columns, step, values, places } = this;
    const { tracer } = lighting;
    const [around, across, gloss] = [disc(bounces * 16), disc(shadows * 16), disc(16)];
    const [spot, sum] = [new Spot(), new Rgb()];
    let total = 0;
    let seen = 0;
    for (let probe = 0; probe < this.faces.length; probe++) {
      const column = probe % columns;
      const row = (probe / columns) | 0;
      lens.aim(tracer, column * step, row * step);
      if (!lighting.follow(spot, false)) continue;
      const { nx, ny, nz } = spot;
      const turn = ORDER[(column & 3) + (row & 3) * 4]!;
      const at = probe * CHANNELS;
      this.faces[probe] = spot.solid * 6 + spot.face;
      places[probe * 6] = spot.x;
      places[probe * 6 + 1] = spot.y;
      places[probe * 6 + 2] = spot.z;
      places[probe * 6 + 3] = nx;
      places[probe * 6 + 4] = ny;
      places[probe * 6 + 5] = nz;

      if (lighting.surfaces[spot.solid]!.gloss > 0) {
        const { ray } = tracer;
        const a = gloss[turn * 2]! * 0.04;
        lighting.bounce(spot, ray[3]!, ray[4]!, ray[5]!, a, gloss[turn * 2 + 1]! * 0.09);
        lighting.reflect(sum, 0.3);
        values[at + 5] = sum.r;
        values[at + 6] = sum.g;
        values[at + 7] = sum.b;
      }

      // Two tangents that turn smoothly with the normal, except where no camera looks.
      const k = 1 / (1.0001 + ny);
      sum.set(0, 0, 0);
      for (let ray = turn; ray < bounces * 16; ray += 16) {
        const a = around[ray * 2]!;
        const b = around[ray * 2 + 1]!;
        const up = Math.sqrt(1 - a * a - b * b);
        const lean = a * nx + b * nz;
        const out = up - lean * k;
        lighting.leave(spot, a + nx * out, ny * up - lean, b + nz * out, FAR);
        lighting.gather(sum);
      }
      values[at] = sum.r / bounces;
      values[at + 1] = sum.g / bounces;
      values[at + 2] = sum.b / bounces;

      lighting.arriving = 0;
      lighting.possible = 0;
      for (let ray = turn; ray < shadows * 16; ray += 16) {
        lighting.shadow(spot, across[ray * 2]!, across[ray * 2 + 1]!);
      }
      values[at + 3] = lighting.arriving;
      values[at + 4] = lighting.possible;
      const sunny = lighting.seesSun(spot);
      this.sunny[probe] = sunny ? 1 : 0;
      total += sum.g / bounces + lighting.arriving / shadows;
      total += sunny ? lighting.sunSlant(spot) * 1.5 : 0;
      seen++;
    }
    return seen > 0 ? total / seen : 1;
  }

  /** Near 1 for a probe on the same plane as a point, and near 0 for any other. */
  private likeness(probe: number, { x, y, z, nx, ny, nz }: Spot): number {
    if (this.faces[probe]! < 0) return 0;
    const { places } = this;
    const at = probe * 6;
    const off = (places[at]! - x) * nx + (places[at + 1]! - y) * ny + (places[at + 2]! - z) * nz;
    const facing = Math.max(0, places[at + 3]! * nx + places[at + 4]! * ny + places[at + 5]! * nz);
    return (facing * facing + 0.01) / (1 + off * off * 0.6);
  }

  private blur(right: number, down: number): void {
    const { columns, rows, faces, places, values } = this;
    const blurred = new Float32Array(values.length);
    const spot = new Spot();
    for (let probe = 0; probe < faces.length; probe++) {
      if (faces[probe]! < 0) continue;
      spot.x = places[probe * 6]!;
      spot.y = places[probe * 6 + 1]!;
      spot.z = places[probe * 6 + 2]!;
      spot.nx = places[probe * 6 + 3]!;
      spot.ny = places[probe * 6 + 4]!;
      spot.nz = places[probe * 6 + 5]!;
      const along = right ? probe % columns : (probe / columns) | 0;
      const last = Math.min(2, (right ? columns : rows) - 1 - along);
      this.light.fill(0);
      let total = 0;
      for (let by = Math.max(-2, -along); by <= last; by++) {
        const other = probe + by * (right + down * columns);
        const same = faces[other] === faces[probe];
        total += this.take(other, BLUR[by + 2]! * (same ? 1 : this.likeness(other, spot)));
      }
      for (let channel = 0; channel < CHANNELS; channel++) {
        blurred[probe * CHANNELS + channel] = this.light[channel]! / total;
      }
    }
    this.values = blurred;
  }

  private take(probe: number, weight: number): number {
    const { light, values } = this;
    const at = probe * CHANNELS;
    light[0]! += values[at]! * weight;
    light[1]! += values[at + 1]! * weight;
    light[2]! += values[at + 2]! * weight;
    light[3]! += values[at + 3]! * weight;
    light[4]! += values[at + 4]! * weight;
    light[5]! += values[at + 5]! * weight;
    light[6]! += values[at + 6]! * weight;
    light[7]! += values[at + 7]! * weight;
    return weight;
  }

  /** Fills `light` for a spot seen at a place in the picture. Returns what to multiply it by. */
  read(spot: Spot, x: number, y: number): number {
    const { light, columns, faces } = this;
    const column = (x / this.step) | 0;
    const row = (y / this.step) | 0;
    const fx = x / this.step - column;
    const fy = y / this.step - row;
    const face = spot.solid * 6 + spot.face;
    for (let channel = 0; channel < CHANNELS; channel++) light[channel] = 0;
    let total = 0;
    let sunny = 0;
    let alike = 0;
    for (let corner = 0; corner < 4; corner++) {
      const probe = (row + (corner >> 1)) * columns + column + (corner & 1);
      const near = (corner & 1 ? fx : 1 - fx) * (corner & 2 ? fy : 1 - fy) + 0.01;
      const same = faces[probe] === face;
      total += this.take(probe, same ? near : near * this.likeness(probe, spot));
      sunny += this.sunny[probe]!;
      if (same) alike++;
    }
    this.sun = sunny === 0 && alike > 0 ? 0 : sunny === 4 && alike === 4 ? 1 : -1;
    if (total > 0) return 1 / total;
    // A sliver against the sky, with no probe near it.
    light.fill(0.5);
    return 1;
  }
}
