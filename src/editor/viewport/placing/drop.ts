import { Box3, Vector3 } from 'three';
import type { Posed } from '../bodies';
import { levelFor } from '../camera/axis-views';
import type { Surroundings } from '../surfaces';
import { spanOf } from './hull';
import type { Shift } from './shift';

/** Beyond this many, each is let down by its middle alone, and they don't land on each other. */
const mostWithCare = 100;

/** A thing, and the points that say how far it reaches. */
export interface Measured extends Posed {
  readonly hull: readonly Vector3[];
}

/** How far each thing goes to stand on what is below it. What is sunk comes up, and a stack stays a stack. */
export function dropShifts(things: readonly Measured[], around: Surroundings, up: Vector3): Shift[] {
  const toWorld = levelFor(up);
  const toLevel = toWorld.clone().invert();
  const isCareful = things.length <= mostWithCare;
  const landed: { readonly before: Box3; readonly top: number }[] = [];

  /** In axes with y up. */
  function groundUnder(x: number, z: number, { min, max }: Box3, isBuried: boolean): number[] {
    const from = new Vector3(x, isBuried ? max.y : (min.y + max.y) / 2, z).applyQuaternion(toWorld);
    const face = isBuried ? around.groundNear(from) : around.below(from);
    return face ? [face.point.dot(up)] : [];
  }

  const lowestFirst = things
    .map((thing) => ({ thing, points: thing.hull.map((point) => point.clone().applyQuaternion(toLevel)) }))
    .map(({ thing, points }) => ({ thing, points, box: new Box3().setFromPoints(points) }))
    .sort((a, b) => a.box.min.y - b.box.min.y);
  return lowestFirst.map(({ thing, points, box }) => {
    const height = box.max.y - box.min.y;
    // A tree stands on its trunk, and not on what is under its crown.
    const foot = new Box3().setFromPoints(points.filter(({ y }) => y <= box.min.y + height / 50));
    const middle = foot.getCenter(new Vector3());
    const corners = [foot.min.x, foot.max.x].flatMap((x) =>
      [foot.min.z, foot.max.z].map((z) => new Vector3(x, 0, z).lerp(middle, 0.02)),
    );
    const heights = [middle, ...(isCareful ? corners : [])].flatMap(({ x, z }) => groundUnder(x, z, box, false));
    if (heights.length === 0) heights.push(groundUnder(middle.x, middle.z, box, true)[0] ?? 0);
    heights.push(...landed.filter(({ before }) => isOver(box, before)).map(({ top }) => top));
    const ground = Math.max(...heights);
    if (isCareful) landed.push({ before: box, top: ground + height });
    return { ...thing, by: up.clone().multiplyScalar(ground - spanOf(thing.hull, up).min) };
  });
}

function isOver(upper: Box3, lower: Box3): boolean {
  const overlaps = (axis: 'x' | 'z') =>
    Math.min(upper.max[axis], lower.max[axis]) - Math.max(upper.min[axis], lower.min[axis]) > 1e-3;
  return overlaps('x') && overlaps('z') && upper.min.y > (lower.min.y + lower.max.y) / 2;
}
