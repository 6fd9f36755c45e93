import type { Vec3 } from 'midplay';
import type { Knot, Shape } from '../kind';
import type { Blend } from '../shape/blend';
import { bezier, blendAt } from '../shape/trace';
import { cross, dot, lengthOf, minus, times, turned, unit } from '../shape/triples';

export type End = 'start' | 'end';
export type Junction = NonNullable<Knot['junction']>;

export const ends: readonly End[] = ['start', 'end'];

export const indexOfEnd = ({ knots }: Shape, end: End): number => (end === 'start' ? 0 : knots.length - 1);

/** Which end a knot is, if it is one. */
export const endAt = (shape: Shape, index: number): End | undefined =>
  shape.closed || shape.knots.length < 2 ? undefined : ends.find((end) => indexOfEnd(shape, end) === index);

export function junctionAt(shape: Shape, end: End): Junction | undefined {
  const index = indexOfEnd(shape, end);
  return endAt(shape, index) && shape.knots[index]?.junction;
}

/** The indices of the two knots that a junction's `at` lies between, and how far. Past the last, it is at the last. */
export function placeOn({ knots, closed }: Shape, at: number): { from: number; to: number; t: number } {
  const from = Math.min(Math.floor(at), knots.length - (closed ? 1 : 2));
  return { from, to: (from + 1) % knots.length, t: Math.min(at - from, 1) };
}

/** The end of its target that a junction is at, unless it is on the target's side. */
export function endMet(target: Shape, at: number): End | undefined {
  const { from, to, t } = placeOn(target, at);
  return t === 0 ? endAt(target, from) : t === 1 ? endAt(target, to) : undefined;
}

/** A place on a curve, for another to snap to. */
export interface Berth extends Blend {
  readonly point: Vec3;
  readonly ahead: Vec3;
  readonly end: End | undefined;
}

export function berthBetween(from: Knot, to: Knot, t: number, end: End | undefined): Berth {
  const { x, y, z, dx, dy, dz } = bezier(from, to)(t);
  return { ...blendAt(from, to, t), point: [x + 0, y + 0, z + 0], ahead: [dx, dy, dz], end };
}

const levelRightOf = ([x, , z]: Vec3) => unit([-z, 0, x]);

/** Under this, a surface is too near a wall for a branch to lie in it. */
const leastNormalY = 0.3;

/**
 * An end as it is once snapped. At another's end it carries that one on, with its direction, bank and width. On its side
 * it keeps its own heading, and leans so as to lie in that one's surface.
 */
export function berthed(shape: Shape, end: End, berth: Berth): Knot | undefined {
  const index = indexOfEnd(shape, end);
  const way = end === 'start' ? 1 : -1;
  const knot = shape.knots[index];
  const next = shape.knots[index + way];
  if (!knot || !next) return undefined;
  const name = end === 'start' ? 'out' : 'in';
  const position = berth.point;
  const handle = lengthOf(knot[name]) === 0 ? times(minus(next.position, position), 1 / 3) : knot[name];

  if (berth.end) {
    const onward = times(berth.ahead, lengthOf(handle) * (berth.end === 'end' ? 1 : -1));
    const bank = berth.end === end ? 0 - berth.bank : berth.bank;
    return { ...knot, position, [name]: onward, bank, width: berth.width };
  }
  const normal = turned(cross(levelRightOf(berth.ahead), berth.ahead), berth.ahead, berth.bank * (Math.PI / 180));
  const [x, , z] = handle;
  if (normal[1] < leastNormalY || (x === 0 && z === 0)) return { ...knot, position };
  const leaning: Vec3 = [x + 0, -(normal[0] * x + normal[2] * z) / normal[1] + 0, z + 0];
  const ahead = unit(times(leaning, way));
  const right = levelRightOf(ahead);
  const bank = Math.atan2(dot(normal, right), dot(normal, cross(right, ahead))) * (180 / Math.PI);
  return { ...knot, position, [name]: leaning, bank: bank + 0 };
}
