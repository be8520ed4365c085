import { linear } from "./colour";
import { Lamps } from "./lamps";
import { Sky } from "./sky";
import { Spot } from "./solids";
import { FAR, Tracer } from "./tracer";
import {
  add,
  addScaled,
  all,
  div,
  dot,
  most,
  mul,
  normalised,
  scaled,
  sub,
  unit,
  vector,
  xOf,
  yOf,
  ZERO,
  zOf,
} from "./vectors";

/** Stands in for every bounce after the first. */
const AMBIENT: f32 = 0.62;
const SUNLIGHT = linear(0xfff3df, 1.9);
const SKYLIGHT = linear(0xdfeaff, 0.85);
const PATCH_INCHES: f32 = 18;
const PATCHES = 1 << 15;

/** A scene's shapes and lights, and the questions about light that can be asked of them. */
export class Lighting {
  /** Set by `shine`: light that shadows may dim, and the lamps' glow, which none does. */
  direct: v128 = ZERO;
  glow: v128 = ZERO;
  /** Added to by `shadow`: the light that arrives, and that would if nothing were in the way. */
  arriving: f32 = 0;
  possible: f32 = 0;
  private readonly patchKeys: StaticArray<i32> = new StaticArray<i32>(PATCHES).fill(-1);
  private readonly patchLight: StaticArray<f32> = new StaticArray<f32>(PATCHES);
  private readonly struck: Spot = new Spot();

  constructor(
    readonly tracer: Tracer,
    readonly lamps: Lamps,
    readonly sky: Sky,
  ) {}

  shine(spot: Spot): void {
    const lamps = this.lamps;
    let direct = ZERO;
    let glow = ZERO;
    lamps.measure(spot);
    for (let index = 0; index < lamps.each.length; index++) {
      const lamp = lamps.each[index];
      const light = scaled(lamp.colour, lamps.strengthOf(index));
      if (lamp.radius > 0) direct = add(direct, light);
      else glow = add(glow, light);
    }
    this.direct = direct;
    this.glow = glow;
  }

  /** Sends one ray to each lamp, at the point of it that `a` and `b` (from -1 to 1) choose. */
  shadow(spot: Spot, a: f32, b: f32): void {
    const lamps = this.lamps;
    lamps.measure(spot);
    for (let index = 0; index < lamps.each.length; index++) {
      const lamp = lamps.each[index];
      const strength = lamps.strengthOf(index) * yOf(lamp.colour);
      if (lamp.radius === 0 || strength < 0.004) continue;
      const facing = lamp.facing;
      const isUpright = abs(xOf(facing)) + abs(zOf(facing)) > 0.5;
      const aside = isUpright ? vector(a * zOf(facing), b, -a * xOf(facing)) : vector(a, 0, b);
      const way = addScaled(sub(lamp.at, spot.at), aside, lamp.radius);
      const far = sqrt(dot(way, way));
      this.possible += strength;
      if (!this.tracer.trace(justOff(spot), div(way, all(far)), far, true, false))
        this.arriving += strength;
    }
  }

  sunSlant(spot: Spot): f32 {
    return dot(spot.normal, this.sky.sun);
  }

  seesSun(spot: Spot): bool {
    if (this.sunSlant(spot) <= 0) return false;
    return !this.tracer.trace(justOff(spot), this.sky.sun, FAR, true, false);
  }

  sunlight(spot: Spot): v128 {
    return scaled(SUNLIGHT, most(0, this.sunSlant(spot)));
  }

  /** The diffuse light that comes to a spot from a direction. */
  gather(spot: Spot, direction: v128): v128 {
    const struck = this.struck;
    if (!this.tracer.follow(justOff(spot), direction, struck, false)) return SKYLIGHT;
    // Little of the ambient light gets into corners and under furniture.
    const open: f32 = 0.22 + 0.78 * unit(struck.distance / 30);
    const colour = struck.surface.colour;
    // Bounced colour is paled, as a photographer's white balance would have it.
    const grey: f32 = 0.12 + dot(colour, all(0.14));
    return scaled(addScaled(all(grey), colour, 0.45), this.patch(struck) * 0.6 + AMBIENT * open);
  }

  /** What a spot reflects, all but shadows, to an eye that looks along `sight`. `aside` blurs it. */
  reflect(spot: Spot, sight: v128, aside: v128, exposure: f32): v128 {
    const struck = this.struck;
    const mirrored = addScaled(sight, spot.normal, -2 * dot(sight, spot.normal));
    const direction = normalised(add(mirrored, aside));
    if (!this.tracer.follow(justOff(spot), direction, struck, false))
      return scaled(this.sky.paint(direction), 1 / exposure);
    this.shine(struck);
    const base = all(AMBIENT * 0.8 + struck.surface.glow);
    const light = addScaled(add(base, this.glow), this.direct, 0.8);
    return mul(struck.surface.paint(struck.u, struck.v, 0.6), light);
  }

  /** The direct light near a spot, worked out once for each patch of each face. */
  private patch(spot: Spot): f32 {
    const cell = i32x4.trunc_sat_f32x4_s(addScaled(all(999.3), spot.at, 1 / PATCH_INCHES));
    const hash =
      (i32x4.extract_lane(cell, 0) * 73856093) ^
      (i32x4.extract_lane(cell, 1) * 19349663) ^
      (i32x4.extract_lane(cell, 2) * 83492791) ^
      (spot.face * i32(0x9e3779b1));
    const key = hash >>> 2;
    const slot = key & (PATCHES - 1);
    if (this.patchKeys[slot] !== key) {
      this.arriving = 0;
      this.shadow(spot, 0, 0);
      this.patchKeys[slot] = key;
      this.patchLight[slot] = this.arriving + (this.seesSun(spot) ? this.sunSlant(spot) : 0);
    }
    return this.patchLight[slot];
  }
}

function justOff(spot: Spot): v128 {
  return addScaled(spot.at, spot.normal, 0.03);
}
