import type { Object3D } from 'three';
import { type Copies, originOf } from './copies';
import { copyId, splitCopyId, splitMarkedId } from './ids';
import type { Match } from './lookalikes';
import type { SceneIndex } from './scene-index';

/** The way from an id to its object, and back. */
export class Identities {
  /** The id that each object goes by, while that still finds it. */
  readonly #ids = new WeakMap<Object3D, string>();

  constructor(
    private readonly index: SceneIndex,
    private readonly copies: Copies,
  ) {}

  find(id: string): Object3D | undefined {
    return this.match(id).object;
  }

  match(id: string): Match {
    const copied = splitCopyId(id);
    if (copied) {
      const object = this.copies.find(id, () => this.find(copied.original));
      return object && this.index.holds(object) ? { object } : {};
    }
    const { path, mark } = splitMarkedId(id);
    if (!mark) {
      const objects = this.index.at(path);
      return objects.size === 1 ? { object: objects.values().next().value } : {};
    }
    return this.index.lookalikes(path, mark.form)?.match(id, mark) ?? {};
  }

  /** The id to store an object's edits under, if it is one of the game's in this scene. */
  idOf(object: Object3D): string | undefined {
    const known = this.#ids.get(object);
    if (known !== undefined && this.find(known) === object) return known;
    const id = this.#newId(object);
    if (id !== undefined) this.adopt(object, id);
    return id;
  }

  /** The id that it has been given already, which is enough to ask whether it is selected or locked. */
  knownIdOf(object: Object3D): string | undefined {
    return this.#ids.get(object);
  }

  /** Several ids may find one object. This makes one of them its own, so that later edits join that record. */
  adopt(object: Object3D, id: string): void {
    this.#ids.set(object, id);
  }

  #newId(object: Object3D): string | undefined {
    const origin = originOf(object);
    if (origin) {
      const original = this.index.holds(object) ? this.idOf(origin.original) : undefined;
      return original === undefined ? undefined : copyId(origin.token, original);
    }
    const entry = this.index.entries.get(object);
    if (!entry) return undefined;
    // A thing with no name gets a mark even while it is alone, since the next bullet will share its path.
    return entry.isNamed && !this.index.isShared(entry.path) ? entry.path : entry.lookalikes.idOf(object);
  }
}
