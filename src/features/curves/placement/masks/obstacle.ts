import type { Patch } from 'midplay/land';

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

export const turned = (x: number, z: number, cos: number, sin: number) => ({
  x: x * cos + z * sin,
  z: z * cos - x * sin,
});

/** It is 0 or less within the margin. */
export function distanceToFootprint({ cos, sin, rectangle, margin }: Footprint, x: number, z: number): number {
  const own = turned(x, z, cos, sin);
  const beyondX = Math.max(rectangle.minX - own.x, own.x - rectangle.maxX, 0);
  const beyondZ = Math.max(rectangle.minZ - own.z, own.z - rectangle.maxZ, 0);
  return Math.sqrt(beyondX * beyondX + beyondZ * beyondZ) - margin;
}
