import { Group, type Object3D } from 'three';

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

  of(id: string): Object3D {
    return this.#hidden.has(id) ? this.#hiding : this.root;
  }

  /** An object's own `visible` is the game's, so it changes parents instead, unless the game has taken it elsewhere. */
  hide(id: string, isHidden: boolean, object: Object3D | undefined): void {
    const isAtHome = object?.parent === this.of(id);
    this.#hidden[isHidden ? 'add' : 'delete'](id);
    if (object && isAtHome) this.of(id).add(object);
  }
}
