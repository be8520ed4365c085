// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, read in bounds in the hottest loops
import type { Scene, Size } from "../scene.ts";
import { Rgb, tone } from "./colour.ts";
import { FAR, Lens } from "./lens.ts";
import { Lighting, Spot } from "./lighting.ts";
import { Probes } from "./probes.ts";
import { paintSky } from "./sky.ts";
import { Tracer } from "./tracer.ts";

/** Where an edge pixel is sampled again, besides its middle. */
const EDGE_SAMPLES = [0.5, 0.12, 0.17, 0.69, 0.83, 0.75];
/** Twelve places, no two in one row or column, so that a line of any slope meets its share. */
const FINE_SAMPLES = Array.from({ length: 12 }, (_, at) => [
  (at + 0.5) / 12,
  (((at * 5) % 12) + 0.5) / 12,
]).flat();
const EDGE_CONTRAST = 10;

class Exposure {
  readonly colour = new Rgb();
  private readonly lighting: Lighting;
  private readonly lens: Lens;
  private readonly probes: Probes;
  private readonly gain: number;
  private readonly spot = new Spot();
  private readonly light = new Rgb();
  private readonly tint = new Rgb();

  constructor(scene: Scene, size: Size) {
    this.lighting = new Lighting(scene);
    this.lens = new Lens(scene.camera, size);
    this.probes = new Probes(this.lighting, this.lens, size);
    this.gain = (scene.sky.outdoors ? 0.76 : 0.58) / this.probes.level;
  }

  /** Sets `colour` for a place in the picture, and returns a number for the face seen there. */
  look(x: number, y: number): number {
    const { lighting, spot, colour, light, tint, probes, gain } = this;
    const { tracer } = lighting;
    this.lens.aim(tracer, x, y);
    const dx = tracer.ray[3]!;
    const dy = tracer.ray[4]!;
    const dz = tracer.ray[5]!;
    let panes = 0;
    let distance = 0;
    tint.set(1, 1, 1);
    while (lighting.follow(spot, true)) {
      distance += tracer.distance;
      const { clear, colour: glass } = lighting.surfaces[spot.solid]!;
      if (!clear) break;
      panes++;
      tint.set(tint.r * glass.r, tint.g * glass.g, tint.b * glass.b);
      tracer.aim(spot.x, spot.y, spot.z, dx, dy, dz, FAR);
    }
    if (spot.solid < 0) {
      paintSky(colour, lighting.sky, dx, dy, dz);
      return -1;
    }

    const surface = lighting.surfaces[spot.solid]!;
    const slant = Math.abs(dx * spot.nx + dy * spot.ny + dz * spot.nz);
    const blur = (distance * this.lens.pitch) / Math.sqrt(slant + 0.02);
    surface.paint(colour, tracer.solids.u, tracer.solids.v, blur);
    const scale = probes.read(spot, x, y);
    const soft = probes.light;
    lighting.shine(spot);
    light.set(soft[0]! * scale, soft[1]! * scale, soft[2]! * scale);
    light.add(lighting.direct, (soft[3]! * scale + 0.002) / (soft[4]! * scale + 0.002));
    light.add(lighting.glow, 1);
    if (probes.sun > 0 || (probes.sun < 0 && lighting.seesSun(spot))) lighting.addSun(light, spot);
    const { glow, gloss, mirror } = surface;
    colour.r *= light.r * gain + glow;
    colour.g *= light.g * gain + glow;
    colour.b *= light.b * gain + glow;

    if (gloss > 0) {
      const graze = (1 - slant) * (1 - slant);
      light.set(soft[5]!, soft[6]!, soft[7]!).scale(scale * gain);
      colour.mix(light, gloss * (0.06 + 0.5 * graze * graze));
    }
    if (mirror > 0) {
      lighting.bounce(spot, dx, dy, dz, 0, 0);
      lighting.reflect(light, gain);
      const { r, g, b } = surface.colour;
      colour.mix(light.set(light.r * r, light.g * g, light.b * b).scale(gain), mirror);
    }
    if (panes > 0) {
      colour.set(colour.r * tint.r + 0.025, colour.g * tint.g + 0.03, colour.b * tint.b + 0.03);
    }
    return (spot.solid * 6 + spot.face) * 4 + (panes & 3);
  }
}

/** The picture as RGBA bytes. */
export function render(scene: Scene, size: Size): Uint8ClampedArray {
  const { width, height } = size;
  const exposure = new Exposure(scene, size);
  const { colour } = exposure;
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  const faces = new Int32Array(width * height);
  for (let at = 0; at < faces.length; at++) {
    faces[at] = exposure.look((at % width) + 0.5, ((at / width) | 0) + 0.5);
    pixels[at * 4] = tone(colour.r);
    pixels[at * 4 + 1] = tone(colour.g);
    pixels[at * 4 + 2] = tone(colour.b);
  }

  const edges = new Uint8Array(faces.length);
  const compare = (a: number, b: number) => {
    if (faces[a] === faces[b]) return;
    const contrast =
      Math.abs(pixels[a * 4]! - pixels[b * 4]!) + Math.abs(pixels[a * 4 + 2]! - pixels[b * 4 + 2]!);
    if (scene.hasHairlines || contrast > EDGE_CONTRAST * 2) edges[a] = edges[b] = 1;
  };
  for (let at = 0; at < faces.length; at++) {
    if (at % width > 0) compare(at, at - 1);
    if (at >= width) compare(at, at - width);
  }
  const [sum, samples] = [new Rgb(), scene.hasHairlines ? FINE_SAMPLES : EDGE_SAMPLES];
  for (let at = 0; at < faces.length; at++) {
    if (edges[at] === 0) continue;
    sum.set(pixels[at * 4]!, pixels[at * 4 + 1]!, pixels[at * 4 + 2]!);
    for (let sample = 0; sample < samples.length; sample += 2) {
      const x = (at % width) + samples[sample]!;
      exposure.look(x, ((at / width) | 0) + samples[sample + 1]!);
      sum.set(sum.r + tone(colour.r), sum.g + tone(colour.g), sum.b + tone(colour.b));
    }
    sum.scale(1 / (1 + samples.length / 2));
    pixels[at * 4] = sum.r;
    pixels[at * 4 + 1] = sum.g;
    pixels[at * 4 + 2] = sum.b;
  }
  return pixels;
}

/** How many pixels show each tag, looking through glass but not in mirrors. */
export function countPixels({ shapes, camera }: Scene, size: Size): Record<string, number> {
  const [tracer, lens] = [new Tracer(shapes), new Lens(camera, size)];
  const counts = new Int32Array(shapes.length);
  for (let at = 0; at < size.width * size.height; at++) {
    lens.aim(tracer, (at % size.width) + 0.5, ((at / size.width) | 0) + 0.5);
    const solid = tracer.trace(false, false);
    if (solid >= 0) counts[solid]!++;
  }
  const totals: Record<string, number> = {};
  shapes.forEach(({ tag }, solid) => {
    if (tag !== undefined) totals[tag] = (totals[tag] ?? 0) + counts[solid]!;
  });
  return totals;
}
