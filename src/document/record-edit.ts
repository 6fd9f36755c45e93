import type { Change } from './changes';
import { apartFrom, applyEntries, differences, type Entry, entryAt, inOrder, widen } from './entries';
import { isEqual, type Json, type Path, startsWith, valueAt } from './json';
import type { Layer } from './layer';
import { errorAt } from './problem';
import { isSetAsideInFile, type Place, type Resolved, resolve } from './resolve';

/** One record during an edit. Steps change `stored`, and `finish` turns the difference into the draft's entries. */
export class RecordEdit {
  stored: Json | undefined;
  /** The entries that this edit wrote. If one of them doesn't apply, the edit is refused. */
  readonly written = new Set<Entry>();
  #start: Resolved;
  #entries: readonly Entry[];

  constructor(
    readonly place: Place,
    private readonly draft: Layer,
    private readonly below: Resolved | undefined,
  ) {
    this.#entries = draft.entries(place.file, place.kind.name, place.id);
    this.#start = resolve(place, draft, below);
    this.stored = this.#start.stored;
  }

  /** Whether its id is taken by a record that the file holds but the game can't read. */
  get isSetAside(): boolean {
    return isSetAsideInFile(this.below);
  }

  set(path: Path, value: Json | undefined): void {
    this.stored = applyEntries(
      this.stored,
      [entryAt(path, value)],
      () => true,
      () => {
        const record = { kind: this.place.kind.name, id: this.place.id };
        throw errorAt('missing', record, [], ` has no object to hold ${path.join('.')}.`);
      },
    );
  }

  /** Deletes a record that is set aside, which no difference between readable records could express. */
  removeSetAside(): void {
    this.#rewrite([entryAt([], undefined, this.place.kind.version)]);
  }

  revert(path: Path): void {
    this.#flush();
    const kept = this.#upgradedEntries().filter((entry) => !startsWith(entry.path, path));
    this.#rewrite(kept);
    // What is left of it lies inside a larger entry.
    const original = valueAt(this.below?.stored, path);
    if (this.stored !== undefined && !isEqual(valueAt(this.stored, path), original)) this.set(path, original);
  }

  finish(): Change {
    const { kind, file, id } = this.place;
    if (this.stored !== undefined) kind.parse(this.stored, id);
    this.#flush();
    return { file: file.id, kind: kind.name, id, entries: this.#entries };
  }

  #flush(): void {
    const { kind } = this.place;
    const { stored: before, applied, value } = this.#start;
    const after = this.stored;
    const paths = widen(differences(before, after, kind, value), applied);
    if (paths.length === 0) return;

    // An entry is needless only if it matches both what the mods give and what the file holds.
    let inFile = this.below;
    while (inFile && inFile.origin.layer !== 'file') inFile = inFile.below;
    const isNeeded = (path: Path) =>
      [this.below, inFile].some((lower) => !isEqual(valueAt(lower?.stored, path), valueAt(after, path)));
    const written = paths.filter(isNeeded).map((path) => entryAt(path, valueAt(after, path), kind.version));
    for (const entry of written) this.written.add(entry);
    this.#rewrite([...apartFrom(paths, this.#upgradedEntries()), ...written]);
  }

  #upgradedEntries(): Entry[] {
    return [...this.#start.applied, ...this.#start.setAside.keys()];
  }

  #rewrite(entries: Entry[]): void {
    const ordered = inOrder(entries);
    this.#entries = ordered;
    this.#start = resolve(this.place, { ...this.draft, entries: () => ordered }, this.below);
    this.stored = this.#start.stored;
  }
}
