import type { Vec3 } from 'midplay';
import { round, roundPoint } from 'midplay/editor/shell';
import { heldToRule } from 'midplay/live';
import type { Field } from '../../fields/field';
import { asPoint } from '../../fields/values';
import type { Listed } from '../../play/roster';
import { EditedField, fieldLabel } from '../fields/editing';
import type { EntitiesToolState } from '../state';
import type { DotDrag, Layout, Pen } from '../view';
import { dragEditing } from './dragging';

/** Where the handle of a point that is on its entity stands, in CSS pixels, so that both can be grabbed. */
const aside = ({ badgeSide }: Layout) => [-28, -22 * badgeSide] as const;

const editing = ({ tool }: EntitiesToolState, { id }: Listed, field: Field) =>
  new EditedField(tool.document, field, () => [id]);

function dragPoint(state: EntitiesToolState, entry: Listed, field: Field, index: number, stored: Vec3): DotDrag {
  const binding = editing(state, entry, field).binding(index);
  const drag = state.layout.dragPoint(entry, stored);
  return dragEditing(state.tool, `Move ${fieldLabel(field)}`, (pointer) => {
    const reached = drag.reach(pointer);
    return reached && ((tx) => binding.adjust?.(() => roundPoint(reached, 3), tx));
  });
}

function paintPoints(state: EntitiesToolState, pen: Pen, entry: Listed, field: Field, hasHandles: boolean): void {
  const { layout } = state;
  const { color } = state.lookOf(entry.record.type);
  const items = editing(state, entry, field).itemsIn(entry.id).map(asPoint);
  const points = items.map((stored) => layout.pointOf(entry, stored));
  const isList = field.most !== undefined;
  pen.line([layout.pointOf(entry, [0, 0, 0]), ...points.slice(0, 1)], { color, width: 1.5, dashed: true });
  pen.line(points, { color, width: 2 });
  items.forEach((stored, index) => {
    const name = isList ? `${fieldLabel(field)} ${index + 1}` : fieldLabel(field);
    const isOnEntity = Math.hypot(...stored) < 1e-3;
    pen.dot(layout.pointOf(entry, stored), {
      color,
      ...(isList ? { label: String(index + 1), size: 8 } : { shape: 'diamond' }),
      ...(isOnEntity && { offset: aside(layout) }),
      ...(hasHandles && {
        hint: `${name}. ${layout.pointAdvice}`,
        drag: () => dragPoint(state, entry, field, index, stored),
      }),
    });
  });
}

function paintRadii(state: EntitiesToolState, pen: Pen, entry: Listed, field: Field, hasHandles: boolean): void {
  const { color } = state.lookOf(entry.record.type);
  const edited = editing(state, entry, field);
  edited.itemsIn(entry.id).forEach((item, index) => {
    const radius = Number(item);
    const ring = state.layout.ringOf(entry, radius);
    pen.ring(ring.centre, ring.radius, { color, width: 1.5, dashed: true });
    if (!hasHandles) return;
    const drag = () =>
      dragEditing(state.tool, `Change ${fieldLabel(field)}`, (pointer) => {
        const reached = ring.reach(pointer);
        if (reached === undefined) return undefined;
        const { value = radius } = heldToRule(field.rule, round(reached, 2), false);
        return (tx) => edited.binding(index).set(value, tx);
      });
    pen.text(ring.handle, `${fieldLabel(field)} ${round(radius, 2)}`, color);
    pen.dot(ring.handle, { color, size: 5.5, drag });
  });
}

/** Draws a selected entity's points and radii, with handles if it is all that is selected. */
export function paintFields(state: EntitiesToolState, pen: Pen, entry: Listed): void {
  for (const field of entry.type?.fields ?? []) {
    const hasHandles = state.alone() === entry && state.mayDrag(entry.id, ['fields', field.name]);
    if (field.drawn === 'point') paintPoints(state, pen, entry, field, hasHandles);
    if (field.drawn === 'radius') paintRadii(state, pen, entry, field, hasHandles);
  }
}
