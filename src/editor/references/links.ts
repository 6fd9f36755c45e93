import type { LayeredDocument } from '../../document/document';
import { type Json, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { mayRefer, type Reference, referencesIn } from '../../document/references';
import type { Document } from '../../document/types';
import { nameOfRecord } from '../../mods/names';
import type { Item } from '../selection/selection';

/** One record's reference to another. */
export interface Link {
  readonly user: Item;
  readonly target: Item;
}

export const keyOfRecord = (kindName: string, id: string): string => `${kindName} ${id}`;

/** Whole records, each once, in the order added. */
export class RecordSet {
  readonly #byKey = new Map<string, Item>();

  constructor(items: Iterable<Item> = []) {
    for (const item of items) this.add(item);
  }

  add({ kind, id }: Item): void {
    this.#byKey.set(keyOfRecord(kind.name, id), { kind, id });
  }

  delete({ kind, id }: Item): void {
    this.#byKey.delete(keyOfRecord(kind.name, id));
  }

  has({ kind, id }: Item): boolean {
    return this.#byKey.has(keyOfRecord(kind.name, id));
  }

  find({ kind, id }: Reference): Item | undefined {
    return this.#byKey.get(keyOfRecord(kind, id));
  }

  /** It also visits what is added on the way. */
  [Symbol.iterator](): Iterator<Item> {
    return this.#byKey.values();
  }
}

/** One with no name of its own goes by that of its prefab. */
export function titleOf(document: Document, { kind, id }: Item): string {
  const record = document.get(kind, id);
  const prefab = kind.name === 'prefabs' ? id : valueAt(record, ['prefab']);
  const sources =
    typeof prefab === 'string' ? document.kinds.filter(({ name }) => /^(prefabs|assets)$/.test(name)) : [];
  return nameOfRecord(kind.name, id, [record, ...sources.map((source) => document.get(source, String(prefab)))]);
}

/** Some names in a sentence: “Sea”, “Sand” and 3 more. */
export function listNames(names: readonly string[]): string {
  const quoted = [...new Set(names)].map((name) => `“${name}”`);
  const shown = quoted.length > 3 ? [...quoted.slice(0, 2), `${quoted.length - 2} more`] : quoted;
  return [shown.slice(0, -1).join(', '), shown.at(-1)].filter(Boolean).join(' and ');
}

/** Whether the record that the game sees is the shared file's. */
export function isShared(document: LayeredDocument, { kind, id }: Item): boolean {
  const file = document.table(kind).top.fileOf(id);
  return file !== undefined && file !== document.files[0];
}

/** Whether the record that the game sees is the level's own copy of a shared one. */
export function hidesShared(document: LayeredDocument, item: Item): boolean {
  const [, shared] = document.files;
  const isThere = shared && document.table(item.kind).top.at(shared, item.id)?.value !== undefined;
  return Boolean(isThere) && !isShared(document, item);
}

export const holdsOnlySettings = (kind: Kind, stored: Json): boolean =>
  Boolean(kind.resource) && kind.makes?.(stored) === false;

/** The records that one refers to, without those that are missing, or only hold settings for something of the game's. */
export function targetsOf(document: Document, { kind, id }: Item, accepts = (_: Reference) => true): Item[] {
  return referencesIn(kind, document.get(kind, id))
    .filter(accepts)
    .flatMap((to) => {
      const target = document.kinds.find(({ name }) => name === to.kind);
      if (!target || document.get(target, to.id) === undefined) return [];
      return holdsOnlySettings(target, document.stored(target, to.id) ?? {}) ? [] : [{ kind: target, id: to.id }];
    });
}

/** Every reference to these records, from one reading of the kinds that could hold one. */
export function linksTo(document: Document, targets: RecordSet, kinds = document.kinds): Link[] {
  const names = new Set([...targets].map(({ kind }) => kind.name));
  return kinds
    .filter((kind) => mayRefer(kind, (to) => names.has(to.kind)))
    .flatMap((kind) =>
      document.ids(kind).flatMap((id) => {
        const found = referencesIn(kind, document.get(kind, id)).flatMap((to) => targets.find(to) ?? []);
        return [...new Set(found)].map((target) => ({ user: { kind, id }, target }));
      }),
    );
}

/** The records that only hold settings for something of the game's that these use, such as a prefab's doors. */
export function settingsOf(document: Document, users: RecordSet): Item[] {
  const found = [...users].flatMap(({ kind, id }) =>
    referencesIn(kind, document.get(kind, id)).flatMap((to) => {
      const target = document.kinds.find(({ name }) => name === to.kind);
      const stored = target && document.stored(target, to.id);
      return target && stored !== undefined && holdsOnlySettings(target, stored) ? [{ kind: target, id: to.id }] : [];
    }),
  );
  return [...new RecordSet(found)];
}

/** The resources that these records use, and those that the resources do. */
export function resourcesOf(document: Document, users: RecordSet): Item[] {
  const reached = new RecordSet(users);
  for (const user of reached) {
    for (const target of targetsOf(document, user)) if (target.kind.resource) reached.add(target);
  }
  return [...reached].filter((item) => !users.has(item));
}
