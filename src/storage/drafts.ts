import { promisifyRequest } from 'idb-keyval';
import { type Address, keyOf } from '../document/address';
import type { Change } from '../document/changes';
import type { LayeredDocument } from '../document/document';
import type { Entry } from '../document/entries';
import { isEqual, isList, isObject, valueAt } from '../document/json';
import type { Files } from '../document/layer';
import { baseOf } from '../document/level-file';
import type { RecordStep } from '../document/record-draft';
import {
  absorbedBy,
  combine,
  type DraftRow,
  emptyRow,
  isEmpty,
  mergeRows,
  type RowBase,
  readRow,
  rebase,
  withEdit,
} from './draft-row';
import type { KnownFiles } from './known-files';
import type { Store } from './store';

export interface Drafted extends Address {
  readonly row: DraftRow;
}

/** A row with what it was made from, which is all that it takes to merge it into whatever the store holds by then. */
export interface Unstored extends Drafted {
  readonly ancestor: DraftRow;
}

interface TrackedRow {
  readonly address: Address;
  row: DraftRow;
  /** The store's row as this tab last read or wrote it. */
  stored: DraftRow;
}

export interface RebaseOptions {
  /** The document's files, if one of them is new. */
  readonly files?: Files;
  /** The rows that were written into the new file. An edit that was made since is no conflict with them. */
  readonly saved?: readonly Drafted[];
  /** The id of a file that is being saved. Its rows can't wait for their kind, nor be newer than it. */
  readonly certain?: string;
}

export interface DraftsNeeds {
  readonly document: LayeredDocument;
  readonly files: KnownFiles;
  readonly store: Store;
  /** Called when the conflicts may have changed. */
  onChange(): void;
  /** Called once these records' rows are in the store. */
  onStored(addresses: readonly Address[]): void;
}

/**
 * The one draft that all of a game's tabs share, a row for each record. The document shows it. Each edit, each new
 * version of a file and each row that another tab has stored is merged in.
 */
export class Drafts {
  readonly #tracked = new Map<string, TrackedRow>();
  /** The records that may differ from the store, each with the turn on which it last became so. */
  readonly #due = new Map<TrackedRow, number>();
  #turn = 0;
  readonly #conflicted = new Set<TrackedRow>();

  constructor(private readonly needs: DraftsNeeds) {
    needs.document.events.on('edit', (steps) => this.#edit(steps));
  }

  all(): Drafted[] {
    return listed(this.#tracked.values()).filter(({ row }) => !isEmpty(row));
  }

  /** The rows that have conflicts. */
  conflicted(): Drafted[] {
    return listed(this.#conflicted);
  }

  unstored(): Unstored[] {
    return [...this.#due.keys()].flatMap(({ address, row, stored }) =>
      isSame(row, stored) ? [] : [{ ...address, row, ancestor: stored }],
    );
  }

  /** Takes the rows that the store held at the start. */
  restore(drafted: readonly Drafted[]): void {
    const records = drafted.map(({ row, ...address }) => Object.assign(this.#track(address), { row, stored: row }));
    this.#show(records);
  }

  /** Merges in rows that were made elsewhere or earlier. With a label it is an edit, which can be undone. */
  mergeIn(rows: readonly Unstored[], label?: string): void {
    const { document } = this.needs;
    const merged = new Map<TrackedRow, DraftRow>();
    for (const { row, ancestor, ...address } of rows) {
      const record = this.#track(address);
      merged.set(record, mergeRows(ancestor, row, merged.get(record) ?? record.row, document.kindNamed(address.kind)));
    }
    const changes = [...merged].map(([{ address }, { entries }]) => ({ ...address, entries }));
    if (label) document.rewrite(changes, label);
    for (const [record, row] of merged) this.#rebase(Object.assign(record, { row }));
    this.#changed([...merged.keys()]);
  }

  /** Carries the rows over to the newest files, and shows both at once. Returns what those files have come to hold. */
  rebaseAll({ files, saved = [], certain }: RebaseOptions = {}): Drafted[] {
    const savedRows = new Map(saved.map(({ row, ...address }) => [this.#track(address, row), row]));
    const before = Array.from(this.#tracked.values(), (record) => ({ record, row: record.row }));
    const moved = before.filter(({ record }) =>
      this.#rebase(record, { ancestor: savedRows.get(record), isCertain: record.address.file === certain }),
    );
    const absorbed = moved.flatMap(({ record, row }) => {
      const entries = absorbedBy(record.row, row);
      return entries.length > 0 ? [{ ...record.address, row: { ...emptyRow(row), entries } }] : [];
    });
    this.#changed(
      moved.map(({ record }) => record),
      files,
    );
    return absorbed;
  }

  /** Reads rows that another tab has stored. */
  reread(addresses: readonly Address[]): void {
    this.#changed(addresses.map((address) => this.#track(address)));
  }

  /** Merges with the store in one transaction, so that no other tab can write in between. */
  async exchange(): Promise<void> {
    if (this.#due.size > 0)
      await this.needs.store.write('draft', (rows, onceStored) => this.#exchange(rows, onceStored));
  }

  async #exchange(rows: IDBObjectStore, onceStored: (job: () => void) => void): Promise<void> {
    const due = [...this.#due];
    const found = await Promise.all(due.map(([{ address }]) => promisifyRequest(rows.get(rowKey(address)))));
    const sent = due.map(([record, turn], index) => {
      this.#take(record, readRow(found[index]));
      return { record, turn, row: record.row };
    });
    const written = sent.filter(({ record, row }) => !isSame(row, record.stored));
    this.#show(sent.map(({ record }) => record));
    for (const { record, row } of written) {
      if (isEmpty(row)) rows.delete(rowKey(record.address));
      else rows.put(row, rowKey(record.address));
    }
    onceStored(() => {
      for (const { record, turn, row } of sent) {
        record.stored = row;
        if (this.#due.get(record) !== turn) continue;
        this.#due.delete(record);
        if (isEmpty(record.row)) this.#tracked.delete(keyOf(record.address));
      }
      if (written.length > 0) this.needs.onStored(written.map(({ record }) => record.address));
    });
  }

  #take(record: TrackedRow, found = emptyRow(record.row)): void {
    const { address, row, stored } = record;
    const kind = this.needs.document.kindNamed(address.kind);
    record.row = isSame(row, stored) ? found : mergeRows(stored, row, found, kind);
    record.stored = found;
    this.#rebase(record);
  }

  #edit(steps: readonly RecordStep[]): void {
    const records = steps.map((step) => {
      const record = this.#track(step);
      this.#rebase(record);
      record.row = withEdit(record.row, step, this.needs.document.kindNamed(step.kind));
      return record;
    });
    this.#changed(records);
  }

  /** Whether the row had to be carried over. */
  #rebase(record: TrackedRow, { ancestor = record.stored, isCertain = false } = {}): boolean {
    const { address, row } = record;
    const onto = this.#baseOf(address);
    if (!onto.base || (onto.at <= row.at && !isCertain)) return false;
    if (isEqual(onto.base, row.base)) {
      record.row = { ...row, at: onto.at };
      return false;
    }
    if (!row.base) {
      record.row = { ...row, ...onto, entries: this.#isAbsorbed(record, onto.base) ? [] : row.entries };
      return true;
    }
    const kind = this.needs.document.kindNamed(address.kind);
    // Only its kind knows how to merge it well.
    if (!kind && !isCertain) return false;
    const from = rebase(ancestor, row, kind);
    record.row = combine(from, row, rebase(from, onto, kind), kind);
    return true;
  }

  /** For a row that doesn't know what it was made on: whether the file holds all of it, with no mod to win over. */
  #isAbsorbed({ address, row }: TrackedRow, base: Entry): boolean {
    const isHeld = ({ path, value, version = 1 }: Entry) =>
      (base.remove || version === (base.version ?? 1)) && isEqual(valueAt(base.value, path), value);
    return row.entries.every(isHeld) && !this.needs.document.isModded(address);
  }

  #changed(records: readonly TrackedRow[], files?: Files): void {
    this.#turn++;
    for (const record of records) this.#due.set(record, this.#turn);
    this.#show(records, files);
    if (records.length > 0) this.exchange();
  }

  #show(records: readonly TrackedRow[], files?: Files): void {
    const { document, onChange } = this.needs;
    const hadConflicts = this.#conflicted.size > 0;
    for (const record of records) {
      if (record.row.conflicts.length > 0) this.#conflicted.add(record);
      else this.#conflicted.delete(record);
    }
    const changes = records.flatMap(({ address, row: { entries } }): Change[] =>
      isEqual(entries, document.draft.entries(address)) ? [] : [{ ...address, entries }],
    );
    document.receive(changes, files);
    if (hadConflicts || this.#conflicted.size > 0) onChange();
  }

  #track({ file, kind, id }: Address, base?: RowBase): TrackedRow {
    const address = { file, kind, id };
    const known = this.#tracked.get(keyOf(address));
    if (known) return known;
    const row = emptyRow(base ?? this.#baseOf(address));
    const record = { address, row, stored: row };
    this.#tracked.set(keyOf(address), record);
    return record;
  }

  #baseOf({ file, kind, id }: Address): RowBase {
    const snapshot = this.needs.files.get(file);
    return snapshot ? { base: baseOf(snapshot.file, kind, id), at: snapshot.at } : { at: 0 };
  }
}

/** Reads a stored list of rows with their addresses. It leaves out any that is damaged. */
export function readDrafted(stored: unknown): Drafted[] {
  return (isList(stored) ? stored : []).filter(isObject).flatMap(({ file, kind, id, row: json }) => {
    const row = readRow(json);
    return row ? [{ file: String(file), kind: String(kind), id: String(id), row }] : [];
  });
}

const rowKey = ({ file, kind, id }: Address) => ['draft', file, kind, id];

const listed = (records: Iterable<TrackedRow>): Drafted[] =>
  Array.from(records, ({ address, row }) => ({ ...address, row }));

const isSame = (a: DraftRow, b: DraftRow): boolean =>
  isEqual(a.entries, b.entries) && isEqual(a.conflicts, b.conflicts) && (isEmpty(a) || isEqual(a.base, b.base));
