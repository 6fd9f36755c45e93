import type { Container } from 'pixi.js';
import type { Box, Point, Transform, Vec2 } from './types';

// PixiJS has all this in `Matrix`, but `midplay/editor/pixi` must load in a game that has no PixiJS.

export const identity: Transform = { a: 1, b: 0, c: 0, d: 1, tx: 0, ty: 0 };

export const pairOf = (point: Point): Vec2 => ('x' in point ? [point.x, point.y] : point);
export const minus = ([x, y]: Vec2, [fromX, fromY]: Vec2): Vec2 => [x - fromX, y - fromY];
export const distance = (from: Vec2, to: Vec2): number => Math.hypot(...minus(to, from));

export const moving = ([tx, ty]: Vec2): Transform => ({ ...identity, tx, ty });
export const scaling = ([a, d]: Vec2): Transform => ({ ...identity, a, d });

export function turning(degrees: number): Transform {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return { ...identity, a: cos, b: sin, c: -sin, d: cos };
}

export function apply({ a, b, c, d, tx, ty }: Transform, point: Point): [x: number, y: number] {
  const [x, y] = pairOf(point);
  return [a * x + c * y + tx, b * x + d * y + ty];
}

/** What a transform does to a step, which has no place. */
export const applyToStep = (transform: Transform, step: Vec2): Vec2 => apply({ ...transform, tx: 0, ty: 0 }, step);

/** One transform that does each of these, the last first. */
export function chain(...transforms: readonly Transform[]): Transform {
  return transforms.reduce(
    ({ a, b, c, d, tx, ty }, inner) => ({
      a: a * inner.a + c * inner.b,
      b: b * inner.a + d * inner.b,
      c: a * inner.c + c * inner.d,
      d: b * inner.c + d * inner.d,
      tx: a * inner.tx + c * inner.ty + tx,
      ty: b * inner.tx + d * inner.ty + ty,
    }),
    identity,
  );
}

/** How much it grows an area. It is negative for a mirror, and 0 for what can't be inverted. */
export const areaOf = ({ a, b, c, d }: Transform): number => a * d - b * c;

export function invert(transform: Transform): Transform {
  const { a, b, c, d, tx, ty } = transform;
  const area = areaOf(transform);
  return {
    a: d / area,
    b: -b / area,
    c: -c / area,
    d: a / area,
    tx: (c * ty - d * tx) / area,
    ty: (b * tx - a * ty) / area,
  };
}

/** The same change, made in the coordinates that `space` takes to ours. */
export const madeIn = (space: Transform, change: Transform): Transform => chain(space, change, invert(space));

/** Takes the square from (0, 0) to (1, 1) to a box. */
export const frameOf = ({ x, y, width, height }: Box): Transform => chain(moving([x, y]), scaling([width, height]));

const square: readonly Vec2[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const cornersOf = (frame: Transform): Vec2[] => square.map((corner) => apply(frame, corner));

export function isInFrame(frame: Transform, point: Vec2, margin = 0): boolean {
  return apply(invert(frame), point).every((share) => share >= -margin && share <= 1 + margin);
}

export function boxAround(points: readonly Vec2[]): Box | undefined {
  if (points.length === 0) return undefined;
  const extreme = (axis: 0 | 1, pick: typeof Math.min) =>
    points.map((point) => point[axis]).reduce((most, value) => pick(most, value));
  const x = extreme(0, Math.min);
  const y = extreme(1, Math.min);
  return { x, y, width: extreme(0, Math.max) - x, height: extreme(1, Math.max) - y };
}

/** From a container's own coordinates to the renderer's, as the game has it now. */
export function globalTransformOf(container: Container | null): Transform {
  if (!container || container.destroyed) return identity;
  container.updateLocalTransform();
  return chain(globalTransformOf(container.parent), container.localTransform);
}
