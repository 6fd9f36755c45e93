import type { LayeredDocument } from '../../document/document';
import { valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { nameOfRecord } from '../../mods/names';
import type { Edits } from '../edits';
import { foldText } from '../panel/search';
import { mayChange } from '../permissions';
import type { Item } from '../selection/selection';
import type { Branch, BranchSource, RowLook } from '../tree/branch';
import { branchOf } from '../tree/row-source';
import type { Outline } from './outline';

export interface RecordSourceNeeds {
  readonly document: LayeredDocument;
  readonly edits: Edits;
}

/** The fields that a search looks in, besides the label. */
const searchedFields = ['name', 'prefab', 'type'];

class RecordBranch implements Branch {
  readonly words: string;
  /** Text whose plain order has "Oak 2" before "Oak 10". A collator would take a second over 50,000 names. */
  readonly order: string;
  #parts?: { readonly record: unknown; readonly branches: readonly Branch[] };

  constructor(
    private readonly source: RecordSource,
    readonly item: Item,
    readonly label: string,
    readonly text: string,
  ) {
    this.words = foldText(text);
    this.order = `${foldText(label).replace(/\d+/g, (digits) => digits.padStart(12, '0'))}\n${item.id}`;
  }

  look(): RowLook {
    return this.source.outline.describe?.(this.item.id) ?? {};
  }

  children(): readonly Branch[] {
    const { id } = this.item;
    const record = this.source.recordOf(id);
    if (!this.#parts || this.#parts.record !== record) {
      const rows = this.source.outline.describe?.(id)?.children ?? [];
      this.#parts = { record, branches: rows.map((row) => branchOf(row, this)) };
    }
    return this.#parts.branches;
  }

  get hasShownParts(): boolean {
    return Boolean(this.#parts?.branches.length);
  }
}

/** A branch for each record of a kind, by name. An edit costs only the records that it changed. */
export class RecordSource implements BranchSource {
  readonly startsOpen = false;
  readonly move;
  readonly #byId = new Map<string, RecordBranch>();
  readonly #stale: Set<string>;
  #sorted: readonly RecordBranch[] = [];

  constructor(
    private readonly needs: RecordSourceNeeds,
    private readonly kind: Kind,
    readonly outline: Outline,
  ) {
    this.#stale = new Set(needs.document.ids(kind));
    this.move = outline.move;
  }

  /** Notes that a record may have changed. */
  touch(id: string): void {
    this.#stale.add(id);
  }

  recordOf(id: string): unknown {
    return this.needs.document.get(this.kind, id);
  }

  roots(): readonly Branch[] {
    if (this.#stale.size > 0) this.#catchUp();
    return this.#sorted;
  }

  searched(): readonly Branch[] {
    return this.roots();
  }

  find({ kind, id, part }: Item): Branch | undefined {
    if (kind !== this.kind) return undefined;
    this.roots();
    const whole = this.#byId.get(id);
    return part === undefined ? whole : whole?.children().find(({ item }) => item.part === part);
  }

  renamerOf(item: Item): ((name: string) => void) | undefined {
    const { document, edits } = this.needs;
    const { kind, id, part } = item;
    const { rename } = this.outline;
    if (part !== undefined || !mayChange(document, kind, id, ['name'])) return undefined;
    if (rename) return (name) => rename(item, name);
    if (typeof valueAt(this.recordOf(id), ['name']) !== 'string') return undefined;
    return (name) => edits.edit('Rename', (tx) => tx.set(kind, id, ['name'], name));
  }

  #catchUp(): void {
    const added: RecordBranch[] = [];
    let hasChanged = false;
    for (const id of this.#stale) {
      const before = this.#byId.get(id);
      const after = this.#branchOf(id, before);
      hasChanged ||= after !== before || Boolean(before?.hasShownParts);
      if (after === before) continue;
      if (after) added.push(after);
      if (after) this.#byId.set(id, after);
      else this.#byId.delete(id);
    }
    this.#stale.clear();
    if (!hasChanged) return;
    const kept = this.#sorted.filter((branch) => this.#byId.get(branch.item.id) === branch);
    this.#sorted = kept.concat(added).sort((a, b) => (a.order < b.order ? -1 : 1));
  }

  /** The same branch, unless the record has gone or is now called something else. */
  #branchOf(id: string, known?: RecordBranch): RecordBranch | undefined {
    const { kind } = this;
    const record = this.recordOf(id);
    if (record === undefined || !mayChange(this.needs.document, kind, id)) return undefined;
    const label = nameOfRecord(kind.name, id, [record]);
    const fields = searchedFields.map((field) => valueAt(record, [field]));
    const text = [label, ...fields.filter((field) => typeof field === 'string' && field !== label)].join(' ');
    return known?.text === text && known.label === label ? known : new RecordBranch(this, { kind, id }, label, text);
  }
}
