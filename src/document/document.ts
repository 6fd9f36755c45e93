import { createEmitter } from '../events';
import { type Address, type Change, Changes, keyOf } from './changes';
import { History } from './history';
import { isEqual, type Json, type Path } from './json';
import type { Frozen, Kind } from './kind';
import { type LevelFile, recordsOf, versionOf, writeLevel } from './level-file';
import type { Moddable } from './moddable';
import type { Layer } from './resolve';
import { type Stack, Table } from './table';
import { transact } from './transaction';
import type { Document, DocumentChange, Gesture, Origin, Problem, Transaction } from './types';

/** The loaded files: the level, then the shared file if there is one. */
export type Files = readonly [level: LevelFile, ...shared: LevelFile[]];

/** The document, with what storage, mods and the editor need besides a game's view of it. */
export class LayeredDocument implements Document {
  readonly events = createEmitter<{
    change: DocumentChange;
    /** The draft's new entries for some records. A preview is not in the draft. */
    draft: readonly Change[];
  }>();
  readonly draft = new Changes();
  readonly history = new History();
  readonly #tables = new Map<string, Table>();
  /** Kinds that were in use. Saving still needs to know how their entries apply. */
  readonly #released = new Map<string, Kind>();
  #stack: Stack & { files: Files };
  #preview = new Map<string, Change>();
  #gesture?: Gesture;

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
      entries: (file, kind, id) =>
        this.#preview.get(keyOf({ file: file.id, kind, id }))?.entries ?? draft.entries(file, kind, id),
    };
    this.#stack = { files, mods: [], draft, live };
  }

  get files(): Files {
    return this.#stack.files;
  }

  get kinds(): Kind[] {
    return [...this.#tables.values()].map(({ kind }) => kind);
  }

  get gesture(): Gesture | undefined {
    return this.#gesture;
  }

  get problems(): Problem[] {
    return [...this.#tables.values()].flatMap((table) => table.problems());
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
    return this.#stack.mods.some((mod) => loaded && mod.entries(loaded, kind, id).length > 0);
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
      preview: (change) => whileCurrent(() => this.#publish(this.#tryPreview(change))),
      commit: () => whileCurrent(() => this.#commit(label, [])),
      cancel: () =>
        whileCurrent(() => {
          this.#gesture = undefined;
          this.#publish(this.#setPreview([]));
        }),
    };
    this.#gesture = gesture;
    return gesture;
  }

  undo(): void {
    this.travel(this.history.position - 1);
  }

  redo(): void {
    this.travel(this.history.position + 1);
  }

  /** Undoes or redoes up to a position in the history, as one change. */
  travel(position: number): void {
    this.#gesture?.cancel();
    this.#write(this.history.travel(position));
  }

  /** Puts entries straight into the draft, unchecked: one undo step with a label, and no history without. */
  rewrite(changes: readonly Change[], label?: string): void {
    this.#gesture?.cancel();
    if (label) this.#remember(label, changes);
    else this.history.clear();
    this.#write(changes);
  }

  /** Empties the draft of every file, as `rewrite` would. */
  clearDraft(label?: string): void {
    this.rewrite(
      this.draft.all().map((change) => ({ ...change, entries: [] })),
      label,
    );
  }

  save(file = this.files[0]): string {
    const names = new Set([...this.#tables.keys(), ...this.draft.all().map(({ kind }) => kind)]);
    return writeLevel(
      file,
      [...names].map((name) => this.tableNamed(name, file).inFile(file)),
    );
  }

  /** Takes other mods, or other files together with the draft's entries as they apply to those. */
  restack(layers: { files?: Files; mods?: readonly Layer[] }, rebased: readonly Change[] = []): void {
    this.#gesture?.cancel();
    if (layers.files) this.history.clear();
    for (const change of rebased) this.draft.set(change);
    this.#stack = { ...this.#stack, ...layers };
    this.#announce([...this.#tables.values()].map((table) => [table, table.restack(this.#stack)]));
  }

  /** A kind's records, upgraded and checked on first use. */
  table(kind: Kind): Table {
    const table = this.#tables.get(kind.name) ?? new Table(kind, this.#stack);
    if (table.kind !== kind) throw new Error(`Two kinds are named "${kind.name}". Define it once, and import that.`);
    this.#tables.set(kind.name, table);
    return table;
  }

  /** Takes a kind out of use. Its records stay in the files, the mods and the draft. */
  release(kind: Kind): void {
    if (this.#tables.get(kind.name)?.kind !== kind) return;
    this.#tables.delete(kind.name);
    this.#released.set(kind.name, kind);
  }

  /** The table of a kind in use. Any other gets one that accepts everything, so that its draft can still be saved. */
  tableNamed(name: string, file: LevelFile): Table {
    const known = this.#tables.get(name);
    if (known) return known;
    const released = this.#released.get(name);
    if (released) return new Table(released, this.#stack);
    const drafted = this.draft.all().find(({ kind }) => kind === name)?.entries[0]?.version;
    const version = recordsOf(file, name).length > 0 ? versionOf(file, name) : drafted;
    return new Table({ name, version: version ?? 1, parse: (json) => json ?? {} }, this.#stack);
  }

  /** Makes an edit the preview, or throws and leaves the last one. The game isn't told yet. */
  #tryPreview(change: (tx: Transaction) => void): Touched {
    const gesture = this.#gesture;
    const edits = transact(change, this.#stack, (kind) => this.table(kind));
    if (this.#gesture !== gesture) throw new Error('An edit can’t start inside another. Use the outer one’s `tx`.');
    const last = [...this.#preview.values()];
    const touched = this.#setPreview(edits.map((edit) => edit.finish()));
    for (const { place, written } of edits) {
      for (const [entry, reason] of this.table(place.kind).top.at(place.file, place.id)?.setAside ?? []) {
        if (!written.has(entry)) continue;
        this.#setPreview(last);
        throw new Error(reason);
      }
    }
    return touched;
  }

  #setPreview(changes: readonly Change[]): Touched {
    const affected = [...this.#preview.values(), ...changes];
    this.#preview = new Map(changes.map((change) => [keyOf(change), change]));
    return this.#update(affected);
  }

  #commit(label: string, touched: Touched): void {
    const changes = this.#remember(label, [...this.#preview.values()]);
    this.#gesture = undefined;
    this.#preview = new Map();
    this.#write(changes, touched);
  }

  /** Adds a step for those of the changes that differ from the draft, and returns them. */
  #remember(label: string, changes: readonly Change[]): Change[] {
    const after = changes.filter((change) => !isEqual(change.entries, this.draft.entries(change)));
    const before = after.map((change) => ({ ...change, entries: this.draft.entries(change) }));
    if (after.length > 0) this.history.push({ label, before, after });
    return after;
  }

  #write(changes: readonly Change[], touched?: Touched): void {
    for (const change of changes) this.draft.set(change);
    const updated = touched ?? this.#update(changes);
    if (changes.length > 0) this.events.emit('draft', changes);
    this.#publish(updated);
  }

  #update(changes: readonly Change[]): Touched {
    return [...this.#tables.values()].flatMap((table): Touched => {
      const ids = changes.filter(({ kind }) => kind === table.kind.name).map(({ id }) => id);
      return ids.length > 0 ? [[table, table.top.update(ids)]] : [];
    });
  }

  #publish(touched: Touched): void {
    this.#announce(touched.map(([table, ids]) => [table, table.publish(ids)]));
  }

  #announce(changed: Touched): void {
    const records = changed.flatMap(([{ kind }, ids]) => [...ids].map((id) => ({ kind: kind.name, id })));
    if (records.length > 0) this.events.emit('change', { records });
  }
}

type Touched = [table: Table, ids: Iterable<string>][];
