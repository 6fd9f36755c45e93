import { type Address, keyOf } from '../document/address';
import { applyEntries, entryAt } from '../document/entries';
import { type Json, valueAt } from '../document/json';
import { mergeDrafts, recordAfter } from '../document/record-draft';
import { type DraftRow, keyOfOther, type OtherValue } from './draft-row';
import type { Drafted, Unstored } from './drafts';
import { movesIn } from './moves';
import type { Storage } from './storage';

/** A path of a record at which two people's changes met. */
export interface Conflict extends Drafted {
  readonly other: OtherValue;
  /** The record that shows until someone chooses, and what it has at that path. */
  readonly record: Json | undefined;
  readonly shown: Json | undefined;
  /** Where the record has been moved to, if that is why it is gone from its file. */
  readonly movedTo?: Address;
}

export function conflictsIn({ drafts, document }: Storage): Conflict[] {
  const conflicted = drafts.conflicted();
  const moves = new Map(
    (conflicted.length > 0 ? movesIn(document.draft) : []).map(({ from, to }) => [keyOf(from), to]),
  );
  return conflicted.flatMap(({ row, ...address }) => {
    const record = recordAfter(row);
    const movedTo = moves.get(keyOf(address));
    return row.conflicts.map((other) => ({
      ...address,
      row,
      other,
      record,
      shown: valueAt(record, other.path),
      movedTo,
    }));
  });
}

/** Ends conflicts, for every tab. Taking the other values is an edit, and can be undone. */
export function settle({ drafts, document }: Storage, conflicts: readonly Conflict[], winner: 'shown' | 'other'): void {
  const chosen = new Set(conflicts.map((conflict) => keyOf(conflict) + keyOfOther(conflict.other)));
  const settled = drafts.conflicted().flatMap(({ row, ...address }): Unstored[] => {
    const ended = row.conflicts.filter((other) => chosen.has(keyOf(address) + keyOfOther(other)));
    if (ended.length === 0) return [];
    const entries = winner === 'shown' ? row.entries : entriesWith(row, ended, address.kind);
    const open = row.conflicts.filter((other) => !ended.includes(other));
    return [{ ...address, ancestor: row, row: { ...row, entries, conflicts: open } }];
  });
  const followed = winner === 'shown' ? conflicts.flatMap(followMove) : [];
  drafts.mergeIn([...settled, ...followed], winner === 'other' ? 'Take the other value' : undefined);

  /** The other values are merged in as if a file had changed from what shows to them. */
  function entriesWith(row: DraftRow, conflicts: readonly OtherValue[], kindName: string) {
    const kind = document.kindNamed(kindName);
    const version = kind?.version ?? row.entries[0]?.version;
    const shown = recordAfter(row);
    const values = conflicts.map(({ path, value }) => entryAt(path, value));
    const asFile = (record: Json | undefined) => ({ base: entryAt([], record, version), entries: [] });
    const theirs = asFile(applyEntries(shown, values, () => true));
    return mergeDrafts({ ancestor: asFile(shown), mine: row, theirs }, row.base, kind).entries;
  }
}

/** What someone else did to a record that is moved follows it to its new file. */
function followMove({ movedTo, other, row }: Conflict): Unstored[] {
  if (!movedTo || other.path.length > 0) return [];
  const adding = (record: Json | undefined) => ({
    at: 0,
    entries: [entryAt([], record, row.base?.version)],
    conflicts: [],
  });
  const { file, kind, id } = movedTo;
  return [{ file, kind, id, ancestor: adding(other.was), row: adding(other.value) }];
}
