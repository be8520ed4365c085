import { Surface } from "./surface";
import {
  add,
  addScaled,
  all,
  allX,
  allY,
  allZ,
  div,
  dot,
  least,
  most,
  mul,
  normalised,
  sub,
  vector,
  xOf,
  yOf,
  ZERO,
  zOf,
} from "./vectors";

export const MISS: f32 = Infinity;
/** Hits nearer than this are the surface that the ray left. */
export const NEAR: f32 = 0.02;
/** A point this near to a flat end is on it. */
const ON_END: f32 = 0.003;
/** Keeps a direction from being zero along any axis. */
export const NUDGE = all(1e-12);

/** In the order of `KINDS` in ../render.ts. */
enum Kind {
  Box,
  Cylinder,
  Ellipsoid,
  Gable,
}

/** A point on a solid. */
export class Spot {
  at: v128 = ZERO;
  normal: v128 = ZERO;
  /** Six times the solid's index, plus which of its faces it is on. */
  face: i32 = 0;
  /** The place in the face's pattern. */
  u: f32 = 0;
  v: f32 = 0;
  /** How far the ray came. */
  distance: f32 = 0;
  surface: Surface = new Surface();
}

/** A shape, as ../../scene.ts describes it. All are convex, so a ray from inside never meets one. */
export class Solid {
  index: i32 = 0;
  kind: Kind = Kind.Box;
  ease: f32 = 0;
  /** Whether it is the same as its bounds. */
  isPlain: bool = false;
  surface: Surface = new Surface();
  centre: v128 = ZERO;
  half: v128 = ZERO;
  private axisX: v128 = ZERO;
  private axisY: v128 = ZERO;
  private axisZ: v128 = ZERO;
  /** The scene's axes, in its own terms. */
  private east: v128 = ZERO;
  private up: v128 = ZERO;
  private south: v128 = ZERO;

  /** Whether each face is flat and of one colour, so that only the light on it varies. */
  get isEven(): bool {
    return this.kind === Kind.Box && this.ease === 0 && this.surface.isEven;
  }

  turn(x: v128, y: v128, z: v128): void {
    this.axisX = x;
    this.axisY = y;
    this.axisZ = z;
    this.east = vector(xOf(x), xOf(y), xOf(z));
    this.up = vector(yOf(x), yOf(y), yOf(z));
    this.south = vector(zOf(x), zOf(y), zOf(z));
  }

  /** How far along a ray it is entered. */
  distance(origin: v128, direction: v128): f32 {
    const own = this.local(sub(origin, this.centre));
    const along = add(this.local(direction), NUDGE);
    const inverse = div(all(1), along);
    const middle = f32x4.neg(mul(own, inverse));
    const reach = f32x4.abs(mul(this.half, inverse));
    const enters = sub(middle, reach);
    const leaves = add(middle, reach);
    const enter = xOf(f32x4.pmax(f32x4.pmax(enters, allY(enters)), allZ(enters)));
    const leave = xOf(f32x4.pmin(f32x4.pmin(leaves, allY(leaves)), allZ(leaves)));
    if (enter > leave || leave < NEAR) return MISS;

    let found = enter;
    if (this.kind !== Kind.Box) {
      // Measured from its box and not from afar, where 32 bits would lose a thin shape.
      const start = div(addScaled(own, along, enter), this.half);
      found += this.depthInBox(start, div(along, this.half), leave - enter);
    } else if (this.ease > 0) found = this.easedDistance(own, along, most(enter, 0));
    return found > NEAR ? found : MISS;
  }

  /** Works out the surface at `spot.at`. */
  orient(spot: Spot): void {
    const out = this.outward(this.local(sub(spot.at, this.centre)));
    spot.surface = this.surface;
    spot.normal = normalised(
      add(add(mul(this.axisX, allX(out)), mul(this.axisY, allY(out))), mul(this.axisZ, allZ(out))),
    );

    // Patterns are measured from the scene's origin, so that they run on across adjoining shapes.
    const size = f32x4.abs(out);
    const axis = xOf(size) > most(yOf(size), zOf(size)) ? 0 : yOf(size) > zOf(size) ? 1 : 2;
    const place = this.local(spot.at);
    const side = (i32x4.bitmask(f32x4.gt(out, ZERO)) >> axis) & 1;
    spot.face = this.index * 6 + axis * 2 + side;
    spot.u = axis === 0 ? zOf(place) : xOf(place);
    spot.v = axis === 1 ? zOf(place) : yOf(place);
  }

  private local(v: v128): v128 {
    return add(add(mul(this.east, allX(v)), mul(this.up, allY(v))), mul(this.south, allZ(v)));
  }

  /** From the box within a box's rounded edges, to a point. */
  private beyondCore(point: v128): v128 {
    const core = sub(this.half, all(this.ease));
    return sub(point, f32x4.pmax(f32x4.neg(core), f32x4.pmin(core, point)));
  }

  /** Newton's method on the distance to the surface, which is convex and so never overshoots. */
  private easedDistance(origin: v128, along: v128, start: f32): f32 {
    let distance = start;
    for (let step = 0; step < 8; step++) {
      const away = this.beyondCore(addScaled(origin, along, distance));
      const length = sqrt(dot(away, away));
      if (length - this.ease < 0.01) return distance;
      const closing = -dot(away, along);
      if (closing <= 0) break;
      distance += ((length - this.ease) * length) / closing;
    }
    return MISS;
  }

  /** How far a ray goes through the shape's box, here from -1 to 1, before it meets the shape. */
  private depthInBox(origin: v128, along: v128, through: f32): f32 {
    let enter: f32 = 0;
    let leave = through;
    if (this.kind === Kind.Ellipsoid) {
      const a = dot(along, along);
      const b = dot(origin, along);
      const square = b * b - a * (dot(origin, origin) - 1);
      return square < 0 ? MISS : (-b - sqrt(square)) / a;
    }
    if (this.kind === Kind.Cylinder) {
      const radius: f32 = 1 - (this.ease * (yOf(origin) + 1)) / 2;
      const growth = (-this.ease * yOf(along)) / 2;
      const a = xOf(along) * xOf(along) + zOf(along) * zOf(along) - growth * growth;
      const b = xOf(origin) * xOf(along) + zOf(origin) * zOf(along) - radius * growth;
      const square =
        b * b - a * (xOf(origin) * xOf(origin) + zOf(origin) * zOf(origin) - radius * radius);
      if (square < 0) return MISS;
      if (a > 0 || growth > 0) enter = most(enter, (-b - sqrt(square)) / a);
      if (a > 0 || growth < 0) leave = least(leave, (-b + sqrt(square)) / a);
    } else {
      for (let side: f32 = -2; side <= 2; side += 4) {
        const rate = side * xOf(along) + yOf(along);
        const crossing: f32 = (1 - side * xOf(origin) - yOf(origin)) / rate;
        if (rate < 0) enter = most(enter, crossing);
        else leave = least(leave, crossing);
      }
    }
    return enter <= leave ? enter : MISS;
  }

  /** The normal at a point, both in its own terms, and of any length. */
  private outward(point: v128): v128 {
    const half = this.half;
    const gaps = sub(half, f32x4.abs(point));
    if (this.kind === Kind.Box) {
      if (this.ease > 0) return this.beyondCore(point);
      if (xOf(gaps) < yOf(gaps) && xOf(gaps) < zOf(gaps)) return vector(xOf(point), 0, 0);
      return yOf(gaps) < zOf(gaps) ? vector(0, yOf(point), 0) : vector(0, 0, zOf(point));
    }
    const round = div(point, mul(half, half));
    if (this.kind === Kind.Ellipsoid) return round;
    if (this.kind === Kind.Cylinder) {
      if (yOf(gaps) < ON_END) return vector(0, yOf(point), 0);
      const radius: f32 = 1 - (this.ease * (yOf(point) / yOf(half) + 1)) / 2;
      return f32x4.replace_lane(round, 1, (radius * this.ease) / (2 * yOf(half)));
    }
    if (zOf(gaps) < ON_END) return vector(0, 0, zOf(point));
    if (yOf(half) + yOf(point) < ON_END) return vector(0, -1, 0);
    return vector(copysign<f32>(2, xOf(point)) / xOf(half), 1 / yOf(half), 0);
  }
}
