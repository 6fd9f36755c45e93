import type { Object3D } from 'three';

/** The game's own id for an object, if it gives one. */
export type IdOf = (object: Object3D) => unknown;

export const sceneId = '/';

/** The scene's objects by identity. It listens for arrivals and departures, so a still scene costs nothing. */
export class SceneIndex {
  readonly #ids = new Map<Object3D, string>();
  readonly #objects = new Map<string, Set<Object3D>>();
  /** Looked at in the next `update`, since a game often names an object just after adding it. */
  readonly #moved = new Set<Object3D>();
  readonly #onMove = ({ child }: { child: Object3D }) => void this.#moved.add(child);
  #changed = new Set<string>();
  /** Goes up whenever an object arrives or leaves. */
  version = 0;

  constructor(
    public scene: Object3D,
    private readonly ownId: IdOf,
  ) {
    this.#add(scene, sceneId);
  }

  idOf(object: Object3D): string | undefined {
    return this.#ids.get(object);
  }

  /** Every object with this identity. Only one that has it alone can be edited. */
  all(id: string): ReadonlySet<Object3D> {
    return this.#objects.get(id) ?? new Set();
  }

  only(id: string): Object3D | undefined {
    const objects = this.all(id);
    return objects.size === 1 ? objects.values().next().value : undefined;
  }

  objects(): Iterable<Object3D> {
    return this.#ids.keys();
  }

  /** Reads a whole scene afresh, or with none lets go of this one. */
  reset(scene?: Object3D): void {
    for (const object of this.#ids.keys()) this.#remove(object);
    this.#moved.clear();
    if (!scene) return;
    this.scene = scene;
    this.#add(scene, sceneId);
  }

  /** Returns the identities whose objects have changed since the last call. */
  update(): ReadonlySet<string> {
    for (const object of this.#moved) object.traverse((inner) => this.#remove(inner));
    for (const object of this.#moved) {
      const parentId = object.parent && this.#ids.get(object.parent);
      if (parentId && !this.#ids.has(object)) this.#addChild(object, parentId);
    }
    this.#moved.clear();
    const changed = this.#changed;
    if (changed.size > 0) this.#changed = new Set();
    return changed;
  }

  #addChild(object: Object3D, parentId: string): void {
    // What Midplay itself placed belongs to the feature that placed it.
    if (object.userData.midplay === true) return;
    const own = this.ownId(object);
    const isOwn = (typeof own === 'string' && own !== '') || typeof own === 'number';
    const name = object.name ? escapeName(object.name) : `(${object.type})`;
    this.#add(object, isOwn ? `#${escapeName(String(own))}` : `${parentId === sceneId ? '' : parentId}/${name}`);
  }

  #add(object: Object3D, id: string): void {
    this.#ids.set(object, id);
    this.#objects.set(id, (this.#objects.get(id) ?? new Set<Object3D>()).add(object));
    this.#note(id);
    object.addEventListener('childadded', this.#onMove);
    object.addEventListener('childremoved', this.#onMove);
    for (const child of object.children) this.#addChild(child, id);
  }

  #remove(object: Object3D): void {
    const id = this.#ids.get(object);
    if (id === undefined) return;
    this.#ids.delete(object);
    const others = this.#objects.get(id);
    if (others?.delete(object) && others.size === 0) this.#objects.delete(id);
    this.#note(id);
    object.removeEventListener('childadded', this.#onMove);
    object.removeEventListener('childremoved', this.#onMove);
  }

  #note(id: string): void {
    this.#changed.add(id);
    this.version++;
  }
}

const escapeName = (name: string) => name.replace(/[\\/]/g, '\\$&');

export const describeTwins = (id: string, count: number): string =>
  `${count} objects are all “${id}”, so they can’t be told apart. In the game, give each its own name or userData.id.`;
