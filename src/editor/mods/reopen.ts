import type { LayeredDocument } from '../../document/document';
import { applyEntries, type Entry, entryAt } from '../../document/entries';
import { startsWith } from '../../document/json';
import type { Kind } from '../../document/kind';
import { upgrade } from '../../document/upgrades';
import type { ModList } from '../../mods/mods';
import type { Preferences } from '../preferences';

export interface ReopeningNeeds {
  readonly game: string;
  readonly document: LayeredDocument;
  readonly mods: ModList;
  readonly preferences: Preferences;
}

/** Which installed mod the draft is a new version of. */
export class Reopening {
  readonly #key;

  constructor(private readonly needs: ReopeningNeeds) {
    this.#key = `mod of ${needs.game}`;
  }

  /** The id of the mod being worked on, or "". */
  get modId(): string {
    return this.needs.preferences.get(this.#key) ?? '';
  }

  end(): void {
    this.needs.preferences.set(this.#key, '');
  }

  /** Moves a mod's changes into the draft, under any edits that are there, and turns the mod off. */
  async reopen(id: string): Promise<void> {
    const { document, mods, preferences } = this.needs;
    const file = mods.stored.find((mod) => mod.id === id)?.file;
    if (typeof file !== 'object') return;
    await mods.setEnabled(id, false);
    const merged = file.changes.all().map((change) => {
      const kind = document.kinds.find(({ name }) => name === change.kind);
      const current = (entries: readonly Entry[]) => entries.map((entry) => upgraded(entry, kind));
      return { ...change, entries: stack(current(change.entries), current(document.draft.entries(change))) };
    });
    document.rewrite(merged, `Reopen ${file.details.name}`);
    preferences.set(this.#key, id);
  }
}

/** An entry that can't be upgraded stays as it is, set aside. */
function upgraded(entry: Entry, kind?: Kind): Entry {
  try {
    return kind ? upgrade(entry, kind) : entry;
  } catch {
    return entry;
  }
}

/** Two layers' entries as one layer's, in which no two paths overlap. */
function stack(lower: readonly Entry[], upper: readonly Entry[]): Entry[] {
  const kept = lower.filter((entry) => !upper.some(({ path }) => startsWith(entry.path, path)));
  const isInside = (inner: Entry, outer: Entry) => outer.value !== undefined && startsWith(inner.path, outer.path);
  const filled = kept.map((outer) => {
    const inner = upper
      .filter((entry) => isInside(entry, outer))
      .map(({ path, value }) => entryAt(path.slice(outer.path.length), value));
    return entryAt(
      outer.path,
      applyEntries(outer.value, inner, () => true),
      outer.version,
    );
  });
  return [...filled, ...upper.filter((entry) => !kept.some((outer) => isInside(entry, outer)))];
}
