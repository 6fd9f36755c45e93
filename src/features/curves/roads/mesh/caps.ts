import { Box3, Triangle } from 'three';
import type { TemplatePart } from './part';

/** The face that a model has across it at some x, seen end on. */
function capAt(parts: readonly TemplatePart[], x: number): { area: number; box: Box3 } {
  const cap = { area: 0, box: new Box3() };
  const triangle = new Triangle();
  const points = [triangle.a, triangle.b, triangle.c];
  for (const { vertices, corners, layout } of parts) {
    for (let first = 0; first < corners.length; first += 3) {
      for (const [step, point] of points.entries())
        point.fromArray(vertices, (corners[first + step] ?? 0) * layout.stride);
      if (points.some((point) => point.x !== x)) continue;
      cap.area += triangle.getArea();
      for (const point of points) cap.box.expandByPoint(point.setX(0));
    }
  }
  return cap;
}

/** Whether the faces at a model's two ends cover each other. Left in at a joint, they would show through water and trip a wheel. */
export function capsMatch(parts: readonly TemplatePart[], length: number): boolean {
  const start = capAt(parts, 0);
  const end = capAt(parts, length);
  const apart = start.box.min.distanceTo(end.box.min) + start.box.max.distanceTo(end.box.max);
  return Math.abs(start.area - end.area) < start.area / 1000 && apart < Math.sqrt(start.area) / 1000;
}
