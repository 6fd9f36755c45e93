import type { Patch } from 'midplay/land';
import { type Box3, type Matrix4, Vector3 } from 'three';
import type { Rule } from '../../kind';
import { overlap, patchAround, widened } from '../../surroundings/patch';
import { type Footprint, turned } from './obstacle';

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
