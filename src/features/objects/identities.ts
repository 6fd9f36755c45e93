import type { Object3D } from 'three';
import { type Copies, originOf } from './copies';
import { copyId, splitCopyId, splitSignedId } from './ids';
import type { Match } from './lookalikes';
import type { SceneIndex } from './scene-index';

/** The way from an id to its object, and back. */
export class Identities {
  /** The id that each object goes by, while that still finds it. */
  readonly #ids = new WeakMap<Object3D, string>();
  /** By a record's id, the place of the object that last had it. */
  readonly #places = new Map<string, string | undefined>();

  constructor(
    private readonly index: SceneIndex,
    private readonly copies: Copies,
  ) {}

  find(id: string): Object3D | undefined {
    return this.match(id).object;
  }

  /** `isTaken` is for a copy that was made, and that the game has since taken out of the scene. */
  match(id: string): Match<Object3D> & { readonly isTaken?: boolean } {
    const { index } = this;
    const copied = splitCopyId(id);
    if (copied) {
      const object = this.copies.find(id, () => this.find(copied.original));
      return object && index.holds(object) ? { object, isCertain: true } : { isTaken: object !== undefined };
    }
    const { path, signature } = splitSignedId(id);
    if (!signature) {
      const objects = index.at(path);
      return objects.size === 1 ? { object: objects.values().next().value } : {};
    }
    const match = index.lookalikes(path, signature.form)?.match(id, signature) ?? {};
    // The game's code can't have changed since the record last had an object, so one from elsewhere is another.
    const place = match.object && index.entries.get(match.object)?.place;
    return match.isCertain || place === (this.#places.get(id) ?? place) ? match : {};
  }

  /** The id to store an object's edits under, if it is one of the game's in this scene. */
  idOf(object: Object3D): string | undefined {
    const known = this.#ids.get(object);
    if (known !== undefined && this.find(known) === object) return known;
    const id = this.#newId(object);
    if (id !== undefined) this.#ids.set(object, id);
    return id;
  }

  /** The id that it has been given already, which is enough to ask whether it is selected or locked. */
  knownIdOf(object: Object3D): string | undefined {
    return this.#ids.get(object);
  }

  /** Notes that a record has found its object. Several ids may find one, and later edits join this record. */
  bind(id: string, object: Object3D): void {
    this.#ids.set(object, id);
    this.#places.set(id, this.index.entries.get(object)?.place);
  }

  forget(id: string): void {
    this.#places.delete(id);
  }

  #newId(object: Object3D): string | undefined {
    const origin = originOf(object);
    if (origin) {
      const original = this.index.holds(object) ? this.idOf(origin.original) : undefined;
      return original === undefined ? undefined : copyId(origin.copy.token, original);
    }
    const entry = this.index.entries.get(object);
    if (!entry) return undefined;
    // A thing with no name gets a signature even while it is alone, since the next bullet will share its path.
    return entry.isNamed && !this.index.isShared(entry.path) ? entry.path : entry.lookalikes.idOf(object);
  }
}
