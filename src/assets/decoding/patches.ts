import { Box3, type BufferGeometry, Vector3 } from 'three';
import { letGameDraw } from '../files/pacer';

const cellBits = 5;
const cellsAcross = 2 ** cellBits;

export const boundsOf = (geometry: BufferGeometry): Box3 => {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  return geometry.boundingBox ?? new Box3();
};

/** Numbers the cells of a cube along a Z-order curve, so that near numbers are near each other. */
function cellOf({ x, y, z }: Vector3): number {
  let cell = 0;
  for (let bit = 0; bit < cellBits; bit++) {
    cell |= (((x >> bit) & 1) | (((y >> bit) & 1) << 1) | (((z >> bit) & 1) << 2)) << (bit * 3);
  }
  return cell;
}

/** The corners of a mesh's triangles, in lists of at most `most` triangles that lie together. */
export async function patchesOf(geometry: BufferGeometry, most: number): Promise<Uint32Array[]> {
  const { position } = geometry.attributes;
  if (!position) return [];
  const corners = geometry.index ? new Uint32Array(geometry.index.array) : new Uint32Array(position.count);
  if (!geometry.index) for (let corner = 0; corner < corners.length; corner++) corners[corner] = corner;
  const count = corners.length / 3;
  if (count <= most) return [corners];

  const bounds = boundsOf(geometry);
  const toCells = (cellsAcross - 0.5) / Math.max(...bounds.getSize(new Vector3()));
  const cells: number[][] = Array.from({ length: cellsAcross ** 3 }, () => []);
  const point = new Vector3();
  for (let triangle = 0; triangle < count; triangle++) {
    if (triangle % most === 0) await letGameDraw();
    point.fromBufferAttribute(position, corners[triangle * 3] ?? 0);
    cells[cellOf(point.sub(bounds.min).multiplyScalar(toCells))]?.push(triangle);
  }
  const sorted = new Uint32Array(corners.length);
  let at = 0;
  for (const cell of cells) {
    for (const triangle of cell) for (let side = 0; side < 3; side++) sorted[at++] = corners[triangle * 3 + side] ?? 0;
  }
  return Array.from({ length: Math.ceil(count / most) }, (_, patch) =>
    sorted.subarray(patch * most * 3, (patch + 1) * most * 3),
  );
}
