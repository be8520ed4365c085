// Hands a scene to the WebAssembly in kernel/, and takes the picture back.
import { readFileSync } from "node:fs";
import { assetPath } from "../../web/assets.ts";
import type { Camera, Colour, Material, Scene, Shape, Size, Vector } from "../scene.ts";
import { hierarchyOf, writeNodes } from "./hierarchy.ts";

const KINDS = ["box", "cylinder", "ellipsoid", "gable"];
const PATTERNS = [
  "none",
  "tiles",
  "planks",
  "grain",
  "cloth",
  "quilt",
  "stripes",
  "mottle",
  "veins",
];
const HORIZONS = ["none", "trees", "hills", "city"];
const NOWHERE: Vector = [0, 0, 0];

type Setter = "Solid" | "Material" | "Pattern" | "Lamp" | "Sky" | "Lens";
type Call = (...args: (number | boolean)[]) => number;

/** The exports of kernel/index.ts. */
interface Kernel extends Record<"begin" | `set${Setter}` | "render" | "countPixels", Call> {
  readonly memory: WebAssembly.Memory;
}

let loaded: Kernel | undefined;

function load(): Kernel {
  const module = new WebAssembly.Module(readFileSync(assetPath("renderer.wasm")));
  const abort = (): never => {
    throw new Error("The renderer ran out of memory");
  };
  return new WebAssembly.Instance(module, { env: { abort } }).exports as unknown as Kernel;
}

const numberOf = (colour: Colour): number => Number.parseInt(colour.slice(1, 7), 16);

function setShape(kernel: Kernel, index: number, shape: Shape): void {
  const { kind, ease, centre, half, axes } = shape;
  const isSquare = axes.every((axis) => axis.some((part) => Math.abs(part) > 1 - 1e-12));
  const isPlain = kind === "box" && ease === 0 && isSquare;
  kernel.setSolid(index, KINDS.indexOf(kind), ease, isPlain, ...centre, ...half, ...axes.flat());
  setMaterial(kernel, index, shape.material);
}

function setMaterial(kernel: Kernel, index: number, material: Material): void {
  const { colour, pattern, gloss = 0, mirror = 0, glow = 0, clear = false } = material;
  kernel.setMaterial(index, numberOf(colour), gloss, mirror, glow, clear);
  if (!pattern) return;
  const { kind, size, stagger = 0, joint = 0.18, variety = 0.1 } = pattern;
  const second = pattern.colour ? [numberOf(pattern.colour), 1] : [numberOf(colour), 0.35];
  kernel.setPattern(index, PATTERNS.indexOf(kind), ...second, ...size, stagger, joint, variety);
}

function setLens(kernel: Kernel, camera: Camera, { width, height }: Size): void {
  const { at, towards, angle, mirrored = false } = camera;
  const [east, up, south] = [towards[0] - at[0], towards[1] - at[1], towards[2] - at[2]];
  const distance = Math.hypot(east, south);
  const pitch = (2 * Math.tan((angle * Math.PI) / 360)) / Math.min(width, (height * 4) / 3);
  const horizon = height / 2 + up / distance / pitch;
  kernel.setLens(...at, east / distance, south / distance, mirrored, pitch, width / 2, horizon);
}

function kernelWith({ shapes, lights, camera, sky }: Scene, size: Size): Kernel {
  loaded ??= load();
  const kernel = loaded;
  const nodes = hierarchyOf(shapes);
  const start = kernel.begin(shapes.length, nodes.length, lights.length);
  writeNodes(nodes, kernel.memory.buffer, start);
  for (const [index, shape] of shapes.entries()) setShape(kernel, index, shape);
  for (const [index, light] of lights.entries()) {
    const { colour, power, reach, radius = 0, at, facing = NOWHERE } = light;
    kernel.setLamp(index, numberOf(colour), power, reach, radius, ...at, ...facing);
  }
  kernel.setSky(HORIZONS.indexOf(sky.horizon), sky.outdoors ?? false, ...(sky.sun ?? NOWHERE));
  setLens(kernel, camera, size);
  return kernel;
}

/** The picture as RGBA bytes. */
export function render(scene: Scene, size: Size): Uint8ClampedArray {
  const kernel = kernelWith(scene, size);
  const start = kernel.render(size.width, size.height, scene.hasHairlines ?? false);
  return new Uint8ClampedArray(kernel.memory.buffer, start, size.width * size.height * 4).slice();
}

/** How many pixels show each tag, looking through glass but not in mirrors. */
export function countPixels(scene: Scene, size: Size): Record<string, number> {
  const kernel = kernelWith(scene, size);
  const start = kernel.countPixels(size.width, size.height);
  const counts = new Int32Array(kernel.memory.buffer, start, scene.shapes.length);
  const totals: Record<string, number> = {};
  for (const [solid, { tag }] of scene.shapes.entries())
    if (tag !== undefined) totals[tag] = (totals[tag] ?? 0) + (counts[solid] ?? 0);
  return totals;
}
