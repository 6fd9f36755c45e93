import type { Vec3 } from 'midplay';
import type { Action, Binding, Panel } from 'midplay/editor/shell';
import { Ray, Vector3 } from 'three';
import type { Ground } from '../../ground';
import { type Curve, curveKind, type Knot } from '../../kind';
import { keepJunctions } from '../roads/keep-junctions';
import { listRoadKnot } from '../roads/knot-panel';
import { type CurvesToolState, colorOf, itemOf } from '../state';
import { addAiming } from './aiming';
import { changeId } from './change-id';
import type { addDrawing } from './drawing';
import { knotField } from './knot-field';
import { reversed, withClosed, withHandleAt, withHandleMode, withKnotAt } from './knots';
import { centredOn, dropped, flattened, straightened } from './reshape';

const asVec3 = ([x = 0, y = 0, z = 0]: readonly number[]): Vec3 => [x, y, z];

function addKnotKeys(state: CurvesToolState): void {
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

/** Registers the commands that shape a curve. Returns what lists the sections for a knot and for the whole curve. */
export function addShaping(state: CurvesToolState, drawing: ReturnType<typeof addDrawing>) {
  const { tool, viewport, space, runtime } = state;
  const aiming = addAiming(state);
  const disabled = state.cannotShape;
  addKnotKeys(state);

  function knotSection(panel: Panel<Curve>) {
    const badge = document.createElement('output');
    const refresh = () => {
      const { index = 0, handle } = state.point ?? {};
      const text = `Knot ${index + 1} of ${state.curve?.knots.length}${handle ? `, ${handle} handle` : ''}`;
      if (badge.textContent === text) return;
      badge.textContent = text;
      badge.style.cssText = `display: block; padding: 3px 8px; border-radius: 6px; font-weight: 650; color: #0b0d14; background: ${colorOf(index)}`;
    };
    panel.custom({ element: badge, refresh });
    const position = knotField<readonly number[]>(
      state,
      'position',
      (knot) => knot.position,
      (curve, index, to) => withKnotAt(curve, index, asVec3(to)),
    );
    panel.vector(position, { label: 'Position', disabled });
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
      const offset = knotField<readonly number[]>(
        state,
        handle,
        (knot) => knot[handle],
        (curve, index, to) => withHandleAt(curve, index, handle, asVec3(to)),
      );
      panel.vector(offset, { label, hint: 'The handle, from its knot', disabled });
    }
    listRoadKnot(panel, state);
    panel.state(viewport.snap).toggle('isOn', { label: 'Snap', hint: 'Hold X to invert it' });
    panel.state(viewport.snap).number('grid', { label: 'Snap amount', min: 0.001, when: ({ isOn }) => isOn });
    panel.state(viewport.aim).number('distance', { label: 'Aim distance', min: 0.5, max: 100 });
    panel.actions(aiming.snap, aiming.lock);
  }

  /** The game's ground, or else whatever is solid in its scene. */
  const ground: Ground = (x, z) => {
    if (runtime.ground) return runtime.ground(x, z);
    const plumb = new Ray(new Vector3(x, 1e4, z), new Vector3(0, -1, 0));
    const point = viewport.groundAt(plumb.applyMatrix4(space.matrix), () => false);
    return point && space.fromWorld(point)[1];
  };
  const cameraHeight = () => space.fromWorld(viewport.camera.getWorldPosition(new Vector3()))[1];
  const action = (label: string, hint: string, change: (curve: Curve) => Knot[]): Action => ({
    ...{ label, hint, disabled },
    run: () => state.reshape(label, change),
  });

  function reverse(): void {
    const { id, curve } = state;
    if (id === undefined || !curve) return;
    const knots = reversed(curve);
    tool.edit('Reverse', (tx) => {
      state.writeKnots(tx, id, knots);
      keepJunctions(state, tx, id, { ...curve, knots });
    });
  }

  const selected = () =>
    tool.selection.ids(curveKind).flatMap((id) => {
      const curve = state.runtime.framed.get(id);
      return curve ? [{ id, curve }] : [];
    });
  const closed: Binding<boolean> = {
    get: () => state.curve?.closed,
    all: () => selected().map(({ curve }) => curve.closed),
    set(closed, tx) {
      for (const { id, curve } of selected().filter((each) => each.curve.closed !== closed)) {
        tx.change(curveKind, id, { closed });
        state.writeKnots(tx, id, withClosed(curve, closed), { closed });
      }
    },
  };

  function shapeSection(panel: Panel<Curve>) {
    panel.readout('Length', () => (runtime.trackOf(state.id ?? '')?.length ?? 0).toFixed(2));
    panel.readout('Id', () => state.id);
    panel.actions(changeId(state));
    panel.actions(drawing.extendStart, drawing.extendEnd, drawing.insert);
    panel.actions(
      { label: 'Reverse', hint: 'Travel it the other way', disabled, run: reverse },
      action('Straighten', 'Put its knots in a line, or give a loop straight sides', straightened),
      action('Drop to ground', 'Put each knot on the ground', (curve) => dropped(curve, ground)),
      action('Flatten to 0', 'Put every knot at height 0', (curve) => flattened(curve, 0)),
      action('Flatten to camera', 'Put every knot at the camera’s height', (curve) => flattened(curve, cameraHeight())),
      aiming.bring,
      action('Reset to origin', 'Move its middle to 0, 0, 0', (curve) => centredOn(curve, [0, 0, 0])),
    );
  }

  return { knotSection, shapeSection, closed };
}
