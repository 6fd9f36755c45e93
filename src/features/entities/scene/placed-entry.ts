import { type Light, type Matrix4, Vector3 } from 'three';
import type { AnyType, DeclaredType } from '../declared-types';
import type { Entry } from '../entry';

export interface AnySceneType extends AnyType {
  light?(): Light;
}

export type SceneType = DeclaredType<AnySceneType>;

/** An entry, and where the level has it. */
export interface PlacedEntry extends Entry<SceneType> {
  /** In the scene's space, with its parents' poses. Don't change it. */
  readonly matrix: Matrix4;
}

/** The space of an entity's points. It leaves out the entity's own scale, so that sizing a volume moves none. */
export function pointSpaceOf({ matrix, record }: Pick<PlacedEntry, 'matrix' | 'record'>): Matrix4 {
  return matrix.clone().scale(new Vector3(1, 1, 1).divide(new Vector3(...record.scale)));
}
