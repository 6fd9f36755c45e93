import type { Item } from 'midplay/editor/shell';
import type { Referent } from '../../fields/field';
import { idsIn } from '../../fields/values';
import { entityKind } from '../../kind';
import type { Listed } from '../../play/roster';
import { fieldLabel } from '../fields/editing';
import type { EntitiesToolState } from '../state';
import type { Pen, Point } from '../view';

/** So that a list of hundreds doesn't hide the level. */
const mostForField = 32;
/** How far short of its target an arrow stops, in CSS pixels, so that an icon doesn't cover its head. */
const standOff = 16;

/** The record that a reference names, if its kind is in use. */
export function referredItem({ tool }: EntitiesToolState, { kind: name }: Referent, id: string): Item | undefined {
  const kind = tool.document.kinds.find((each) => each.name === name);
  return kind && tool.document.get(kind, id) !== undefined ? { kind, id } : undefined;
}

/** Where in the world an arrow from a point to a thing ends, if the thing has a place. */
export function aimAt({ layout, sight, ensemble }: EntitiesToolState, item: Item, from: Point): Point | undefined {
  const entry = item.kind === entityKind ? ensemble.roster.get(item.id) : undefined;
  return entry ? sight.anchorOf(entry) : layout.aimAt(item, from);
}

export function paintArrow(
  { viewport, layout }: EntitiesToolState,
  pen: Pen,
  from: Point,
  to: Point,
  color: string,
  width = 1.5,
): void {
  const [a, b] = [viewport.project(from), viewport.project(to)];
  const length = a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : Infinity;
  if (length > standOff * 2)
    pen.line([from, layout.between(to, from, standOff / length)], { color, width, dashed: true, arrow: true });
}

/** Draws an entity's references. Those to curves and rooms take more work, and show only while it is selected. */
export function paintReferences(state: EntitiesToolState, pen: Pen, entry: Listed, isSelected: boolean): void {
  const { color } = state.lookOf(entry.record.type);
  for (const field of entry.type?.fields ?? []) {
    const { referent } = field;
    if (!referent || (!isSelected && referent.noun !== 'entity')) continue;
    for (const id of idsIn(field, entry.record).slice(0, mostForField)) {
      const from = state.sight.anchorOf(entry);
      const item = referent.noun === 'entity' ? { kind: entityKind, id } : referredItem(state, referent, id);
      const to = item && aimAt(state, item, from);
      if (!item || !to) continue;
      pen.line(state.viewport.lineOf(item) ?? [], { color, width: 2.5 });
      paintArrow(state, pen, from, to, isSelected ? color : `${color}b0`, isSelected ? 1.75 : 1);
      if (isSelected && state.alone()) pen.text(state.layout.between(from, to, 0.7), fieldLabel(field), color);
    }
  }
}
