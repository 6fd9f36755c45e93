import type { Address, Change } from '../document/changes';
import type { LayeredDocument } from '../document/document';
import { differences, entryAt } from '../document/entries';
import { isEqual, valueAt } from '../document/json';
import { fileLayer, type LevelFile } from '../document/level-file';
import { resolve } from '../document/resolve';

/**
 * What the level files hold on disk. Saving leaves the loaded files and the draft alone, so that undo works across it,
 * and from then on the disk is ahead of them.
 */
export class Disk {
  /** By id: the file as the game first handed it over, and as it is now. */
  readonly #rewritten = new Map<string, { original: LevelFile; current: LevelFile }>();
  readonly #ahead = new WeakMap<LevelFile, { file: LevelFile; addresses: readonly Address[] }>();

  constructor(private readonly document: LayeredDocument) {}

  /** What the disk holds in place of a loaded file. */
  behind(loaded: LevelFile): LevelFile {
    return this.#ahead.get(loaded)?.file ?? loaded;
  }

  /** Notes that a loaded file was changed from outside, or written with these records' changes. */
  nowHolds(loaded: LevelFile, current: LevelFile, addresses: readonly Address[] = []): void {
    const known = this.#rewritten.get(loaded.id);
    this.#rewritten.set(loaded.id, { original: known?.original ?? loaded, current });
    this.#ahead.set(loaded, { file: current, addresses });
  }

  /** A game's imported copy of a file goes stale when the file is saved, since the page doesn't reload. */
  latest(file: LevelFile): LevelFile {
    const known = this.#rewritten.get(file.id);
    // A copy, since the disk may have moved ahead of that very object while it was loaded.
    return known && isEqual(known.original.json, file.json) ? { ...known.current } : file;
  }

  /** `unsaved` for each record of a loaded file that may differ from the disk: those drafted now, or when it was written. */
  unsavedIn(loaded: LevelFile): Change[] {
    const drafted = this.document.draft.all().filter(({ file }) => file === loaded.id);
    return [...drafted, ...(this.#ahead.get(loaded)?.addresses ?? [])].map((address) => this.unsaved(address));
  }

  /** The entries that take a record from the disk to the draft. */
  unsaved({ file: fileId, kind: kindName, id }: Address): Change {
    const address = { file: fileId, kind: kindName, id };
    const file = this.document.files.find((loaded) => loaded.id === fileId);
    const onDisk = file && this.#ahead.get(file)?.file;
    if (!onDisk) return { ...address, entries: this.document.draft.entries(address) };

    const table = this.document.tableNamed(kindName, file);
    const { kind } = table;
    const alone = table.saved([id]).at(file, id);
    // A change may be valid only beside another record's, as when a parent and its child swap places.
    const saved = kind.check && alone?.setAside.size ? table.saved().at(file, id) : alone;
    const leftOut = saved?.origin.layer === 'draft' ? [...saved.setAside.keys()] : [];
    const before = resolve({ kind, file: onDisk, id }, fileLayer([onDisk]));
    const entries = differences(before.stored, saved?.stored, kind, before.value).map((path) =>
      entryAt(path, valueAt(saved?.stored, path), kind.version),
    );
    return { ...address, entries: [...entries, ...leftOut] };
  }
}
