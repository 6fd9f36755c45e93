import type { Vec3 } from 'midplay';
import type { Knot, Shape } from '../kind';
import { cross, dot, plus, times } from './triples';

/** 16 column-major numbers, as a three.js Matrix4 has. */
export interface Affine {
  readonly elements: readonly number[];
}

/** Moves, turns and scales the whole curve, handles too. */
export function transformed({ knots }: Pick<Shape, 'knots'>, { elements }: Affine): Knot[] {
  const column = (at: number): Vec3 => [elements[at] ?? 0, elements[at + 1] ?? 0, elements[at + 2] ?? 0];
  const [alongX, alongY, alongZ, shift] = [column(0), column(4), column(8), column(12)];
  // An inverse's last number may be a rounding away from 1.
  const weight = 1 / (elements[15] ?? 1);
  const apply = ([x, y, z]: Vec3, by: Vec3 = [0, 0, 0]) =>
    times([times(alongX, x), times(alongY, y), times(alongZ, z), by].reduce(plus), weight);
  const isMirrored = dot(alongX, cross(alongY, alongZ)) < 0;
  return knots.map((knot) => ({
    ...knot,
    position: apply(knot.position, shift),
    in: apply(knot.in),
    out: apply(knot.out),
    ...(isMirrored && knot.bank && { bank: -knot.bank }),
  }));
}

/** A transform of the plane, which PixiJS's Matrix is. It takes (x, y) to (a·x + c·y + tx, b·x + d·y + ty). */
type Planar = Readonly<Record<'a' | 'b' | 'c' | 'd' | 'tx' | 'ty', number>>;

/** The same seen from above, with its translation divided by `unit`, and raised by `height`. */
export const onLevel = ({ a, b, c, d, tx, ty }: Planar, height: number, unit = 1): Affine => ({
  elements: [a, 0, b, 0, 0, 1, 0, 0, c, 0, d, 0, tx / unit, height, ty / unit, 1],
});
