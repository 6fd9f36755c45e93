import type { Item, Outline, Selectable } from 'midplay/editor/shell';
import { type Curve, type CurveInput, curveKind, type Knot } from '../../kind';
import { type CurveEditing, type CurvePoint, colorOf, itemOf, pointOf } from '../editing';
import { freeFollowers } from '../roads/keep-junctions';
import { copyKnots, copyStep, pasteKnots } from './knot-copies';
import { withoutKnots } from './knots';
import { movedBy } from './reshape';

export const curveIcon = 'M2.5 12.5C3 5 7 4 8 8s5 3 5.5-4.5M1.5 11.5h2v2h-2zM12.5 2.5h2v2h-2z';

/** Each curve among some items, with its points, or with none if it is there whole. */
export function byCurve(
  { runtime }: CurveEditing,
  items: readonly Item[],
): { id: string; curve: Curve; points?: CurvePoint[] }[] {
  return [...new Set(items.map(({ id }) => id))].flatMap((id) => {
    const curve = runtime.framed.get(id);
    const own = items.filter((item) => item.id === id);
    const points = own.flatMap(({ part }) => (part === undefined ? [] : pointOf(part)));
    return curve ? { id, curve, points: points.length === own.length ? points : undefined } : [];
  });
}

/** Lets curves, knots and handles be copied and deleted. */
export function selectableCurves(state: CurveEditing): Selectable<Curve, CurveInput> {
  const { tool } = state;
  const get = (id: string) => state.runtime.framed.get(id);
  return {
    noun: 'curve',
    exists: ({ id, part }) => (part === undefined ? !!get(id) : !!get(id)?.knots[pointOf(part).index]),
    step: () => copyStep,
    copy: (items) => copyKnots(state, items),
    paste: (tx, content) => pasteKnots(state, tx, content),
    vary: (curve, step) => ({ knots: movedBy(curve, step) }),
    remove(tx, items) {
      const next: Item[] = [];
      const removed: string[] = [];
      for (const { id, curve, points } of byCurve(state, items)) {
        const indices = points?.flatMap(({ index, handle }) => (handle ? [] : index)) ?? [];
        if (!points || indices.length === curve.knots.length) {
          tx.remove(curveKind, id);
          removed.push(id);
          continue;
        }
        const left = curve.knots.length - indices.length;
        if (indices.length > 0 && left < 2)
          throw new Error('A curve needs two knots. To delete all of it, press Escape and then Delete.');
        // A knot stays selected, or a second Delete would take the curve.
        next.push(itemOf(id, { index: Math.min(left - 1, ...points.map(({ index }) => index)) }));
        const retract = (knots: readonly Knot[], { index, handle }: CurvePoint) =>
          knots.map((knot, at) =>
            handle && at === index ? { ...knot, handles: 'free' as const, [handle]: [0, 0, 0] } : knot,
          );
        state.writeKnots(tx, id, withoutKnots({ ...curve, knots: points.reduce(retract, curve.knots) }, indices));
      }
      freeFollowers(state, tx, removed, new Set(items.map(({ id }) => id)));
      if (next.length > 0) tool.selection.set(next);
    },
  };
}

/** `axes` are those of a knot's position that the outliner shows. */
export function outlineOfCurves({ runtime }: CurveEditing, axes: readonly (0 | 1 | 2)[]): Outline {
  return {
    label: 'Curves',
    icon: curveIcon,
    describe(id) {
      const curve = runtime.framed.get(id);
      if (!curve) return undefined;
      const placements = Object.keys(curve.rules).flatMap((rule) => runtime.placementOf(id, rule) ?? []);
      const count = placements.reduce((sum, placement) => sum + placement.count, 0);
      return {
        detail: `${count} placed`,
        warning: placements.find(({ reason }) => reason)?.reason,
        get children() {
          return curve.knots.map(({ position }, index) => ({
            item: itemOf(id, { index }),
            label: `Knot ${index + 1}`,
            swatch: colorOf(index),
            detail: axes.map((axis) => Number(position[axis].toFixed(1))).join(', '),
          }));
        },
      };
    },
  };
}
