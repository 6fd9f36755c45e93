import type { Vec3 } from 'midplay';
import { type Ground, groundNormal, heightAt } from '../../ground';
import type { Knot, Shape } from '../../kind';
import { origin } from '../../shape/span';
import { minus, plus, times } from '../../shape/triples';
import { withAutoHandles } from './knots';

/** The middle of the box round the knots. */
export function centreOf({ knots }: Shape): Vec3 {
  const middle = (axis: 0 | 1 | 2) => {
    const all = knots.map(({ position }) => position[axis]);
    return knots.length > 0 ? (Math.min(...all) + Math.max(...all)) / 2 + 0 : 0;
  };
  return [middle(0), middle(1), middle(2)];
}

export function movedBy({ knots }: Shape, offset: Vec3): Knot[] {
  return knots.map((knot) => ({ ...knot, position: plus(knot.position, offset) }));
}

/** Moves the whole curve so that its centre is at a point: the camera's aim, or the origin. */
export function centredOn(shape: Shape, point: Vec3): Knot[] {
  return movedBy(shape, minus(point, centreOf(shape)));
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
  const step = times(minus(last.position, first.position), 1 / (knots.length - 1));
  return knots.map((knot, index) => ({
    ...knot,
    position: plus(first.position, times(step, index)),
    in: times(step, -1 / 3),
    out: times(step, 1 / 3),
  }));
}

/** Puts each knot on the ground, with its handles along the slope. A knot with no ground under it stays. */
export function dropped(shape: Shape, ground: Ground): Knot[] {
  const normal = origin();
  const alongSlope = ([x, , z]: Vec3): Vec3 => [x + 0, -(normal.x * x + normal.z * z) / normal.y + 0, z + 0];
  const knots = shape.knots.map((knot): Knot => {
    const [x, , z] = knot.position;
    const y = heightAt(ground, x, z);
    if (y === undefined) return knot;
    groundNormal(ground, x, y, z, normal);
    return { ...knot, position: [x, y, z], in: alongSlope(knot.in), out: alongSlope(knot.out) };
  });
  return withAutoHandles({ ...shape, knots });
}
