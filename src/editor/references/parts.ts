import type { LayeredDocument } from '../../document/document';
import type { Kind } from '../../document/kind';
import { mayBeOwned, ownersOf } from '../../document/references';
import type { Item } from '../selection/selection';
import { keyOfRecord, RecordSet } from './links';

/** What is known of one kind's records. */
interface Indexed {
  readonly stale: Set<string>;
  /** Of each that has any. */
  readonly owned: Map<string, { readonly item: Item; readonly owners: readonly string[] }>;
}

/** Which records are parts of which. It reads the level once, and then only what changes. */
class PartIndex {
  /** Goes up when a record gains or loses an owner. */
  revision = 0;
  readonly #byKind = new Map<Kind, Indexed>();
  readonly #parts = new Map<string, Set<Item>>();

  constructor(private readonly document: LayeredDocument) {
    document.events.on('change', ({ records }) => {
      for (const [{ name }, { stale }] of this.#byKind)
        for (const { kind, id } of records) if (kind === name) stale.add(id);
    });
  }

  partsOf({ kind, id }: Item): Iterable<Item> {
    return (this.#parts.size > 0 && this.#parts.get(keyOfRecord(kind.name, id))) || [];
  }

  catchUp(): void {
    const { document } = this;
    const kinds = document.kinds.filter(mayBeOwned);
    for (const [kind, indexed] of this.#byKind) {
      if (kinds.includes(kind)) continue;
      for (const id of indexed.owned.keys()) this.#note(indexed, { kind, id }, []);
      this.#byKind.delete(kind);
    }
    for (const kind of kinds) {
      const indexed = this.#byKind.get(kind) ?? { stale: new Set(document.ids(kind)), owned: new Map() };
      this.#byKind.set(kind, indexed);
      for (const id of indexed.stale) {
        const owners = ownersOf(kind, document.get(kind, id)).map((to) => keyOfRecord(to.kind, to.id));
        if (owners.join() !== (indexed.owned.get(id)?.owners.join() ?? '')) this.#note(indexed, { kind, id }, owners);
      }
      indexed.stale.clear();
    }
  }

  #note({ owned }: Indexed, item: Item, owners: readonly string[]): void {
    const before = owned.get(item.id);
    for (const owner of before?.owners ?? []) if (before) this.#parts.get(owner)?.delete(before.item);
    for (const owner of owners) this.#parts.set(owner, (this.#parts.get(owner) ?? new Set<Item>()).add(item));
    if (owners.length > 0) owned.set(item.id, { item, owners });
    else owned.delete(item.id);
    this.revision++;
  }
}

const indices = new WeakMap<LayeredDocument, PartIndex>();

function indexOf(document: LayeredDocument): PartIndex {
  const index = indices.get(document) ?? new PartIndex(document);
  indices.set(document, index);
  index.catchUp();
  return index;
}

/** These records, and all that name one of them as their owner, at any depth. */
export function withParts(document: LayeredDocument, items: readonly Item[]): RecordSet {
  const index = indexOf(document);
  const found = new RecordSet(items);
  for (const owner of found) for (const part of index.partsOf(owner)) found.add(part);
  return found;
}

const known = new WeakMap<readonly Item[], { readonly revision: number; readonly parts: readonly Item[] }>();

/** The parts of some records at any depth, without those records. It is quick when asked again with the same array. */
export function partsUnder(document: LayeredDocument, items: readonly Item[]): readonly Item[] {
  const { revision } = indexOf(document);
  const last = known.get(items);
  if (last?.revision === revision) return last.parts;
  const own = new RecordSet(items);
  const parts = [...withParts(document, items)].filter((item) => !own.has(item));
  known.set(items, { revision, parts });
  return parts;
}

/** The record that one is a part of, and so on upwards. */
export function ownersAbove(document: LayeredDocument, item: Item): Item[] {
  const chain = new RecordSet([item]);
  for (const { kind, id } of chain) {
    const [owner] = ownersOf(kind, document.get(kind, id));
    const ownerKind = owner && document.kinds.find(({ name }) => name === owner.kind);
    if (ownerKind && document.get(ownerKind, owner.id) !== undefined) chain.add({ kind: ownerKind, id: owner.id });
  }
  return [...chain].slice(1);
}
