import type { Panel } from 'midplay/editor/shell';
import { Ray, Vector3 } from 'three';
import type { Ground } from '../../ground';
import type { Curve } from '../../kind';
import { listRoadKnot } from '../roads/knot-panel';
import type { CurvesToolState } from '../state';
import { addAiming } from './aiming';
import type { addDrawing } from './drawing';
import { addKnotKeys, closedField, listKnot, listShape, reshaping } from './knot-panel';
import { centredOn, dropped, flattened } from './reshape';

/** Registers the commands that shape a curve. Returns what lists the sections for a knot and for the whole curve. */
export function addShaping(state: CurvesToolState, drawing: ReturnType<typeof addDrawing>) {
  const { viewport, space, runtime } = state;
  const aiming = addAiming(state);
  const action = reshaping(state);
  addKnotKeys(state);

  function knotSection(panel: Panel<Curve>) {
    listKnot(state, panel, [0, 1, 2]);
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
  function shapeSection(panel: Panel<Curve>) {
    listShape(state, panel, drawing, [
      action('Drop to ground', 'Put each knot on the ground', (curve) => dropped(curve, ground)),
      action('Flatten to 0', 'Put every knot at height 0', (curve) => flattened(curve, 0)),
      action('Flatten to camera', 'Put every knot at the camera’s height', (curve) => flattened(curve, cameraHeight())),
      aiming.bring,
      action('Reset to origin', 'Move its middle to 0, 0, 0', (curve) => centredOn(curve, [0, 0, 0])),
    ]);
  }

  return { knotSection, shapeSection, closed: closedField(state) };
}
