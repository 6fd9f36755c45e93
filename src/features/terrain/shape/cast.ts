import { Box3, type Ray, Vector3 } from 'three';
import { clamp, type Grid, maxHeight } from './grid';

/** A grid of heights to cast rays at. */
export interface Ground {
  readonly grid: Grid;
  pointAt(i: number, j: number): number;
  isHole?(i: number, j: number): boolean;
}

export interface GroundHit {
  readonly point: Vector3;
  /** Those of the triangle, anticlockwise from above. */
  readonly corners: readonly [Vector3, Vector3, Vector3];
}

/** Where a ray passes from above a cell's triangle to below it, given how far along the ray it enters and leaves the cell. */
function hitInCell({ grid: { cell }, pointAt }: Ground, ray: Ray, i: number, j: number, from: number, to: number) {
  const { origin, direction } = ray;
  const right = pointAt(i + 1, j);
  const below = pointAt(i, j + 1);
  for (const far of [0, 1]) {
    const corner = pointAt(i + far, j + far);
    const riseX = (far ? corner - below : right - corner) / cell;
    const riseZ = (far ? corner - right : below - corner) / cell;
    const clearance = origin.y - corner - riseX * (origin.x - (i + far) * cell) - riseZ * (origin.z - (j + far) * cell);
    const descent = riseX * direction.x + riseZ * direction.z - direction.y;
    const along = clearance / descent;
    if (!(descent > 0 && along >= from - 1e-9 && along <= to + 1e-9)) continue;
    const point = ray.at(along, new Vector3());
    const pastDiagonal = (point.x + point.z) / cell - i - j - 1;
    if (far ? pastDiagonal < -1e-9 : pastDiagonal > 1e-9) continue;
    const own = new Vector3((i + far) * cell, corner, (j + far) * cell);
    const atRight = new Vector3((i + 1) * cell, right, j * cell);
    const atBelow = new Vector3(i * cell, below, (j + 1) * cell);
    return { point, corners: far ? [own, atRight, atBelow] : [own, atBelow, atRight] } satisfies GroundHit;
  }
  return undefined;
}

/** Where a ray first meets the finest triangles from above. It walks the cells under the ray, so it needs no mesh. */
export function castAtGround(ground: Ground, ray: Ray, far = Infinity): GroundHit | undefined {
  const { cell, half } = ground.grid;
  const { origin, direction } = ray;
  const extent = new Vector3(half * cell, maxHeight, half * cell);
  const bounds = new Box3(extent.clone().negate(), extent);
  const entry = bounds.containsPoint(origin) ? origin : ray.intersectBox(bounds, new Vector3());
  if (!entry) return undefined;

  let i = clamp(Math.floor(entry.x / cell), -half, half - 1);
  let j = clamp(Math.floor(entry.z / cell), -half, half - 1);
  const leaves = (index: number, start: number, speed: number) =>
    speed === 0 ? Infinity : ((index + (speed > 0 ? 1 : 0)) * cell - start) / speed;
  for (let from = entry.distanceTo(origin); from < far && i >= -half && i < half && j >= -half && j < half; ) {
    const leavesColumn = leaves(i, origin.x, direction.x);
    const leavesRow = leaves(j, origin.z, direction.z);
    const to = Math.min(leavesColumn, leavesRow, far);
    const hit = ground.isHole?.(i, j) ? undefined : hitInCell(ground, ray, i, j, from, to);
    if (hit) return hit;
    if (leavesColumn < leavesRow) i += Math.sign(direction.x);
    else j += Math.sign(direction.z);
    from = to;
  }
  return undefined;
}
