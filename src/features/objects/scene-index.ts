import type { Object3D } from 'three';
import { isCopied } from './copies';
import { hash } from './hash';
import { sceneId } from './ids';
import { lookOf } from './look';
import { type Naming, namingOf, type Tree, TreeIndex } from './tree-index';

/** The game's own id for an object, if it gives one. */
export type IdOf = (object: Object3D) => unknown;

/** The path of every copied object, so that a copy is no twin of its original. */
const copiesPath = '/(Copy)';

function sceneTree(ownId: IdOf, lights: Set<Object3D>): Tree<Object3D> {
  function nameUnder(parent: Naming, object: Object3D): Naming {
    if (isCopied(object)) return { path: copiesPath, isNamed: false };
    return namingOf(parent, { id: ownId(object), name: object.name, type: object.type });
  }

  return {
    glance: lookOf,
    describe(object, parent) {
      // What Midplay itself placed belongs to the feature that placed it.
      if (parent && object.userData.midplay === true) return undefined;
      const { form, spot, paint, turn } = lookOf(object);
      const traits = { form, paint, turn, serial: object.id };
      if (!parent) return { ...traits, path: sceneId, isNamed: true, place: '' };
      // An id of the game's own says which thing this is part of, wherever that stands.
      const place = hash([parent.hasOwnId ? '' : parent.place, spot]);
      return { ...traits, ...nameUnder(parent, object), place };
    },
    listen(object, onMove) {
      const listener = ({ child }: { child: Object3D }) => onMove(child);
      if ('isLight' in object) lights.add(object);
      object.addEventListener('childadded', listener);
      object.addEventListener('childremoved', listener);
      return () => {
        lights.delete(object);
        object.removeEventListener('childadded', listener);
        object.removeEventListener('childremoved', listener);
      };
    },
  };
}

/** A three.js scene's objects by path. */
export class SceneIndex extends TreeIndex<Object3D> {
  readonly lights;

  constructor(scene: Object3D, ownId: IdOf) {
    const lights = new Set<Object3D>();
    super(scene, sceneTree(ownId, lights));
    this.lights = lights;
  }

  get scene(): Object3D {
    return this.root;
  }
}
