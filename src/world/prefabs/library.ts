import type { Object3D } from 'three';
import { type Model, measureModel, type Prefab } from './model';

/** The prefabs that a feature can place: its own, and then those that the game gave `world`. */
export interface Prefabs {
  readonly ids: readonly string[];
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
}

const isObject3D = (given: Object3D | Prefab): given is Object3D => Object(given).isObject3D === true;

/** Catches the usual slips at once, rather than when a level first uses the prefab. */
function checked(id: string, given: Object3D | Prefab): Prefab {
  const prefab = isObject3D(given) ? { object: given } : { ...given };
  if (!isObject3D(prefab.object)) {
    throw new TypeError(`Prefab "${id}" isn’t an Object3D. For a loaded glTF, pass its \`scene\`.`);
  }
  const { drawDistance = Infinity }: Prefab = prefab;
  if (!(drawDistance > 0))
    throw new RangeError(`Prefab "${id}": drawDistance is ${drawDistance}; use a number above 0.`);
  return prefab;
}

/** One feature's own prefabs. */
export type OwnPrefabs = Map<string, Prefab>;

export interface LibraryNeeds {
  readonly own: OwnPrefabs;
  readonly placeholder: Model;
  /** Where to look for what it lacks. */
  fallbacks(): readonly OwnPrefabs[];
  version(): number;
  onRegister(id: string): void;
}

const models = new WeakMap<Prefab, Model>();

export function createLibrary({ own, placeholder, fallbacks, version, onRegister }: LibraryNeeds): Prefabs {
  const find = (id: string) =>
    own.get(id) ??
    fallbacks()
      .find((other) => other.has(id))
      ?.get(id);
  return {
    placeholder,
    find,
    get ids() {
      return [...new Set([own, ...fallbacks()].flatMap((each) => [...each.keys()]))];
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
      if (prefab && !models.has(prefab)) models.set(prefab, measureModel(id, prefab));
      return prefab && models.get(prefab);
    },
  };
}
