import type { Object3D } from 'three';
import { type Json, toJson } from '../../document/json';
import type { FeatureContext } from '../../feature';
import { Copies, isCopied } from './copies';
import { Dependents } from './dependents';
import { asMade, EditedObject } from './edited-object';
import { explainLost } from './explain';
import { isFromFiber } from './fiber-props';
import { isMovedByGame } from './game-changes';
import { Identities } from './identities';
import { describeId, sceneId, splitCopyId } from './ids';
import { objectKind } from './kind';
import { Lull } from './lull';
import type { News } from './news';
import type { SceneIndex } from './scene-index';

const movesIt = (fields: string[]) => fields.includes('position') || fields.includes('rotation');

/** Keeps the game's objects in step with their records, looking only at the records that a change can concern. */
export class ObjectsView {
  readonly copies = new Copies();
  readonly identities;
  /** By id. */
  readonly edited = new Map<string, EditedObject>();
  readonly deleted = new Set<EditedObject>();
  /** Goes up whenever `deleted` changes. */
  deletions = 0;
  /** The ids of the records that have no object. */
  readonly lost = new Set<string>();
  /** Goes up whenever a record is looked at again. */
  revision = 0;
  /** The index's version, as bullets and particles leave it alone. */
  readonly settled = new Lull();
  readonly #byObject = new Map<Object3D, Set<EditedObject>>();
  readonly #fromFiber = new Set<EditedObject>();
  readonly #dependents = new Dependents();
  /** By id: the object that a record would go to, if the game turned out to move it. */
  readonly #candidates = new Map<string, Object3D>();
  /** By a copy's id: what the index knew of its source when it was made. */
  readonly #sourceEntries = new Map<string, unknown>();
  readonly #due = new Set<string>();
  #fog: unknown;

  constructor(
    private readonly context: FeatureContext,
    readonly index: SceneIndex,
    readonly news: News,
  ) {
    this.identities = new Identities(index, this.copies);
  }

  /** The records in effect on an object. There is seldom more than one. */
  editsOf(object: Object3D): EditedObject[] {
    return [...(this.#byObject.get(object) ?? [])];
  }

  /** Catches up with the scene, and with these records. */
  update(changed: Iterable<string> = []): void {
    const { index } = this;
    const due = this.#due;
    for (const id of changed) due.add(id);
    for (const [id, candidate] of this.#candidates) if (isMovedByGame(candidate)) due.add(id);
    for (const edit of this.#fromFiber) if (edit.outlastRender()) due.add(edit.id);
    // Giving a scene new fog fires no event.
    if (this.#fog !== Reflect.get(index.scene, 'fog')) due.add(sceneId);
    for (const key of index.update()) this.#wake(key);

    // Showing a copy makes the records of its parts due.
    for (const id of due) {
      due.delete(id);
      this.#show(id);
    }
    // It takes in the new copies now. What that wakes is looked at next time.
    for (const key of index.update()) this.#wake(key);
    this.#fog = Reflect.get(index.scene, 'fog');
    this.news.tell();
  }

  clear(): void {
    for (const edit of this.edited.values()) this.#release(edit, false);
    for (const id of this.copies.all.keys()) this.#dropCopy(id);
    this.news.tell();
  }

  #wake(key: string): void {
    for (const id of this.#dependents.on(key)) this.#due.add(id);
  }

  #show(id: string): void {
    const { context, identities } = this;
    const record = context.document.get(objectKind, id);
    const { copy: isCopy = false, deleted: isDeleted = false, ...fields } = record ?? {};
    if (record) this.#dependents.add(id);
    else this.#dependents.delete(id);

    const refusal = this.#showCopy(id, isCopy);
    const { object, candidate } = record ? identities.match(id) : {};
    if (candidate) this.#candidates.set(id, candidate);
    else this.#candidates.delete(id);

    const before = this.edited.get(id);
    // An object that has only left the scene may be in the player's hand, so it stays where the game put it.
    if (before && before.object !== object) this.#release(before, Boolean(record));
    const edit = object && (this.edited.get(id) ?? this.#begin(id, object));
    if (edit) this.#apply(edit, toJson(fields, []), isDeleted && object !== this.index.scene);

    if (record && !edit) this.lost.add(id);
    else this.lost.delete(id);
    this.revision++;
    const message = edit
      ? edit.missing.length > 0 && `${describeId(id)} has no ${edit.missing.join(' or ')}, so that edit is kept aside.`
      : (refusal ?? explainLost(id, isCopy, this.index));
    context.report(id, record && message ? { message, kind: objectKind.name, id } : undefined);
  }

  #begin(id: string, object: Object3D): EditedObject {
    const edit = new EditedObject(id, object);
    this.edited.set(id, edit);
    this.#byObject.set(object, (this.#byObject.get(object) ?? new Set<EditedObject>()).add(edit));
    if (isFromFiber(object)) this.#fromFiber.add(edit);
    this.identities.adopt(object, id);
    return edit;
  }

  #apply(edit: EditedObject, fields: Json, isDeleted: boolean): void {
    const { id, object } = edit;
    const changed = edit.apply(fields);
    if (changed.length > 0) this.news.add('change', { object, id }, movesIt(changed));
    if (isDeleted === edit.isDeleted) return;
    edit.setDeleted(isDeleted);
    this.#noteDeletion(edit);
    this.news.add(isDeleted ? 'remove' : 'add', { object, id });
  }

  #release(edit: EditedObject, keepsChange: boolean): void {
    const { id, object, isDeleted } = edit;
    const changed = edit.release({ keepsChange });
    this.edited.delete(id);
    if (isDeleted) this.#noteDeletion(edit);
    this.#fromFiber.delete(edit);
    const others = this.#byObject.get(object);
    if (others?.delete(edit) && others.size === 0) this.#byObject.delete(object);
    const isThere = this.index.holds(object);
    if (isDeleted && isThere) this.news.add('add', { object, id });
    // The last that the game hears of a copy is that it has gone.
    if (changed.length > 0 && (isThere || !isCopied(object))) {
      this.news.add('change', { object, id }, isThere && movesIt(changed));
    }
  }

  #noteDeletion(edit: EditedObject): void {
    if (edit.isDeleted) this.deleted.add(edit);
    else this.deleted.delete(edit);
    this.deletions++;
  }

  /** Makes, keeps or drops the copy that a record asks for. Returns why there is no room for it, if there isn't. */
  #showCopy(id: string, isWanted: boolean): string | undefined {
    const { copies, index } = this;
    const asked = isWanted ? splitCopyId(id) : undefined;
    const source = asked && this.identities.find(asked.original);
    const copy = copies.all.get(id);
    if (copy) {
      // A copied coin outlasts its original, and once collected it stays away until the game rebuilds that.
      const isRebuilt = !index.holds(copy.object) && this.#sourceEntries.get(id) !== index.entries.get(copy.source);
      if (asked && (!source || (source === copy.source && !isRebuilt))) return undefined;
      this.#dropCopy(id);
    }
    if (!asked || !source?.parent || source === index.scene) return undefined;
    const refusal = copies.whyNot(source);
    if (refusal) return `A copy of ${describeId(asked.original)} is set aside: ${refusal}.`;

    const { object } = asMade(source, () => copies.make(id, asked.token, source));
    source.parent.add(object);
    this.#sourceEntries.set(id, index.entries.get(source));
    this.news.add('add', { object, id, source });
    this.#wake(asked.token);
    return undefined;
  }

  #dropCopy(id: string): void {
    const copy = this.copies.all.get(id);
    if (!copy) return;
    const { object, source, token } = copy;
    this.copies.drop(id);
    this.#sourceEntries.delete(id);
    this.news.add('remove', { object, id, source });
    this.#wake(token);
  }
}
