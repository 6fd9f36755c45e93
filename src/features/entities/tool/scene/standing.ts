import type { Pen, Pointer } from 'midplay/editor/viewport';
import { propMatrix } from 'midplay/world';
import { listColliderChoice, restingMatrix, useGhost } from 'midplay/world/tool';
import { Box3, Matrix4, Vector3 } from 'three';
import type { SceneType } from '../../scene/placed-entry';
import type { Placing } from '../placing';
import type { Standing } from '../view';
import type { SceneToolState } from './state';
import { paintVolume, unitBox } from './volume-shapes';

/** How far above a floor a new light hangs, in world units. On the floor it would light none of it. */
const lightHeight = 2.5;

/** Where one would stand for a click, in the scene's space. A volume rests on its floor, unless its model has a foot. */
function matrixAt(
  { viewport, sight }: SceneToolState,
  type: SceneType,
  { ray }: Pointer,
  yaw: number,
): Matrix4 | undefined {
  const { volume, light, size } = type.given;
  const model = sight.modelOf(type);
  const isBare = volume && !model;
  const scale = size ?? (isBare ? [2, 2, 2] : [1, 1, 1]);
  const matrix = propMatrix({ position: [0, 0, 0], rotation: [0, yaw, 0], scale });
  const isCentred = model && model.bounds.min.y < -model.bounds.max.y / 2;
  const lift = isBare || (volume && isCentred) ? 0.5 : light && !model ? lightHeight / scale[1] : 0;
  const bounds = model?.bounds ?? (isBare ? unitBox() : new Box3().expandByPoint(new Vector3()).expandByScalar(0.25));
  const lifted = bounds.clone().translate(new Vector3(0, lift, 0));
  return restingMatrix(viewport, ray, lifted, matrix, sight.toWorld)?.multiply(
    new Matrix4().makeTranslation(0, lift, 0),
  );
}

export function createStanding(state: SceneToolState): Standing {
  const { tool, poses } = state;
  return {
    listJoining: poses.listJoining,
    placed(record, type, pointer: Pointer, yaw) {
      const matrix = matrixAt(state, type, pointer, yaw);
      return matrix && poses.placed(record, matrix, pointer);
    },
    listPlace(panel, types, scaleLabel) {
      poses.listPose(panel, { scaleLabel });
      listColliderChoice(tool, panel, () => types.flatMap(({ isSolid, given }) => (isSolid && given.prefab) || []));
    },
  };
}

/** Shows what a click would place. */
export function addPreview(state: SceneToolState, placing: Placing): void {
  const { tool, viewport, ensemble, sight, lookOf } = state;
  const ghost = useGhost(tool, () => ensemble.placements);
  let armed: SceneType | undefined;
  let preview: Matrix4 | undefined;

  function paintPreview(pen: Pen): void {
    if (!armed || !preview || !placing.armed) return;
    const { color, mark } = lookOf(armed.name);
    const matrix = preview.clone().premultiply(sight.toWorld);
    const at = new Vector3().setFromMatrixPosition(matrix);
    const { volume: shape, prefab, light } = armed.given;
    if (shape) paintVolume(pen, viewport, { shape, matrix, color, strength: 'chosen' });
    for (const { drawn, fallback } of armed.fields) {
      if (drawn === 'radius' && typeof fallback === 'number')
        pen.ring(at, fallback * sight.toWorld.getMaxScaleOnAxis(), { color, width: 1, dashed: true });
    }
    if (prefab !== undefined) return;
    if (light) pen.line([at, at.clone().addScaledVector(viewport.up, -lightHeight)], { color, width: 1, dashed: true });
    pen.dot(at, { ...mark, color, size: 11 });
  }

  viewport.draw(paintPreview);
  tool.onUpdate(() => {
    armed = placing.armed;
    preview = armed && viewport.pointer && matrixAt(state, armed, viewport.pointer, placing.yaw);
    const prefab = armed?.given.prefab;
    ghost.show(prefab !== undefined && preview ? [{ prefab, matrix: preview }] : []);
  });
}
