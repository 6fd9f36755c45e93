import type { Item } from 'midplay/editor/shell';
import type { Pen, Point } from 'midplay/editor/viewport';
import { Line3, Vector3 } from 'three';
import type { Referent } from '../../fields/field';
import { idsIn } from '../../fields/values';
import { entityKind } from '../../kind';
import type { PlacedEntry } from '../../scene/placed-entry';
import { fieldLabel } from '../fields/editing';
import type { EntitiesToolState } from '../state';

/** So that a list of hundreds doesn't hide the level. */
const mostForField = 32;
/** How far short of its target an arrow stops, in CSS pixels, so that an icon doesn't cover its head. */
const standOff = 16;

export const vectorOf = (point: Point): Vector3 => ('x' in point ? new Vector3().copy(point) : new Vector3(...point));

/** The record that a reference names, if its kind is in use. */
export function referredItem({ tool }: EntitiesToolState, { kind: name }: Referent, id: string): Item | undefined {
  const kind = tool.document.kinds.find((each) => each.name === name);
  return kind && tool.document.get(kind, id) !== undefined ? { kind, id } : undefined;
}

function nearestOn(line: readonly Point[], to: Vector3): Vector3 | undefined {
  const points = line.map(vectorOf);
  const nearests = points.map((point, at) => {
    const next = points[at + 1];
    return next && !next.equals(point) ? new Line3(point, next).closestPointToPoint(to, true, new Vector3()) : point;
  });
  return nearests.sort((a, b) => a.distanceToSquared(to) - b.distanceToSquared(to))[0];
}

/** Where in the world an arrow from a point to a thing ends, if the thing has a place. */
export function aimAt(
  { viewport, sight, ensemble }: EntitiesToolState,
  item: Item,
  from: Vector3,
): Vector3 | undefined {
  const entry = item.kind === entityKind ? ensemble.roster.get(item.id) : undefined;
  if (entry) return sight.anchorOf(entry);
  const line = viewport.lineOf(item);
  if (line) return nearestOn(line, from);
  const box = viewport.boundsOf(item);
  return box.isEmpty() ? undefined : box.getCenter(new Vector3());
}

export function paintArrow(
  { viewport }: EntitiesToolState,
  pen: Pen,
  from: Vector3,
  to: Vector3,
  color: string,
  width = 1.5,
): void {
  const [a, b] = [viewport.project(from), viewport.project(to)];
  const length = a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : Infinity;
  if (length > standOff * 2)
    pen.line([from, to.clone().lerp(from, standOff / length)], { color, width, dashed: true, arrow: true });
}

/** Draws an entity's references. Those to curves and rooms take more work, and show only while it is selected. */
export function paintReferences(state: EntitiesToolState, pen: Pen, entry: PlacedEntry, isSelected: boolean): void {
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
      if (isSelected && state.alone()) pen.text(from.lerp(to, 0.7), fieldLabel(field), color);
    }
  }
}
