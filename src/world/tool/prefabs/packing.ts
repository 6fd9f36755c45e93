import type { Document, Kind, Transaction } from 'midplay';
import type { Item } from 'midplay/editor/shell';
import { isObject, type Json, type JsonObject, valueAt } from 'midplay/json';
import { relinked } from 'midplay/schema';
import type { Matrix4 } from 'three';
import { groupKind } from '../../parents/kind';
import { propKind } from '../../props/kind';
import { partKinds, prefabKind } from '../../stored/kind';
import { isSameRecord, type Parenting } from '../parents/parenting';
import { referenceTo, standing } from '../parents/pose-change';

/** A prefab's parts, by the name of their kind and their ids. */
export type Parts = Record<string, Record<string, Json>>;

export const canBePart = ({ kind }: Item): boolean => partKinds.some((name) => name === kind.name);

/** Gives the ids that parts go by on one side, from those on the other. */
type Rename = (id: string) => string;

/** Has what refers to one of these records refer to its new id. */
function relinking(records: readonly { kind: Kind; id: string }[], rename: Rename) {
  const own = new Set(records.map(({ kind, id }) => `${kind.name} ${id}`));
  return (kind: Kind, record: Json) =>
    relinked(kind, record, (to) => (own.has(`${to.kind} ${to.id}`) ? rename(to.id) : to.id));
}

function partsFrom(records: readonly (Item & { record: Json })[], rename: Rename): Parts {
  const relink = relinking(records, rename);
  const parts: Parts = {};
  for (const { kind, id, record } of records) {
    parts[kind.name] ??= {};
    Object.assign(parts[kind.name] ?? {}, { [rename(id)]: relink(kind, record) });
  }
  return parts;
}

/** Some things and all that is under them, as the parts of a prefab whose pivot is at `frame`. */
export function packThings(document: Document, parenting: Parenting, items: readonly Item[], frame: Matrix4): Parts {
  const stored = ({ kind, id }: Item) => document.stored(kind, id) ?? {};
  const tops = items.map((item) => ({ ...item, record: standing(stored(item), parenting.poseIn(item, frame)) }));
  const others = parenting.family.descendantsOf(items).map((item) => ({ ...item, record: stored(item) }));
  return partsFrom([...tops, ...others], (id) => id);
}

/** While a prefab is open, its parts go by ids that lead back to their own, so that an edit changes only what it must. */
const prefixOf = (groupId: string) => `${groupId}.`;

/** What is under a group, as the parts of a prefab whose pivot is the group's. */
export function packGroup(document: Document, { family }: Parenting, groupId: string): Parts {
  const group = { kind: groupKind, id: groupId };
  const records = family.descendantsOf([group]).map((item) => {
    const stored = document.stored(item.kind, item.id);
    const { parent, edits: _nested, ...own } = isObject(stored) ? stored : {};
    const isTop = isSameRecord(family.ancestorsOf(item)[0], group);
    return { ...item, record: isTop || !parent ? own : { ...own, parent } };
  });
  const prefix = prefixOf(groupId);
  return partsFrom(records, (id) => (id.startsWith(prefix) ? id.slice(prefix.length) : id));
}

/** Adds a prefab's parts to the level, under a group. Throws if the game has no feature for some of them. */
export function unpack(tx: Transaction, document: Document, prefabId: string, groupId: string): void {
  const stored = document.stored(prefabKind, prefabId);
  const records = partKinds.flatMap((name) => {
    const parts = valueAt(stored, [name]);
    const kind = document.kinds.find((each) => each.name === name);
    return Object.entries(isObject(parts) ? parts : {}).map(([id, record]) => {
      if (!kind) throw new Error(`This prefab holds ${name}, and the game doesn’t use any.`);
      return { kind, id, record };
    });
  });
  const rename: Rename = (id) => prefixOf(groupId) + id;
  const relink = relinking(records, rename);
  const top: JsonObject = { parent: referenceTo({ kind: groupKind, id: groupId }) };
  for (const { kind, id, record } of records) {
    const linked = relink(kind, record);
    tx.add(kind, rename(id), { ...top, ...(isObject(linked) && linked) });
  }
}

/** The prefabs that some things are props of, each once. */
export function prefabsAmong(document: Document, things: readonly Item[]): string[] {
  const props = things.filter(({ kind }) => kind === propKind);
  return [...new Set(props.flatMap(({ id }) => document.get(propKind, id)?.prefab || []))];
}
