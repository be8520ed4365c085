import { linear, noise, speck } from "./colour";
import { addScaled, mix, scaled, unit, xOf, yOf, ZERO, zOf } from "./vectors";

const HAZE = linear(0xe4eef6, 1.25);
const ZENITH = linear(0x5b9be0, 1);
const CLOUD = linear(0xffffff, 1.5);
const LEAVES = linear(0x9dbd62, 1);
const SHADE = linear(0x35592f, 1);
const FAR_RIDGE = linear(0x9fb4c8, 1);
const MIDDLE_RIDGE = linear(0x6f8f8c, 1);
const NEAR_RIDGE = linear(0x4f7350, 1);
const TOWERS = linear(0xaab2bd, 1);

/** In the order of `HORIZONS` in ../render.ts. */
enum Horizon {
  None,
  Trees,
  Hills,
  City,
}

/** What lies beyond every shape. */
export class Sky {
  /** Towards the sun, or zero if there is none. */
  sun: v128 = ZERO;
  horizon: Horizon = Horizon.None;
  isOutdoors: bool = false;

  paint(direction: v128): v128 {
    const x = xOf(direction);
    const z = zOf(direction);
    // Folded about a line that few cameras look along, so that the sky has no seam.
    const bearing = abs(Mathf.atan2(x * 0.4 + z * 0.92, x * 0.92 - z * 0.4)) + 1;
    const rise = yOf(direction) / (sqrt(x * x + z * z) + 1e-6);
    const puff = noise(bearing * 4, rise * 13) * 0.65 + noise(bearing * 13, rise * 34) * 0.35;
    let colour = mix(mix(HAZE, ZENITH, unit(rise * 2.2 + 0.15)), CLOUD, unit(puff * 3.5 - 1.9));
    if (this.horizon === Horizon.Trees) colour = withTrees(colour, bearing, rise);
    else if (this.horizon === Horizon.Hills) colour = withHills(colour, bearing, rise);
    else if (this.horizon === Horizon.City) colour = withTowers(colour, bearing, rise);
    // Windows are brighter than the room that the exposure is set for.
    return this.isOutdoors ? colour : addScaled(scaled(colour, 1.35), HAZE, 0.04);
  }
}

function withTrees(sky: v128, bearing: f32, rise: f32): v128 {
  const clumps = noise(bearing * 38, rise * 42) * 0.55 + noise(bearing * 130, rise * 140) * 0.45;
  if (rise >= noise(bearing * 7, 3) * 0.17 + clumps * 0.07 - 0.02) return sky;
  return mix(SHADE, LEAVES, unit(clumps * 1.5 + noise(bearing * 12, rise * 14) * 0.8 - 0.75));
}

function withHills(sky: v128, bearing: f32, rise: f32): v128 {
  for (let nearness: f32 = 2; nearness >= 0; nearness--) {
    const line = noise(bearing * 4, nearness * 9) + noise(bearing * 17, nearness * 5) * 0.22;
    if (rise > line * 0.13 + 0.07 - nearness * 0.06) continue;
    const ridge = nearness === 2 ? NEAR_RIDGE : nearness === 1 ? MIDDLE_RIDGE : FAR_RIDGE;
    return scaled(ridge, 1 + (noise(bearing * 120, rise * 130) - 0.5) * 0.25 * nearness);
  }
  return sky;
}

function withTowers(sky: v128, bearing: f32, rise: f32): v128 {
  let colour = sky;
  for (let nearness: f32 = 0; nearness < 2; nearness++) {
    const block = i32(floor(bearing * (17 - nearness * 6)));
    if (rise > speck(block, i32(nearness)) * 0.24 - nearness * 0.1) continue;
    const isGlazed = fraction(bearing * 90) < 0.55 && fraction((rise + 9) * 60) < 0.5;
    const shade: f32 = (0.65 + speck(block, 5) * 0.7) * (isGlazed ? 0.8 - nearness * 0.2 : 1);
    colour = scaled(mix(colour, TOWERS, 0.55 + nearness * 0.45), shade);
  }
  return colour;
}

function fraction(v: f32): f32 {
  return v - floor(v);
}
