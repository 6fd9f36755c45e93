import { type Box3, Ray, Vector3 } from 'three';
import type { Surroundings } from '../surfaces';
import { leastBy } from './hull';

type Axis = 'x' | 'y' | 'z';

const worldAxes: readonly Axis[] = ['x', 'y', 'z'];
const unit = (axis: Axis) => new Vector3().setComponent(worldAxes.indexOf(axis), 1);
/** Where rays leave a face, in fractions of its size from its middle. */
const spots = [
  [0, 0],
  [-0.45, -0.45],
  [-0.45, 0.45],
  [0.45, -0.45],
  [0.45, 0.45],
] as const;

export interface FaceSnap {
  readonly by: Vector3;
  /** The bounds of the neighbour that it now touches. */
  readonly touched: Box3 | undefined;
}

/**
 * Closes the gaps of less than `within` between a box and its neighbours' bounds, going only in some directions.
 * Along a neighbour that it touches, it also lines up with that one's ends.
 */
export function snapToFaces(box: Box3, directions: readonly Vector3[], within: number, around: Surroundings): FaceSnap {
  const isAllowed = (axis: Axis) => directions.reduce((sum, direction) => sum + direction[axis] ** 2, 0) > 0.999;
  const allowed = worldAxes.filter(isAllowed);
  const by = new Vector3();
  const contacts = allowed.flatMap((axis) => {
    const contact = leastBy(findGaps(box, axis, around), ({ gap }) => Math.abs(gap));
    return contact && Math.abs(contact.gap) <= within ? [{ ...contact, axis }] : [];
  });
  for (const { axis, gap } of contacts) by[axis] = gap;

  // The smallest is the neighbour that is meant, rather than the floor.
  const touched = leastBy(contacts, ({ bounds }) => bounds.min.distanceTo(bounds.max))?.bounds;
  for (const axis of allowed.filter((axis) => !contacts.some((contact) => contact.axis === axis))) {
    const gaps = touched ? [touched.min[axis] - box.min[axis], touched.max[axis] - box.max[axis]] : [];
    by[axis] =
      leastBy(
        gaps.filter((gap) => Math.abs(gap) <= within),
        Math.abs,
      ) ?? 0;
  }
  return { by, touched };
}

/** How far along an axis the box would go to touch each thing that lies before or behind it. */
function findGaps(box: Box3, axis: Axis, around: Surroundings): { gap: number; bounds: Box3 }[] {
  const centre = box.getCenter(new Vector3());
  const size = box.getSize(new Vector3());
  const [across = axis, along = axis] = worldAxes.filter((other) => other !== axis);
  return [1, -1].flatMap((sign) =>
    spots.flatMap(([first, second]) => {
      const origin = centre.clone();
      origin[across] += first * size[across];
      origin[along] += second * size[along];
      const face = around.faceOn(new Ray(origin, unit(axis).multiplyScalar(sign)));
      if (!face) return [];
      const { bounds, point } = face;
      const outer = (sign > 0 ? bounds.min : bounds.max)[axis];
      // From within a thing's bounds, as in a room, its wall is the face.
      const meets = (outer - centre[axis]) * sign >= 0 ? outer : point[axis];
      return [{ gap: meets - (sign > 0 ? box.max : box.min)[axis], bounds }];
    }),
  );
}
