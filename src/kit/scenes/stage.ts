import type { Axes, Camera, Light, Material, Scene, Shape, Sky, Vector } from "./scene.ts";

/** From one value to another, in either order. */
export type Span = readonly [number, number];

/** The span of a length with its middle at `middle`. */
export function about(middle: number, length: number): Span {
  return [middle - length / 2, middle + length / 2];
}

const UPRIGHT: Axes = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

function blend(a: Vector, ofA: number, b: Vector, ofB: number): Vector {
  return [a[0] * ofA + b[0] * ofB, a[1] * ofA + b[1] * ofB, a[2] * ofA + b[2] * ofB];
}

/** Turns `from` towards `to`, and `to` away with it. */
function rotate(from: Vector, to: Vector, degrees: number): [Vector, Vector] {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [blend(from, cos, to, sin), blend(from, -sin, to, cos)];
}

/**
 * A place to build a scene from. Moving or turning gives a new stage on the same scene. Props
 * stand on y = 0 with the middle of their back at the origin, and face +z.
 */
export class Stage {
  constructor(
    private readonly shapes: Shape[] = [],
    private readonly lights: Light[] = [],
    private readonly origin: Vector = [0, 0, 0],
    private readonly axes: Axes = UPRIGHT,
    private readonly tag?: string,
  ) {}

  private direction([x, y, z]: Vector): Vector {
    return blend(blend(this.axes[0], x, this.axes[1], y), 1, this.axes[2], z);
  }

  /** Where a point of this stage is in the scene. */
  point(local: Vector): Vector {
    return blend(this.origin, 1, this.direction(local), 1);
  }

  private with(origin: Vector, axes: Axes, tag = this.tag): Stage {
    return new Stage(this.shapes, this.lights, origin, axes, tag);
  }

  at(x: number, y: number, z: number): Stage {
    return this.with(this.point([x, y, z]), this.axes);
  }

  /** Clockwise, seen from above: a quarter turn takes +z from south to west. */
  turned(degrees: number): Stage {
    const [x, z] = rotate(this.axes[0], this.axes[2], degrees);
    return this.with(this.origin, [x, this.axes[1], z]);
  }

  /** Tips +y forwards, towards +z. */
  tipped(degrees: number): Stage {
    const [y, z] = rotate(this.axes[1], this.axes[2], degrees);
    return this.with(this.origin, [this.axes[0], y, z]);
  }

  /** Tips +y sideways, towards +x. */
  leaned(degrees: number): Stage {
    const [y, x] = rotate(this.axes[1], this.axes[0], degrees);
    return this.with(this.origin, [x, y, this.axes[2]]);
  }

  /** Swaps left and right. */
  mirrored(): Stage {
    const [x, y, z] = this.axes;
    return this.with(this.origin, [blend(x, -1, x, 0), y, z]);
  }

  /** Names what is built from here on, for counting its pixels. */
  tagged(tag: string): Stage {
    return this.with(this.origin, this.axes, tag);
  }

  private add(kind: Shape["kind"], x: Span, y: Span, z: Span, material: Material, ease = 0): void {
    const reach = ([from, to]: Span) => Math.abs(to - from) / 2;
    const half: Vector = [reach(x), reach(y), reach(z)];
    if (Math.min(...half) === 0) return;
    const centre = this.point([(x[0] + x[1]) / 2, (y[0] + y[1]) / 2, (z[0] + z[1]) / 2]);
    const fitted = kind === "box" ? Math.min(ease, ...half) : ease;
    this.shapes.push({
      kind,
      centre,
      half,
      axes: this.axes,
      ease: fitted,
      material,
      tag: this.tag,
    });
  }

  box(x: Span, y: Span, z: Span, material: Material, rounding = 0): void {
    this.add("box", x, y, z, material, rounding);
  }

  ball(x: Span, y: Span, z: Span, material: Material): void {
    this.add("ellipsoid", x, y, z, material);
  }

  gable(x: Span, y: Span, z: Span, material: Material): void {
    this.add("gable", x, y, z, material);
  }

  /** An upright cylinder, `width` across at its foot and `top` across at its head. */
  post(x: number, y: Span, z: number, width: number, material: Material, top = width): void {
    const widest = Math.max(width, top);
    const ease = 1 - Math.min(width, top) / widest;
    const middle = this.at(x, (y[0] + y[1]) / 2, z);
    const stage = top > width ? middle.tipped(180) : middle;
    stage.add(
      "cylinder",
      about(0, widest),
      about(0, y[1] - y[0]),
      about(0, widest),
      material,
      ease,
    );
  }

  rod(from: Vector, to: Vector, width: number, material: Material): void {
    const [x, y, z] = blend(to, 1, from, -1);
    const degrees = 180 / Math.PI;
    this.at(...from)
      .turned(Math.atan2(-x, z) * degrees)
      .tipped(Math.atan2(Math.hypot(x, z), y) * degrees)
      .post(0, [0, Math.hypot(x, y, z)], 0, width, material);
  }

  light(light: Light): void {
    const facing = light.facing && this.direction(light.facing);
    this.lights.push({ ...light, at: this.point(light.at), facing });
  }

  /** The finished scene, with the photographer's fill light beside the camera. */
  shot(camera: Camera, sky: Sky, fill = 0.3): Scene {
    const [at, towards] = [this.point(camera.at), this.point(camera.towards)];
    const flash: Light = { at, colour: "#ffffff", power: fill, reach: 220 };
    return {
      shapes: this.shapes,
      lights: [...this.lights, flash],
      camera: { ...camera, at, towards },
      sky,
    };
  }
}
