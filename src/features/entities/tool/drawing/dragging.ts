import type { Transaction } from 'midplay';
import type { ToolContext } from 'midplay/editor/shell';
import type { DotDrag, Pointer } from 'midplay/editor/viewport';
import type { Ray, Vector3 } from 'three';

/** A drag that is one undo step. `changeAt` gives what to write, or nothing to keep what it last wrote. */
export function dragEditing(
  tool: ToolContext,
  label: string,
  changeAt: (pointer: Pointer) => ((tx: Transaction) => void) | undefined,
): DotDrag {
  const gesture = tool.begin(label);
  return {
    move(pointer) {
      const change = changeAt(pointer);
      if (change) gesture.preview(change);
    },
    release: () => gesture.commit(),
    abort: () => gesture.cancel(),
  };
}

/** How far along a line a ray passes it, unless the line is seen end on. `direction` is a unit vector. */
export function distanceAlong(origin: Vector3, direction: Vector3, ray: Ray): number | undefined {
  const cosine = direction.dot(ray.direction);
  const toRay = ray.origin.clone().sub(origin);
  const sineSquared = 1 - cosine * cosine;
  return sineSquared < 1e-4 ? undefined : (toRay.dot(direction) - cosine * toRay.dot(ray.direction)) / sineSquared;
}

export const snapped = (value: number, grid: number): number => Math.round(value / grid) * grid;
