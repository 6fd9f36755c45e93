import type { Kind } from '../../document/kind';

/** Something that can be selected: a record, or a part of one such as a knot or a node. */
export interface Item {
  readonly kind: Kind;
  readonly id: string;
  readonly part?: string;
}

/** What is selected, hidden and locked, in every tool. None of it is saved or undone. */
export interface Selection {
  /** In the order chosen. It stays the same array until the selection changes. */
  readonly items: readonly Item[];
  /** The records of a kind that are selected, whole or in part. */
  ids(kind: Kind): string[];
  /** The selected parts of a record. */
  parts(kind: Kind, id: string): string[];
  has(item: Item): boolean;
  /** Selecting another tool's record switches to that tool. Choosing another tool leaves the selection as it is. */
  set(items: readonly Item[]): void;
  toggle(item: Item): void;
  isHidden(item: Item): boolean;
  /** A locked record, and each of its parts, can't be picked in the world, dragged or deleted. */
  isLocked(item: Item): boolean;
}

export const keyOfItem = ({ kind, id, part }: Item): string => JSON.stringify([kind.name, id, part]);
export const wholeOf = ({ kind, id }: Item): Item => ({ kind, id });

/** The one selection of an editor. */
export class SharedSelection implements Selection {
  items: readonly Item[] = [];
  readonly marks = {
    hidden: new Map<string, Item>(),
    /** Hidden because what it is a part of is. */
    along: new Map<string, Item>(),
    /** Hidden only while the selection is shown alone. */
    aside: new Map<string, Item>(),
    locked: new Map<string, Item>(),
  };
  /** Goes up whenever the marks may have changed. */
  markRevision = 0;
  isIsolating = false;
  /** What tools are given: the members of `Selection`, and no others. */
  readonly forTools: Selection = expose(this);
  #keys = new Set<string>();
  /** Each field of a panel asks for these in every frame. */
  readonly #ids = new Map<Kind, string[]>();

  constructor(private readonly onChange: () => void) {}

  ids(kind: Kind): string[] {
    const ids = this.#ids.get(kind) ?? [
      ...new Set(this.items.filter((item) => item.kind === kind).map(({ id }) => id)),
    ];
    this.#ids.set(kind, ids);
    return ids.slice();
  }

  parts(kind: Kind, id: string): string[] {
    return this.items.flatMap((item) => (item.kind === kind && item.id === id ? (item.part ?? []) : []));
  }

  has(item: Item): boolean {
    return this.#keys.has(keyOfItem(item));
  }

  set(items: readonly Item[]): void {
    const unique = new Map(items.map((item) => [keyOfItem(item), item]));
    if ([...unique.keys()].join() === [...this.#keys].join()) return;
    this.#keys = new Set(unique.keys());
    this.items = [...unique.values()];
    this.#ids.clear();
    // What is chosen while the rest is set aside joins what shows.
    for (const item of this.isIsolating ? this.items : []) {
      if (this.marks.aside.delete(keyOfItem(wholeOf(item)))) this.markRevision++;
    }
    this.onChange();
  }

  toggle(item: Item): void {
    const key = keyOfItem(item);
    this.set(this.has(item) ? this.items.filter((other) => keyOfItem(other) !== key) : [...this.items, item]);
  }

  isHidden(item: Item): boolean {
    const { hidden, along, aside } = this.marks;
    return [hidden, along, aside].some((marked) => marked.size > 0 && marked.has(keyOfItem(wholeOf(item))));
  }

  isLocked(item: Item): boolean {
    return this.marks.locked.size > 0 && this.marks.locked.has(keyOfItem(wholeOf(item)));
  }

  /** Forgets everything, as when another level is loaded. */
  reset(): void {
    for (const marked of Object.values(this.marks)) marked.clear();
    this.isIsolating = false;
    this.markRevision++;
    this.set([]);
  }

  /** Forgets the things of these kinds, as when their tool has gone. */
  forget(kinds: readonly Kind[]): void {
    for (const marked of Object.values(this.marks)) {
      for (const [key, { kind }] of marked) if (kinds.includes(kind)) marked.delete(key);
    }
    this.markRevision++;
    this.set(this.items.filter(({ kind }) => !kinds.includes(kind)));
  }

  mark(mark: 'hidden' | 'locked', items: readonly Item[], isOn: boolean): void {
    for (const item of items.map(wholeOf)) {
      if (isOn) this.marks[mark].set(keyOfItem(item), item);
      else this.marks[mark].delete(keyOfItem(item));
      if (mark === 'hidden') this.marks.aside.delete(keyOfItem(item));
    }
    this.markRevision++;
    this.onChange();
  }

  /** Sets these aside, so that the rest shows alone. Without any, it brings them back. */
  isolate(others: readonly Item[] | undefined): void {
    this.isIsolating = others !== undefined;
    this.marks.aside.clear();
    for (const item of others ?? []) this.marks.aside.set(keyOfItem(item), item);
    this.markRevision++;
    this.onChange();
  }
}

function expose(selection: Selection): Selection {
  return {
    get items() {
      return selection.items;
    },
    ids: (kind) => selection.ids(kind),
    parts: (kind, id) => selection.parts(kind, id),
    has: (item) => selection.has(item),
    set: (items) => selection.set(items),
    toggle: (item) => selection.toggle(item),
    isHidden: (item) => selection.isHidden(item),
    isLocked: (item) => selection.isLocked(item),
  };
}
