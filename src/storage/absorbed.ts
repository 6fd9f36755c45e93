import type { LayeredDocument } from '../document/document';
import { isEqual, overlaps, valueAt } from '../document/json';
import { baseOf } from '../document/level-file';
import { emptyRow } from './draft-row';
import { type Drafted, type Drafts, readDrafted } from './drafts';
import type { KnownFiles } from './known-files';
import type { Store } from './store';

/**
 * Keeps the last entries that left the draft because a file came to hold them, though nobody saved them. That file may
 * be passing through: another branch, a stash, or a stale copy.
 */
export function keepAbsorbed(store: Store, absorbed: readonly Drafted[]): void {
  for (const id of new Set(absorbed.map(({ file }) => file))) {
    const rows = absorbed.filter(({ file }) => file === id);
    store.write(`absorbed ${id}`, (stored) => stored.put(rows, ['absorbed', id]));
  }
}

interface RestoreNeeds {
  readonly document: LayeredDocument;
  readonly drafts: Drafts;
  readonly files: KnownFiles;
  readonly store: Store;
}

/** Puts back in the draft those whose file has gone back to what they had replaced. */
export async function restoreAbsorbed({ store, files, drafts, document }: RestoreNeeds): Promise<void> {
  for (const { key, value: stored } of await store.read('absorbed')) {
    const [, id = ''] = key;
    const file = files.get(id)?.file;
    const kept = readDrafted(stored);
    const returned = kept.flatMap(({ row, ...address }) => {
      const now = file && baseOf(file, address.kind, address.id);
      const edited = document.draft.entries(address);
      const entries = row.entries.filter(
        ({ path }) =>
          now &&
          isEqual(valueAt(now.value, path), valueAt(row.base?.value, path)) &&
          !edited.some((entry) => overlaps(entry.path, path)),
      );
      return entries.length > 0 ? [{ ...address, ancestor: emptyRow(row), row: { ...row, entries } }] : [];
    });
    if (returned.length === 0) continue;
    drafts.mergeIn(returned);
    await forgetAbsorbed(store, id);
  }
}

export const forgetAbsorbed = (store: Store, id: string): Promise<void> =>
  store.write(`absorbed ${id}`, (stored) => stored.delete(['absorbed', id]));
