import type { FeatureContext } from 'midplay';
import { type Claim, useBudget } from 'midplay/budget';
import { useMedia } from 'midplay/media';
import type { Container, Texture } from 'pixi.js';
import { DueRecords } from '../due-records';
import { describeId, splitSignedId } from '../ids';
import { SettledCount } from '../settled-count';
import { EditedObject } from './edited-object';
import { explainLost, explainUnfit } from './explain';
import { Identities } from './identities';
import { type StageEdit, stageObjectKind } from './kind';
import { settleOrder } from './order';
import { Pictures } from './pictures';
import { Renders } from './renders';
import { isText } from './sorts';
import type { StageIndex } from './stage-index';
import { pixelsOf } from './words';

/** A level and its mods, made for different builds of a game, may each have an id of their own for one object. */
const maxRecordsPerObject = 16;

/** Keeps a stage's objects in step with their records, looking only at the records that a change can concern. */
export class StageView {
  readonly identities;
  readonly media;
  readonly pictures;
  readonly renders = new Renders((isToScreen) => this.#beforeRender(isToScreen));
  /** The ids of the records that have no object. */
  readonly lost = new Set<string>();
  /** Goes up whenever a record is looked at again. */
  revision = 0;
  /** The index's version, as bullets and particles leave it alone. */
  readonly settled = new SettledCount();
  readonly edited = new Map<Container, EditedObject>();
  readonly #byId = new Map<string, EditedObject>();
  /** Those that name a picture, with its name. The game may load or unload that at any time, and says nothing. */
  readonly #pictured = new Map<EditedObject, string>();
  readonly #worded = new Set<EditedObject>();
  /** The ids of those that the editor hides for now. */
  readonly #hidden = new Set<string>();
  readonly #claims = new Map<string, Claim>();
  readonly #due = new DueRecords();
  readonly #budget;
  #areWordsIn = false;

  constructor(
    private readonly context: FeatureContext,
    readonly index: StageIndex,
    textures: Readonly<Record<string, Texture>>,
  ) {
    this.identities = new Identities(index);
    this.media = useMedia(context, (ids) => this.#followAssets(ids));
    this.pictures = new Pictures(this.media, textures);
    this.#budget = useBudget(context);
  }

  /** Catches up with the stage, and with these records. */
  update(changed: Iterable<string> = []): void {
    const due = this.#due;
    for (const id of changed) due.add(id);
    const { keys, left, arrived } = this.index.update();
    for (const key of keys) due.wake(key);
    for (const object of [...left, ...arrived]) this.#lookAgainAt(this.edited.get(object));
    for (const [edit, name] of this.#pictured) if (this.pictures.find(name) !== edit.texture) this.#lookAgainAt(edit);
    due.admitLate();
    const ids = due.take();
    const touched = new Set(ids.flatMap((id) => this.#match(id)));
    if (ids.length > 0) this.#budget.settle();
    for (const edit of touched) this.#show(edit);
    for (const { object } of touched) settleOrder(object);
    // Words are put in by a hook, which can be set only once the stage has been drawn.
    if (due.hasMore || (this.#worded.size > 0 && !this.renders.renderer)) this.context.requestFrame();
  }

  /** Takes an object out of the picture for the editor, or puts it back. */
  hide(id: string, isHidden: boolean): void {
    if (isHidden) this.#hidden.add(id);
    else this.#hidden.delete(id);
    this.update([id]);
  }

  /** Runs with edited texts as they are drawn, to measure or pick them. */
  asDrawn<Result>(read: () => Result): Result {
    const putBack = this.#putWordsIn();
    try {
      return read();
    } finally {
      putBack();
    }
  }

  clear(): void {
    this.renders.follow(undefined);
    for (const edit of this.edited.values()) edit.release();
    this.pictures.forget()();
    this.index.clear();
    for (const each of [this.edited, this.#byId, this.#pictured, this.#worded, this.#hidden]) each.clear();
  }

  /** A screen that came since the last `midplay.update` would be drawn once without its edits. */
  #beforeRender(isToScreen: boolean): () => void {
    if (isToScreen && !this.#areWordsIn) this.context.guard(() => this.update());
    return this.#putWordsIn();
  }

  #putWordsIn(): () => void {
    if (this.#areWordsIn) return () => {};
    this.#areWordsIn = true;
    const putBacks = [...this.#worded].map(({ words }) => words?.putIn());
    return () => {
      for (const putBack of putBacks) putBack?.();
      this.#areWordsIn = false;
    };
  }

  #lookAgainAt(edit: EditedObject | undefined): void {
    for (const id of edit?.ids ?? []) this.#due.add(id);
  }

  #followAssets(ids: ReadonlySet<string>): void {
    const free = this.pictures.forget(ids);
    for (const edit of new Set([...this.#pictured.keys(), ...this.#worded])) this.#show(edit);
    free();
  }

  /** Finds a record's object. Returns the edited objects that this concerns. */
  #match(id: string): EditedObject[] {
    const { context, identities, index } = this;
    const record = context.document.get(stageObjectKind, id);
    const isWanted = record !== undefined || this.#hidden.has(id);
    const found = isWanted ? identities.find(id) : undefined;
    const before = this.#byId.get(id);
    before?.ids.delete(id);
    const isCrowded = found && (this.edited.get(found)?.ids.size ?? 0) >= maxRecordsPerObject;
    const edit = found && !isCrowded ? (this.edited.get(found) ?? new EditedObject(found)) : undefined;
    if (edit) {
      edit.ids.add(id);
      this.edited.set(edit.object, edit);
      this.#byId.set(id, edit);
      identities.bind(id, edit.object);
    } else this.#byId.delete(id);
    // What is selected keeps its id when its last edit is undone.
    if (!isWanted && !before) identities.forget(id);
    this.#claim(id, edit, record);

    this.#due.note(id, !isWanted ? 'gone' : !edit ? 'missed' : splitSignedId(id).signature ? 'certain' : 'found');
    if (record && !edit) this.lost.add(id);
    else this.lost.delete(id);
    this.revision++;
    if (isCrowded) this.#report(id, `${describeId(id)} has too many records, so this one is kept aside.`);
    else if (!edit) this.#report(id, record && explainLost(id, index, identities.isAway(id)));
    return [before ?? [], edit ?? []].flat();
  }

  #claim(id: string, edit: EditedObject | undefined, record: StageEdit | undefined): void {
    this.#claims.get(id)?.release();
    this.#claims.delete(id);
    if (!edit || !isText(edit.object) || !record || (record.text === undefined && !record.style)) return;
    const claim = this.#budget.claim({
      kind: stageObjectKind,
      id,
      title: `The text of ${describeId(id)}`,
      paths: [['text'], ['style']],
      cost: { textPixels: pixelsOf(edit.object, record) },
      onChange: () => this.#show(edit),
    });
    this.#claims.set(id, claim);
  }

  #show(edit: EditedObject): void {
    const { object } = edit;
    if (this.edited.get(object) !== edit) return;
    const ids = [...edit.ids].sort();
    const merged: StageEdit = Object.assign({}, ...ids.map((id) => this.#allowed(id)));
    const { texture: name, style, ...fields } = merged;
    const { source } = this.media;
    const texture = name ? this.pictures.find(name) : undefined;
    const font =
      style?.font && source?.nameOf(style.font) !== undefined ? source.find('font', style.font) : style?.font;
    const visible = ids.some((id) => this.#hidden.has(id)) ? false : fields.visible;
    edit.show({ ...fields, visible, texture, style: style && { ...style, font } });

    if (name) this.#pictured.set(edit, name);
    else this.#pictured.delete(edit);
    if (edit.words) this.#worded.add(edit);
    else this.#worded.delete(edit);
    const isMissing = name && !texture && !source?.isLoading(name);
    for (const id of ids) {
      const record = this.context.document.get(stageObjectKind, id) ?? {};
      const missing = `${describeId(id)} is missing its picture, so the game’s own shows.`;
      this.#report(id, explainUnfit(id, object, record) ?? (isMissing && record.texture ? missing : undefined));
    }
    if (ids.length > 0) return;
    edit.release();
    this.edited.delete(object);
  }

  /** A record, without what the budget has refused. */
  #allowed(id: string): StageEdit {
    const record = this.context.document.get(stageObjectKind, id) ?? {};
    const { text: _text, style: _style, ...rest } = record;
    return this.#claims.get(id)?.isGranted ? record : rest;
  }

  #report(id: string, message: string | undefined): void {
    this.context.report(id, message ? { message, kind: stageObjectKind.name, id } : undefined);
  }
}
