import type { Vec3 } from 'midplay';
import { Box3, Vector3 } from 'three';
import { type Ground, groundNormal, heightAt } from '../../ground';
import type { Knot, Shape } from '../../kind';
import { tuple, vector } from '../../shape/vectors';
import { withAutoHandles } from './knots';

/** The middle of the box round the knots. */
export function centreOf({ knots }: Shape): Vec3 {
  return tuple(new Box3().setFromPoints(knots.map(({ position }) => vector(position))).getCenter(new Vector3()));
}

export function movedBy({ knots }: Shape, offset: Vec3): Knot[] {
  return knots.map((knot) => ({ ...knot, position: tuple(vector(knot.position).add(vector(offset))) }));
}

/** Moves the whole curve so that its centre is at a point: the camera's aim, or the origin. */
export function centredOn(shape: Shape, point: Vec3): Knot[] {
  return movedBy(shape, tuple(vector(point).sub(vector(centreOf(shape)))));
}

export function flattened(shape: Shape, height: number): Knot[] {
  const at = ([x, , z]: Vec3, y: number): Vec3 => [x, y, z];
  const knots = shape.knots.map((knot) => ({
    ...knot,
    position: at(knot.position, height),
    in: at(knot.in, 0),
    out: at(knot.out, 0),
  }));
  return withAutoHandles({ ...shape, knots });
}

/** Spreads an open curve's knots evenly on the line between its ends. A loop gets straight sides instead. */
export function straightened({ knots, closed }: Shape): Knot[] {
  const first = knots[0];
  const last = knots.at(-1);
  if (closed || !first || !last || first === last) {
    return knots.map((knot) => ({ ...knot, in: [0, 0, 0], out: [0, 0, 0], handles: 'free' }));
  }
  const step = vector(last.position)
    .sub(vector(first.position))
    .divideScalar(knots.length - 1);
  return knots.map((knot, index) => ({
    ...knot,
    position: tuple(vector(first.position).addScaledVector(step, index)),
    in: tuple(step.clone().divideScalar(-3)),
    out: tuple(step.clone().divideScalar(3)),
  }));
}

/** Puts each knot on the ground, with its handles along the slope. A knot with no ground under it stays. */
export function dropped(shape: Shape, ground: Ground): Knot[] {
  const normal = new Vector3();
  const alongSlope = ([x, , z]: Vec3) => tuple(new Vector3(x, -(normal.x * x + normal.z * z) / normal.y, z));
  const knots = shape.knots.map((knot): Knot => {
    const [x, , z] = knot.position;
    const y = heightAt(ground, x, z);
    if (y === undefined) return knot;
    groundNormal(ground, x, y, z, normal);
    return { ...knot, position: [x, y, z], in: alongSlope(knot.in), out: alongSlope(knot.out) };
  });
  return withAutoHandles({ ...shape, knots });
}
