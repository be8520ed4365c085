import type { Camera, Size } from "../scene.ts";
import type { Tracer } from "./tracer.ts";

export const FAR = 1e6;

export class Lens {
  /** How wide a pixel is at a distance of one. */
  readonly pitch: number;
  private readonly x: number;
  private readonly y: number;
  private readonly z: number;
  private readonly aheadX: number;
  private readonly aheadZ: number;
  private readonly across: number;
  private readonly middle: number;
  private readonly horizon: number;

  constructor({ at, towards, angle, mirrored }: Camera, { width, height }: Size) {
    [this.x, this.y, this.z] = at;
    const distance = Math.hypot(towards[0] - this.x, towards[2] - this.z);
    this.aheadX = (towards[0] - this.x) / distance;
    this.aheadZ = (towards[2] - this.z) / distance;
    this.pitch = (2 * Math.tan((angle * Math.PI) / 360)) / Math.min(width, (height * 4) / 3);
    this.across = mirrored ? -this.pitch : this.pitch;
    this.middle = width / 2;
    this.horizon = height / 2 + (towards[1] - this.y) / distance / this.pitch;
  }

  /** Points the tracer's ray through a place in the picture. */
  aim(tracer: Tracer, column: number, row: number): void {
    const right = (column - this.middle) * this.across;
    const up = (this.horizon - row) * this.pitch;
    const scale = 1 / Math.sqrt(1 + right * right + up * up);
    const dx = (this.aheadX - this.aheadZ * right) * scale;
    const dz = (this.aheadZ + this.aheadX * right) * scale;
    tracer.aim(this.x, this.y, this.z, dx, up * scale, dz, FAR);
  }
}
