// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, read in bounds in the hottest loops
import type { Scene, Sky } from "../scene.ts";
import { Rgb, unit } from "./colour.ts";
import { FAR } from "./lens.ts";
import { paintSky } from "./sky.ts";
import { Surface } from "./surface.ts";
import { Tracer } from "./tracer.ts";

/** Stands in for every bounce after the first. */
const AMBIENT = 0.62;
const SUNLIGHT = Rgb.from("#fff3df", 1.9);
const SKYLIGHT = Rgb.from("#dfeaff", 0.85);
const PATCH_INCHES = 18;
const PATCHES = 1 << 15;

/** A point on a surface. */
export class Spot {
  solid = -1;
  face = 0;
  x = 0.5;
  y = 0.5;
  z = 0.5;
  nx = 0.5;
  ny = 0.5;
  nz = 0.5;
}

/** A scene's shapes and lights, and the questions about light that can be asked of them. */
export class Lighting {
  readonly tracer: Tracer;
  readonly surfaces: readonly Surface[];
  readonly sky: Sky;
  /** Set by `shine`: light that shadows may dim, and the lamps' glow, which none does. */
  readonly direct = new Rgb();
  readonly glow = new Rgb();
  /** Set by `shadow`: the light that arrives, and that would if nothing were in the way. */
  arriving = 0.5;
  possible = 0.5;
  private readonly lights;
  private readonly sun: Float64Array;
  private readonly patchKeys = new Int32Array(PATCHES).fill(-1);
  private readonly patchLight = new Float32Array(PATCHES);
  private readonly struck = new Spot();

  constructor({ shapes, lights, sky }: Scene) {
    this.tracer = new Tracer(shapes);
    this.surfaces = shapes.map(({ material }) => new Surface(material));
    this.sky = sky;
    this.sun = Float64Array.from(sky.sun ?? [0, 0, 0], (part) =>
      sky.sun ? part / Math.hypot(...sky.sun) : 0,
    );
    this.lights = lights.map(({ at, colour, power, reach, radius = 0, facing }) => ({
      place: Float64Array.of(...at, ...(facing ?? [0, 0, 0]), 1 / (reach * reach), radius),
      colour: Rgb.from(colour, power),
      aimed: facing !== undefined,
    }));
  }

  /** Follows the tracer's ray, and says whether it met anything. */
  follow(spot: Spot, sight: boolean): boolean {
    const { tracer } = this;
    const { ray, solids } = tracer;
    spot.solid = tracer.trace(false, sight);
    if (spot.solid < 0) return false;
    spot.x = ray[0]! + ray[3]! * tracer.distance;
    spot.y = ray[1]! + ray[4]! * tracer.distance;
    spot.z = ray[2]! + ray[5]! * tracer.distance;
    solids.orient(spot.solid, spot.x, spot.y, spot.z);
    spot.face = solids.face;
    spot.nx = solids.nx;
    spot.ny = solids.ny;
    spot.nz = solids.nz;
    return true;
  }

  private strength(index: number, spot: Spot): number {
    const { place, aimed } = this.lights[index]!;
    const dx = place[0]! - spot.x;
    const dy = place[1]! - spot.y;
    const dz = place[2]! - spot.z;
    const squared = dx * dx + dy * dy + dz * dz;
    const inverse = 1 / Math.sqrt(squared + 1);
    const slant = (dx * spot.nx + dy * spot.ny + dz * spot.nz) * inverse;
    if (slant <= 0) return 0;
    const beam = aimed ? unit(-(dx * place[3]! + dy * place[4]! + dz * place[5]!) * inverse) : 1;
    return (slant * beam) / (1 + squared * place[6]!);
  }

  shine(spot: Spot): void {
    this.direct.set(0, 0, 0);
    this.glow.set(0, 0, 0);
    for (let index = 0; index < this.lights.length; index++) {
      const { place, colour } = this.lights[index]!;
      (place[7]! > 0 ? this.direct : this.glow).add(colour, this.strength(index, spot));
    }
  }

  /** Adds one ray to each light, at the point of it that `a` and `b` (from -1 to 1) choose. */
  shadow(spot: Spot, a: number, b: number): void {
    for (let index = 0; index < this.lights.length; index++) {
      const { place, colour } = this.lights[index]!;
      const radius = place[7]!;
      const strength = radius > 0 ? this.strength(index, spot) * colour.g : 0;
      if (strength < 0.004) continue;
      const upright = Math.abs(place[3]!) + Math.abs(place[5]!) > 0.5;
      const dx = place[0]! - spot.x + radius * a * (upright ? place[5]! : 1);
      const dy = place[1]! - spot.y + (upright ? radius * b : 0);
      const dz = place[2]! - spot.z + radius * (upright ? -a * place[3]! : b);
      const far = Math.sqrt(dx * dx + dy * dy + dz * dz);
      this.leave(spot, dx / far, dy / far, dz / far, far);
      this.possible += strength;
      if (this.tracer.trace(true, false) < 0) this.arriving += strength;
    }
  }

  leave(spot: Spot, dx: number, dy: number, dz: number, far: number): void {
    const { x, y, z, nx, ny, nz } = spot;
    this.tracer.aim(x + nx * 0.03, y + ny * 0.03, z + nz * 0.03, dx, dy, dz, far);
  }

  sunSlant({ nx, ny, nz }: Spot): number {
    return nx * this.sun[0]! + ny * this.sun[1]! + nz * this.sun[2]!;
  }

  seesSun(spot: Spot): boolean {
    if (this.sunSlant(spot) <= 0) return false;
    this.leave(spot, this.sun[0]!, this.sun[1]!, this.sun[2]!, FAR);
    return this.tracer.trace(true, false) < 0;
  }

  addSun(out: Rgb, spot: Spot): void {
    out.add(SUNLIGHT, Math.max(0, this.sunSlant(spot)));
  }

  /** The direct light near a spot, worked out once for each patch of each face. */
  private patch(spot: Spot): number {
    const cell =
      Math.imul((spot.x / PATCH_INCHES + 999.3) | 0, 73856093) ^
      Math.imul((spot.y / PATCH_INCHES + 999.3) | 0, 19349663) ^
      Math.imul((spot.z / PATCH_INCHES + 999.3) | 0, 83492791);
    const key = (cell ^ Math.imul(spot.solid * 6 + spot.face, 0x9e3779b1)) >>> 2;
    const slot = key & (PATCHES - 1);
    if (this.patchKeys[slot] !== key) {
      this.arriving = 0;
      this.shadow(spot, 0, 0);
      this.patchKeys[slot] = key;
      this.patchLight[slot] = this.arriving + (this.seesSun(spot) ? this.sunSlant(spot) : 0);
    }
    return this.patchLight[slot]!;
  }

  /** Adds the diffuse light that comes back along the tracer's ray. */
  gather(out: Rgb): void {
    const { struck } = this;
    if (!this.follow(struck, false)) {
      out.add(SKYLIGHT, 1);
      return;
    }
    // Little of the ambient light gets into corners and under furniture.
    const open = 0.22 + 0.78 * unit(this.tracer.distance / 30);
    const { r, g, b } = this.surfaces[struck.solid]!.colour;
    const light = this.patch(struck) * 0.6 + AMBIENT * open;
    // Bounced colour is paled, as a photographer's white balance would have it.
    const grey = 0.12 + (r + g + b) * 0.14;
    out.r += (r * 0.45 + grey) * light;
    out.g += (g * 0.45 + grey) * light;
    out.b += (b * 0.45 + grey) * light;
  }

  /** What a reflection shows along the tracer's ray: everything but shadows. */
  reflect(out: Rgb, exposure: number): void {
    const { struck, direct } = this;
    const { ray, solids } = this.tracer;
    if (!this.follow(struck, false)) {
      paintSky(out, this.sky, ray[3]!, ray[4]!, ray[5]!);
      out.scale(1 / exposure);
      return;
    }
    const surface = this.surfaces[struck.solid]!;
    surface.paint(out, solids.u, solids.v, 0.6);
    this.shine(struck);
    const base = AMBIENT * 0.8 + surface.glow;
    direct.scale(0.8).add(this.glow, 1);
    out.set(out.r * (direct.r + base), out.g * (direct.g + base), out.b * (direct.b + base));
  }

  /** Aims the tracer at the mirror image of a direction, pushed aside by `a` and `b` to blur it. */
  bounce(spot: Spot, dx: number, dy: number, dz: number, a: number, b: number): void {
    const twice = 2 * (dx * spot.nx + dy * spot.ny + dz * spot.nz);
    const x = dx - twice * spot.nx + a;
    const y = dy - twice * spot.ny + b;
    const z = dz - twice * spot.nz + a * 0.5;
    const length = Math.sqrt(x * x + y * y + z * z);
    this.leave(spot, x / length, y / length, z / length, FAR);
  }
}
