import { noise, speck } from "./colour";
import { least, mix, most, scaled, unit, ZERO } from "./vectors";

/** In the order of `PATTERNS` in ../render.ts. */
enum Pattern {
  None,
  Tiles,
  Planks,
  Grain,
  Cloth,
  Quilt,
  Stripes,
  Mottle,
  Veins,
}

/** A material, as ../../scene.ts describes it. */
export class Surface {
  colour: v128 = ZERO;
  /** Of the joints, stripes, blotches or veins. */
  second: v128 = ZERO;
  gloss: f32 = 0;
  mirror: f32 = 0;
  glow: f32 = 0;
  isClear: bool = false;
  pattern: Pattern = Pattern.None;
  length: f32 = 1;
  width: f32 = 1;
  stagger: f32 = 0;
  joint: f32 = 0;
  variety: f32 = 0;

  get isEven(): bool {
    return this.pattern === Pattern.None && this.mirror === 0;
  }

  /** The colour at a place in the pattern, averaged over a pixel `blur` inches wide. */
  paint(u: f32, v: f32, blur: f32): v128 {
    const colour = this.colour;
    if (this.pattern === Pattern.None) return colour;
    const x = u / this.length;
    const y = v / this.width;
    switch (this.pattern) {
      case Pattern.Grain: {
        const fine = (noise(x * 2, y * 4) - 0.5) * unit(1.2 - blur * 2);
        return scaled(colour, 0.84 + noise(x, y) * 0.32 + fine * 0.2);
      }
      case Pattern.Cloth: {
        const weave = (noise(u * 3, v * 3) - 0.5) * unit(1.2 - blur * 1.5);
        return scaled(colour, 0.94 + noise(x, y) * 0.12 + weave * 0.2);
      }
      case Pattern.Quilt: {
        const fold = noise(x + noise(y, x) * 1.5, y + x * 0.6);
        return scaled(colour, 0.84 + abs(fold - 0.5) * 0.22 + noise(x * 0.4, y * 0.4) * 0.14);
      }
      case Pattern.Stripes:
        return mix(colour, this.second, lines(u, this.length, this.width, blur));
      case Pattern.Mottle: {
        const blotch = noise(x, y) * 0.55 + noise(x * 2.7 + y, y * 2.7 - x) * 0.45;
        return mix(colour, this.second, unit(blotch * 2.4 - 0.7));
      }
      case Pattern.Veins: {
        const vein = abs(noise(x + y + noise(x * 3, y * 3) * 0.5, y - x * 0.4) - 0.5);
        return mix(colour, this.second, unit(1 - vein * 14) * 0.4 + noise(x * 2, y * 2) * 0.12);
      }
      default:
        return this.paintRows(u, v, blur);
    }
  }

  /** Tiles and planks. */
  private paintRows(u: f32, v: f32, blur: f32): v128 {
    const isPlanks = this.pattern === Pattern.Planks;
    const row = i32(floor(v / this.width));
    const along = u / this.length + (isPlanks ? speck(row, 7) : f32(row) * this.stagger);
    const own = speck(i32(floor(along)), row);
    const figure = isPlanks
      ? (noise(u * 0.07 + own * 90, v * 1.6) - 0.5) * 0.3 * unit(1.4 - blur)
      : (noise(u * 0.2 + own * 90, v * 0.2) - 0.5) * 0.09;
    const joint = most(
      lines(v, this.width, this.joint, blur),
      lines(along * this.length, this.length, this.joint, blur),
    );
    const shade: f32 = 1 + (own - 0.5) * 2 * this.variety + figure;
    return mix(scaled(this.colour, shade), this.second, joint);
  }
}

/** How much of a pixel `blur` wide is covered by lines `width` wide, one every `period`. */
function lines(at: f32, period: f32, width: f32, blur: f32): f32 {
  if (blur > period) return width / period;
  const away = abs(at - nearest(at / period) * period);
  return unit((least(away + blur / 2, width / 2) - most(away - blur / 2, -width / 2)) / blur);
}
