import type { Vec3 } from 'midplay';
import { roundPoint } from 'midplay/editor/shell';
import type { Pointer } from 'midplay/editor/viewport-2d';
import type { SpriteModel } from 'midplay/world/pixi';
import type { Container, Matrix } from 'pixi.js';
import type { DeclaredType } from '../../declared-types';
import type { Placing } from '../placing';
import type { Standing } from '../view';
import type { StageToolState } from './state';
import { paintVolume } from './volumes';

const scaleOf = ({ given: { size, volume, prefab } }: DeclaredType): Vec3 =>
  size ?? (volume && prefab === undefined ? [2, 2, 2] : [1, 1, 1]);

export function createStanding({ viewport, ensemble, poses }: StageToolState): Standing {
  const unit = ensemble.sprites.pixelsPerUnit;
  return {
    placed(record, type, { point }: Pointer, yaw) {
      const [x, y] = viewport.snapped(point);
      const scale = scaleOf(type);
      return {
        ...record,
        position: roundPoint([x / unit, 0, y / unit]),
        ...(yaw !== 0 && { rotation: [0, yaw, 0] }),
        ...(scale.some((factor) => factor !== 1) && { scale }),
      };
    },
    listPlace(panel, _types, scaleLabel) {
      poses.listPose(panel, { scaleLabel });
      poses.listParent(panel);
    },
  };
}

/** Shows what a click would place. */
export function addPreview({ tool, viewport, ensemble, lookOf }: StageToolState, placing: Placing): void {
  const { root, prefabs, pixelsPerUnit: unit } = ensemble.sprites;
  let ghost: { readonly model: SpriteModel; readonly copy: Container } | undefined;

  function matrixOf(type: DeclaredType, { point }: Pointer): Matrix {
    const [width, , depth] = scaleOf(type);
    // The tool has no PixiJS of its own to make one with.
    return root.localTransform
      .clone()
      .set(width, 0, 0, depth, 0, 0)
      .rotate((-placing.yaw * Math.PI) / 180)
      .translate(...viewport.snapped(point));
  }

  function showGhost(model: SpriteModel | undefined): void {
    if (ghost?.model === model) return;
    ghost?.model.release(ghost.copy);
    ghost = model && {
      model,
      copy: root.addChild(
        Object.assign(model.make(), { label: 'midplay:', alpha: 0.6, zIndex: Number.MAX_SAFE_INTEGER }),
      ),
    };
  }

  tool.onActivate(() => () => showGhost(undefined));
  tool.onDispose(() => showGhost(undefined));
  tool.onUpdate(() => {
    const { armed } = placing;
    const { pointer } = viewport;
    const prefab = pointer && armed?.given.prefab;
    showGhost(prefab === undefined ? undefined : (prefabs.get(prefab) ?? prefabs.placeholder));
    if (armed && pointer) ghost?.copy.setFromMatrix(matrixOf(armed, pointer));
  });
  viewport.draw((pen) => {
    const { armed } = placing;
    if (!armed || !viewport.pointer) return;
    const matrix = matrixOf(armed, viewport.pointer);
    const at = { x: matrix.tx, y: matrix.ty };
    const { color, mark } = lookOf(armed.name);
    const { volume: shape, prefab } = armed.given;
    if (shape) paintVolume(pen, { shape, matrix, unit, color, strength: 'chosen' });
    for (const { drawn, fallback } of armed.fields) {
      if (drawn === 'radius' && typeof fallback === 'number')
        pen.ring(at, fallback * unit, { color, width: 1, dashed: true });
    }
    if (prefab === undefined) pen.dot(at, { ...mark, color, size: 11 });
  });
}
