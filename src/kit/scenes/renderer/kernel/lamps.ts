import { Spot } from "./solids";
import { add, all, allX, allY, allZ, div, mul, sub, xOf, yOf, ZERO, zOf } from "./vectors";

/** A light, as ../../scene.ts describes it. */
export class Lamp {
  at: v128 = ZERO;
  /** Zero if it shines all round. */
  facing: v128 = ZERO;
  colour: v128 = ZERO;
  /** It casts shadows only if it has one. */
  radius: f32 = 0;
}

/** What `measure` reads of four lamps at once: x, y and z of place and facing, spill and falloff. */
const FOUR_BYTES = 8 * 16;

export class Lamps {
  readonly each: StaticArray<Lamp>;
  private readonly fours: usize;
  private readonly strengths: usize;

  constructor(count: i32) {
    const fours = (count + 3) >> 2;
    this.each = new StaticArray<Lamp>(count);
    this.fours = changetype<usize>(new StaticArray<u8>(fours * FOUR_BYTES));
    this.strengths = heap.alloc(fours * 16);
  }

  /** `reach` is the distance at which it has fallen to half. */
  set(index: i32, lamp: Lamp, reach: f32): void {
    const lane = this.fours + (index >> 2) * FOUR_BYTES + (index & 3) * 4;
    this.each[index] = lamp;
    store<f32>(lane, xOf(lamp.at));
    store<f32>(lane, yOf(lamp.at), 16);
    store<f32>(lane, zOf(lamp.at), 32);
    store<f32>(lane, xOf(lamp.facing), 48);
    store<f32>(lane, yOf(lamp.facing), 64);
    store<f32>(lane, zOf(lamp.facing), 80);
    store<f32>(lane, v128.any_true(f32x4.ne(lamp.facing, ZERO)) ? 0 : 1, 96);
    store<f32>(lane, 1 / (reach * reach), 112);
  }

  /** Works out how strongly each lamp would light a spot, with nothing in the way. */
  measure(spot: Spot): void {
    const normal = spot.normal;
    for (let first = 0; first < this.each.length; first += 4) {
      const four = this.fours + (first >> 2) * FOUR_BYTES;
      const x = sub(v128.load(four), allX(spot.at));
      const y = sub(v128.load(four, 16), allY(spot.at));
      const z = sub(v128.load(four, 32), allZ(spot.at));
      const squared = dots(x, y, z, x, y, z);
      const inverse = div(all(1), f32x4.sqrt(add(squared, all(1))));
      const slant = mul(dots(x, y, z, allX(normal), allY(normal), allZ(normal)), inverse);
      const behind = dots(x, y, z, v128.load(four, 48), v128.load(four, 64), v128.load(four, 80));
      const beam = f32x4.pmin(
        f32x4.pmax(sub(v128.load(four, 96), mul(behind, inverse)), ZERO),
        all(1),
      );
      const falloff = add(all(1), mul(squared, v128.load(four, 112)));
      v128.store(this.strengths + first * 4, div(mul(f32x4.pmax(slant, ZERO), beam), falloff));
    }
  }

  /** As last measured. */
  strengthOf(index: i32): f32 {
    return load<f32>(this.strengths + index * 4);
  }
}

/** Four dot products at once. */
function dots(ax: v128, ay: v128, az: v128, bx: v128, by: v128, bz: v128): v128 {
  return add(add(mul(ax, bx), mul(ay, by)), mul(az, bz));
}
