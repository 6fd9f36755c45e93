import { newId } from 'midplay';
import { roundPoint } from 'midplay/editor/shell';
import type { Pen, Pointer } from 'midplay/editor/viewport';
import { uniqueName } from 'midplay/schema';
import { propMatrix } from 'midplay/world';
import { restingPoint, useGhost } from 'midplay/world/tool';
import { Box3, type Matrix4, Vector3 } from 'three';
import { entityKind } from '../kind';
import type { SceneType } from '../scene/placed-entry';
import { paintVolume, unitBox } from './drawing/volume-shapes';
import { labelOf } from './looks';
import { itemOf } from './sight';
import type { EntitiesToolState } from './state';

/** How far above a floor a new light hangs, in world units. On the floor it would light none of it. */
const lightHeight = 2.5;

/** Placing entities by click. */
export interface Placing {
  /** The type that a click places. */
  readonly armed: SceneType | undefined;
  arm(type: SceneType): void;
  /** Places one where the pointer is, as for a drop from the palette. */
  place(type: SceneType, pointer: Pointer): void;
}

export function createPlacing({ tool, viewport, ensemble, poses, sight, lookOf }: EntitiesToolState): Placing {
  const ghost = useGhost(tool, () => ensemble.placements);
  let armed: SceneType | undefined;
  let preview: Matrix4 | undefined;
  let yaw = 0;

  const turn = (degrees: number) => ({
    when: () => armed !== undefined,
    run() {
      yaw = (yaw + degrees) % 360;
    },
  });
  tool.command({ name: 'entities.turn', label: 'Turn the entity being placed', keys: 'KeyR', ...turn(45) });
  tool.command({ name: 'entities.turnBack', label: 'Turn it back', keys: 'Shift+KeyR', ...turn(315) });

  function refusalOf(type: SceneType): string | undefined {
    const { max = Infinity } = type.count;
    const isFull = ensemble.checks.countOf(type) >= max;
    return tool.cannotAdd(entityKind) ?? (isFull ? `A level may have only ${max} of “${labelOf(type)}”.` : undefined);
  }

  /** Where one would stand for a click, in the scene's space. A volume rests on its floor, unless its model has a foot. */
  function matrixAt(type: SceneType, { ray }: Pointer): Matrix4 | undefined {
    const { volume, light, size } = type.given;
    const model = sight.modelOf(type);
    const isBare = volume && !model;
    const scale = size ?? (isBare ? [2, 2, 2] : [1, 1, 1]);
    const matrix = propMatrix({ position: [0, 0, 0], rotation: [0, yaw, 0], scale });
    const isCentred = model && model.bounds.min.y < -model.bounds.max.y / 2;
    const lift = isBare || (volume && isCentred) ? 0.5 : light && !model ? lightHeight / scale[1] : 0;
    const bounds = model?.bounds ?? (isBare ? unitBox() : new Box3().expandByPoint(new Vector3()).expandByScalar(0.25));
    const lifted = bounds.clone().translate(new Vector3(0, lift, 0));
    const point = restingPoint(viewport, ray, lifted, matrix.clone().premultiply(sight.toWorld));
    // Near the horizon, a pixel is a mile.
    if (!point || point.distanceTo(ray.origin) > 1e4) return undefined;
    point.applyMatrix4(sight.toWorld.clone().invert()).y += lift * scale[1];
    return matrix.setPosition(...roundPoint(point.toArray(), 3));
  }

  function place(type: SceneType, pointer: Pointer): void {
    const matrix = matrixAt(type, pointer);
    const refusal = refusalOf(type);
    if (refusal || !matrix) {
      tool.notify(refusal ?? 'There is no ground there. Click below the horizon.');
      return;
    }
    const id = newId();
    const taken = new Set(tool.document.ids(entityKind).map((other) => tool.document.get(entityKind, other)?.name));
    const record = poses.placed({ name: uniqueName(labelOf(type), taken), type: type.name }, matrix, pointer);
    const isLast = ensemble.checks.countOf(type) + 1 === type.count.max;
    if (!tool.edit(`Place ${labelOf(type)}`, (tx) => tx.set(entityKind, id, [], record))) return;
    tool.selection.set([itemOf(id)]);
    if (isLast) viewport.mode = undefined;
  }

  function paintPreview(pen: Pen): void {
    if (!armed || !preview) return;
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
    preview = armed && viewport.pointer && matrixAt(armed, viewport.pointer);
    const prefab = armed?.given.prefab;
    ghost.show(prefab !== undefined && preview ? [{ prefab, matrix: preview }] : []);
  });

  return {
    place,
    get armed() {
      return armed;
    },
    arm(type) {
      const refusal = refusalOf(type);
      if (refusal) return tool.notify(refusal);
      viewport.mode = {
        hint: () => `Click to place “${labelOf(type)}”. R turns it.`,
        click: (pointer) => place(type, pointer),
        end() {
          armed = undefined;
        },
      };
      armed = type;
    },
  };
}
