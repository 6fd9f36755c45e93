import { MathUtils, Vector3 } from 'three';
import type { Knot, Shape } from '../kind';
import type { Blend } from '../shape/blend';
import { bezier, blendAt } from '../shape/trace';
import { tuple } from '../shape/vectors';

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
  readonly point: Vector3;
  readonly ahead: Vector3;
  readonly end: End | undefined;
}

export function berthBetween(from: Knot, to: Knot, t: number, end: End | undefined): Berth {
  const { x, y, z, dx, dy, dz } = bezier(from, to)(t);
  return { ...blendAt(from, to, t), point: new Vector3(x, y, z), ahead: new Vector3(dx, dy, dz), end };
}

const levelRightOf = ({ x, z }: Vector3) => new Vector3(-z, 0, x).normalize();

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
  const handle = new Vector3(...knot[name]);
  if (handle.lengthSq() === 0)
    handle
      .set(...next.position)
      .sub(berth.point)
      .divideScalar(3);
  const position = tuple(berth.point);

  if (berth.end) {
    const onward = berth.ahead.clone().multiplyScalar(handle.length() * (berth.end === 'end' ? 1 : -1));
    const bank = berth.end === end ? 0 - berth.bank : berth.bank;
    return { ...knot, position, [name]: tuple(onward), bank, width: berth.width };
  }
  const normal = levelRightOf(berth.ahead)
    .cross(berth.ahead)
    .applyAxisAngle(berth.ahead, berth.bank * MathUtils.DEG2RAD);
  if (normal.y < leastNormalY || (handle.x === 0 && handle.z === 0)) return { ...knot, position };
  handle.y = -(normal.x * handle.x + normal.z * handle.z) / normal.y;
  const ahead = handle.clone().multiplyScalar(way).normalize();
  const right = levelRightOf(ahead);
  const bank = Math.atan2(normal.dot(right), normal.dot(right.clone().cross(ahead))) * MathUtils.RAD2DEG;
  return { ...knot, position, [name]: tuple(handle), bank: bank + 0 };
}
