import type { Json, Path } from './json';
import type { Frozen, Kind } from './kind';

export type { Problem } from './problem';

/** JSON Merge Patch: objects merge, `null` removes a field, and an array is replaced whole. */
export type Fields<T> = T extends readonly unknown[]
  ? Frozen<T>
  : T extends object
    ? { readonly [Key in keyof T]?: Fields<T[Key]> | null }
    : T;

/** The changes of one edit. If the result is invalid or the function throws, none of them is made. */
export interface Transaction {
  /** Adds a record under an id that is free. */
  add<Input>(kind: Kind<unknown, Input>, id: string, record: NoInfer<Frozen<Input>>): void;
  /** Merges fields into a record. */
  change<Input>(kind: Kind<unknown, Input>, id: string, fields: NoInfer<Fields<Input>>): void;
  /** Replaces what is at a path, or removes it when `value` is undefined. The path `[]` adds or replaces a record. */
  set(kind: Kind, id: string, path: Path, value: unknown): void;
  remove(kind: Kind, id: string): void;
  /**
   * Gives the level its own copy of a record of the shared file. The copy wins, and takes later edits. A record that
   * this same edit added goes to the level alone.
   */
  copyToLevel(kind: Kind, id: string): void;
  /**
   * Drops the draft's changes to a record, or to one path in it, so that the file and the mods show again. Here and in
   * `origin`, a path may lead into a list: `['keys', '1', 'time']`.
   */
  revert(kind: Kind, id: string, path?: Path): void;
}

/** An edit in progress, such as a drag. Undo, another edit or a change of level cancels it. */
export interface Gesture {
  /** Shows a change in place of the last preview. An invalid one throws, and the last preview stays. */
  preview(change: (tx: Transaction) => void): void;
  /** Keeps the last preview as one undo step. */
  commit(): void;
  cancel(): void;
}

/** The layer that gave a field its value. */
export interface Origin {
  readonly layer: 'file' | 'mod' | 'draft';
  /** The mod's id and name, when the layer is a mod. */
  readonly mod?: string;
  readonly name?: string;
}

/** The level, its mods and the draft, seen as one set of records. */
export interface Document {
  /** The kinds in use. */
  readonly kinds: readonly Kind[];
  /** A number for the gesture under way, if any. A view may show something rougher for as long as it stays the same. */
  readonly gestureId: number | undefined;
  /** A frozen record with its defaults filled in. It stays the same object until the record changes. */
  get<Value>(kind: Kind<Value>, id: string): Frozen<Value> | undefined;
  /** The ids of a kind's records, sorted. The array stays the same object until one is added or removed. */
  ids(kind: Kind): readonly string[];
  /** A record as it was written: no defaults, and with the fields that this build doesn't know. Copy from this. */
  stored(kind: Kind, id: string): Json | undefined;
  /** Where a record or a field got its value, or undefined if nothing is stored there. */
  origin(kind: Kind, id: string, path?: Path): Origin | undefined;
  /** Makes one undo step. Throws, changing nothing, when the result would be invalid or isn't allowed. */
  edit(label: string, change: (tx: Transaction) => void): void;
  begin(label: string): Gesture;
  undo(): void;
  redo(): void;
  /** The text of the level with the draft applied, without mods. It changes nothing. */
  save(): string;
  /** The same for the shared file, if the game has one. */
  saveShared(): string | undefined;
}

/** Records that now read differently, through an edit, a preview, undo, a mod or a new level. */
export interface DocumentChange {
  readonly records: readonly { readonly kind: string; readonly id: string }[];
}
