import type { Kind } from '../document/kind';
import { mayRefer, type Reference, referencesIn } from '../document/references';
import type { Document } from '../document/types';
import type { AssetType } from '../media/media';
import { type Asset, assetKind, nameOf } from './kind';

export type AssetEntry = readonly [id: string, asset: Asset];

const collator = /* @__PURE__ */ new Intl.Collator('en', { numeric: true });

/** The level's asset records, and what uses them. */
export class Catalogue {
  #byType?: ReadonlyMap<AssetType, readonly string[]>;
  #byHash?: ReadonlyMap<string, readonly AssetEntry[]>;
  /** By a record, which stays the same object until it changes. */
  readonly #references = new WeakMap<object, readonly Reference[]>();

  constructor(private readonly document: Document) {}

  get isEmpty(): boolean {
    return this.document.ids(assetKind).length === 0;
  }

  get(id: string): Asset | undefined {
    return this.document.get(assetKind, id);
  }

  all(): AssetEntry[] {
    return this.document.ids(assetKind).flatMap((id): AssetEntry[] => {
      const asset = this.get(id);
      return asset ? [[id, asset]] : [];
    });
  }

  /** In the order of their names. */
  ofType(type: AssetType): readonly string[] {
    this.#byType ??= this.#sortedByType();
    return this.#byType.get(type) ?? [];
  }

  /** The assets that have these bytes. */
  sharing(hash: string): readonly AssetEntry[] {
    this.#byHash ??= this.groupedBy((asset) => asset.hash);
    return this.#byHash.get(hash) ?? [];
  }

  groupedBy<Key>(keyOf: (asset: Asset) => Key): Map<Key, AssetEntry[]> {
    const groups = new Map<Key, AssetEntry[]>();
    for (const entry of this.all()) {
      const key = keyOf(entry[1]);
      if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
    }
    return groups;
  }

  /** An asset record has changed. */
  invalidate(): void {
    this.#byType = undefined;
    this.#byHash = undefined;
  }

  /** By the id of an asset, or of a prefab or a texture of the game's, how many records name it. */
  countUses(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const kind of this.#users()) {
      for (const id of this.document.ids(kind)) {
        const named = this.#referencesOf(kind, id).flatMap((to) => (to.kind === assetKind.name ? to.id : []));
        for (const target of new Set(named)) counts.set(target, (counts.get(target) ?? 0) + 1);
      }
    }
    return counts;
  }

  /** The assets that the level shows. One in a prefab counts only if that prefab is placed. */
  used(): Set<string> {
    const { document } = this;
    const users = this.#users();
    const resources = new Map(users.filter(({ resource }) => resource).map((kind) => [kind.name, kind]));
    const used = new Set<string>();
    const reached = new Set<string>();
    const visit = (kind: Kind, id: string) => {
      for (const to of this.#referencesOf(kind, id)) {
        const resource = resources.get(to.kind);
        if (to.kind === assetKind.name && this.get(to.id)) used.add(to.id);
        if (!resource || reached.has(`${to.kind} ${to.id}`)) continue;
        reached.add(`${to.kind} ${to.id}`);
        visit(resource, to.id);
      }
    };
    for (const kind of users) if (!kind.resource) for (const id of document.ids(kind)) visit(kind, id);
    return used;
  }

  #users(): Kind[] {
    return this.document.kinds.filter((kind) => mayRefer(kind, (to) => to.kind === assetKind.name));
  }

  #referencesOf(kind: Kind, id: string): readonly Reference[] {
    const record = this.document.get(kind, id);
    if (typeof record !== 'object' || !record) return [];
    const references = this.#references.get(record) ?? referencesIn(kind, record);
    this.#references.set(record, references);
    return references;
  }

  #sortedByType(): Map<AssetType, readonly string[]> {
    const byName = ([, a]: AssetEntry, [, b]: AssetEntry) => collator.compare(nameOf(a), nameOf(b));
    const byType = [...this.groupedBy(({ type }) => type)].map(
      ([type, entries]) => [type, entries.sort(byName).map(([id]) => id)] as const,
    );
    return new Map(byType);
  }
}
