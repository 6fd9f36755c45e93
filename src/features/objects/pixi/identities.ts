import type { Container } from 'pixi.js';
import { type Signature, splitSignedId } from '../ids';
import { only } from '../lookalikes';
import type { Entry } from '../tree-index';
import { lookOf } from './look';
import { resembles } from './marks';
import { isInSetting } from './setting';
import type { StageIndex } from './stage-index';

/** The object that last had a record. */
interface Holder {
  readonly object: WeakRef<Container>;
  /** The `uid` of its parent. */
  readonly parent: number | undefined;
  readonly entry: Entry<Container>;
}

/** The way from an id to its object, and back. */
export class Identities {
  /** The id that each object goes by, while that still finds it. */
  readonly #ids = new WeakMap<Container, string>();
  readonly #holders = new Map<string, Holder>();

  constructor(private readonly index: StageIndex) {}

  find(id: string): Container | undefined {
    const { path, signature } = splitSignedId(id);
    const holder = this.#holders.get(id);
    if (!signature) {
      const objects = this.index.at(path);
      return objects.size === 1 ? objects.values().next().value : undefined;
    }
    // It keeps its record for as long as it stays, whatever comes and goes around it.
    if (holder && holder.entry.until === undefined) return holder.object.deref();
    return this.#search(id, path, signature, holder);
  }

  /** The id to store an object's edits under, if it is one of the game's on this stage. */
  idOf(object: Container): string | undefined {
    const entry = this.index.entries.get(object);
    const known = this.#ids.get(object);
    if (!entry || (known !== undefined && this.find(known) === object)) return entry && known;
    // A thing with no label gets a signature even while it is alone, since the next bullet will share its path.
    const id = entry.isNamed && !this.index.isShared(entry.path) ? entry.path : entry.lookalikes.idOf(object);
    this.#ids.set(object, id);
    return id;
  }

  /** The id that it has been given already, which is enough to ask whether it is selected or locked. */
  knownIdOf(object: Container): string | undefined {
    return this.#ids.get(object);
  }

  /** Whether a record has had an object, which has since left the stage. */
  isAway(id: string): boolean {
    const holder = this.#holders.get(id);
    return holder !== undefined && !this.index.holds(holder.object.deref() ?? null);
  }

  /** Notes that a record has found its object. Several ids may find one, and later edits join this record. */
  bind(id: string, object: Container): void {
    const entry = this.index.entries.get(object);
    if (entry) this.#holders.set(id, { object: new WeakRef(object), parent: object.parent?.uid, entry });
    this.#ids.set(object, id);
  }

  forget(id: string): void {
    this.#holders.delete(id);
  }

  /** Unlike a three.js scene, a stage is laid out by the window's size, so the same things in other places still count. */
  #search(id: string, path: string, signature: Signature, last: Holder | undefined): Container | undefined {
    const { index } = this;
    const lookalikes = index.lookalikes(path, signature.form);
    if (!lookalikes) return undefined;
    const pooled = last?.object.deref();
    const isBack =
      pooled && index.entries.get(pooled)?.lookalikes === lookalikes && pooled.parent?.uid === last?.parent;
    if (isBack) return pooled;

    // When an enemy dies, its edit mustn't pass to one that stood beside it.
    const isOther = (object: Container) =>
      last && object.parent?.uid === last.parent && (index.entries.get(object)?.since ?? 0) < (last.entry.until ?? 0);
    const [, sample = '', words] = signature.paint.split('_');
    const fits = (object: Container | undefined) =>
      object &&
      !isOther(object) &&
      resembles([...lookOf(object).marks.keys()], sample) &&
      isInSetting(object, signature.turn);
    const { object, isCertain } = lookalikes.match(id, signature);
    if (isCertain && fits(object)) return object;

    // A group may get other colours each time, and the only one of its form another language too.
    const inTurn = lookalikes.inTurn(signature);
    const look = inTurn && lookOf(inTurn);
    const isAlike = signature.count === 1 || look?.paint === signature.paint || look?.words === words;
    if (isAlike && fits(inTurn)) return inTurn;
    if (fits(object)) return object;
    return signature.hasOwnPaint ? only(lookalikes.paintedAs(signature).filter(fits)) : undefined;
  }
}
