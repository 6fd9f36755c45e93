import type { Address } from './address';
import type { Kind } from './kind';
import type { Stack } from './layer';
import { usageError } from './problem';
import { Table } from './table';
import type { DocumentChange, Problem } from './types';

/** Some records of one table. */
export interface TableIds {
  readonly table: Table;
  readonly ids: Iterable<string>;
}

export interface TablesListener {
  onKind(kind: Kind): void;
  onChange(change: DocumentChange): void;
}

/** A table for each kind in use, all over one stack of layers. */
export class Tables {
  readonly #inUse = new Map<string, Table>();
  /** Kinds that were in use. Saving still needs to know how their entries apply. */
  readonly #released = new Map<string, Kind>();

  constructor(
    public stack: Stack,
    private readonly listener: TablesListener,
  ) {}

  get kinds(): Kind[] {
    return [...this.#inUse.values()].map(({ kind }) => kind);
  }

  get problems(): Problem[] {
    return [...this.#inUse.values()].flatMap((table) => table.problems());
  }

  /** A kind's records, upgraded and checked on first use. */
  of(kind: Kind): Table {
    const known = this.#inUse.get(kind.name);
    if (known?.kind === kind) return known;
    if (known && kind.givesWay) return new Table({ ...kind, name: '' }, this.stack);
    if (known && !known.kind.givesWay)
      throw usageError(`Two kinds are named "${kind.name}". Define it once, and import that.`);
    const table = new Table(kind, this.stack);
    this.#inUse.set(kind.name, table);
    this.listener.onKind(kind);
    return table;
  }

  /** The table of the kind in use that has this name. */
  named(name: string): Table | undefined {
    return this.#inUse.get(name);
  }

  /** The kind of this name that is or was in use. */
  kindNamed(name: string): Kind | undefined {
    return this.named(name)?.kind ?? this.#released.get(name);
  }

  release(kind: Kind): void {
    if (this.named(kind.name)?.kind !== kind) return;
    this.#inUse.delete(kind.name);
    this.#released.set(kind.name, kind);
  }

  /** Shows the game all that has changed with a new `stack`. */
  restack(): void {
    this.#announce([...this.#inUse.values()].map((table) => ({ table, ids: table.restack(this.stack) })));
  }

  /** Resolves these records again in the top layer, and returns all that may have changed. The game isn't told yet. */
  update(records: readonly Address[]): TableIds[] {
    return [...this.#inUse.values()].flatMap((table) => {
      const ids = records.filter(({ kind }) => kind === table.kind.name).map(({ id }) => id);
      return ids.length > 0 ? [{ table, ids: table.top.update(ids) }] : [];
    });
  }

  /** Shows the game what `update` returned. */
  publish(updated: readonly TableIds[]): void {
    this.#announce(updated.map(({ table, ids }) => ({ table, ids: table.publish(ids) })));
  }

  #announce(changed: readonly TableIds[]): void {
    const records = changed.flatMap(({ table, ids }) => [...ids].map((id) => ({ kind: table.kind.name, id })));
    if (records.length > 0) this.listener.onChange({ records });
  }
}
