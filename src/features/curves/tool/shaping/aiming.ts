import { type Command, roundPoint } from 'midplay/editor/shell';
import type { Mode } from 'midplay/editor/viewport';
import { isEqual } from 'midplay/json';
import type { CurvesToolState } from '../state';
import { withPointAt } from './points';
import { centredOn } from './reshape';

/** The commands that put a point, or the whole curve, where the camera aims. */
export function addAiming(state: CurvesToolState): Record<'snap' | 'lock' | 'bring', Command> {
  const { tool, viewport, space } = state;
  const aim = () => roundPoint(space.fromWorld(viewport.aim.point), 3);
  const cannotAim = () => state.cannotShape() || (!state.point && 'Select a knot or a handle first.');
  let follow: (() => void) | undefined;
  tool.onUpdate(() => follow?.());

  /** The whole flight is one undo step. */
  function lock() {
    const { id, curve, point } = state;
    if (id === undefined || !curve || !point) return;
    const gesture = tool.begin('Fly point');
    const mode: Mode = {
      hint: () => 'Hold the right button and fly with WASD: the point follows the aim. Click to leave it there.',
      click: () => Object.assign(viewport, { mode: undefined }),
      end() {
        follow = undefined;
        gesture.commit();
      },
    };
    viewport.mode = mode;
    let last = { aim: [Number.NaN] as readonly number[], curve };
    follow = () => {
      // Escape or another edit has cancelled the gesture.
      if (!isEqual(state.runtime.framed.get(id), last.curve)) viewport.mode = undefined;
      else if (!isEqual(aim(), last.aim)) {
        gesture.preview((tx) => state.writeKnots(tx, id, withPointAt(curve, point, aim())));
        last = { aim: aim(), curve: state.runtime.framed.get(id) ?? curve };
      }
    };
  }

  return {
    snap: tool.command({
      name: 'curves.snapToAim',
      label: 'Snap to aim',
      hint: 'Move the point to where the camera aims',
      keys: 'KeyG',
      disabled: cannotAim,
      run() {
        const { point } = state;
        if (point) state.reshape('Snap to aim', (curve) => withPointAt(curve, point, aim()));
      },
    }),
    lock: tool.command({
      name: 'curves.lockToAim',
      label: 'Lock to aim',
      hint: 'The point follows the aim as you fly',
      keys: 'Shift+KeyG',
      disabled: cannotAim,
      pressed: () => !!follow,
      run: () => (follow ? Object.assign(viewport, { mode: undefined }) : lock()),
    }),
    bring: tool.command({
      name: 'curves.bring',
      label: 'Bring here',
      hint: 'Move the whole curve in front of the camera',
      keys: 'KeyB',
      disabled: state.cannotShape,
      run: () => state.reshape('Bring curve here', (curve) => centredOn(curve, aim())),
    }),
  };
}
