import { roundPoint } from 'midplay/editor/shell';
import type { DotDrag, Pen, Pointer } from 'midplay/editor/viewport';
import { propMatrix } from 'midplay/world';
import { Vector3 } from 'three';
import { entityKind } from '../../kind';
import type { PlacedEntry } from '../../scene/placed-entry';
import { dragEditing, snapped } from '../drawing/dragging';
import { distanceAlong } from './layout';
import type { SceneToolState } from './state';

/** In world units. */
const thinnest = 0.05;
/** A handle nearer than this to the icon, in CSS pixels, is seen end on, and would only take the icon's clicks. */
const leastGap = 16;

const sizeNames = ['width', 'height', 'depth'];

/** The axes that grow along with one, so that what is round stays so. */
function axesWith(entry: PlacedEntry, axis: number): number[] {
  const shape = entry.type?.given.volume;
  return shape === 'sphere' ? [0, 1, 2] : shape === 'cylinder' && axis !== 1 ? [0, 2] : [axis];
}

/** Drags one face of a volume, while the opposite one stays. `face` is its middle on the unit shape. */
function dragFace(
  { tool, viewport, sight }: SceneToolState,
  entry: PlacedEntry,
  axis: number,
  face: Vector3,
  from: Pointer,
): DotDrag {
  const { id, record } = entry;
  const matrix = sight.matrixOf(entry);
  const fixed = face.clone().negate().applyMatrix4(matrix);
  const span = face.clone().applyMatrix4(matrix).sub(fixed);
  const size = span.length();
  const outward = span.normalize();
  const grabbed = distanceAlong(fixed, outward, from.ray) ?? size;
  // A face that is square to the world snaps to the grid's lines, and any other to a whole number of squares.
  const isSquare = outward.toArray().some((part) => Math.abs(part) > 0.9999);
  const start = isSquare ? fixed.dot(outward) : 0;

  return dragEditing(tool, 'Resize volume', ({ ray }: Pointer) => {
    const reached = distanceAlong(fixed, outward, ray);
    if (reached === undefined) return undefined;
    const wanted = size + reached - grabbed;
    const kept = viewport.isSnapping ? snapped(start + wanted, viewport.snap.grid) - start : snapped(wanted, 0.01);
    const factor = Math.max(kept, thinnest) / size;
    const scale = new Vector3(...record.scale);
    for (const each of axesWith(entry, axis)) scale.setComponent(each, scale.getComponent(each) * factor);
    const position = face
      .clone()
      .multiplyScalar(factor - 1)
      .applyMatrix4(propMatrix(record));
    return (tx) =>
      tx.change(entityKind, id, { position: roundPoint(position.toArray()), scale: roundPoint(scale.toArray()) });
  });
}

export function paintFaceHandles(state: SceneToolState, pen: Pen, entry: PlacedEntry): void {
  const { viewport, sight, lookOf, mayDrag } = state;
  if (!entry.type?.given.volume || !mayDrag(entry.id, ['scale'])) return;
  const matrix = sight.matrixOf(entry);
  const [iconX = 0, iconY = 0] = viewport.project(sight.anchorOf(entry)) ?? [];
  sizeNames.forEach((name, axis) => {
    for (const side of [-0.5, 0.5]) {
      const face = new Vector3().setComponent(axis, side);
      const at = face.clone().applyMatrix4(matrix);
      const [x = iconX, y = iconY] = viewport.project(at) ?? [];
      if (Math.hypot(x - iconX, y - iconY) < leastGap) continue;
      pen.dot(at, {
        color: lookOf(entry.record.type).color,
        shape: 'square',
        size: 4.5,
        hint: `Drag to change the ${name}`,
        drag: (from) => dragFace(state, entry, axis, face, from),
      });
    }
  });
}
