import { all, scaled, vector, ZERO } from "./vectors";

/** From 0xrrggbb. */
export function linear(colour: i32, scale: f32): v128 {
  return scaled(vector(decoded(colour >> 16), decoded(colour >> 8), decoded(colour)), scale);
}

function decoded(byte: i32): f32 {
  return Mathf.pow(f32(byte & 255) / 255, 2.2);
}

const SPECK_COUNT = 1 << 14;
const SPECKS = memory.data(SPECK_COUNT * 4);
for (let index = 0; index < SPECK_COUNT; index++) {
  let bits: u32 = u32(index + 1) * 0x9e3779b1;
  bits = (bits ^ (bits >>> 15)) * 0x85ebca6b;
  bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
  store<f32>(SPECKS + index * 4, f32(bits >>> 8) / f32(1 << 24));
}

/** From 0 to 1, fixed for each whole point of the plane. */
export function speck(x: i32, y: i32): f32 {
  return load<f32>(((x & 127) | ((y & 127) << 7)) << 2, SPECKS);
}

/** Smooth noise from 0 to 1. */
export function noise(x: f32, y: f32): f32 {
  const column = i32(floor(x));
  const row = i32(floor(y));
  const fx = x - floor(x);
  const fy = y - floor(y);
  const sx: f32 = fx * fx * (3 - 2 * fx);
  const top: f32 = speck(column, row) * (1 - sx) + speck(column + 1, row) * sx;
  const bottom: f32 = speck(column, row + 1) * (1 - sx) + speck(column + 1, row + 1) * sx;
  return top + (bottom - top) * fy * fy * (3 - 2 * fy);
}

const STEPS = 2048;
/** Four times the light of a white wall is pure white. */
const TONE_COUNT = 4 * STEPS;
const TONES = memory.data(TONE_COUNT);
for (let index = 0; index < TONE_COUNT; index++) {
  const light = f64(index) / STEPS;
  const filmic = (light * (2.51 * light + 0.12)) / (light * (2.43 * light + 0.75) + 0.2);
  store<u8>(TONES + index, u8(Math.round(255 * Math.pow(min(filmic, 1), 1 / 2.2))));
}

/** A filmic curve from light to a pixel's four bytes. */
export function tone(light: v128): u32 {
  const held = f32x4.pmin(f32x4.pmax(ZERO, scaled(light, f32(STEPS))), all(f32(TONE_COUNT - 1)));
  const steps = i32x4.trunc_sat_f32x4_s(held);
  const red: u32 = load<u8>(i32x4.extract_lane(steps, 0), TONES);
  const green: u32 = load<u8>(i32x4.extract_lane(steps, 1), TONES);
  const blue: u32 = load<u8>(i32x4.extract_lane(steps, 2), TONES);
  return red | (green << 8) | (blue << 16) | 0xff000000;
}
