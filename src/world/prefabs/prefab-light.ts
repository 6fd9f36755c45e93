import { copyObject, isLight } from 'midplay/scene';
import { type Light, type LightShadow, type Matrix4, type Object3D, Vector3 } from 'three';
import { type DistanceRange, layersOf, matrixInPrefab, rangeOf } from './prefab-nodes';

export type AnyLight = Light & { target?: Object3D; shadow?: LightShadow; distance?: number };

/** One of a prefab's lights. */
export interface PrefabLight extends DistanceRange {
  /** The game's own, whose intensity and colour are followed. */
  readonly original: AnyLight;
  /** A copy that holds its settings, and is never drawn. */
  readonly settings: AnyLight;
  readonly matrix: Matrix4;
  /** What it points at: a point of the prefab, or one of the game's objects. */
  readonly aim: Vector3 | Object3D | undefined;
  /** False for one that lights the whole scene, wherever it stands. */
  readonly isLocal: boolean;
  /** How far it lights, in world units. */
  readonly reach: number;
  /** The same for lights that compile to the same shader. */
  readonly type: string;
}

/** A light alone, of the three.js class that it extends. */
export function copyLight(light: AnyLight): AnyLight {
  const { object } = copyObject(light, { keep: () => false });
  if (!isLight(object)) throw new TypeError(`A ${light.type} can’t be part of a prefab.`);
  return object;
}

function aimOf({ target }: AnyLight, prefab: Object3D): PrefabLight['aim'] {
  if (!target) return undefined;
  if (prefab.getObjectById(target.id)) return new Vector3().setFromMatrixPosition(matrixInPrefab(target, prefab));
  // A target that was never added to anything can only be meant as a point of the prefab.
  return target.parent ? target : target.position.clone();
}

export function measureLight(light: AnyLight, prefab: Object3D, drawDistance: number): PrefabLight {
  const settings = copyLight(light);
  settings.layers.mask = layersOf(light);
  const map: { uuid: string } | null | undefined = Reflect.get(light, 'map');
  return {
    ...rangeOf(light, prefab, drawDistance),
    original: light,
    settings,
    matrix: matrixInPrefab(light, prefab),
    aim: aimOf(light, prefab),
    isLocal: 'distance' in light || 'isRectAreaLight' in light,
    reach: light.distance || Infinity,
    type: [settings.type, settings.layers.mask, map?.uuid].join(),
  };
}
