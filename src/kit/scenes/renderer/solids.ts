// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, read in bounds in the hottest loops
import type { Shape } from "../scene.ts";

export const MISS = Number.POSITIVE_INFINITY;
/** Hits nearer than this are the surface that the ray left. */
export const NEAR = 0.02;

const KINDS = ["box", "cylinder", "ellipsoid", "gable"] as const;
const [BOX, CYLINDER, ELLIPSOID] = [0, 1, 2];
const STRIDE = 17;

/** Shapes packed for tracing. All are convex, so a ray that starts inside one never meets it. */
export class Solids {
  private readonly data: Float64Array;
  /** Set by `orient`: the unit normal, which face it is on, and the place in the face's pattern. */
  nx = 0.5;
  ny = 0.5;
  nz = 0.5;
  face = 0;
  u = 0.5;
  v = 0.5;

  constructor(shapes: readonly Shape[]) {
    this.data = new Float64Array(shapes.length * STRIDE);
    shapes.forEach(({ kind, centre, half, ease, axes }, index) => {
      const fields = [KINDS.indexOf(kind), ...centre, ...half, ease, ...axes.flat()];
      this.data.set(fields, index * STRIDE);
    });
  }

  /** How far along `ray` (origin, then unit direction) it enters the solid. */
  distance(solid: number, ray: Float64Array): number {
    const s = this.data;
    const at = solid * STRIDE;
    const px = ray[0]! - s[at + 1]!;
    const py = ray[1]! - s[at + 2]!;
    const pz = ray[2]! - s[at + 3]!;
    const ox = px * s[at + 8]! + py * s[at + 9]! + pz * s[at + 10]!;
    const oy = px * s[at + 11]! + py * s[at + 12]! + pz * s[at + 13]!;
    const oz = px * s[at + 14]! + py * s[at + 15]! + pz * s[at + 16]!;
    const dx = ray[3]! * s[at + 8]! + ray[4]! * s[at + 9]! + ray[5]! * s[at + 10]! + 1e-12;
    const dy = ray[3]! * s[at + 11]! + ray[4]! * s[at + 12]! + ray[5]! * s[at + 13]! + 1e-12;
    const dz = ray[3]! * s[at + 14]! + ray[4]! * s[at + 15]! + ray[5]! * s[at + 16]! + 1e-12;
    const kind = s[at]!;
    const hx = s[at + 4]!;
    const hy = s[at + 5]!;
    const hz = s[at + 6]!;
    const ease = s[at + 7]!;

    const mx = -ox / dx;
    const my = -oy / dy;
    const mz = -oz / dz;
    const kx = Math.abs(hx / dx);
    const ky = Math.abs(hy / dy);
    const kz = Math.abs(hz / dz);
    let enter = Math.max(mx - kx, my - ky, mz - kz);
    let leave = Math.min(mx + kx, my + ky, mz + kz);
    if (enter > leave || leave < NEAR) return MISS;

    if (kind === BOX) {
      if (ease === 0) return enter > NEAR ? enter : MISS;
      // Newton's method on the distance to the surface, which is convex and so never overshoots.
      let t = Math.max(enter, 0);
      for (let step = 0; step < 8; step++) {
        const x = ox + dx * t;
        const y = oy + dy * t;
        const z = oz + dz * t;
        const qx = x - Math.max(ease - hx, Math.min(hx - ease, x));
        const qy = y - Math.max(ease - hy, Math.min(hy - ease, y));
        const qz = z - Math.max(ease - hz, Math.min(hz - ease, z));
        const length = Math.sqrt(qx * qx + qy * qy + qz * qz);
        if (length - ease < 0.01) return t > NEAR ? t : MISS;
        const closing = -(qx * dx + qy * dy + qz * dz) / length;
        if (closing <= 0) return MISS;
        t += (length - ease) / closing;
      }
      return MISS;
    }

    const x = ox / hx;
    const y = oy / hy;
    const z = oz / hz;
    const ex = dx / hx;
    const ey = dy / hy;
    const ez = dz / hz;
    if (kind === ELLIPSOID) {
      const a = ex * ex + ey * ey + ez * ez;
      const b = x * ex + y * ey + z * ez;
      enter = (-b - Math.sqrt(b * b - a * (x * x + y * y + z * z - 1))) / a;
    } else if (kind === CYLINDER) {
      const radius = 1 - (ease * (y + 1)) / 2;
      const growth = (-ease * ey) / 2;
      const a = ex * ex + ez * ez - growth * growth;
      const b = x * ex + z * ez - radius * growth;
      const root = Math.sqrt(b * b - a * (x * x + z * z - radius * radius));
      if (a > 0 || growth > 0) enter = Math.max(enter, (-b - root) / a);
      if (a > 0 || growth < 0) leave = Math.min(leave, (-b + root) / a);
    } else {
      for (let side = -2; side <= 2; side += 4) {
        const rate = side * ex + ey;
        const t = (1 - side * x - y) / rate;
        if (rate < 0) enter = Math.max(enter, t);
        else leave = Math.min(leave, t);
      }
    }
    return enter > NEAR && enter <= leave ? enter : MISS;
  }

  /** Works out the surface at a point on the solid. */
  orient(solid: number, wx: number, wy: number, wz: number): void {
    const s = this.data;
    const at = solid * STRIDE;
    const px = wx - s[at + 1]!;
    const py = wy - s[at + 2]!;
    const pz = wz - s[at + 3]!;
    const x = px * s[at + 8]! + py * s[at + 9]! + pz * s[at + 10]!;
    const y = px * s[at + 11]! + py * s[at + 12]! + pz * s[at + 13]!;
    const z = px * s[at + 14]! + py * s[at + 15]! + pz * s[at + 16]!;
    const kind = s[at]!;
    const hx = s[at + 4]!;
    const hy = s[at + 5]!;
    const hz = s[at + 6]!;
    const ease = s[at + 7]!;
    let a = 0;
    let b = 0;
    let c = 0;
    if (kind === BOX && ease > 0) {
      a = x - Math.max(ease - hx, Math.min(hx - ease, x));
      b = y - Math.max(ease - hy, Math.min(hy - ease, y));
      c = z - Math.max(ease - hz, Math.min(hz - ease, z));
    } else if (kind === BOX) {
      const gx = hx - Math.abs(x);
      const gy = hy - Math.abs(y);
      const gz = hz - Math.abs(z);
      if (gx < gy && gx < gz) a = x;
      else if (gy < gz) b = y;
      else c = z;
    } else if (kind === ELLIPSOID) {
      a = x / (hx * hx);
      b = y / (hy * hy);
      c = z / (hz * hz);
    } else if (kind === CYLINDER) {
      if (hy - Math.abs(y) < 1e-4) b = y;
      else {
        a = x / (hx * hx);
        b = ((1 - (ease * (y / hy + 1)) / 2) * ease) / (2 * hy);
        c = z / (hz * hz);
      }
    } else if (hz - Math.abs(z) < 1e-4) c = z;
    else if (hy + y < 1e-4) b = -1;
    else {
      a = (2 * Math.sign(x)) / hx;
      b = 1 / hy;
    }
    const scale = 1 / (Math.sqrt(a * a + b * b + c * c) + 1e-12);
    this.nx = (a * s[at + 8]! + b * s[at + 11]! + c * s[at + 14]!) * scale;
    this.ny = (a * s[at + 9]! + b * s[at + 12]! + c * s[at + 15]!) * scale;
    this.nz = (a * s[at + 10]! + b * s[at + 13]! + c * s[at + 16]!) * scale;

    // Patterns are measured from the scene's origin, so that they run on across adjoining shapes.
    const axis = Math.abs(a) > Math.max(Math.abs(b), Math.abs(c)) ? 0 : b * b > c * c ? 1 : 2;
    const first = at + (axis === 0 ? 14 : 8);
    const second = at + (axis === 1 ? 14 : 11);
    this.face = axis * 2 + ((axis === 0 ? a : axis === 1 ? b : c) > 0 ? 1 : 0);
    this.u = wx * s[first]! + wy * s[first + 1]! + wz * s[first + 2]!;
    this.v = wx * s[second]! + wy * s[second + 1]! + wz * s[second + 2]!;
  }
}
