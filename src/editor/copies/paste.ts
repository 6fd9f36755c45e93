import type { LayeredDocument } from '../../document/document';
import { newId } from '../../document/id';
import { isEqual, isObject, type Json, type JsonObject, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { ownersOf, type Reference, referencesIn, relinked } from '../../document/references';
import type { Vec3 } from '../../document/schema';
import type { Transaction } from '../../document/types';
import { holdsOnlySettings, isShared, keyOfRecord } from '../references/links';
import type { Selectable } from '../selection/selectable';
import type { Item } from '../selection/selection';
import type { Clip, ClippedRecord } from './clip';
import { createNaming } from './copy-names';
import { chooseStep } from './step';

export interface Pasted {
  /** What to select. */
  readonly items: readonly Item[];
  /** The names of what the copies refer to and this level doesn't have. */
  readonly missing: readonly string[];
}

export interface PasteOptions {
  /** Whether a kind may, if it is alone, have the user put its copies down. */
  readonly mayAsk?: boolean;
  /** What was cut comes back under its old id where it can, so that all that named it still does. */
  readonly isCut?: boolean;
}

/** Adds what a clip holds to the open level. */
export function pasteClip(
  document: LayeredDocument,
  selectables: ReadonlyMap<Kind, Selectable>,
  tx: Transaction,
  clip: Clip,
  { mayAsk = true, isCut = false }: PasteOptions = {},
): Pasted {
  const ids = new Map<string, string>();
  const resources = clip.records.filter((clipped) => {
    if (clipped.role !== 'resource') return false;
    const { id, isThere } = findHome(document, clip, clipped);
    if (!holdsOnlySettings(clipped.kind, clipped.record)) ids.set(keyOfRecord(clipped.kind.name, clipped.id), id);
    return !isThere;
  });
  const relink = (kind: Kind, record: Json) =>
    relinked(kind, record, (to) => ids.get(keyOfRecord(to.kind, to.id)) ?? to.id);
  const { items, rest } = offerToKinds(selectables, tx, clip, { mayAsk, relink });
  const comesBack = ({ kind, id }: ClippedRecord) =>
    isCut && clip.level === document.files[0].id && document.stored(kind, id) === undefined;
  for (const clipped of rest)
    ids.set(keyOfRecord(clipped.kind.name, clipped.id), comesBack(clipped) ? clipped.id : newId());

  const copies = [...resources, ...rest].map((clipped): ClippedRecord => {
    const { kind, id } = clipped;
    const record = clipped.alone && !hasOwnerHere(document, clip, clipped) ? clipped.alone : clipped.record;
    const linked = relink(kind, record);
    return { ...clipped, id: ids.get(keyOfRecord(kind.name, id)) ?? id, record: isObject(linked) ? linked : record };
  });
  const byKind = [...new Set(copies.map(({ kind }) => kind))].map((kind) => ({
    kind,
    how: selectables.get(kind) ?? { noun: kind.name },
    copies: copies.filter((copy) => copy.kind === kind),
  }));
  const step = chooseStep(
    document,
    byKind.flatMap(({ kind, how, copies }) => {
      const records = copies.flatMap(({ id, record, role }) => (role === 'selected' ? [kind.parse(record, id)] : []));
      return records.length > 0 ? [{ kind, how, records }] : [];
    }),
  );
  for (const { kind, how, copies } of byKind) addCopies(document, tx, kind, how, copies, step);
  for (const { kind, how, copies } of byKind)
    how.settle?.(tx, new Map(copies.map(({ id, record }) => [id, kind.parse(record, id)])), new Set(ids.values()));

  const selected = copies.flatMap(({ kind, id, role }) => (role === 'selected' ? [{ kind, id }] : []));
  return { items: [...items, ...selected], missing: findMissing(document, clip, copies) };
}

/** Lets each kind that does its own pasting take its share. `rest` are the records that are left to add. */
function offerToKinds(
  selectables: ReadonlyMap<Kind, Selectable>,
  tx: Transaction,
  { records, contents }: Clip,
  { mayAsk, relink }: { mayAsk: boolean; relink(kind: Kind, record: Json): Json },
) {
  const items: Item[] = [];
  const rest = records.filter(({ role }) => role === 'part');
  const selected = records.filter(({ role }) => role === 'selected');
  const ownerKinds = new Set(rest.flatMap(({ kind, record }) => ownersOf(kind, record).map((to) => to.kind)));
  const kinds = new Set([...contents.keys(), ...selected.map(({ kind }) => kind)]);
  for (const kind of kinds) {
    const how = selectables.get(kind);
    if (!how) throw new Error(`No tool here can paste ${kind.name}.`);
    const own = selected.filter((clipped) => clipped.kind === kind);
    const content = contents.get(kind);
    // It is given no ids, so what they own couldn't follow them.
    const mayTake = content !== undefined || !ownerKinds.has(kind.name);
    const isAlone = mayAsk && kinds.size === 1;
    const given = isObject(content)
      ? relink(kind, content)
      : (content ?? own.map(({ record }) => relink(kind, record)));
    const taken = mayTake ? how.paste?.(tx, given, { isAlone }) : undefined;
    if (taken) items.push(...taken);
    else for (const clipped of content === undefined ? own : recordsIn(kind, content)) rest.push(clipped);
  }
  return { items, rest };
}

/** Another level's record of the same id is another thing. */
function hasOwnerHere(document: LayeredDocument, { level }: Clip, { kind, record }: ClippedRecord): boolean {
  const exists = (to: Reference) => document.kinds.some((each) => each.name === to.kind && document.get(each, to.id));
  return level === document.files[0].id && ownersOf(kind, record).every(exists);
}

/** A kind with a `copy` and no `paste` gives a list of records. */
function recordsIn(kind: Kind, content: Json): ClippedRecord[] {
  const records = [content].flat().flatMap((record) => (isObject(record) ? [record] : []));
  return records.map((record) => ({ kind, id: newId(), record, role: 'selected', wasShared: true }));
}

/** The id that a resource goes by in this level, and whether it is here already. */
function findHome(document: LayeredDocument, clip: Clip, { kind, id, record, wasShared }: ClippedRecord) {
  const isFree = (candidate: string) => document.stored(kind, candidate) === undefined;
  const unnamed = (json: Json | undefined) => ({ ...(isObject(json) ? json : {}), name: '' });
  const isAlike = (candidate: string) => isEqual(unnamed(document.stored(kind, candidate)), unnamed(record));
  if (isFree(id)) return { id, isThere: false };
  // It is the very record that was copied, however it has been edited since.
  const isSame = clip.level === document.files[0].id || (wasShared && isShared(document, { kind, id }));
  // Settings name something of the game's, so they can't take another id, and this level's own come first.
  if (isSame || isAlike(id) || holdsOnlySettings(kind, record)) return { id, isThere: true };
  // This level has another thing under that id. A second paste finds the first one's under this.
  const spare = `${id}-${clip.level}`;
  if (isFree(spare)) return { id: spare, isThere: false };
  return isAlike(spare) ? { id: spare, isThere: true } : { id: newId(), isThere: false };
}

function addCopies(
  document: LayeredDocument,
  tx: Transaction,
  kind: Kind,
  how: Selectable,
  copies: readonly ClippedRecord[],
  step: Vec3,
): void {
  const nameFor = how.settle ? undefined : createNaming(document, kind);
  for (const { id, record, role, wasShared } of copies) {
    tx.set(kind, id, [], record);
    const varied =
      role === 'resource' ? undefined : how.vary?.(kind.parse(record, id), role === 'part' ? [0, 0, 0] : step);
    if (varied) tx.change(kind, id, varied);
    const name = nameFor?.(withNameOf(record, varied));
    if (name !== undefined) tx.set(kind, id, ['name'], name);
    // A copy of what one level had to itself isn't for every level either. A part goes where its owner is.
    const isPart = ownersOf(kind, record).length > 0;
    if (kind.gameWide && !wasShared && !isPart) tx.copyToLevel(kind, id);
  }
}

function withNameOf(record: JsonObject, varied: unknown): JsonObject {
  const name = valueAt(varied, ['name']);
  return typeof name === 'string' ? { ...record, name } : record;
}

function findMissing(document: LayeredDocument, { names }: Clip, copies: readonly ClippedRecord[]): string[] {
  return copies
    .flatMap(({ kind, record }) => referencesIn(kind, record))
    .flatMap((to) => {
      const kind = document.kinds.find(({ name }) => name === to.kind);
      const isMissing = !to.isOwner && (!kind || document.get(kind, to.id) === undefined);
      return (isMissing && names[keyOfRecord(to.kind, to.id)]) || [];
    });
}
