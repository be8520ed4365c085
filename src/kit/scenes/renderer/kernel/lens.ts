import { addScaled, normalised, vector, ZERO } from "./vectors";

export class Lens {
  at: v128 = ZERO;
  /** Level, so that upright lines stay upright. */
  ahead: v128 = ZERO;
  right: v128 = ZERO;
  /** How wide a pixel is at a distance of one. */
  pitch: f32 = 0;
  /** The column and row that lie straight ahead. */
  middle: f32 = 0;
  horizon: f32 = 0;

  /** The direction through a place in the picture. */
  through(column: f32, row: f32): v128 {
    const level = addScaled(this.ahead, this.right, (column - this.middle) * this.pitch);
    return normalised(addScaled(level, vector(0, 1, 0), (this.horizon - row) * this.pitch));
  }
}
