import type { Reference } from '../../document/references';
import { foldText } from '../panel/search';
import type { Item } from '../selection/selection';
import type { Branch, RowLook } from '../tree/branch';
import { branchOf } from '../tree/row-source';
import type { Outline } from './outline';

/** What a record's row is made from. A change in any of it makes a new branch. */
export interface RecordFacts {
  readonly label: string;
  /** What a search looks in. */
  readonly text: string;
  readonly owner: Reference | undefined;
}

export interface RecordBranchNeeds {
  readonly outline: Outline;
  recordOf(id: string): unknown;
  parentOf(branch: RecordBranch): RecordBranch | undefined;
  /** The records that are listed under one. */
  nestedIn(branch: RecordBranch): readonly RecordBranch[];
}

export const byOrder = (a: RecordBranch, b: RecordBranch): number => (a.order < b.order ? -1 : 1);

/** The row of a record. Under it are the parts that its tool describes, and the records that it owns. */
export class RecordBranch implements Branch {
  readonly words: string;
  readonly label: string;
  /** Text whose plain order has "Oak 2" before "Oak 10". A collator would take a second over 50,000 names. */
  readonly order: string;
  #parts?: { readonly record: unknown; readonly branches: readonly Branch[] };

  constructor(
    private readonly needs: RecordBranchNeeds,
    readonly item: Item,
    readonly facts: RecordFacts,
  ) {
    this.label = facts.label;
    this.words = foldText(facts.text);
    this.order = `${foldText(facts.label).replace(/\d+/g, (digits) => digits.padStart(12, '0'))}\n${item.id}`;
  }

  get parent(): RecordBranch | undefined {
    return this.facts.owner && this.needs.parentOf(this);
  }

  get icon(): string | undefined {
    return this.needs.outline.icon;
  }

  get hasShownParts(): boolean {
    return Boolean(this.#parts?.branches.length);
  }

  look(): RowLook {
    return this.needs.outline.describe?.(this.item.id) ?? {};
  }

  children(): readonly Branch[] {
    const { outline, recordOf, nestedIn } = this.needs;
    const { id } = this.item;
    const record = recordOf(id);
    if (!this.#parts || this.#parts.record !== record) {
      const rows = outline.describe?.(id)?.children ?? [];
      this.#parts = { record, branches: rows.map((row) => branchOf(row, this)) };
    }
    const [parts, nested] = [this.#parts.branches, nestedIn(this)];
    return parts.length > 0 ? [...parts, ...nested] : nested;
  }
}
