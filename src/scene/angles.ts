import { Euler, type EulerOrder, MathUtils, type Quaternion } from 'three';

/**
 * A turn in degrees. Of the many sets of angles for it, this is the nearest to `near`, and so the one that a person
 * would write: (0, 120, 0) rather than (180, 60, 180).
 */
export function degreesOf(turn: Quaternion, order: EulerOrder, near: readonly number[] = []): number[] {
  const { x, y, z } = new Euler().setFromQuaternion(turn, order);
  const angles = [x, y, z].map(MathUtils.radToDeg);
  const flipped = angles.map((angle, axis) => (order[1] === 'XYZ'[axis] ? 180 - angle : angle + 180));
  const gapOf = (angle: number, axis: number) => angle - (near[axis] ?? 0);
  // Half a turn stays positive.
  const wind = (angle: number, axis: number) => angle - 360 * Math.ceil(gapOf(angle, axis) / 360 - 0.5 - 1e-9);
  const distance = (all: number[]) => all.reduce((sum, angle, axis) => sum + Math.abs(gapOf(angle, axis)), 0);
  const plain = angles.map(wind);
  const other = flipped.map(wind);
  return distance(other) < distance(plain) ? other : plain;
}
