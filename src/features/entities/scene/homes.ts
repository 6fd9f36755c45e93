import { Group, type Object3D } from 'three';
import type { Entry } from '../entry';

export const keyOfOwner = ({ kind, id }: Entry['owner']): string => `${kind.name} ${id}`;

/** The two parents of entities' objects, in the scene's space: one for those that the editor hides. */
export class Homes {
  readonly root = new Group();
  readonly #hiding = new Group();
  readonly #hidden = new Set<string>();

  constructor(scene: Object3D) {
    this.root.name = 'Midplay entities';
    this.root.userData.midplay = true;
    this.#hiding.visible = false;
    scene.add(this.root.add(this.#hiding));
  }

  of(owner: Entry['owner']): Object3D {
    return this.#hidden.size > 0 && this.#hidden.has(keyOfOwner(owner)) ? this.#hiding : this.root;
  }

  /** An object's own `visible` is the game's, so it changes parents instead, unless the game has taken it elsewhere. */
  hide(owner: Entry['owner'], isHidden: boolean, objects: readonly Object3D[]): void {
    const atHome = objects.filter(({ parent }) => parent === this.of(owner));
    this.#hidden[isHidden ? 'add' : 'delete'](keyOfOwner(owner));
    for (const object of atHome) this.of(owner).add(object);
  }
}
