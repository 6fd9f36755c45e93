import type { FeatureContext } from 'midplay';
import { useBudget } from 'midplay/budget';
import { type Json, toJson } from 'midplay/json';
import { useMedia } from 'midplay/media';
import type { Object3D } from 'three';
import type { Announcer } from './announcer';
import { Copies, isCopied } from './copies';
import { CopyView } from './copy-view';
import { DueRecords } from './due-records';
import { EditedObject } from './edited-object';
import { explainLost } from './explain';
import { isFromFiber } from './fiber-props';
import { Identities } from './identities';
import { describeId, sceneId, splitCopyId } from './ids';
import { objectKind } from './kind';
import type { SceneIndex } from './scene-index';
import { SettledCount } from './settled-count';
import type { TreeChanges } from './tree-index';

/** A level and its mods, made for different builds of a game, may each have an id of their own for one object. */
const maxRecordsPerObject = 16;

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
  readonly settled = new SettledCount();
  readonly #byObject = new Map<Object3D, Set<EditedObject>>();
  readonly #fromFiber = new Set<EditedObject>();
  /** Those that have been moved since the game last ran. */
  readonly #justMoved = new Set<EditedObject>();
  readonly #due = new DueRecords();
  readonly copyView;
  readonly media;
  #fog: unknown;

  constructor(
    private readonly context: FeatureContext,
    readonly index: SceneIndex,
    readonly announcer: Announcer,
  ) {
    const { copies } = this;
    const identities = new Identities(index, copies);
    this.identities = identities;
    this.media = useMedia(context, (ids) => this.#followPictures(ids));
    this.copyView = new CopyView({ budget: useBudget(context), index, identities, copies, due: this.#due, announcer });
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
    for (const edit of this.#fromFiber) if (edit.outlastRender()) due.add(edit.id);
    // Giving a scene new fog fires no event.
    if (this.#fog !== Reflect.get(index.scene, 'fog')) due.add(sceneId);
    this.#notice(index.update());
    // A copy that has just been dropped may have made room.
    this.copyView.settle();
    due.admitLate();
    while (due.hasPrompt) {
      const ids = due.take();
      for (const id of ids)
        if (splitCopyId(id) && this.context.document.get(objectKind, id)?.copy) this.copyView.prepare(id);
      this.copyView.settle();
      for (const id of ids) this.#show(id);
      this.copyView.settle();
    }
    // The index takes in the new copies now. What that makes due is looked at next time.
    this.#notice(index.update());
    this.#fog = Reflect.get(index.scene, 'fog');
    if (due.hasMore) this.context.requestFrame();
    this.announcer.tell();
  }

  /** An engine that blends between its steps goes on drawing a teleported body where it was, until it next steps. */
  holdMoves(isPaused: boolean): void {
    if (!isPaused) this.#justMoved.clear();
    for (const edit of this.#justMoved) if (this.announcer.takesMoves.get(edit.object)) edit.holdPose();
  }

  clear(): void {
    for (const edit of this.edited.values()) this.#release(edit, false);
    this.copyView.clear();
    this.announcer.tell();
  }

  #followPictures(ids: ReadonlySet<string>): void {
    for (const edit of this.edited.values()) {
      for (const map of edit.maps.filter(({ value }) => ids.has(String(value)))) {
        map.set(map.value);
        this.#due.add(edit.id);
      }
    }
  }

  #notice({ keys, arrived, left }: TreeChanges<Object3D>): void {
    for (const key of keys) this.#due.wake(key);
    for (const object of left) {
      for (const { id } of this.editsOf(object)) this.#due.add(id);
      this.copyView.noticeDeparture(object);
      if (object.layers.mask === 0) for (const edit of this.deleted) edit.releasePart(object);
    }
    const grown = new Set<Object3D>();
    for (const object of arrived) {
      this.copyView.noticeArrival(object);
      for (let holder = object.parent; holder && !grown.has(holder); holder = holder.parent) grown.add(holder);
    }
    for (const holder of grown) {
      this.copyView.noticeGrowth(holder);
      for (const edit of this.editsOf(holder)) if (edit.isDeleted) edit.setDeleted(true);
    }
  }

  #show(id: string): void {
    const { context, identities } = this;
    const record = context.document.get(objectKind, id);
    const { copy: isCopy = false, deleted: isDeleted = false, label: _label, ...fields } = record ?? {};
    if (!record) identities.forget(id);
    const copy = this.copyView.show(id, isCopy);
    if (copy.isWaiting) return;
    const { object, isCertain, isTaken } = record ? identities.match(id) : {};

    const before = this.edited.get(id);
    // An object that has only left the scene may be in the player's hand, so it stays where the game put it.
    if (before && before.object !== object) this.#release(before, Boolean(record));
    const edit = object && (this.edited.get(id) ?? this.#begin(id, object));
    if (edit) this.#apply(edit, toJson(fields), isDeleted && object !== this.index.scene);

    const isLost = record !== undefined && !edit && !isTaken;
    const found = isCertain && (copy.isCertain ?? true) ? 'certain' : 'found';
    this.#due.note(id, !record ? 'gone' : isLost ? 'missed' : found);
    if (isLost) this.lost.add(id);
    else this.lost.delete(id);
    this.revision++;

    const missing = edit?.missing.join(' or ');
    const message = isLost
      ? !copy.isSetAside && explainLost(id, { isCopy, isCrowded: Boolean(object) }, this.index)
      : (missing && `${describeId(id)} has no ${missing}, so that edit is kept aside.`) ||
        (edit?.maps.some(({ value }) => this.media.source?.nameOf(String(value)) === undefined) &&
          `${describeId(id)} is missing its picture, so the game’s own shows.`);
    context.report(id, message ? { message, kind: objectKind.name, id } : undefined);
  }

  #begin(id: string, object: Object3D): EditedObject | undefined {
    const edits = this.#byObject.get(object) ?? new Set<EditedObject>();
    if (edits.size >= maxRecordsPerObject) return undefined;
    const edit = new EditedObject(id, object, this.media);
    this.edited.set(id, edit);
    this.#byObject.set(object, edits.add(edit));
    if (isFromFiber(object)) this.#fromFiber.add(edit);
    this.identities.bind(id, object);
    return edit;
  }

  #apply(edit: EditedObject, fields: Json, isDeleted: boolean): void {
    const { id, object } = edit;
    const changed = edit.apply(fields);
    if (changed.length > 0) this.announcer.add('change', { object, id }, movesIt(changed));
    if (movesIt(changed)) this.#justMoved.add(edit);
    if (isDeleted === edit.isDeleted) return;
    edit.setDeleted(isDeleted);
    this.#noteDeletion(edit);
    this.announcer.add(isDeleted ? 'remove' : 'add', { object, id });
  }

  #release(edit: EditedObject, keepsChange: boolean): void {
    const { id, object, isDeleted } = edit;
    const changed = edit.release({ keepsChange });
    this.edited.delete(id);
    if (isDeleted) this.#noteDeletion(edit);
    this.#fromFiber.delete(edit);
    this.#justMoved.delete(edit);
    const others = this.#byObject.get(object);
    if (others?.delete(edit) && others.size === 0) this.#byObject.delete(object);
    const isThere = this.index.holds(object);
    if (isDeleted && isThere) this.announcer.add('add', { object, id });
    // The last that the game hears of a copy is that it has gone.
    if (changed.length > 0 && (isThere || !isCopied(object))) {
      this.announcer.add('change', { object, id }, isThere && movesIt(changed));
    }
  }

  #noteDeletion(edit: EditedObject): void {
    if (edit.isDeleted) this.deleted.add(edit);
    else this.deleted.delete(edit);
    this.deletions++;
  }
}
