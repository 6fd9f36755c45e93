import { endOf, gapBetween, middleOf, otherAxis, type Rect, rectOf, spanOf } from '../../layout/placement';
import type { ShownElement } from '../../view/shown';
import type { EditedHud } from '../edited-hud';
import { axes, encloses, enclosing } from '../edits/fit';
import { isInView, type Mark } from './mark';

/** A line along an axis, through where two boxes face each other, with its length. */
function ruler(own: Rect, other: Rect, axis: 0 | 1, from: number, to: number): Mark[] {
  const length = Math.abs(to - from);
  if (length < 0.5) return [];
  const side = otherAxis(axis);
  const overlap = -gapBetween(own, other, side);
  const start = Math.max(spanOf(own, side).start, spanOf(other, side).start) + overlap / 2;
  const along = { start: Math.min(from, to), length };
  const across = { start: overlap > 0 ? start : middleOf(own, side), length: 0 };
  const rect = axis ? rectOf(across, along) : rectOf(along, across);
  return [{ look: 'ruler', rect, label: String(Math.round(length)) }];
}

const edges = (rect: Rect, axis: 0 | 1, sign: number) => (sign > 0 ? endOf(rect, axis) : spanOf(rect, axis).start);
const sides = axes.flatMap((axis) => [-1, 1].map((sign) => ({ axis, sign })));

/** To a box beside it, the gaps. To one that it lies in or on, the margins. */
function toOne(own: Rect, other: Rect): Mark[] {
  const isApart = axes.some((axis) => gapBetween(own, other, axis) >= 0);
  return sides.flatMap(({ axis, sign }) => {
    const from = edges(own, axis, sign);
    const to = edges(other, axis, isApart ? -sign : sign);
    return isApart && (to - from) * sign < 0 ? [] : ruler(own, other, axis, from, to);
  });
}

/** On each side, to the nearest box that faces it, or else to the edge of what it is in. */
function toNeighbours(own: Rect, others: readonly Rect[], outer: Rect): Mark[] {
  return sides.flatMap(({ axis, sign }) => {
    const from = edges(own, axis, sign);
    const ends = others
      .filter((rect) => gapBetween(own, rect, otherAxis(axis)) < 0)
      .map((rect) => ({ rect, to: edges(rect, axis, -sign) }));
    const [end] = [...ends, { rect: outer, to: edges(outer, axis, sign) }]
      .filter(({ to }) => (to - from) * sign > -0.5)
      .sort((a, b) => (a.to - b.to) * sign);
    return end ? ruler(own, end.rect, axis, from, end.to) : [];
  });
}

/** The distances from the selection to the element under the pointer, or else to its neighbours. */
export function distanceMarks(hud: EditedHud, hovered: string | undefined): Mark[] {
  const chosen = hud.selectedRoots.flatMap(({ id }) => hud.runtime.find(id)[0] ?? []);
  const [first] = chosen;
  if (!first) return [];
  const own = enclosing(chosen.map(({ bounds }) => bounds));
  const isOther = (shown: ShownElement) => !chosen.includes(shown);
  const [pointedAt] = hud.runtime.find(hovered ?? '').filter(isOther);
  if (pointedAt) return toOne(own, pointedAt.bounds);
  const siblings = [...first.holder.children.values()].filter((shown) => isOther(shown) && isInView(shown));
  const { width, height } = hud.preview.screen;
  // A sibling that it lies on, such as a plate behind it, is as good as a parent.
  const behind = siblings.findLast(({ bounds }) => encloses(bounds, own));
  const outer = (behind ?? first.parent)?.bounds ?? { x: 0, y: 0, width, height };
  return toNeighbours(
    own,
    siblings.map(({ bounds }) => bounds),
    outer,
  );
}
