import { createEmitter } from '../plumbing/events';
import { type Address, AddressMap } from './address';
import { type Change, Changes } from './changes';
import { changedUnder, History } from './history';
import { isEqual, type Json, type Path } from './json';
import type { Frozen, Kind } from './kind';
import type { Files, Layer } from './layer';
import { baseOf } from './level-file';
import type { Moddable } from './moddable';
import { assertNoCycle, assertUsersStand } from './ownership';
import { Preview } from './preview';
import { usageError } from './problem';
import { mergeDrafts, type RecordDraft, type RecordStep } from './record-draft';
import { saveFile } from './save';
import type { Table } from './table';
import { type TableIds, Tables } from './tables';
import { transact } from './transaction';
import type { Document, DocumentChange, Gesture, Origin, Problem, Transaction } from './types';

/** The document, with what storage, mods and the editor need besides a game's view of it. */
export class LayeredDocument implements Document {
  readonly events = createEmitter<{
    change: DocumentChange;
    /** The draft's new entries for some records. A preview is not in the draft. */
    draft: readonly Change[];
    /** What was changed here, and not received. `before` is what its maker could see. */
    edit: readonly RecordStep[];
    /** Undo or redo has left a value alone, since someone else has changed it. */
    undoConflict: undefined;
    /** A kind has come into use. */
    kind: Kind;
  }>();
  readonly draft = new Changes();
  readonly history = new History();
  readonly #tables: Tables;
  #preview = new Preview();
  #gesture?: Gesture;
  #gestureCount = 0;

  /** `limit` is what edits and the stored draft may change. */
  constructor(
    files: Files,
    readonly limit?: Moddable,
  ) {
    const draft: Layer = {
      origin: { layer: 'draft' },
      limit,
      ids: (kind) => this.draft.ids(kind),
      entries: (file, kind, id) => this.draft.entries({ file: file.id, kind, id }),
    };
    const live: Layer = {
      ...draft,
      ids: (kind) => [...draft.ids(kind), ...this.#preview.ids(kind)],
      entries: (file, kind, id) => this.#preview.entries({ file: file.id, kind, id }) ?? draft.entries(file, kind, id),
    };
    this.#tables = new Tables(
      { files, mods: [], draft, live },
      {
        onKind: (kind) => this.events.emit('kind', kind),
        onChange: (change) => this.events.emit('change', change),
      },
    );
  }

  get files(): Files {
    return this.#tables.stack.files;
  }

  get kinds(): Kind[] {
    return this.#tables.kinds;
  }

  get gestureId(): number | undefined {
    return this.#gesture && this.#gestureCount;
  }

  get gesture(): Gesture | undefined {
    return this.#gesture;
  }

  get problems(): Problem[] {
    return this.#tables.problems;
  }

  get<Value>(kind: Kind<Value>, id: string): Frozen<Value> | undefined;
  // A table holds only what its own kind has parsed.
  get(kind: Kind, id: string): unknown {
    return this.table(kind).get(id)?.value;
  }

  ids(kind: Kind): readonly string[] {
    return this.table(kind).ids();
  }

  stored(kind: Kind, id: string): Json | undefined {
    return structuredClone(this.table(kind).get(id)?.stored);
  }

  origin(kind: Kind, id: string, path: Path = []): Origin | undefined {
    return this.table(kind).origin(id, path);
  }

  /** Whether an enabled mod changes this record of a loaded file. */
  isModded({ file, kind, id }: Address): boolean {
    const loaded = this.files.find((candidate) => candidate.id === file);
    return this.#tables.stack.mods.some((mod) => loaded && mod.entries(loaded, kind, id).length > 0);
  }

  edit(label: string, change: (tx: Transaction) => void): void {
    const gesture = this.begin(label);
    try {
      const touched = this.#tryPreview(change);
      this.#commit(label, touched);
    } finally {
      gesture.cancel();
    }
  }

  begin(label: string): Gesture {
    this.#gesture?.cancel();
    const whileCurrent = (run: () => void) => this.#gesture === gesture && run();
    const gesture: Gesture = {
      preview: (change) => whileCurrent(() => this.#tables.publish(this.#tryPreview(change))),
      commit: () => whileCurrent(() => this.#commit(label, [])),
      cancel: () =>
        whileCurrent(() => {
          this.#gesture = undefined;
          const touched = this.#setPreview([]);
          this.#preview = new Preview();
          this.#tables.publish(touched);
        }),
    };
    this.#gesture = gesture;
    this.#gestureCount++;
    return gesture;
  }

  undo(): void {
    this.goTo(this.history.position - 1);
  }

  redo(): void {
    this.goTo(this.history.position + 1);
  }

  /** Undoes or redoes up to a position in the history, as one change. It moves only the paths that the steps moved. */
  goTo(position: number): void {
    this.#gesture?.cancel();
    const reached = new AddressMap<Change>();
    let hasConflict = false;
    for (const { before, after, ...address } of this.history.goTo(position)) {
      const mine = this.draftOf(address, reached.get(address)?.entries);
      const sides = { ancestor: before, mine, theirs: after };
      const { entries, clashes } = mergeDrafts(sides, mine.base, this.kindNamed(address.kind));
      reached.set(address, { ...address, entries });
      hasConflict ||= clashes.length > 0;
    }
    this.#write(this.#stepsTo(reached.values()));
    if (hasConflict) this.events.emit('undoConflict', undefined);
  }

  /** Puts entries straight into the draft, unchecked: one undo step with a label, and no history without. */
  rewrite(changes: readonly Change[], label?: string): void {
    this.#gesture?.cancel();
    const records = this.#stepsTo(changes);
    if (!label) this.history.clear();
    else if (records.length > 0) this.history.push({ label, records });
    this.#write(records);
  }

  /**
   * Takes changes from elsewhere: the draft's entries for some records, and newer versions of the loaded files. A
   * gesture goes on, on top of them, and the history stays.
   */
  receive(changes: readonly Change[], files = this.files): void {
    const hasNewFiles = files !== this.files;
    if (changes.length === 0 && !hasNewFiles) return;
    if (hasNewFiles) this.history.rebase(changedUnder(this.draft, this.files, files));
    const previewed = this.#preview.all().map((change) => ({ change, ancestor: this.draftOf(change) }));
    for (const change of changes) this.draft.set(change);
    this.#tables.stack = { ...this.#tables.stack, files };

    const carried = previewed.map(({ change, ancestor }) => {
      const sides = { ancestor, mine: { ...ancestor, entries: change.entries }, theirs: this.draftOf(change) };
      if (!isEqual(ancestor, sides.theirs)) this.#preview.hide(change, ancestor);
      return { ...change, entries: mergeDrafts(sides, sides.theirs.base, this.kindNamed(change.kind)).entries };
    });
    this.#preview.set(carried);
    if (hasNewFiles) this.#tables.restack();
    else this.#tables.publish(this.#tables.update(changes));
    this.events.emit('draft', changes);
  }

  /** A record's entries, the draft's unless others are given, with what its file holds. */
  draftOf(address: Address, entries = this.draft.entries(address)): RecordDraft {
    const file = this.files.find(({ id }) => id === address.file);
    return { base: file && baseOf(file, address.kind, address.id), entries };
  }

  /** Empties the draft of every file, as `rewrite` would. */
  clearDraft(label?: string): void {
    this.rewrite(
      this.draft.all().map((change) => ({ ...change, entries: [] })),
      label,
    );
  }

  /** `unchanged` are records to write as the file has them, whatever the draft says. */
  save(file = this.files[0], unchanged: readonly Address[] = []): string {
    return saveFile(file, this.#tables, this.draft, unchanged);
  }

  saveShared(): string | undefined {
    const [, shared] = this.files;
    return shared && this.save(shared);
  }

  /** Takes other mods, or the files of another level. */
  restack(layers: { files?: Files; mods?: readonly Layer[] }): void {
    if (layers.files) {
      this.#gesture?.cancel();
      this.history.clear();
    }
    this.#tables.stack = { ...this.#tables.stack, ...layers };
    this.#tables.restack();
  }

  table(kind: Kind): Table {
    return this.#tables.of(kind);
  }

  /** The kind of this name that is or was in use. */
  kindNamed(name: string): Kind | undefined {
    return this.#tables.kindNamed(name);
  }

  /** Takes a kind out of use. Its records stay in the files, the mods and the draft. */
  release(kind: Kind): void {
    this.#tables.release(kind);
  }

  /** Makes an edit the preview, or throws and leaves the last one. The game isn't told yet. */
  #tryPreview(change: (tx: Transaction) => void): TableIds[] {
    const gesture = this.#gesture;
    const edits = transact(change, this.#tables.stack, (kind) => this.table(kind));
    if (this.#gesture !== gesture) throw usageError('An edit can’t start inside another. Use the outer one’s `tx`.');
    const last = this.#preview.all();
    const touched = this.#setPreview(edits.map((edit) => edit.finish()));
    try {
      for (const edit of edits) edit.verify(this.table(edit.place.kind).top.at(edit.place.file, edit.place.id));
      for (const edit of edits) assertNoCycle(edit, this.#tables);
      for (const { table } of touched) assertUsersStand(table);
    } catch (error) {
      this.#setPreview(last);
      throw error;
    }
    return touched;
  }

  #setPreview(changes: readonly Change[]): TableIds[] {
    return this.#tables.update(this.#preview.set(changes));
  }

  #commit(label: string, touched: TableIds[]): void {
    const preview = this.#preview;
    const records = this.#stepsTo(preview.all());
    if (records.length > 0) this.history.push({ label, records });
    this.#gesture = undefined;
    this.#preview = new Preview();
    this.#write(
      records.map((record) => ({ ...record, before: preview.lastSeen(record) ?? record.before })),
      touched,
    );
  }

  /** Those of the changes that differ from the draft, each with what it replaces. */
  #stepsTo(changes: readonly Change[]): RecordStep[] {
    return changes.flatMap(({ entries, ...address }) => {
      const before = this.draftOf(address);
      return isEqual(entries, before.entries) ? [] : [{ ...address, before, after: { ...before, entries } }];
    });
  }

  #write(records: readonly RecordStep[], touched?: TableIds[]): void {
    const changes = records.map(({ file, kind, id, after }) => ({ file, kind, id, entries: after.entries }));
    for (const change of changes) this.draft.set(change);
    const updated = touched ?? this.#tables.update(changes);
    if (changes.length > 0) {
      this.events.emit('edit', records);
      this.events.emit('draft', changes);
    }
    this.#tables.publish(updated);
  }
}
