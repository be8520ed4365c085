// The renderer's inner loops, in AssemblyScript. ../render.ts sets a scene up through these.
import { linear } from "./colour";
import { Exposure } from "./exposure";
import { Lamp, Lamps } from "./lamps";
import { Lens } from "./lens";
import { Lighting } from "./lighting";
import { Sky } from "./sky";
import { Solid } from "./solids";
import { FAR, Tracer } from "./tracer";
import { normalised, vector } from "./vectors";

let lighting!: Lighting;
let lens!: Lens;

/** Forgets the last scene. Returns where this one's nodes are to be written. */
export function begin(solids: i32, nodes: i32, lamps: i32): usize {
  heap.reset();
  lighting = new Lighting(new Tracer(solids, nodes), new Lamps(lamps), new Sky());
  lens = new Lens();
  return lighting.tracer.nodes;
}

// biome-ignore format: three numbers make a vector
export function setSolid(
  index: i32, kind: i32, ease: f32, isPlain: bool,
  x: f32, y: f32, z: f32,
  halfX: f32, halfY: f32, halfZ: f32,
  xx: f32, xy: f32, xz: f32,
  yx: f32, yy: f32, yz: f32,
  zx: f32, zy: f32, zz: f32,
): void {
  const solid = new Solid();
  solid.index = index;
  solid.kind = kind;
  solid.ease = ease;
  solid.isPlain = isPlain;
  solid.centre = vector(x, y, z);
  solid.half = f32x4(halfX, halfY, halfZ, 1);
  solid.turn(vector(xx, xy, xz), vector(yx, yy, yz), vector(zx, zy, zz));
  lighting.tracer.solids[index] = solid;
}

export function setMaterial(
  index: i32,
  colour: i32,
  gloss: f32,
  mirror: f32,
  glow: f32,
  isClear: bool,
): void {
  const surface = lighting.tracer.solids[index].surface;
  surface.colour = linear(colour, 1);
  surface.gloss = gloss;
  surface.mirror = mirror;
  surface.glow = glow;
  surface.isClear = isClear;
}

// biome-ignore format: by kind
export function setPattern(
  index: i32, pattern: i32,
  colour: i32, shade: f32,
  length: f32, width: f32, stagger: f32, joint: f32, variety: f32,
): void {
  const surface = lighting.tracer.solids[index].surface;
  surface.pattern = pattern;
  surface.second = linear(colour, shade);
  surface.length = length;
  surface.width = width;
  surface.stagger = stagger;
  surface.joint = joint;
  surface.variety = variety;
}

// biome-ignore format: three numbers make a vector
export function setLamp(
  index: i32, colour: i32, power: f32, reach: f32, radius: f32,
  x: f32, y: f32, z: f32,
  facingX: f32, facingY: f32, facingZ: f32,
): void {
  const lamp = new Lamp();
  lamp.at = vector(x, y, z);
  lamp.facing = vector(facingX, facingY, facingZ);
  lamp.colour = linear(colour, power);
  lamp.radius = radius;
  lighting.lamps.set(index, lamp, reach);
}

export function setSky(horizon: i32, isOutdoors: bool, sunX: f32, sunY: f32, sunZ: f32): void {
  lighting.sky.horizon = horizon;
  lighting.sky.isOutdoors = isOutdoors;
  lighting.sky.sun = normalised(vector(sunX, sunY, sunZ));
}

// biome-ignore format: three numbers make a vector
export function setLens(
  x: f32, y: f32, z: f32,
  aheadX: f32, aheadZ: f32, isMirrored: bool,
  pitch: f32, middle: f32, horizon: f32,
): void {
  lens.at = vector(x, y, z);
  lens.ahead = vector(aheadX, 0, aheadZ);
  lens.right = isMirrored ? vector(aheadZ, 0, -aheadX) : vector(-aheadZ, 0, aheadX);
  lens.pitch = pitch;
  lens.middle = middle;
  lens.horizon = horizon;
}

/** Returns where the picture's RGBA bytes are. */
export function render(width: i32, height: i32, hasHairlines: bool): usize {
  const exposure = new Exposure(lighting, lens, width, height);
  exposure.take(hasHairlines);
  return changetype<usize>(exposure.pixels);
}

/** Returns where the count of pixels for each solid is. It looks through glass. */
export function countPixels(width: i32, height: i32): usize {
  const tracer = lighting.tracer;
  const counts = new StaticArray<i32>(tracer.solids.length);
  for (let at = 0; at < width * height; at++) {
    const sight = lens.through(f32(at % width) + 0.5, f32(at / width) + 0.5);
    if (tracer.trace(lens.at, sight, FAR, false, false)) counts[tracer.found]++;
  }
  return changetype<usize>(counts);
}
