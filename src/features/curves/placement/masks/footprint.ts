import type { Patch } from 'midplay/land';
import { type Box3, type Matrix4, Vector3 } from 'three';
import type { Rule } from '../../kind';
import { overlap, patchAround, widened } from '../../surroundings/patch';

/** The turned rectangle that something covers, seen from above, inside the patch that it may keep props out of. */
export interface Footprint extends Patch {
  /** The level direction of the rectangle's own x. */
  readonly cos: number;
  readonly sin: number;
  /** In its own axes. */
  readonly rectangle: Patch;
  /** How far beyond the rectangle it counts. */
  readonly margin: number;
}

const turned = (x: number, z: number, cos: number, sin: number) => ({ x: x * cos + z * sin, z: z * cos - x * sin });

/** The least rectangle round some points whose own x lies along `side`, seen from above. */
export function footprintAround(points: readonly Vector3[], side: Vector3): Footprint {
  const length = Math.hypot(side.x, side.z);
  const cos = length > 0 ? side.x / length : 1;
  const sin = length > 0 ? side.z / length : 0;
  const rectangle = patchAround(points.map(({ x, z }) => turned(x, z, cos, sin)));
  const { minX, minZ, maxX, maxZ } = rectangle;
  const outline = [minX, maxX].flatMap((x) => [minZ, maxZ].map((z) => turned(x, z, cos, -sin)));
  return { ...patchAround(outline), cos, sin, rectangle, margin: 0 };
}

/** Of a placed box. An empty one, as of a bare light, covers its pivot. */
export function footprintOf(box: Box3, matrix: Matrix4): Footprint {
  const { min, max } = box.isEmpty() ? { min: new Vector3(), max: new Vector3() } : box;
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
    new Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z).applyMatrix4(matrix),
  );
  // A model that lies on its side may have its x straight up.
  const levelled = (column: number) => new Vector3().setFromMatrixColumn(matrix, column).setY(0);
  return footprintAround(corners, levelled(0).length() > levelled(2).length() ? levelled(0) : levelled(2));
}

/** Those that a rule must keep so far from, and that may leave out or fade a spot of an area, each with that margin. */
export function reaching(
  footprints: readonly Footprint[],
  margin: number,
  { fade = 0 }: Rule,
  area: Patch,
): Footprint[] {
  const reach = widened(area, margin + fade);
  return footprints.flatMap((each) => (overlap(each, reach) ? { ...each, ...widened(each, margin), margin } : []));
}

/** It is 0 or less within the margin. */
export function distanceToFootprint({ cos, sin, rectangle, margin }: Footprint, x: number, z: number): number {
  const own = turned(x, z, cos, sin);
  const beyondX = Math.max(rectangle.minX - own.x, own.x - rectangle.maxX, 0);
  const beyondZ = Math.max(rectangle.minZ - own.z, own.z - rectangle.maxZ, 0);
  return Math.sqrt(beyondX * beyondX + beyondZ * beyondZ) - margin;
}
