import type { Object3D } from 'three';
import type { Kind } from '../document/kind';
import { createLink } from '../runtime/feature';

/** The game's own objects, by the ids of their records. */
export interface SceneObjects {
  readonly kind: Kind;
  /** Differs whenever `find` may give something new. */
  readonly version: unknown;
  find(id: string): Object3D | undefined;
}

/** How the world finds an object that a prefab was made from. It is in use while the game uses `objects`. */
export const sceneObjectsLink = /* @__PURE__ */ createLink<SceneObjects>();
