import type { LayeredDocument } from '../document/document';
import { isEqual, valueAt } from '../document/json';
import { type LevelFile, recordOf, versionOf } from '../document/level-file';
import type { Autosave } from './autosave';

/** Swaps the loaded files, carrying each one's unsaved entries over to what the disk holds. */
export class Levels {
  constructor(
    private readonly document: LayeredDocument,
    private readonly autosave: Autosave,
  ) {}

  load(level: LevelFile): void {
    const [loaded, shared] = this.document.files;
    assertDistinct(level, shared);
    this.swap(loaded, this.autosave.disk?.latest(level) ?? level);
  }

  swap(from: LevelFile, to: LevelFile): void {
    const { document, autosave } = this;
    const rebased = autosave.disk?.unsavedIn(from) ?? [];
    const [level, ...shared] = document.files;
    document.restack({ files: from === level ? [to, ...shared] : [level, to] }, rebased);
    autosave.keep(rebased);
    this.dropAbsorbed();
  }

  /** Drops the entries that a file has come to hold, as when a download was copied into the game. */
  dropAbsorbed(): void {
    const { draft, files } = this.document;
    const changes = draft.all().flatMap((change) => {
      // The empty level that a game starts with, before it loads its own, would seem to hold every deletion.
      const file = files.find(({ id, json }) => id === change.file && json.records);
      const record = file && recordOf(file, change.kind, change.id);
      const isAbsorbed = change.entries.every(
        ({ path, value, version = 1 }) =>
          file && version === versionOf(file, change.kind) && isEqual(valueAt(record, path), value),
      );
      return isAbsorbed && !this.document.isModded(change) ? [{ ...change, entries: [] }] : [];
    });
    if (changes.length > 0) this.document.rewrite(changes);
  }
}

export function assertDistinct(level: LevelFile, shared?: LevelFile): void {
  if (level.id === shared?.id) {
    throw new Error(`The level and the shared file both have the id "${level.id}". Change one.`);
  }
}
