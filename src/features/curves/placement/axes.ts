import type { Vec3 } from 'midplay';
import type { Rule } from '../kind';

/** A prefab's box around its pivot. */
export interface Bounds {
  readonly min: Vec3;
  readonly max: Vec3;
}

export type BoundsOf = (prefabId: string) => Bounds;

/** For each choice of `align`, the model's directions that point ahead, up and to the right. */
// biome-ignore format: a table
export const modelAxes: Record<Rule['align'], readonly [ahead: Vec3, up: Vec3, right: Vec3]> = {
  '+x': [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  '-x': [[-1, 0, 0], [0, 1, 0], [0, 0, -1]],
  '+y': [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
  '-y': [[0, -1, 0], [0, 0, 1], [-1, 0, 0]],
  '+z': [[0, 0, 1], [0, 1, 0], [-1, 0, 0]],
  '-z': [[0, 0, -1], [0, 1, 0], [1, 0, 0]],
  none: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
};

/** A model's foot line, the bottom centre of its bounds along the aligned axis: its length and its middle. */
export function footOf({ min, max }: Bounds, align: Rule['align']): { length: number; middle: Vec3 } {
  const [ahead, up] = modelAxes[align];
  const middle = (axis: 0 | 1 | 2) => (up[axis] ? min[axis] : (min[axis] + max[axis]) / 2);
  const extent = (axis: 0 | 1 | 2) => Math.abs(ahead[axis]) * (max[axis] - min[axis]);
  return { length: extent(0) + extent(1) + extent(2), middle: [middle(0), middle(1), middle(2)] };
}

export const originOf = ({ origin, mode }: Rule): NonNullable<Rule['origin']> =>
  origin ?? (mode === 'fit' || mode === 'bend' ? 'foot' : 'pivot');

/** The line that a fitted piece is laid by. It spans the model's bounds, along its foot or through its pivot. */
export function lineOfPiece(bounds: Bounds, rule: Rule): ReturnType<typeof footOf> {
  const foot = footOf(bounds, rule.align);
  if (originOf(rule) === 'foot') return foot;
  const [ahead] = modelAxes[rule.align];
  const middle = (axis: 0 | 1 | 2) => (ahead[axis] ? foot.middle[axis] : 0);
  return { length: foot.length, middle: [middle(0), middle(1), middle(2)] };
}
