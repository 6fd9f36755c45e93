import type { LayeredDocument } from '../../document/document';
import { isEqual, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { ownersOf } from '../../document/references';
import type { Edits } from '../edits';
import { mayChange } from '../permissions';
import { titleOf } from '../references/links';
import type { Item } from '../selection/selection';
import type { Branch, BranchSource } from '../tree/branch';
import type { NestedSource, Nesting } from './nesting';
import type { Outline } from './outline';
import { byOrder, RecordBranch, type RecordBranchNeeds } from './record-branch';

export interface RecordSourceNeeds {
  readonly document: LayeredDocument;
  readonly edits: Edits;
  readonly nesting: Nesting;
}

/** The fields that a search looks in, besides the label. */
const searchedFields = ['name', 'prefab', 'type'];

const topOf = (branch: Branch): Branch => (branch.parent ? topOf(branch.parent) : branch);

/** A branch for each record of a kind, by name. An edit costs only the records that it changed. */
export class RecordSource implements BranchSource, NestedSource {
  readonly startsOpen = false;
  readonly move;
  readonly #byId = new Map<string, RecordBranch>();
  readonly #stale: Set<string>;
  readonly #branchNeeds: RecordBranchNeeds;
  #sorted: readonly RecordBranch[] = [];
  #roots?: { readonly of: readonly Branch[]; readonly revision: number; readonly branches: readonly Branch[] };

  constructor(
    private readonly needs: RecordSourceNeeds,
    private readonly kind: Kind,
    private readonly outline: Outline,
  ) {
    const { document, nesting } = needs;
    this.#stale = new Set(document.ids(kind));
    this.move = outline.move;
    this.#branchNeeds = {
      outline,
      recordOf: (id) => document.get(kind, id),
      parentOf: (branch) => nesting.parentOf(branch),
      nestedIn: (branch) => nesting.nestedIn(branch),
    };
  }

  get isScattered(): boolean {
    return this.roots().length < this.#sorted.length;
  }

  /** Notes that a record may have changed. */
  touch(id: string): void {
    this.#stale.add(id);
  }

  touchAll(): void {
    for (const id of this.#byId.keys()) this.#stale.add(id);
  }

  roots(): readonly Branch[] {
    const { nesting } = this.needs;
    nesting.catchUp();
    if (this.#roots?.of !== this.#sorted || this.#roots.revision !== nesting.revision) {
      const branches = this.#sorted.filter(({ parent }) => !parent);
      this.#roots = { of: this.#sorted, revision: nesting.revision, branches };
    }
    return this.#roots.branches;
  }

  searched(): readonly Branch[] {
    this.catchUp();
    return this.#sorted;
  }

  ownBranch(id: string): RecordBranch | undefined {
    return this.#byId.get(id);
  }

  /** Its own records wherever they are listed, and those of other kinds that are listed in its tree. */
  find(item: Item): Branch | undefined {
    const { nesting } = this.needs;
    nesting.catchUp();
    const whole = nesting.sourceOf(item)?.ownBranch(item.id);
    if (!whole || (item.kind !== this.kind && !this.lists(whole, false))) return undefined;
    return item.part === undefined ? whole : whole.children().find((child) => child.item.part === item.part);
  }

  lists(branch: Branch, isSearched: boolean): boolean {
    return (isSearched ? branch : topOf(branch)).item.kind === this.kind;
  }

  renamerOf(item: Item): ((name: string) => void) | undefined {
    const { document, edits, nesting } = this.needs;
    const { kind, id, part } = item;
    if (kind !== this.kind) return nesting.sourceOf(item)?.renamerOf(item);
    const { rename } = this.outline;
    if (part !== undefined || !mayChange(document, kind, id, ['name'])) return undefined;
    if (rename) return (name) => rename(item, name);
    if (typeof valueAt(document.get(kind, id), ['name']) !== 'string') return undefined;
    return (name) => edits.edit('Rename', (tx) => tx.set(kind, id, ['name'], name));
  }

  moverOf(item: Item): Outline['moveUnder'] {
    if (item.part !== undefined) return undefined;
    return item.kind === this.kind ? this.outline.moveUnder : this.needs.nesting.sourceOf(item)?.moverOf(item);
  }

  catchUp(): void {
    if (this.#stale.size === 0) return;
    const added: RecordBranch[] = [];
    let hasChanged = false;
    for (const id of this.#stale) {
      const before = this.#byId.get(id);
      const after = this.#branchOf(id, before);
      hasChanged ||= after !== before || Boolean(before?.hasShownParts);
      if (after === before) continue;
      this.needs.nesting.replace(before, after);
      if (after) added.push(after);
      if (after) this.#byId.set(id, after);
      else this.#byId.delete(id);
    }
    this.#stale.clear();
    if (!hasChanged) return;
    const kept = this.#sorted.filter((branch) => this.#byId.get(branch.item.id) === branch);
    this.#sorted = kept.concat(added).sort(byOrder);
  }

  /** The same branch, unless the record has gone, is now called something else or has another owner. */
  #branchOf(id: string, known?: RecordBranch): RecordBranch | undefined {
    const { document } = this.needs;
    const { kind } = this;
    const record = document.get(kind, id);
    if (record === undefined || !mayChange(document, kind, id) || this.outline.lists?.(id) === false) return undefined;
    const label = titleOf(document, { kind, id });
    const fields = searchedFields.map((field) => valueAt(record, [field]));
    const text = [label, ...fields.filter((field) => typeof field === 'string' && field !== label)].join(' ');
    const facts = { label, text, owner: ownersOf(kind, record)[0] };
    return isEqual(known?.facts, facts) ? known : new RecordBranch(this.#branchNeeds, { kind, id }, facts);
  }
}
