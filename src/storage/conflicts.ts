import { type Address, keyOf } from '../document/changes';
import { applyEntries, entryAt } from '../document/entries';
import { type Json, valueAt } from '../document/json';
import { mergeDrafts, recordAfter } from '../document/record-draft';
import { type DraftRow, keyOfRival, type Rival } from './draft-row';
import type { Drafted, Unstored } from './drafts';
import { movesIn } from './moves';
import type { Storage } from './storage';

/** A path of a record at which two people's changes met. */
export interface Conflict extends Drafted {
  readonly rival: Rival;
  /** The record that shows until someone chooses, and what it has at the rival's path. */
  readonly record: Json | undefined;
  readonly shown: Json | undefined;
  /** Where the record has been moved to, if that is why it is gone from its file. */
  readonly movedTo?: Address;
}

export function conflictsIn({ drafts, document }: Storage): Conflict[] {
  const contested = drafts.contested();
  const moves = new Map((contested.length > 0 ? movesIn(document.draft) : []).map(({ from, to }) => [keyOf(from), to]));
  return contested.flatMap(({ row, ...address }) => {
    const record = recordAfter(row);
    const movedTo = moves.get(keyOf(address));
    return row.rivals.map((rival) => ({ ...address, row, rival, record, shown: valueAt(record, rival.path), movedTo }));
  });
}

/** Ends conflicts, for every tab. Taking the rivals' values is an edit, and can be undone. */
export function settle({ drafts, document }: Storage, conflicts: readonly Conflict[], winner: 'shown' | 'rival'): void {
  const chosen = new Set(conflicts.map((conflict) => keyOf(conflict) + keyOfRival(conflict.rival)));
  const settled = drafts.contested().flatMap(({ row, ...address }): Unstored[] => {
    const ended = row.rivals.filter((rival) => chosen.has(keyOf(address) + keyOfRival(rival)));
    if (ended.length === 0) return [];
    const entries = winner === 'shown' ? row.entries : entriesWith(row, ended, address.kind);
    const rivals = row.rivals.filter((rival) => !ended.includes(rival));
    return [{ ...address, ancestor: row, row: { ...row, entries, rivals } }];
  });
  const followed = winner === 'shown' ? conflicts.flatMap(followMove) : [];
  drafts.mergeIn([...settled, ...followed], winner === 'rival' ? 'Take the other value' : undefined);

  /** The rivals' values are merged in as if a file had changed from what shows to them. */
  function entriesWith(row: DraftRow, rivals: readonly Rival[], kindName: string) {
    const kind = document.kindNamed(kindName);
    const version = kind?.version ?? row.entries[0]?.version;
    const shown = recordAfter(row);
    const values = rivals.map(({ path, value }) => entryAt(path, value));
    const asFile = (record: Json | undefined) => ({ base: entryAt([], record, version), entries: [] });
    const theirs = asFile(applyEntries(shown, values, () => true));
    return mergeDrafts({ ancestor: asFile(shown), mine: row, theirs }, row.base, kind).entries;
  }
}

/** What someone else did to a record that is moved follows it to its new file. */
function followMove({ movedTo, rival, row }: Conflict): Unstored[] {
  if (!movedTo || rival.path.length > 0) return [];
  const adding = (record: Json | undefined) => ({
    at: 0,
    entries: [entryAt([], record, row.base?.version)],
    rivals: [],
  });
  const { file, kind, id } = movedTo;
  return [{ file, kind, id, ancestor: adding(rival.was), row: adding(rival.value) }];
}
