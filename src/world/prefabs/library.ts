import type { Object3D } from 'three';
import { colliderChoices } from '../stored/kind';
import { type Model, modelOf, type Prefab } from './model';

/** The prefabs that a feature can place: its own, those that the game gave `world`, and those made in the editor. */
export interface Prefabs {
  readonly ids: readonly string[];
  /** Those of them that were made in the editor. */
  readonly storedIds: readonly string[];
  /** Differs after each change, so that a palette knows when to look again. */
  readonly version: number;
  /** The magenta cube that stands in for a missing prefab. */
  readonly placeholder: Model;
  /** Adds or replaces a prefab. What uses it is placed again in the next update. */
  register(id: string, prefab: Object3D | Prefab): void;
  /** A prefab as it was registered. It stays the same object until it is replaced. */
  find(id: string): Prefab | undefined;
  /** Measures a prefab when it is first needed, so that an unused one costs nothing. */
  get(id: string): Model | undefined;
  /** What a designer calls a prefab. */
  nameOf(id: string): string;
  /** The sentence for a problem with an id that gives no prefab. */
  whyMissing(id: string): string;
}

const isObject3D = (given: Object3D | Prefab): given is Object3D => Object(given).isObject3D === true;

/** Catches the usual slips at once, rather than when a level first uses the prefab. */
function checked(id: string, given: Object3D | Prefab): Prefab {
  const prefab = isObject3D(given) ? { object: given } : { ...given };
  if (!isObject3D(prefab.object)) {
    throw new TypeError(`Prefab "${id}" isn’t an Object3D. For a loaded glTF, pass its \`scene\`.`);
  }
  const { drawDistance = Infinity, collider }: Prefab = prefab;
  if (collider !== undefined && !colliderChoices.includes(collider)) {
    throw new RangeError(`Prefab "${id}": collider is "${collider}"; use one of ${colliderChoices.join(', ')}.`);
  }
  if (!(drawDistance > 0))
    throw new RangeError(`Prefab "${id}": drawDistance is ${drawDistance}; use a number above 0.`);
  return prefab;
}

/** One feature's own prefabs. */
export type OwnPrefabs = Map<string, Prefab>;

/** What the level's records add to the game's prefabs. */
export interface StoredLibrary extends Pick<Prefabs, 'ids' | 'nameOf' | 'whyMissing'> {
  /** `ofGame` is the game's own prefab of that id, if it has one. */
  find(id: string, ofGame: Prefab | undefined): Prefab | undefined;
}

export interface LibraryNeeds {
  readonly own: OwnPrefabs;
  readonly placeholder: Model;
  readonly stored: StoredLibrary;
  /** Where to look for what it lacks. */
  fallbacks(): readonly OwnPrefabs[];
  version(): number;
  onRegister(id: string): void;
}

export const findIn = (libraries: readonly OwnPrefabs[], id: string): Prefab | undefined =>
  libraries.find((library) => library.has(id))?.get(id);

export function createLibrary({ own, placeholder, stored, fallbacks, version, onRegister }: LibraryNeeds): Prefabs {
  const find = (id: string) => stored.find(id, own.get(id) ?? findIn(fallbacks(), id));
  return {
    placeholder,
    find,
    nameOf: (id) => stored.nameOf(id),
    whyMissing: (id) => stored.whyMissing(id),
    get ids() {
      return [...new Set([...[own, ...fallbacks()].flatMap((each) => [...each.keys()]), ...stored.ids])];
    },
    get storedIds() {
      return stored.ids;
    },
    get version() {
      return version();
    },
    register(id, prefab) {
      own.set(id, checked(id, prefab));
      onRegister(id);
    },
    get(id) {
      const prefab = find(id);
      return prefab && modelOf(id, prefab);
    },
  };
}
