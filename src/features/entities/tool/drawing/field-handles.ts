import { round, roundPoint } from 'midplay/editor/shell';
import { type DotDrag, type Pen, snapLevel } from 'midplay/editor/viewport';
import { heldToRule } from 'midplay/live';
import { Plane, Vector3 } from 'three';
import type { Field } from '../../fields/field';
import { asPoint } from '../../fields/values';
import { type PlacedEntry, pointSpaceOf } from '../../scene/placed-entry';
import { EditedField, fieldLabel } from '../fields/editing';
import type { EntitiesToolState } from '../state';
import { distanceAlong, dragEditing, snapped } from './dragging';

/** Where the handle of a point that is on its entity stands, in CSS pixels, so that both can be grabbed. */
const aside = [-28, 22] as const;

const editing = ({ tool }: EntitiesToolState, { id }: PlacedEntry, field: Field) =>
  new EditedField(tool.document, field, () => [id]);

/** On the level, or with Shift up and down. */
function dragPoint(state: EntitiesToolState, entry: PlacedEntry, field: Field, index: number, start: Vector3): DotDrag {
  const { tool, viewport, sight } = state;
  const { up, snap } = viewport;
  const fromWorld = pointSpaceOf(entry).premultiply(sight.toWorld).invert();
  const binding = editing(state, entry, field).binding(index);
  let point = start.clone();
  return dragEditing(tool, `Move ${fieldLabel(field)}`, ({ ray, shiftKey }) => {
    if (shiftKey) {
      const level = point.dot(up);
      const height = level + (distanceAlong(point, up, ray) ?? 0);
      point = point.clone().addScaledVector(up, (viewport.isSnapping ? snapped(height, snap.grid) : height) - level);
    } else {
      const normal = Math.abs(ray.direction.dot(up)) < 1e-3 ? ray.direction : up;
      const hit = ray.intersectPlane(new Plane().setFromNormalAndCoplanarPoint(normal, point), new Vector3());
      // Near the horizon, a pixel is a mile.
      if (!hit || hit.distanceTo(ray.origin) > 1e4) return undefined;
      point = viewport.isSnapping ? snapLevel(hit, snap.grid, normal) : hit;
    }
    const local = roundPoint(point.clone().applyMatrix4(fromWorld).toArray(), 3);
    return (tx) => binding.adjust?.(() => local, tx);
  });
}

function paintPoints(state: EntitiesToolState, pen: Pen, entry: PlacedEntry, field: Field, hasHandles: boolean): void {
  const { color } = state.lookOf(entry.record.type);
  const toWorld = pointSpaceOf(entry).premultiply(state.sight.toWorld);
  const origin = new Vector3().setFromMatrixPosition(toWorld);
  const points = editing(state, entry, field)
    .itemsIn(entry.id)
    .map((item) => new Vector3(...asPoint(item)).applyMatrix4(toWorld));
  const isList = field.most !== undefined;
  pen.line([origin, ...points.slice(0, 1)], { color, width: 1.5, dashed: true });
  pen.line(points, { color, width: 2 });
  points.forEach((point, index) => {
    const name = isList ? `${fieldLabel(field)} ${index + 1}` : fieldLabel(field);
    const isOnEntity = point.distanceTo(origin) < 1e-3;
    pen.dot(point, {
      color,
      ...(isList ? { label: String(index + 1), size: 8 } : { shape: 'diamond' }),
      ...(isOnEntity && { offset: aside }),
      ...(hasHandles && {
        hint: `${name}. Drag it, or with Shift up and down`,
        drag: () => dragPoint(state, entry, field, index, point),
      }),
    });
  });
}

function paintRadii(state: EntitiesToolState, pen: Pen, entry: PlacedEntry, field: Field, hasHandles: boolean): void {
  const { tool, viewport, sight } = state;
  const { color } = state.lookOf(entry.record.type);
  const edited = editing(state, entry, field);
  const centre = new Vector3().setFromMatrixPosition(sight.matrixOf(entry));
  const unit = sight.toWorld.getMaxScaleOnAxis();
  // To the left, clear of the gizmo's arrows and the wire's handle.
  const outward = new Vector3(-1, 0, 0)
    .transformDirection(viewport.camera.matrixWorld)
    .projectOnPlane(viewport.up)
    .normalize();
  edited.itemsIn(entry.id).forEach((item, index) => {
    const radius = Number(item);
    pen.ring(centre, radius * unit, { color, width: 1.5, dashed: true });
    if (!hasHandles) return;
    const drag = () =>
      dragEditing(tool, `Change ${fieldLabel(field)}`, ({ ray }) => {
        const reached = distanceAlong(centre, outward, ray);
        if (reached === undefined) return undefined;
        const wanted = round(viewport.isSnapping ? snapped(reached / unit, viewport.snap.grid) : reached / unit, 2);
        const { value = radius } = heldToRule(field.rule, wanted, false);
        return (tx) => edited.binding(index).set(value, tx);
      });
    const at = centre.clone().addScaledVector(outward, radius * unit);
    pen.text(at, `${fieldLabel(field)} ${round(radius, 2)}`, color);
    pen.dot(at, { color, size: 5.5, drag });
  });
}

/** Draws a selected entity's points and radii, with handles if it is all that is selected. */
export function paintFields(state: EntitiesToolState, pen: Pen, entry: PlacedEntry): void {
  for (const field of entry.type?.fields ?? []) {
    const hasHandles = state.alone() === entry && state.mayDrag(entry.id, ['fields', field.name]);
    if (field.drawn === 'point') paintPoints(state, pen, entry, field, hasHandles);
    if (field.drawn === 'radius') paintRadii(state, pen, entry, field, hasHandles);
  }
}
