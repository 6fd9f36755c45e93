import { type Address, keyOf } from '../document/address';
import { newId } from '../document/id';
import { isObject } from '../document/json';
import { emptyRow } from './draft-row';
import { type Drafted, readDrafted } from './drafts';
import { movesIn } from './moves';
import type { Storage } from './storage';

/** What one Discard dropped. */
export interface Discarded {
  readonly id: string;
  readonly at: number;
  readonly rows: readonly Drafted[];
}

const maxKept = 10;

/** What discarding these files' changes drops. A record that was moved into one goes back to where it came from. */
export function toDiscard({ drafts, document }: Storage, fileIds: readonly string[]): Drafted[] {
  const isChosen = ({ file }: Address) => fileIds.includes(file);
  const moved = new Set(movesIn(document.draft).flatMap(({ from, to }) => (isChosen(to) ? [keyOf(from)] : [])));
  return drafts.all().filter((drafted) => isChosen(drafted) || moved.has(keyOf(drafted)));
}

/**
 * Drops these rows, as they were when they were listed, from every tab's draft in one undo step. They are kept aside
 * until ten later discards have pushed them out.
 */
export async function discard(storage: Storage, rows: readonly Drafted[]): Promise<void> {
  const { store, drafts } = storage;
  const id = newId();
  const kept = store.write(`discard ${id}`, (stored) => stored.put({ at: Date.now(), rows }, ['discard', id]));
  drafts.mergeIn(
    rows.map(({ row, ...address }) => ({ ...address, ancestor: row, row: emptyRow(row) })),
    'Discard changes',
  );
  await kept;
  storage.broadcast({ type: 'discard', id });
  await Promise.all((await listDiscarded(storage)).slice(maxKept).map((old) => forget(storage, old)));
}

/** The latest first. */
export async function listDiscarded({ store }: Storage): Promise<Discarded[]> {
  const all = (await store.read('discard')).map(({ key, value: stored }) => {
    const [, id = ''] = key;
    const { at = 0, rows } = isObject(stored) ? stored : {};
    return { id, at: Number(at), rows: readDrafted(rows) };
  });
  return all.sort((a, b) => b.at - a.at);
}

/** Merges what was discarded into the draft, in one undo step. What has been changed since becomes a conflict. */
export async function bringBack(storage: Storage, discarded: Discarded): Promise<void> {
  const rows = discarded.rows.map((drafted) => ({ ...drafted, ancestor: emptyRow(drafted.row) }));
  storage.drafts.mergeIn(rows, 'Bring back changes');
  await forget(storage, discarded);
}

const forget = ({ store }: Storage, { id }: Discarded) =>
  store.write(`discard ${id}`, (rows) => rows.delete(['discard', id]));
