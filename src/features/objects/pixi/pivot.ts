import type { Container, PointData } from 'pixi.js';

/** The point of its own that an object turns and scales about. `origin` is newer than the oldest PixiJS. */
export function pivotOf(object: Container): PointData {
  const { pivot } = object;
  const origin: PointData | undefined = object.origin;
  return { x: pivot.x + (origin?.x ?? 0), y: pivot.y + (origin?.y ?? 0) };
}
