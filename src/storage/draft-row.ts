import { applyEntries, type Entry, entryAt, isEntry } from '../document/entries';
import { isEqual, isList, isObject, type Json, overlaps, type Path, startsWith, valueAt } from '../document/json';
import { type Clash, mergeSets } from '../document/merge';
import { mergeDrafts, type RecordDraft, type RecordStep, recordAfter, type Shape } from '../document/record-draft';

/** A path that two people changed. The draft shows one value, and this keeps the other until someone chooses. */
export interface OtherValue {
  readonly path: Path;
  /** Where the value that doesn't show came from. */
  readonly from: 'disk' | 'tab';
  readonly value?: Json;
  /** What both of them started from. */
  readonly was?: Json;
}

/** A file's record at some time. */
export interface RowBase {
  readonly base?: Entry;
  /** When the file was read, so that a tab with an older copy doesn't take the row back to that. */
  readonly at: number;
}

/** What is unsaved of one record, as the store keeps it. */
export interface DraftRow extends RecordDraft, RowBase {
  readonly conflicts: readonly OtherValue[];
}

export const emptyRow = ({ base, at }: RowBase): DraftRow => ({ base, at, entries: [], conflicts: [] });

export const isEmpty = ({ entries, conflicts }: DraftRow): boolean => entries.length + conflicts.length === 0;

/** Undefined for one that is damaged. */
export function readRow(stored: unknown): DraftRow | undefined {
  // The first release stored the entries alone.
  if (isEntries(stored)) return { at: 0, entries: stored, conflicts: [] };
  if (!isObject(stored)) return undefined;
  // Rows that were stored earlier hold their conflicts as `rivals`.
  const { base, at, entries, conflicts = stored.rivals } = stored;
  const isWhole = isEntries(entries) && typeof at === 'number' && isList(conflicts) && conflicts.every(isOtherValue);
  return isWhole && (base === undefined || isEntry(base)) ? { base, at, entries, conflicts } : undefined;
}

const isEntries = (json: unknown): json is Entry[] => isList(json) && json.every(isEntry);
const isOtherValue = (json: unknown): json is OtherValue =>
  isObject(json) && (json.from === 'disk' || json.from === 'tab') && isEntry({ path: json.path, remove: true });

/** Carries a row over to another version of its file's record. What that has come to hold is dropped. */
export function rebase(row: DraftRow, onto: RowBase, shape?: Shape): DraftRow {
  if (!onto.base || isEqual(row.base, onto.base)) return row;
  if (!row.base) return { ...row, base: onto.base, at: onto.at };
  // A file that is back at what a conflict started from has not changed there.
  const undone = row.conflicts
    .filter(({ from, path, was }) => from === 'disk' && isEqual(valueAt(onto.base?.value, path), was))
    .map(({ path, was }) => entryAt(path, was));
  const start = applyEntries(row.base.value, undone, () => true);
  const base = undone.length > 0 ? entryAt([], start, onto.base.version) : row.base;
  return combine(emptyRow({ base, at: row.at }), row, emptyRow(onto), shape);
}

/** The entries of a row that changed something, and that a later row's file holds. */
export function absorbedBy(later: DraftRow, { base, entries }: DraftRow): Entry[] {
  return entries.filter(
    ({ path, value }) =>
      base && isEqual(valueAt(later.base?.value, path), value) && !isEqual(valueAt(base.value, path), value),
  );
}

/** Merges an edit of this tab's into a row, which another tab may have carried over to a newer file. */
export function withEdit(row: DraftRow, { before, after }: RecordStep, shape?: Shape): DraftRow {
  const isAhead = (path: Path) =>
    before.base && valueAt(before.base.value, path) === undefined && valueAt(row.base?.value, path) !== undefined;
  // Entries inside an object that only the newer file has didn't show, so adding that object isn't replacing them.
  const added = after.entries.map(({ path }) => path).filter(isAhead);
  const seen = before.entries.filter(
    ({ path }) => !added.some((parent) => parent.length < path.length && startsWith(path, parent)),
  );
  return combine({ ...emptyRow(row), ...before, entries: seen }, { ...emptyRow(row), ...after }, row, shape);
}

/** Merges what two tabs made of one row, on the newer of their files. */
export function mergeRows(ancestor: DraftRow, mine: DraftRow, theirs: DraftRow, shape?: Shape): DraftRow {
  const newest = theirs.base && theirs.at > mine.at ? theirs : rebase(theirs, mine, shape);
  return combine(rebase(ancestor, mine, shape), mine, newest, shape);
}

/** The three-way merge of rows, on their file. Whatever of theirs gives way is kept as a conflict. */
export function combine(ancestor: DraftRow, mine: DraftRow, theirs: DraftRow, shape?: Shape): DraftRow {
  const { base } = theirs;
  const { entries, clashes } = mergeDrafts({ ancestor, mine, theirs }, base, shape);
  const at = isEqual(base, mine.base) ? Math.max(mine.at, theirs.at) : theirs.at;

  function otherValueOf({ path, base: was, theirs: value }: Clash): OtherValue {
    const isFiled = !isEqual(valueAt(base?.value, path), valueAt(ancestor.base?.value, path));
    const isDrafted = theirs.entries.some((entry) => overlaps(entry.path, path));
    return { path, from: isFiled && !isDrafted ? 'disk' : 'tab', value, was };
  }

  const standing = mergeSets({ base: ancestor.conflicts, mine: mine.conflicts, theirs: theirs.conflicts }, keyOfOther);
  return { base, at, entries, conflicts: stillOpen([...clashes.map(otherValueOf), ...standing], { base, entries }) };
}

/** By its value too: settling one says nothing of a later value, which nobody has seen. */
export const keyOfOther = ({ path, value }: OtherValue): string => JSON.stringify([path, value]);

/** There is nothing to choose once the two values agree, or the file has gone back to what it was. */
function stillOpen(conflicts: readonly OtherValue[], draft: RecordDraft): OtherValue[] {
  if (conflicts.length === 0) return [];
  const shown = recordAfter(draft);
  const current = conflicts.map((other) =>
    other.from === 'disk' ? { ...other, value: valueAt(draft.base?.value, other.path) } : other,
  );
  // Of two that are alike the older stays, since it remembers what both started from.
  return [...new Map(current.map((other) => [keyOfOther(other), other])).values()]
    .filter(({ path, value }) => !isEqual(valueAt(shown, path), value))
    .filter(({ from, value, was }) => from === 'tab' || !isEqual(value, was));
}
