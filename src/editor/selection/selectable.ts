import type { Json } from '../../document/json';
import type { Frozen } from '../../document/kind';
import type { Vec3 } from '../../document/schema';
import type { Fields, Transaction } from '../../document/types';
import type { Item } from './selection';

/**
 * How a kind's records take part in the shared selection. With only a `noun`, they copy, paste, lock and delete, and
 * what their schema marks with `reference` is looked after.
 */
export interface Selectable<Value = unknown, Input = unknown> {
  /** What one is called, in lower case: "spawn point". */
  readonly noun: string;
  /** Why these can't be copied or deleted, if they can't. */
  fixed?(items: readonly Item[]): string | false | undefined;
  /** Whether a selected item is still there. By default, whether its record is. */
  exists?(item: Item): boolean;
  /** Takes a record out of the picture while the editor is open, or puts it back. Without it, nothing hides. */
  hide?(id: string, isHidden: boolean): void;
  /** What to hide so that only these show. By default it is every other record. */
  others?(kept: readonly string[]): readonly string[];
  /** The fields by which a copy differs from its original. All that is copied together is moved by the same `step`, but for parts, which go with their owners. */
  vary?(record: Frozen<Value>, step: Vec3): Fields<Input>;
  /** How far aside copies of these should go: 2 along x by default. The longest is taken, as often as it needs to be. */
  step?(records: readonly Frozen<Value>[]): Vec3;
  /** Whether copies of these may stand so far aside. By default, unless they would exactly cover others. */
  fits?(records: readonly Frozen<Value>[], step: Vec3): boolean;
  /** Fits copies, by id, in among their neighbours, and names them. `added` has the ids of every kind's copies. */
  settle?(tx: Transaction, copies: ReadonlyMap<string, Frozen<Value>>, added: ReadonlySet<string>): void;
  /** A record that has an owner, as it should be pasted where that owner isn't. */
  withoutOwner?(id: string): Json | undefined;
  /** The records that these own, which go with them from one file to another. */
  owned?(items: readonly Item[]): readonly Item[];
  /** For parts of a record: these three replace the handling of whole records, unless the last two give undefined. */
  remove?(tx: Transaction, items: readonly Item[]): void;
  /** In an object that has the shape of a record, references follow the resources that go along. */
  copy?(items: readonly Item[]): Json | undefined;
  /**
   * `content` comes from the system clipboard, so check it. `isAlone` is false if other kinds are pasted with it.
   * Returns what to select.
   */
  paste?(tx: Transaction, content: Json, clip: { readonly isAlone: boolean }): readonly Item[] | undefined;
}
