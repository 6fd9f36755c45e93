import type { Blend } from './blend';

export interface Point {
  x: number;
  y: number;
  z: number;
}

/** A point on a curve, with the unit direction of travel there. */
export interface Station extends Point {
  dx: number;
  dy: number;
  dz: number;
}

export const origin = (): Point => ({ x: 0, y: 0, z: 0 });

/** The world's up. */
export const plumb: Readonly<Point> = { x: 0, y: 1, z: 0 };

// Math.hypot is slower, and browsers round it differently.
export const norm = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);

export const separation = (a: Point, b: Point): number => norm(b.x - a.x, b.y - a.y, b.z - a.z);

/** The cosine of the turn from one direction to another. */
export const agreement = (a: Station, b: Station): number => a.dx * b.dx + a.dy * b.dy + a.dz * b.dz;

export function station({ x, y, z }: Point, dx: number, dy: number, dz: number): Station {
  const speed = norm(dx, dy, dz) || 1;
  return { x, y, z, dx: dx / speed, dy: dy / speed, dz: dz / speed };
}

/** The arc length of a gentle bend, from how far its end directions lean off its chord. */
export function arcLength(from: Station, to: Station): number {
  const chord = separation(from, to);
  const lean =
    (from.dx + to.dx) * (to.x - from.x) + (from.dy + to.dy) * (to.y - from.y) + (from.dz + to.dz) * (to.z - from.z);
  return (chord * (37 - agreement(from, to)) - 3 * lean) / 30;
}

/**
 * A short, gentle bend between two stations. It is a cubic in distance travelled, so finding a point on it takes no
 * search and no table.
 */
export class Span {
  /** The distance along its track at which it begins. */
  start = 0;
  readonly length: number;
  /** Whether the track turns sharply into it. */
  corner = false;
  /** 1, or -1 where the track has gone over the vertical and its right hand points the other way. */
  hand = 1;
  /** Near the vertical a direction says little about which way is right: here is its angle at the start and end. */
  twist: readonly [number, number] | undefined = undefined;
  /** Its bank and width `along` its length, unless neither of its knots has any. */
  blend: ((along: number) => Blend) | undefined = undefined;

  constructor(
    readonly from: Station,
    readonly to: Station,
  ) {
    this.length = arcLength(from, to);
  }

  static straight(from: Point, to: Point): Span {
    const heading = [to.x - from.x, to.y - from.y, to.z - from.z] as const;
    return new Span(station(from, ...heading), station(to, ...heading));
  }

  /** The point `along` its length, from 0 to 1. */
  locate(along: number, out: Point): void {
    const { from, to, length } = this;
    const rest = 1 - along;
    const blend = along * along * (3 - 2 * along);
    const leaving = length * along * rest * rest;
    const arriving = length * along * along * rest;
    out.x = from.x + (to.x - from.x) * blend + from.dx * leaving - to.dx * arriving;
    out.y = from.y + (to.y - from.y) * blend + from.dy * leaving - to.dy * arriving;
    out.z = from.z + (to.z - from.z) * blend + from.dz * leaving - to.dz * arriving;
  }

  /**
   * The directions ahead and to the right, `along` its length. Saved levels rely on exactly this arithmetic: its last
   * digit can decide where an offset track is cut at a tight bend.
   */
  orient(along: number, out: Frame): void {
    const { from, to, twist } = this;
    const rest = 1 - along;
    const blend = (6 * along * rest) / this.length;
    const leaving = rest * (1 - 3 * along);
    const arriving = along * (3 * along - 2);
    const dx = (to.x - from.x) * blend + from.dx * leaving + to.dx * arriving;
    const dy = (to.y - from.y) * blend + from.dy * leaving + to.dy * arriving;
    const dz = (to.z - from.z) * blend + from.dz * leaving + to.dz * arriving;
    const unit = 1 / Math.sqrt(dx * dx + dy * dy + dz * dz);
    out.dx = dx * unit;
    out.dy = dy * unit;
    out.dz = dz * unit;
    if (twist) {
      const angle = twist[0] * rest + twist[1] * along;
      out.setRight(-Math.sin(angle), 0, Math.cos(angle));
    } else {
      const level = this.hand / Math.sqrt(dx * dx + dz * dz);
      out.rx = -dz * level;
      out.ry = 0;
      out.rz = dx * level;
    }
  }
}

/** A station with a unit direction to its right. It is reused, since a rule fills in thousands a frame. */
export class Frame implements Station {
  x = 0;
  y = 0;
  z = 0;
  dx = 1;
  dy = 0;
  dz = 0;
  rx = 0;
  ry = 0;
  rz = 1;

  /** Turns it to the world's own axes. */
  faceX(): void {
    this.dx = this.rz = 1;
    this.dy = this.dz = this.rx = this.ry = 0;
  }

  /** As `standOn` does for the world's up, but with no square root while its right is already level. */
  standUpright(): void {
    const { dx, dz, rx, ry, rz } = this;
    if (ry !== 0 || dx * dx + dz * dz < 0.01) {
      this.standOn(plumb, false);
      return;
    }
    const hand = rz * dx > rx * dz ? 1 : -1;
    this.dx = rz * hand;
    this.dy = 0;
    this.dz = -rx * hand;
    this.rx = rx * hand;
    this.rz = rz * hand;
  }

  /** Tilts it so that its up is a unit normal. With `keepsAhead` it only rolls, as a piece that spans a chord must. */
  standOn({ x, y, z }: Point, keepsAhead: boolean): void {
    // Right is ahead × up.
    let rx = this.dy * z - this.dz * y;
    let ry = this.dz * x - this.dx * z;
    let rz = this.dx * y - this.dy * x;
    // Where those are the same line, the old right will do.
    if (rx * rx + ry * ry + rz * rz < 0.01) ({ rx, ry, rz } = this);
    if (keepsAhead) {
      this.setRight(rx, ry, rz);
      return;
    }
    const dx = y * rz - z * ry;
    const dy = z * rx - x * rz;
    const dz = x * ry - y * rx;
    const toUnit = 1 / (norm(dx, dy, dz) || 1);
    this.dx = dx * toUnit;
    this.dy = dy * toUnit;
    this.dz = dz * toUnit;
    // The new way ahead is square to it already.
    const rightToUnit = 1 / norm(rx, ry, rz);
    this.rx = rx * rightToUnit;
    this.ry = ry * rightToUnit;
    this.rz = rz * rightToUnit;
  }

  /** Turns it about the way ahead, so that its right dips by so many degrees. */
  roll(degrees: number): void {
    const { dx, dy, dz, rx, ry, rz } = this;
    const cos = Math.cos((degrees * Math.PI) / 180);
    const sin = Math.sin((degrees * Math.PI) / 180);
    // Up is right × ahead.
    this.rx = rx * cos - (ry * dz - rz * dy) * sin;
    this.ry = ry * cos - (rz * dx - rx * dz) * sin;
    this.rz = rz * cos - (rx * dy - ry * dx) * sin;
  }

  /** Points its right as near to a direction as is square to the way ahead. */
  setRight(x: number, y: number, z: number): void {
    const ahead = x * this.dx + y * this.dy + z * this.dz;
    const rx = x - ahead * this.dx;
    const ry = y - ahead * this.dy;
    const rz = z - ahead * this.dz;
    const size = norm(rx, ry, rz);
    if (size < 1e-6) {
      // Any direction will do, and one of these two is well off the way ahead.
      if (Math.abs(this.dx) < 0.5) this.setRight(1, 0, 0);
      else this.setRight(0, 0, 1);
      return;
    }
    this.rx = rx / size;
    this.ry = ry / size;
    this.rz = rz / size;
  }
}
