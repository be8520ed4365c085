import type { Material, Pattern } from "../scene.ts";
import { noise, Rgb, speck, unit } from "./colour.ts";

/** How much of a pixel `blur` wide is covered by lines `width` wide, one every `period`. */
function lines(at: number, period: number, width: number, blur: number): number {
  if (blur > period) return width / period;
  const away = Math.abs(at - Math.round(at / period) * period);
  return unit(
    (Math.min(away + blur / 2, width / 2) - Math.max(away - blur / 2, -width / 2)) / blur,
  );
}

/** A material made ready for the inner loop: one shape of object, with no optional fields. */
export class Surface {
  readonly colour: Rgb;
  readonly gloss: number;
  readonly mirror: number;
  readonly glow: number;
  readonly clear: boolean;
  private readonly kind: Pattern["kind"] | undefined;
  private readonly second: Rgb;
  private readonly length: number;
  private readonly width: number;
  private readonly stagger: number;
  private readonly joint: number;
  private readonly variety: number;

  constructor({ colour, pattern, gloss = 0, mirror = 0, glow = 0, clear = false }: Material) {
    this.colour = Rgb.from(colour);
    this.gloss = gloss;
    this.mirror = mirror;
    this.glow = glow;
    this.clear = clear;
    this.kind = pattern?.kind;
    this.second = pattern?.colour ? Rgb.from(pattern.colour) : Rgb.from(colour, 0.35);
    this.length = pattern?.size[0] ?? 1;
    this.width = pattern?.size[1] ?? 1;
    this.stagger = pattern?.stagger ?? 0;
    this.joint = pattern?.joint ?? 0.18;
    this.variety = pattern?.variety ?? 0.1;
  }

  /** The colour at a place in the pattern, averaged over a pixel `blur` inches wide. */
  paint(out: Rgb, u: number, v: number, blur: number): void {
    const { colour, kind, length, width, second } = this;
    out.set(colour.r, colour.g, colour.b);
    if (kind === undefined) return;
    const x = u / length;
    const y = v / width;
    if (kind === "tiles" || kind === "planks") {
      const row = Math.floor(y) | 0;
      const along = x + (kind === "planks" ? speck(row, 7) : row * this.stagger);
      const own = speck(Math.floor(along) | 0, row);
      const figure =
        kind === "planks"
          ? (noise(u * 0.07 + own * 90, v * 1.6) - 0.5) * 0.3 * unit(1.4 - blur)
          : (noise(u * 0.2 + own * 90, v * 0.2) - 0.5) * 0.09;
      const across = lines(v, width, this.joint, blur);
      const joint = Math.max(across, lines(along * length, length, this.joint, blur));
      out.scale(1 + (own - 0.5) * 2 * this.variety + figure).mix(second, joint);
    } else if (kind === "grain") {
      const fine = (noise(x * 2, y * 4) - 0.5) * unit(1.2 - blur * 2);
      out.scale(0.84 + noise(x, y) * 0.32 + fine * 0.2);
    } else if (kind === "cloth") {
      const weave = (noise(u * 3, v * 3) - 0.5) * unit(1.2 - blur * 1.5);
      out.scale(0.94 + noise(x, y) * 0.12 + weave * 0.2);
    } else if (kind === "quilt") {
      const fold = noise(x + noise(y, x) * 1.5, y + x * 0.6);
      out.scale(0.84 + Math.abs(fold - 0.5) * 0.22 + noise(x * 0.4, y * 0.4) * 0.14);
    } else if (kind === "stripes") {
      out.mix(second, lines(u, length, width, blur));
    } else if (kind === "mottle") {
      const blotch = noise(x, y) * 0.55 + noise(x * 2.7 + y, y * 2.7 - x) * 0.45;
      out.mix(second, unit(blotch * 2.4 - 0.7));
    } else {
      const vein = Math.abs(noise(x + y + noise(x * 3, y * 3) * 0.5, y - x * 0.4) - 0.5);
      out.mix(second, unit(1 - vein * 14) * 0.4 + noise(x * 2, y * 2) * 0.12);
    }
  }
}
