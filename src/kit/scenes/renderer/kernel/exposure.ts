import { tone } from "./colour";
import { Lens } from "./lens";
import { Lighting } from "./lighting";
import { Probes, Sun } from "./probes";
import { Solid, Spot } from "./solids";
import { FAR } from "./tracer";
import { add, addScaled, all, dot, mix, mul, scaled, vector, wOf, ZERO } from "./vectors";

/** Where an edge pixel is sampled again, besides its middle, as x and y. */
const EDGE_SAMPLES: StaticArray<f32> = [0.5, 0.12, 0.17, 0.69, 0.83, 0.75];
const FINE_SAMPLES = 12;
const EDGE_CONTRAST = 20;
const GLARE = vector(0.025, 0.03, 0.03);

/** One picture of a scene. */
export class Exposure {
  /** RGBA bytes. */
  readonly pixels: StaticArray<u32>;
  /** What each pixel shows, and what `look` last saw: four times the face, plus the panes between. */
  private readonly faces: StaticArray<i32>;
  private face: i32 = 0;
  private gain: f32 = 1;
  private readonly probes: Probes;
  private readonly spot: Spot = new Spot();
  /** The colour at each probe's place, and its face and sun if that face is even, or else -1. */
  private readonly corners: StaticArray<v128>;
  private readonly cornerKeys: StaticArray<i32>;

  constructor(
    private readonly lighting: Lighting,
    private readonly lens: Lens,
    private readonly width: i32,
    private readonly height: i32,
  ) {
    this.pixels = new StaticArray<u32>(width * height);
    this.faces = new StaticArray<i32>(width * height);
    const probes = new Probes(width, height);
    this.probes = probes;
    this.corners = new StaticArray<v128>(probes.columns * probes.rows);
    this.cornerKeys = new StaticArray<i32>(probes.columns * probes.rows);
  }

  take(hasHairlines: bool): void {
    const level = this.probes.measure(this.lighting, this.lens);
    this.gain = (this.lighting.sky.isOutdoors ? 0.76 : 0.58) / level;
    this.shadeCorners();
    for (let row = 0; row < this.probes.rows - 1; row++)
      for (let column = 0; column < this.probes.columns - 1; column++) this.fillCell(column, row);
    const edges = this.edges(hasHairlines);
    for (let at = 0; at < edges.length; at++) if (edges[at]) this.smooth(at, hasHairlines);
  }

  private shadeCorners(): void {
    const probes = this.probes;
    for (let corner = 0; corner < this.cornerKeys.length; corner++) {
      const x = f32((corner % probes.columns) * probes.step);
      const y = f32((corner / probes.columns) * probes.step);
      this.corners[corner] = this.look(
        min(x, f32(this.width) - 0.01),
        min(y, f32(this.height) - 0.01),
      );
      const isSeenDirectly = this.face >= 0 && (this.face & 3) === 0;
      const isEven =
        isSeenDirectly && probes.sun !== Sun.Doubtful && this.solidOf(this.face).isEven;
      this.cornerKeys[corner] = isEven ? this.face * 2 + probes.sun : -1;
    }
  }

  /**
   * Where the four corners of a cell show one even face, its colour is blended from theirs. Each
   * pixel still sends a ray, since something thin may stand in front.
   */
  private fillCell(column: i32, row: i32): void {
    const step = this.probes.step;
    const tracer = this.lighting.tracer;
    const keys = this.cornerKeys;
    const corners = this.corners;
    const top = row * this.probes.columns + column;
    const bottom = top + this.probes.columns;
    const key = keys[top];
    const isEven =
      key >= 0 && key === keys[top + 1] && key === keys[bottom] && key === keys[bottom + 1];
    const solid = isEven ? this.solidOf(key >> 1).index : -1;
    const share: f32 = 1 / f32(step);
    for (let down = 0; down < step && row * step + down < this.height; down++) {
      const left = mix(corners[top], corners[bottom], (f32(down) + 0.5) * share);
      const right = mix(corners[top + 1], corners[bottom + 1], (f32(down) + 0.5) * share);
      for (let across = 0; across < step && column * step + across < this.width; across++) {
        const x = f32(column * step + across) + 0.5;
        const y = f32(row * step + down) + 0.5;
        const at = i32(y) * this.width + i32(x);
        const isBlended =
          isEven &&
          tracer.trace(this.lens.at, this.lens.through(x, y), FAR, false, true) &&
          tracer.found === solid;
        this.pixels[at] = tone(
          isBlended ? mix(left, right, (f32(across) + 0.5) * share) : this.look(x, y),
        );
        this.faces[at] = isBlended ? key >> 1 : this.face;
      }
    }
  }

  private solidOf(face: i32): Solid {
    return this.lighting.tracer.solids[face / 24];
  }

  private edges(hasHairlines: bool): StaticArray<bool> {
    const edges = new StaticArray<bool>(this.faces.length);
    for (let row = 0; row < this.height; row++) {
      for (let column = 0; column < this.width; column++) {
        const at = row * this.width + column;
        if (column > 0 && this.isEdge(at, at - 1, hasHairlines)) edges[at] = edges[at - 1] = true;
        if (row > 0 && this.isEdge(at, at - this.width, hasHairlines))
          edges[at] = edges[at - this.width] = true;
      }
    }
    return edges;
  }

  private isEdge(a: i32, b: i32, hasHairlines: bool): bool {
    if (this.faces[a] === this.faces[b]) return false;
    const apart = i32x4.abs(i32x4.sub(partsOf(this.pixels[a]), partsOf(this.pixels[b])));
    return (
      hasHairlines || i32x4.extract_lane(apart, 0) + i32x4.extract_lane(apart, 2) > EDGE_CONTRAST
    );
  }

  private smooth(at: i32, isFine: bool): void {
    const samples = isFine ? FINE_SAMPLES : EDGE_SAMPLES.length / 2;
    let sum = partsOf(this.pixels[at]);
    for (let sample = 0; sample < samples; sample++) {
      // No two fine samples are in one row or column, so that a line of any slope meets its share.
      const x = isFine ? (f32(sample) + 0.5) / 12 : EDGE_SAMPLES[sample * 2];
      const y = isFine ? (f32((sample * 5) % 12) + 0.5) / 12 : EDGE_SAMPLES[sample * 2 + 1];
      const colour = this.look(f32(at % this.width) + x, f32(at / this.width) + y);
      sum = i32x4.add(sum, partsOf(tone(colour)));
    }
    const mean = scaled(f32x4.convert_i32x4_s(sum), 1 / f32(samples + 1));
    this.pixels[at] = pixelOf(i32x4.trunc_sat_f32x4_s(f32x4.nearest(mean)));
  }

  /** The light from a place in the picture. */
  private look(x: f32, y: f32): v128 {
    const spot = this.spot;
    const sight = this.lens.through(x, y);
    let origin = this.lens.at;
    let tint = all(1);
    let panes = 0;
    let distance: f32 = 0;
    while (this.lighting.tracer.follow(origin, sight, spot, true)) {
      distance += spot.distance;
      if (!spot.surface.isClear) {
        this.face = spot.face * 4 + (panes & 3);
        this.probes.read(spot, x, y);
        const colour = this.shade(sight, distance);
        return panes > 0 ? add(mul(colour, tint), GLARE) : colour;
      }
      panes++;
      tint = mul(tint, spot.surface.colour);
      origin = spot.at;
    }
    this.face = -1;
    return this.lighting.sky.paint(sight);
  }

  private shade(sight: v128, distance: f32): v128 {
    const lighting = this.lighting;
    const probes = this.probes;
    const spot = this.spot;
    const surface = spot.surface;
    const gain = this.gain;

    lighting.shine(spot);
    const unshaded = (wOf(probes.soft) + 0.002) / (wOf(probes.gloss) + 0.002);
    let light = addScaled(add(probes.soft, lighting.glow), lighting.direct, unshaded);
    if (probes.sun === Sun.Seen || (probes.sun === Sun.Doubtful && lighting.seesSun(spot)))
      light = add(light, lighting.sunlight(spot));

    const slant = abs(dot(sight, spot.normal));
    const blur = (distance * this.lens.pitch) / sqrt(slant + 0.02);
    let colour = mul(
      surface.paint(spot.u, spot.v, blur),
      addScaled(all(surface.glow), light, gain),
    );
    if (surface.gloss > 0) {
      const graze: f32 = (1 - slant) * (1 - slant);
      colour = mix(
        colour,
        scaled(probes.gloss, gain),
        surface.gloss * (0.06 + 0.5 * graze * graze),
      );
    }
    if (surface.mirror > 0) {
      const image = mul(lighting.reflect(spot, sight, ZERO, gain), surface.colour);
      colour = mix(colour, scaled(image, gain), surface.mirror);
    }
    return colour;
  }
}

/** A pixel's bytes as four whole numbers. */
function partsOf(pixel: u32): v128 {
  return i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(pixel)));
}

function pixelOf(parts: v128): u32 {
  const halves = i16x8.narrow_i32x4_u(parts, parts);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
}
