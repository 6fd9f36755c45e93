import type { Object3D } from 'three';
import { isCopied } from './copies';
import { escapeName, sceneId } from './ids';
import { hash, lookOf } from './look';
import { Lookalikes } from './lookalikes';

/** The game's own id for an object, if it gives one. */
export type IdOf = (object: Object3D) => unknown;

/** The path of every copied object, so that a copy is no twin of its original. */
const copiesPath = '/(Copy)';

/** The key of those that have a path and a form. */
export const formKey = (path: string, form: string): string => `${path}//${form}`;

/** What is known of an object for as long as it stays where it is in the scene's tree. */
export interface Entry {
  readonly path: string;
  /** Whether a name or an id of the game's ends its path, rather than its type. */
  readonly isNamed: boolean;
  readonly hasOwnId?: boolean;
  readonly place: string;
  readonly lookalikes: Lookalikes;
}

export interface SceneChanges {
  /** The paths and form keys whose objects have changed. */
  readonly keys: Set<string>;
  /** One that was taken out and put back has only arrived. */
  readonly arrived: Object3D[];
  readonly left: Object3D[];
}

const noChanges = (): SceneChanges => ({ keys: new Set(), arrived: [], left: [] });

/** The scene's objects by path. It listens for arrivals and departures, and looks at nothing else. */
export class SceneIndex {
  readonly entries = new Map<Object3D, Entry>();
  readonly lights = new Set<Object3D>();
  /** Goes up whenever an object arrives or leaves. */
  version = 0;
  readonly #byPath = new Map<string, Set<Object3D>>();
  readonly #byForm = new Map<string, Lookalikes>();
  /** The groups of `#byPath` that have had more than one object. */
  readonly #shared = new WeakSet<Set<Object3D>>();
  /** Looked at in the next `update`, since a game often names an object just after adding it. */
  readonly #moved = new Set<Object3D>();
  #changes = noChanges();

  constructor(
    public scene: Object3D,
    private readonly ownId: IdOf,
  ) {
    this.reread();
  }

  at(path: string): ReadonlySet<Object3D> {
    return this.#byPath.get(path) ?? new Set();
  }

  /** Whether more than one object has, or has had, this path. */
  isShared(path: string): boolean {
    const objects = this.#byPath.get(path);
    return objects !== undefined && this.#shared.has(objects);
  }

  lookalikes(path: string, form: string): Lookalikes | undefined {
    return this.#byForm.get(formKey(path, form));
  }

  /** Whether it is in the scene now, though the last `update` may not have seen it. */
  holds(object: Object3D | null): boolean {
    return object === this.scene || (object !== null && this.holds(object.parent));
  }

  /** Catches up with changes that fire no event, such as a new name. */
  reread(scene = this.scene): void {
    if (scene !== this.scene) this.clear();
    this.scene = scene;
    this.#enter(scene, { path: sceneId, isNamed: true, place: '' });
  }

  clear(): void {
    for (const object of this.entries.keys()) this.#remove(object);
    this.#moved.clear();
  }

  /** Returns what has changed since the last call. */
  update(): SceneChanges {
    // Departures first, so that an object and the one that takes its place are never twins.
    for (const object of this.#moved) if (!this.holds(object)) this.#leave(object);
    for (const object of this.#moved) {
      const parent = object.parent && this.entries.get(object.parent);
      if (parent) this.#visit(object, parent);
      else this.#leave(object);
      if (this.entries.has(object)) object.traverse((inner) => this.#changes.arrived.push(inner));
    }
    this.#moved.clear();
    const changes = this.#changes;
    if (changes.keys.size > 0 || changes.arrived.length > 0) this.#changes = noChanges();
    return changes;
  }

  readonly #onMove = ({ child }: { child: Object3D }) => {
    // Once the code that added it has finished placing it, and before the next frame moves it.
    if (this.#moved.size === 0) queueMicrotask(() => this.#moved.forEach(lookOf));
    this.#moved.add(child);
  };

  #visit(object: Object3D, parent: Entry): void {
    // An id of the game's own says which thing this is part of, wherever that stands.
    const origin = parent.hasOwnId ? '' : parent.place;
    // What Midplay itself placed belongs to the feature that placed it.
    if (object.userData.midplay === true) this.#leave(object);
    else this.#enter(object, { ...this.#pathOf(object, parent), place: hash([origin, lookOf(object).spot]) });
  }

  #pathOf(object: Object3D, parent: Entry): Omit<Entry, 'place' | 'lookalikes'> {
    if (isCopied(object)) return { path: copiesPath, isNamed: false };
    const own = this.ownId(object);
    const isOwn = (typeof own === 'string' && own !== '') || typeof own === 'number';
    if (isOwn) return { path: `#${escapeName(String(own))}`, isNamed: true, hasOwnId: true };
    const name = object.name ? escapeName(object.name) : `(${object.type})`;
    return { path: `${parent.path === sceneId ? '' : parent.path}/${name}`, isNamed: object.name !== '' };
  }

  #leave(object: Object3D): void {
    object.traverse((inner) => this.#remove(inner));
  }

  #enter(object: Object3D, found: Omit<Entry, 'lookalikes'>): void {
    const known = this.entries.get(object);
    const entry = known?.path === found.path && known.place === found.place ? known : this.#add(object, found);
    for (const child of object.children) this.#visit(child, entry);
  }

  #add(object: Object3D, found: Omit<Entry, 'lookalikes'>): Entry {
    this.#remove(object);
    const { path, place } = found;
    const { form } = lookOf(object);
    const lookalikes = this.lookalikes(path, form) ?? new Lookalikes(path, form);
    const twins = this.#byPath.get(path) ?? new Set<Object3D>();
    const entry = { ...found, lookalikes };
    lookalikes.add(object, place);
    if (twins.add(object).size > 1) this.#shared.add(twins);
    this.entries.set(object, entry);
    this.#byPath.set(path, twins);
    this.#byForm.set(formKey(path, form), lookalikes);
    if ('isLight' in object) this.lights.add(object);
    object.addEventListener('childadded', this.#onMove);
    object.addEventListener('childremoved', this.#onMove);
    this.#note(path, form);
    return entry;
  }

  #remove(object: Object3D): void {
    const entry = this.entries.get(object);
    if (!entry) return;
    const { path, lookalikes } = entry;
    const { form } = lookOf(object);
    const twins = this.#byPath.get(path);
    lookalikes.delete(object);
    this.entries.delete(object);
    this.#changes.left.push(object);
    if (twins?.delete(object) && twins.size === 0) this.#byPath.delete(path);
    if (lookalikes.size === 0) this.#byForm.delete(formKey(path, form));
    this.lights.delete(object);
    object.removeEventListener('childadded', this.#onMove);
    object.removeEventListener('childremoved', this.#onMove);
    this.#note(path, form);
  }

  #note(path: string, form: string): void {
    this.#changes.keys.add(path).add(formKey(path, form));
    this.version++;
  }
}
