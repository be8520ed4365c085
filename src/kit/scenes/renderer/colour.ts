// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, read in bounds in the hottest loops
import type { Colour } from "../scene.ts";

/** Linear light, which every step of the renderer writes into rather than allocating. */
export class Rgb {
  r = 0.5;
  g = 0.5;
  b = 0.5;

  static from(colour: Colour, scale = 1): Rgb {
    const part = (at: number) => (Number.parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
    return new Rgb().set(part(1) * scale, part(3) * scale, part(5) * scale);
  }

  set(r: number, g: number, b: number): this {
    this.r = r;
    this.g = g;
    this.b = b;
    return this;
  }

  add(other: Rgb, scale: number): this {
    return this.set(this.r + other.r * scale, this.g + other.g * scale, this.b + other.b * scale);
  }

  scale(by: number): this {
    return this.set(this.r * by, this.g * by, this.b * by);
  }

  mix(other: Rgb, share: number): this {
    return this.scale(1 - share).add(other, share);
  }
}

const SPECKS = Float32Array.from({ length: 1 << 14 }, (_, index) => {
  let bits = Math.imul(index + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / (1 << 24);
});

/** From 0 to 1, fixed for each whole point of the plane. */
export function speck(x: number, y: number): number {
  return SPECKS[(x & 127) | ((y & 127) << 7)]!;
}

/** Smooth noise from 0 to 1. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x) | 0;
  const row = Math.floor(y) | 0;
  const fx = x - column;
  const fy = y - row;
  const sx = fx * fx * (3 - 2 * fx);
  const top = speck(column, row) * (1 - sx) + speck(column + 1, row) * sx;
  const bottom = speck(column, row + 1) * (1 - sx) + speck(column + 1, row + 1) * sx;
  return top + (bottom - top) * fy * fy * (3 - 2 * fy);
}

export function unit(value: number): number {
  return value < 0 ? 0 : Math.min(value, 1);
}

const WHITE_POINT = 4;
const STEPS = 2048;
const TONES = Uint8Array.from({ length: WHITE_POINT * STEPS }, (_, index) => {
  const light = index / STEPS;
  const filmic = (light * (2.51 * light + 0.12)) / (light * (2.43 * light + 0.75) + 0.2);
  return Math.round(255 * Math.min(1, filmic) ** (1 / 2.2));
});

/** A filmic curve from light to a byte. */
export function tone(light: number): number {
  return TONES[light >= WHITE_POINT ? TONES.length - 1 : light > 0 ? (light * STEPS) | 0 : 0]!;
}
