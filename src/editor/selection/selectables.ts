import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import type { PlayState } from '../../runtime/editor-host';
import type { Originals } from '../changes/originals';
import type { Redraw } from '../redraw';
import { titleOf } from '../references/links';
import { partsUnder, withParts } from '../references/parts';
import type { Selectable } from './selectable';
import { type Item, keyOfItem, type SharedSelection } from './selection';

/** The selected items of one kind. */
export interface Group {
  readonly kind: Kind;
  readonly how: Selectable;
  readonly items: Item[];
}

export interface SelectablesNeeds {
  readonly document: LayeredDocument;
  readonly selection: SharedSelection;
  readonly state: PlayState;
  readonly redraw: Redraw;
}

/** The kinds whose records can be selected, with what their tools say about them. */
export class Selectables {
  readonly #kinds = new Map<Kind, Selectable>();
  /** What tools have said that their sparse kinds' records replace. */
  readonly originals = new Map<Kind, Originals>();
  #hidden = new Map<string, Item>();
  #hiddenFor: readonly unknown[] = [];
  #marked: { revision?: number; items: readonly Item[] } = { items: [] };
  #withOwned: { revision?: number; items: readonly Item[] } = { items: [] };

  constructor(private readonly needs: SelectablesNeeds) {}

  get kinds(): ReadonlyMap<Kind, Selectable> {
    return this.#kinds;
  }

  /** Returns what takes the kind out again, with all that it hid back in the picture. */
  add(kind: Kind, how: Selectable): () => void {
    this.#kinds.set(kind, how);
    return () => {
      for (const [key, item] of this.#hidden) {
        if (item.kind === kind && this.#hidden.delete(key)) how.hide?.(item.id, false);
      }
      this.#kinds.delete(kind);
    };
  }

  /** What one of a kind's records is called, if a tool has said. */
  nounOf(kind: Kind): string | undefined {
    return this.#kinds.get(kind)?.noun;
  }

  canHide({ kind }: Item): boolean {
    return Boolean(this.#kinds.get(kind)?.hide);
  }

  /** The selection, kind by kind. */
  groups(): Group[] {
    return [...this.#kinds].flatMap(([kind, how]) => {
      const items = this.needs.selection.items.filter((item) => item.kind === kind);
      return items.length > 0 ? [{ kind, how, items }] : [];
    });
  }

  /** The selection as the outliner names it, or by its number, as after "Delete". */
  describeSelection(): string {
    const { items } = this.needs.selection;
    const [first] = items;
    if (first?.part !== undefined) return 'selection';
    if (!first || items.length > 1) return `${items.length} things`;
    return `“${this.originals.get(first.kind)?.nameOf(first.id) ?? titleOf(this.needs.document, first)}”`;
  }

  /** The selection, and the records that it owns. */
  withOwned(): readonly Item[] {
    const { document, selection, redraw } = this.needs;
    // Buttons ask in every frame.
    if (this.#withOwned.revision !== redraw.revision) {
      const owned = this.groups().flatMap(({ how, items }) => how.owned?.(items) ?? []);
      this.#withOwned = { revision: redraw.revision, items: [...withParts(document, [...selection.items, ...owned])] };
    }
    return this.#withOwned.items;
  }

  /** Drops from the selection what has gone, and has the tools hide what should be hidden now. */
  refresh(): void {
    const { selection, document, state } = this.needs;
    const exists = (item: Item) =>
      this.#kinds.get(item.kind)?.exists?.(item) ?? document.get(item.kind, item.id) !== undefined;
    if (!selection.items.every(exists)) selection.set(selection.items.filter(exists));

    const { hidden, aside } = selection.marks;
    if (this.#marked.revision !== selection.markRevision) {
      this.#marked = { revision: selection.markRevision, items: [...hidden.values()] };
    }
    // What a hidden thing holds is hidden with it.
    const held = hidden.size > 0 ? partsUnder(document, this.#marked.items) : undefined;
    const inputs = [selection.markRevision, state.isOpen, state.isPlaying, held];
    if (inputs.every((input, at) => input === this.#hiddenFor[at])) return;
    this.#hiddenFor = inputs;
    const before = this.#hidden;
    const along = new Map(held?.map((item) => [keyOfItem(item), item]));
    selection.marks.along = along;
    const after = new Map(state.isOpen ? [...hidden, ...along, ...(state.isPlaying ? [] : aside)] : []);
    this.#hidden = after;
    for (const [key, { kind, id }] of before) if (!after.has(key)) this.#kinds.get(kind)?.hide?.(id, false);
    for (const [key, { kind, id }] of after) if (!before.has(key)) this.#kinds.get(kind)?.hide?.(id, true);
  }
}
