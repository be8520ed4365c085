// Points, directions and colours are each one SIMD value. A colour's x, y and z are linear light.

export const ZERO = f32x4(0, 0, 0, 0);

export function vector(x: f32, y: f32, z: f32): v128 {
  return f32x4(x, y, z, 0);
}

export function all(value: f32): v128 {
  return f32x4.splat(value);
}

export function xOf(v: v128): f32 {
  return f32x4.extract_lane(v, 0);
}

export function yOf(v: v128): f32 {
  return f32x4.extract_lane(v, 1);
}

export function zOf(v: v128): f32 {
  return f32x4.extract_lane(v, 2);
}

/** The fourth part, which the probes use for a number of its own. */
export function wOf(v: v128): f32 {
  return f32x4.extract_lane(v, 3);
}

export function allX(v: v128): v128 {
  return f32x4.shuffle(v, v, 0, 0, 0, 0);
}

export function allY(v: v128): v128 {
  return f32x4.shuffle(v, v, 1, 1, 1, 1);
}

export function allZ(v: v128): v128 {
  return f32x4.shuffle(v, v, 2, 2, 2, 2);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

export function div(a: v128, b: v128): v128 {
  return f32x4.div(a, b);
}

export function scaled(v: v128, by: f32): v128 {
  return mul(v, all(by));
}

export function addScaled(to: v128, other: v128, by: f32): v128 {
  return add(to, scaled(other, by));
}

export function mix(a: v128, b: v128, share: f32): v128 {
  return addScaled(a, sub(b, a), share);
}

export function dot(a: v128, b: v128): f32 {
  const parts = mul(a, b);
  return xOf(parts) + yOf(parts) + zOf(parts);
}

export function normalised(v: v128): v128 {
  return div(v, all(sqrt(dot(v, v)) + 1e-20));
}

/** These two are one instruction each. The built-in `min` and `max` also look out for NaN. */
export function least(a: f32, b: f32): f32 {
  return xOf(f32x4.pmin(all(a), all(b)));
}

export function most(a: f32, b: f32): f32 {
  return xOf(f32x4.pmax(all(a), all(b)));
}

/** Held between 0 and 1. */
export function unit(value: f32): f32 {
  return xOf(f32x4.pmin(f32x4.pmax(all(value), ZERO), all(1)));
}
