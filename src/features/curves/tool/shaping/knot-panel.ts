import type { Vec3 } from 'midplay';
import type { Action, Binding, Panel } from 'midplay/editor/shell';
import { type Curve, curveKind, type Knot } from '../../kind';
import { type CurveEditing, colorOf, itemOf } from '../editing';
import { keepJunctions } from '../roads/keep-junctions';
import { changeId } from './change-id';
import type { DrawingCommands } from './drawing';
import { knotField } from './knot-field';
import { reversed, withClosed, withHandleAt, withHandleMode, withKnotAt } from './knots';
import { straightened } from './reshape';

export function addKnotKeys(state: CurveEditing): void {
  const { tool } = state;
  const select = (index: number) => state.id !== undefined && tool.selection.set([itemOf(state.id, { index })]);
  const count = () => state.curve?.knots.length ?? 0;
  tool.command({
    name: 'curves.deselectKnot',
    label: 'Deselect knot',
    keys: 'Escape',
    when: () => !!state.point && !state.viewport.mode,
    run() {
      const { id, point } = state;
      if (id !== undefined) tool.selection.set([itemOf(id, point?.handle && { index: point.index })]);
    },
  });
  for (let index = 0; index < 10; index++) {
    const number = index + 1;
    const keys = `Digit${(index + 1) % 10}`;
    tool.command({
      name: `curves.knot${number}`,
      label: `Select knot ${number}`,
      keys,
      when: () => index < count(),
      run: () => select(index),
    });
  }
  for (const [name, label, keys, step] of [
    ['curves.previousKnot', 'Previous knot', 'BracketLeft', -1],
    ['curves.nextKnot', 'Next knot', 'BracketRight', 1],
  ] as const) {
    const from = () => state.point?.index ?? (step > 0 ? -1 : 0);
    tool.command({
      name,
      label,
      keys,
      when: () => count() > 0,
      run: () => select((from() + step + count()) % count()),
    });
  }
}

/** Lists the knot that was selected last. `axes` are those of its vectors that show. */
export function listKnot(state: CurveEditing, panel: Panel<Curve>, axes: readonly (0 | 1 | 2)[]): void {
  const disabled = state.cannotShape;
  const vectorField = (field: 'position' | 'in' | 'out', change: (curve: Curve, index: number, to: Vec3) => Knot[]) =>
    knotField<readonly number[]>(
      state,
      field,
      (knot) => axes.map((axis) => knot[field][axis]),
      (curve, index, typed) => {
        const part = (axis: 0 | 1 | 2) => typed[axes.indexOf(axis)] ?? curve.knots[index]?.[field][axis] ?? 0;
        return change(curve, index, [part(0), part(1), part(2)]);
      },
    );
  const badge = document.createElement('output');
  const refresh = () => {
    const { index = 0, handle } = state.point ?? {};
    const text = `Knot ${index + 1} of ${state.curve?.knots.length}${handle ? `, ${handle} handle` : ''}`;
    if (badge.textContent === text) return;
    badge.textContent = text;
    badge.style.cssText = `display: block; padding: 3px 8px; border-radius: 6px; font-weight: 650; color: #0b0d14; background: ${colorOf(index)}`;
  };
  panel.custom({ element: badge, refresh });
  panel.vector(vectorField('position', withKnotAt), { label: 'Position', disabled });
  panel.choice(
    knotField(state, 'handles', (knot) => knot.handles, withHandleMode),
    {
      label: 'Handles',
      options: { Automatic: 'auto', Mirrored: 'mirrored', Aligned: 'aligned', Free: 'free' },
      disabled,
    },
  );
  for (const [handle, label] of [
    ['in', 'In'],
    ['out', 'Out'],
  ] as const) {
    const offset = vectorField(handle, (curve, index, to) => withHandleAt(curve, index, handle, to));
    panel.vector(offset, { label, hint: 'The handle, from its knot', disabled });
  }
}

/** Whether the selected curves are closed. */
export function closedField(state: CurveEditing): Binding<boolean> {
  const selected = () =>
    state.tool.selection.ids(curveKind).flatMap((id) => {
      const curve = state.runtime.framed.get(id);
      return curve ? [{ id, curve }] : [];
    });
  return {
    get: () => state.curve?.closed,
    all: () => selected().map(({ curve }) => curve.closed),
    set(closed, tx) {
      for (const { id, curve } of selected().filter((each) => each.curve.closed !== closed)) {
        tx.change(curveKind, id, { closed });
        state.writeKnots(tx, id, withClosed(curve, closed), { closed });
      }
    },
  };
}

/** Makes the buttons that change the whole of the selected curve. */
export const reshaping =
  (state: CurveEditing) =>
  (label: string, hint: string, change: (curve: Curve) => Knot[]): Action => ({
    label,
    hint,
    disabled: state.cannotShape,
    run: () => state.reshape(label, change),
  });

/** Lists what is done to a whole curve, and then `more` of that. */
export function listShape(
  state: CurveEditing,
  panel: Panel<Curve>,
  drawing: DrawingCommands,
  more: readonly Action[],
): void {
  const { tool, runtime } = state;
  function reverse(): void {
    const { id, curve } = state;
    if (id === undefined || !curve) return;
    const knots = reversed(curve);
    tool.edit('Reverse', (tx) => {
      state.writeKnots(tx, id, knots);
      keepJunctions(state, tx, id, { ...curve, knots });
    });
  }

  panel.readout('Length', () => (runtime.trackOf(state.id ?? '')?.length ?? 0).toFixed(2));
  panel.readout('Id', () => state.id);
  panel.actions(changeId(state));
  panel.actions(drawing.extendStart, drawing.extendEnd, drawing.insert);
  panel.actions(
    { label: 'Reverse', hint: 'Travel it the other way', disabled: state.cannotShape, run: reverse },
    reshaping(state)('Straighten', 'Put its knots in a line, or give a loop straight sides', straightened),
    ...more,
  );
}
