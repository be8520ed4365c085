import { Lens } from "./lens";
import { Lighting } from "./lighting";
import { Spot } from "./solids";
import {
  add,
  addScaled,
  all,
  allX,
  allY,
  allZ,
  div,
  dot,
  most,
  mul,
  scaled,
  sub,
  vector,
  wOf,
  xOf,
  yOf,
  ZERO,
  zOf,
} from "./vectors";

/** Each probe in a 4x4 block takes its own rays from one even set, and the blur joins the set up. */
const ORDER: StaticArray<i32> = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export enum Sun {
  Hidden,
  Seen,
  /** Only a ray of its own can tell. */
  Doubtful,
}

/** Points spread evenly over the unit disc in x and z, each under a point of the unit sphere. */
function disc(count: i32): StaticArray<v128> {
  const points = new StaticArray<v128>(count);
  for (let index = 0; index < count; index++) {
    const squared = (f64(index) + 0.5) / count;
    const x = Math.sqrt(squared) * Math.cos(index * GOLDEN_ANGLE);
    const z = Math.sqrt(squared) * Math.sin(index * GOLDEN_ANGLE);
    points[index] = vector(f32(x), f32(Math.sqrt(1 - squared)), f32(z));
  }
  return points;
}

/** Turns a direction about "up" to one about a normal, smoothly except where no camera looks. */
function around(normal: v128, direction: v128): v128 {
  const lean = xOf(direction) * xOf(normal) + zOf(direction) * zOf(normal);
  const out = yOf(direction) - lean / (yOf(normal) + 1.0001);
  return f32x4.replace_lane(
    addScaled(direction, normal, out),
    1,
    yOf(normal) * yOf(direction) - lean,
  );
}

function pairAt(numbers: StaticArray<i32>, at: i32): v128 {
  return v128.load64_zero(changetype<usize>(numbers) + at * 4);
}

/**
 * Soft light changes slowly, so it is measured on a grid coarser than the picture, blurred only
 * along each surface, and read back for every pixel. Colour and edges keep the full resolution.
 */
export class Probes {
  /** Set by `read`: bounced light, with the direct light that arrives as its fourth part. */
  soft: v128 = ZERO;
  /** Likewise a glossy reflection, and the direct light that would arrive with no shadows. */
  gloss: v128 = ZERO;
  sun: Sun = Sun.Hidden;
  readonly step: i32;
  readonly columns: i32;
  readonly rows: i32;
  private readonly faces: StaticArray<i32>;
  private readonly places: StaticArray<v128>;
  private readonly normals: StaticArray<v128>;
  private readonly sunny: StaticArray<u8>;
  /** `soft` and `gloss` for each probe in turn, and room for the next pass of the blur. */
  private values: StaticArray<v128>;
  private spare: StaticArray<v128>;
  private readonly bounces: StaticArray<v128>;
  private readonly shadows: StaticArray<v128>;
  private readonly glints: StaticArray<v128> = disc(16);
  private readonly spot: Spot = new Spot();

  constructor(width: i32, height: i32) {
    const span = Math.sqrt(width * height);
    const step = max(2, i32(Math.round(2.2 + span / 450)));
    const columns = (width + step - 1) / step + 1;
    const rows = (height + step - 1) / step + 1;
    const count = columns * rows;
    this.step = step;
    this.columns = columns;
    this.rows = rows;
    this.faces = new StaticArray<i32>(count).fill(-1);
    this.places = new StaticArray<v128>(count);
    this.normals = new StaticArray<v128>(count);
    this.sunny = new StaticArray<u8>(count);
    this.values = new StaticArray<v128>(count * 2);
    this.spare = new StaticArray<v128>(count * 2);
    this.bounces = disc(16 * (span > 500 ? 6 : 3));
    this.shadows = disc(16 * (span > 500 ? 2 : 1));
  }

  /** Returns the mean light on what the camera sees, which sets the exposure. */
  measure(lighting: Lighting, lens: Lens): f32 {
    let total: f64 = 0;
    let seen = 0;
    for (let row = 0; row < this.rows; row++) {
      for (let column = 0; column < this.columns; column++) {
        const sight = lens.through(f32(column * this.step), f32(row * this.step));
        if (!lighting.tracer.follow(lens.at, sight, this.spot, false)) continue;
        total += this.measureOne(lighting, sight, column, row);
        seen++;
      }
    }
    for (let pass = 0; pass < 4; pass++) this.blur(pass % 2 === 0);
    return seen > 0 ? f32(total / seen) : 1;
  }

  /** Sets `soft`, `gloss` and `sun` for a spot seen at a place in the picture. */
  read(spot: Spot, x: f32, y: f32): void {
    const across = x / f32(this.step);
    const down = y / f32(this.step);
    const first = i32(down) * this.columns + i32(across);
    const fx = across - floor(across);
    const fy = down - floor(down);
    const below = first + this.columns;
    const nearness = add(
      mul(f32x4(1 - fx, fx, 1 - fx, fx), f32x4(1 - fy, 1 - fy, fy, fy)),
      all(0.01),
    );
    const faces = v128.shuffle<i64>(pairAt(this.faces, first), pairAt(this.faces, below), 0, 2);
    const isAlike = i32x4.eq(faces, i32x4.splat(spot.face));
    const alike = popcnt(i32x4.bitmask(isAlike));
    let weights = nearness;
    if (alike < 4) {
      const likenesses = f32x4(
        this.likeness(first, spot.at, spot.normal),
        this.likeness(first + 1, spot.at, spot.normal),
        this.likeness(below, spot.at, spot.normal),
        this.likeness(below + 1, spot.at, spot.normal),
      );
      weights = v128.bitselect(nearness, mul(nearness, likenesses), isAlike);
    }
    const total = dot(weights, all(1)) + wOf(weights);
    const sunny =
      this.sunny[first] + this.sunny[first + 1] + this.sunny[below] + this.sunny[below + 1];
    if (sunny === 0 && alike > 0) this.sun = Sun.Hidden;
    else this.sun = sunny === 4 && alike === 4 ? Sun.Seen : Sun.Doubtful;
    // A sliver against the sky has no probe near it.
    const shares = div(weights, all(total));
    this.soft = total > 0 ? this.blend(first * 2, below * 2, shares) : all(0.5);
    this.gloss = total > 0 ? this.blend(first * 2 + 1, below * 2 + 1, shares) : all(0.5);
  }

  private blend(upper: i32, lower: i32, shares: v128): v128 {
    const values = this.values;
    return add(
      add(mul(values[upper], allX(shares)), mul(values[upper + 2], allY(shares))),
      add(mul(values[lower], allZ(shares)), scaled(values[lower + 2], wOf(shares))),
    );
  }

  /** Returns how bright it is there. */
  private measureOne(lighting: Lighting, sight: v128, column: i32, row: i32): f32 {
    const spot = this.spot;
    const probe = row * this.columns + column;
    const turn = ORDER[(column & 3) + (row & 3) * 4];
    this.faces[probe] = spot.face;
    this.places[probe] = spot.at;
    this.normals[probe] = spot.normal;

    const glint = this.glints[turn];
    const aside = vector(xOf(glint) * 0.04, zOf(glint) * 0.09, xOf(glint) * 0.02);
    const gloss = spot.surface.gloss > 0 ? lighting.reflect(spot, sight, aside, 0.3) : ZERO;

    let soft = ZERO;
    for (let ray = turn; ray < this.bounces.length; ray += 16)
      soft = add(soft, lighting.gather(spot, around(spot.normal, this.bounces[ray])));
    soft = scaled(soft, 16 / f32(this.bounces.length));

    lighting.arriving = 0;
    lighting.possible = 0;
    for (let ray = turn; ray < this.shadows.length; ray += 16)
      lighting.shadow(spot, xOf(this.shadows[ray]), zOf(this.shadows[ray]));
    this.values[probe * 2] = f32x4.replace_lane(soft, 3, lighting.arriving);
    this.values[probe * 2 + 1] = f32x4.replace_lane(gloss, 3, lighting.possible);

    const isSunny = lighting.seesSun(spot);
    this.sunny[probe] = isSunny ? 1 : 0;
    const direct = (lighting.arriving * 16) / f32(this.shadows.length);
    return yOf(soft) + direct + (isSunny ? lighting.sunSlant(spot) * 1.5 : 0);
  }

  /** Near 1 for a probe on the same plane as a point, and near 0 for any other. */
  private likeness(probe: i32, at: v128, normal: v128): f32 {
    if (this.faces[probe] < 0) return 0;
    const off = dot(sub(this.places[probe], at), normal);
    const facing = most(0, dot(this.normals[probe], normal));
    return (facing * facing + 0.01) / (off * off * 0.6 + 1);
  }

  private blur(isAcross: bool): void {
    const faces = this.faces;
    const values = this.values;
    const blurred = this.spare;
    const stride = isAcross ? 1 : this.columns;
    const length = isAcross ? this.columns : this.rows;
    for (let probe = 0; probe < faces.length; probe++) {
      if (faces[probe] < 0) continue;
      const along = isAcross ? probe % this.columns : probe / this.columns;
      let soft = ZERO;
      let gloss = ZERO;
      let total: f32 = 0;
      for (let by = max(-2, -along); by <= min(2, length - 1 - along); by++) {
        const other = probe + by * stride;
        let weight: f32 = abs(by) === 2 ? 0.5 : 1;
        if (faces[other] !== faces[probe])
          weight *= this.likeness(other, this.places[probe], this.normals[probe]);
        soft = addScaled(soft, values[other * 2], weight);
        gloss = addScaled(gloss, values[other * 2 + 1], weight);
        total += weight;
      }
      blurred[probe * 2] = scaled(soft, 1 / total);
      blurred[probe * 2 + 1] = scaled(gloss, 1 / total);
    }
    this.values = blurred;
    this.spare = values;
  }
}
