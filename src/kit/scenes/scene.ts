/** Inches. x runs east, y up and z south. */
export type Vector = readonly [x: number, y: number, z: number];

/** Where a thing's own x, y and z axes point. */
export type Axes = readonly [Vector, Vector, Vector];

/** "#rrggbb" */
export type Colour = string;

export interface Pattern {
  readonly kind: "tiles" | "planks" | "grain" | "cloth" | "quilt" | "stripes" | "mottle" | "veins";
  /** Of one tile, plank, stripe or blotch. */
  readonly size: readonly [length: number, width: number];
  /** Of the joints, stripes, blotches or veins. */
  readonly colour?: Colour;
  /** How far each row of tiles is moved along, as a share of one tile. */
  readonly stagger?: number;
  readonly joint?: number;
  /** How much one tile or plank may differ from the next, from 0 to 1. */
  readonly variety?: number;
}

export interface Material {
  readonly colour: Colour;
  readonly pattern?: Pattern;
  /** The strength of a blurred reflection, from 0 to 1. */
  readonly gloss?: number;
  /** The share of a sharp reflection, from 0 to 1. */
  readonly mirror?: number;
  readonly glow?: number;
  /** Tints what is behind it, and casts no shadow. */
  readonly clear?: boolean;
}

/** A cylinder stands along its y axis, and a gable's ridge runs along its z axis. */
export interface Shape {
  readonly kind: "box" | "cylinder" | "ellipsoid" | "gable";
  readonly centre: Vector;
  readonly half: Vector;
  readonly axes: Axes;
  /** The radius of a box's edges, or the share by which a cylinder narrows towards its top. */
  readonly ease: number;
  readonly material: Material;
  /** The name that its visible pixels are counted under. */
  readonly tag?: string;
}

export interface Light {
  readonly at: Vector;
  readonly colour: Colour;
  readonly power: number;
  /** The distance at which it has fallen to half. */
  readonly reach: number;
  /** How wide it is, which softens its shadows. Without one it casts none. */
  readonly radius?: number;
  readonly facing?: Vector;
}

export interface Camera {
  readonly at: Vector;
  /** The middle of the picture. Upright lines stay upright, as through a shift lens. */
  readonly towards: Vector;
  /** Degrees across a 4:3 frame. A picture of another shape shows that frame and more. */
  readonly angle: number;
  readonly mirrored?: boolean;
}

export interface Sky {
  readonly horizon: "trees" | "city" | "hills" | "none";
  /** Towards the sun. */
  readonly sun?: Vector;
  readonly outdoors?: boolean;
}

export interface Scene {
  readonly shapes: readonly Shape[];
  readonly lights: readonly Light[];
  readonly camera: Camera;
  readonly sky: Sky;
  /** Samples every edge finely, to catch a gap thinner than a pixel between faces of one colour. */
  readonly hasHairlines?: boolean;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}
