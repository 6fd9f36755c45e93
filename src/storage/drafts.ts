import { promisifyRequest } from 'idb-keyval';
import { type Address, type Change, keyOf } from '../document/changes';
import type { Files, LayeredDocument } from '../document/document';
import type { Entry } from '../document/entries';
import { isEqual, isList, isObject, valueAt } from '../document/json';
import { baseOf } from '../document/level-file';
import type { RecordStep } from '../document/record-draft';
import {
  absorbedBy,
  combine,
  type DraftRow,
  emptyRow,
  type Footing,
  isEmpty,
  mergeRows,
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

interface Slot {
  readonly address: Address;
  row: DraftRow;
  /** The store's row as this tab last read or wrote it. */
  stored: DraftRow;
}

export interface CatchUp {
  /** The document's files, if one of them is new. */
  readonly files?: Files;
  /** The rows that were written into the new file. An edit that was made since is no rival to them. */
  readonly saved?: readonly Drafted[];
  /** The id of a file that is being saved. Its rows can't wait for their kind, nor be newer than it. */
  readonly certain?: string;
}

export interface DraftsNeeds {
  readonly document: LayeredDocument;
  readonly files: KnownFiles;
  readonly store: Store;
  /** Called when the rivals may have changed. */
  onChange(): void;
  /** Called once these records' rows are in the store. */
  onStored(addresses: readonly Address[]): void;
}

/**
 * The one draft that all of a game's tabs share, a row for each record. The document shows it. Each edit, each new
 * version of a file and each row that another tab has stored is merged in.
 */
export class Drafts {
  readonly #slots = new Map<string, Slot>();
  /** The slots that may differ from the store, each with the turn on which it last became so. */
  readonly #due = new Map<Slot, number>();
  #turn = 0;
  readonly #contested = new Set<Slot>();

  constructor(private readonly needs: DraftsNeeds) {
    needs.document.events.on('edit', (records) => this.#edit(records));
  }

  all(): Drafted[] {
    return listed(this.#slots.values()).filter(({ row }) => !isEmpty(row));
  }

  /** The rows that have rivals. */
  contested(): Drafted[] {
    return listed(this.#contested);
  }

  unstored(): Unstored[] {
    return [...this.#due.keys()].flatMap(({ address, row, stored }) =>
      isSame(row, stored) ? [] : [{ ...address, row, ancestor: stored }],
    );
  }

  /** Takes the rows that the store held at the start. */
  restore(drafted: readonly Drafted[]): void {
    const slots = drafted.map(({ row, ...address }) => Object.assign(this.#slotOf(address), { row, stored: row }));
    this.#show(slots);
  }

  /** Merges in rows that were made elsewhere or earlier. With a label it is an edit, which can be undone. */
  mergeIn(rows: readonly Unstored[], label?: string): void {
    const { document } = this.needs;
    const merged = new Map<Slot, DraftRow>();
    for (const { row, ancestor, ...address } of rows) {
      const slot = this.#slotOf(address);
      merged.set(slot, mergeRows(ancestor, row, merged.get(slot) ?? slot.row, document.kindNamed(address.kind)));
    }
    const changes = [...merged].map(([{ address }, { entries }]) => ({ ...address, entries }));
    if (label) document.rewrite(changes, label);
    for (const [slot, row] of merged) this.#caughtUp(Object.assign(slot, { row }));
    this.#changed([...merged.keys()]);
  }

  /** Carries the rows over to the newest files, and shows both at once. Returns what those files have come to hold. */
  catchUp({ files, saved = [], certain }: CatchUp = {}): Drafted[] {
    const savedRows = new Map(saved.map(({ row, ...address }) => [this.#slotOf(address, row), row]));
    const before = Array.from(this.#slots.values(), (slot) => ({ slot, row: slot.row }));
    const moved = before.filter(({ slot }) =>
      this.#caughtUp(slot, { ancestor: savedRows.get(slot), isCertain: slot.address.file === certain }),
    );
    const absorbed = moved.flatMap(({ slot, row }) => {
      const entries = absorbedBy(slot.row, row);
      return entries.length > 0 ? [{ ...slot.address, row: { ...emptyRow(row), entries } }] : [];
    });
    this.#changed(
      moved.map(({ slot }) => slot),
      files,
    );
    return absorbed;
  }

  /** Reads rows that another tab has stored. */
  reread(addresses: readonly Address[]): void {
    this.#changed(addresses.map((address) => this.#slotOf(address)));
  }

  /** Merges with the store in one transaction, so that no other tab can write in between. */
  async exchange(): Promise<void> {
    if (this.#due.size > 0)
      await this.needs.store.write('draft', (rows, onceStored) => this.#exchange(rows, onceStored));
  }

  async #exchange(rows: IDBObjectStore, onceStored: (job: () => void) => void): Promise<void> {
    const due = [...this.#due];
    const found = await Promise.all(due.map(([{ address }]) => promisifyRequest(rows.get(rowKey(address)))));
    const sent = due.map(([slot, turn], index) => {
      this.#take(slot, readRow(found[index]));
      return { slot, turn, row: slot.row };
    });
    const written = sent.filter(({ slot, row }) => !isSame(row, slot.stored));
    this.#show(sent.map(({ slot }) => slot));
    for (const { slot, row } of written) {
      if (isEmpty(row)) rows.delete(rowKey(slot.address));
      else rows.put(row, rowKey(slot.address));
    }
    onceStored(() => {
      for (const { slot, turn, row } of sent) {
        slot.stored = row;
        if (this.#due.get(slot) !== turn) continue;
        this.#due.delete(slot);
        if (isEmpty(slot.row)) this.#slots.delete(keyOf(slot.address));
      }
      if (written.length > 0) this.needs.onStored(written.map(({ slot }) => slot.address));
    });
  }

  #take(slot: Slot, found = emptyRow(slot.row)): void {
    const { address, row, stored } = slot;
    const kind = this.needs.document.kindNamed(address.kind);
    slot.row = isSame(row, stored) ? found : mergeRows(stored, row, found, kind);
    slot.stored = found;
    this.#caughtUp(slot);
  }

  #edit(records: readonly RecordStep[]): void {
    const slots = records.map((step) => {
      const slot = this.#slotOf(step);
      this.#caughtUp(slot);
      slot.row = withEdit(slot.row, step, this.needs.document.kindNamed(step.kind));
      return slot;
    });
    this.#changed(slots);
  }

  /** Whether the row had to be carried over. */
  #caughtUp(slot: Slot, { ancestor = slot.stored, isCertain = false } = {}): boolean {
    const { address, row } = slot;
    const onto = this.#footingOf(address);
    if (!onto.base || (onto.at <= row.at && !isCertain)) return false;
    if (isEqual(onto.base, row.base)) {
      slot.row = { ...row, at: onto.at };
      return false;
    }
    if (!row.base) {
      slot.row = { ...row, ...onto, entries: this.#isAbsorbed(slot, onto.base) ? [] : row.entries };
      return true;
    }
    const kind = this.needs.document.kindNamed(address.kind);
    // Only its kind knows how to merge it well.
    if (!kind && !isCertain) return false;
    const from = rebase(ancestor, row, kind);
    slot.row = combine(from, row, rebase(from, onto, kind), kind);
    return true;
  }

  /** For a row that doesn't know what it was made on: whether the file holds all of it, with no mod to win over. */
  #isAbsorbed({ address, row }: Slot, base: Entry): boolean {
    const isHeld = ({ path, value, version = 1 }: Entry) =>
      (base.remove || version === (base.version ?? 1)) && isEqual(valueAt(base.value, path), value);
    return row.entries.every(isHeld) && !this.needs.document.isModded(address);
  }

  #changed(slots: readonly Slot[], files?: Files): void {
    this.#turn++;
    for (const slot of slots) this.#due.set(slot, this.#turn);
    this.#show(slots, files);
    if (slots.length > 0) this.exchange();
  }

  #show(slots: readonly Slot[], files?: Files): void {
    const { document, onChange } = this.needs;
    const hadRivals = this.#contested.size > 0;
    for (const slot of slots) {
      if (slot.row.rivals.length > 0) this.#contested.add(slot);
      else this.#contested.delete(slot);
    }
    const changes = slots.flatMap(({ address, row: { entries } }): Change[] =>
      isEqual(entries, document.draft.entries(address)) ? [] : [{ ...address, entries }],
    );
    document.receive(changes, files);
    if (hadRivals || this.#contested.size > 0) onChange();
  }

  #slotOf({ file, kind, id }: Address, footing?: Footing): Slot {
    const address = { file, kind, id };
    const known = this.#slots.get(keyOf(address));
    if (known) return known;
    const row = emptyRow(footing ?? this.#footingOf(address));
    const slot = { address, row, stored: row };
    this.#slots.set(keyOf(address), slot);
    return slot;
  }

  #footingOf({ file, kind, id }: Address): Footing {
    const reading = this.needs.files.get(file);
    return reading ? { base: baseOf(reading.file, kind, id), at: reading.at } : { at: 0 };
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

const listed = (slots: Iterable<Slot>): Drafted[] => Array.from(slots, ({ address, row }) => ({ ...address, row }));

const isSame = (a: DraftRow, b: DraftRow): boolean =>
  isEqual(a.entries, b.entries) && isEqual(a.rivals, b.rivals) && (isEmpty(a) || isEqual(a.base, b.base));
