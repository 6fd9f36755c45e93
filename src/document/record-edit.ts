import type { Change } from './changes';
import { apartFrom, applyEntries, differences, type Entry, entryAt, inOrder, widen } from './entries';
import { isEqual, type Json, type Path, startsWith, valueAt } from './json';
import type { Layer } from './layer';
import { formerItem, itemPathOf, listWith, valueAtItem } from './list-items';
import { errorAt, MidplayError } from './problem';
import { isSetAsideInFile, type Place, type Resolved, resolve } from './resolve';

/** By the draft's entries for a record, what they last gave. Each step of a drag starts from the same. */
const starts = new WeakMap<readonly Entry[], { place: Place; draft: Layer; start: Resolved }>();

function startOf(place: Place, draft: Layer, entries: readonly Entry[], below: Resolved | undefined): Resolved {
  if (entries.length === 0) return resolve(place, draft, below);
  const known = starts.get(entries);
  if (known?.draft === draft && known.start.below === below && isSamePlace(known.place, place)) return known.start;
  const start = resolve(place, draft, below);
  starts.set(entries, { place, draft, start });
  return start;
}

const isSamePlace = (a: Place, b: Place) => a.kind === b.kind && a.file === b.file && a.id === b.id;

/** One record during an edit. Steps change `stored`, and `finish` turns the difference into the draft's entries. */
export class RecordEdit {
  stored: Json | undefined;
  /** The entries that this edit wrote. If one of them doesn't apply, the edit is refused. */
  #written: readonly Entry[] = [];
  #start: Resolved;
  #entries: readonly Entry[];

  constructor(
    readonly place: Place,
    private readonly draft: Layer,
    private readonly below: Resolved | undefined,
  ) {
    this.#entries = draft.entries(place.file, place.kind.name, place.id);
    this.#start = startOf(place, draft, this.#entries, below);
    this.stored = this.#start.stored;
  }

  /** Whether its id is taken by a record that the file holds but the game can't read. */
  get isSetAside(): boolean {
    return isSetAsideInFile(this.below);
  }

  set(path: Path, value: Json | undefined): void {
    this.apply([entryAt(path, value)]);
  }

  /** Sets many paths, with one copy of each object on their way. */
  apply(entries: readonly Entry[]): void {
    this.stored = applyEntries(
      this.stored,
      entries,
      () => true,
      ({ path }) => {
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
    const item = itemPathOf(this.stored, path);
    if (item) {
      const former = formerItem(this.stored, this.below?.stored, item);
      if (former) this.set(item.list, listWith(this.stored, item, valueAtItem(this.below?.stored, former)));
      return;
    }
    const flushed = this.#flush();
    if (flushed) this.#rewrite(flushed);
    const kept = this.#upgradedEntries().filter((entry) => !startsWith(entry.path, path));
    this.#rewrite(kept);
    // What is left of it lies inside a larger entry.
    const original = valueAt(this.below?.stored, path);
    if (this.stored !== undefined && !isEqual(valueAt(this.stored, path), original)) this.set(path, original);
  }

  finish(): Change {
    const { kind, file, id } = this.place;
    const flushed = this.#flush();
    return { file: file.id, kind: kind.name, id, entries: flushed ? inOrder(flushed) : this.#entries };
  }

  /** Throws unless the record is valid, and all that was written applies. `outcome` is what its entries have given. */
  verify(outcome: Resolved | undefined): void {
    if (!outcome?.setAside.size) return;
    const { kind, id } = this.place;
    if (this.stored !== undefined) kind.parse(this.stored, id);
    const written = new Set(this.#written);
    for (const [entry, problem] of outcome.setAside) if (written.has(entry)) throw new MidplayError(problem);
  }

  /** The entries that give `stored`, unless the present ones do. */
  #flush(): Entry[] | undefined {
    const { kind } = this.place;
    const { stored: before, applied, value } = this.#start;
    const after = this.stored;
    const paths = widen(differences(before, after, kind, value), applied);
    if (paths.length === 0) return undefined;

    // An entry is needless only if it matches both what the mods give and what the file holds.
    let inFile = this.below;
    while (inFile && inFile.origin.layer !== 'file') inFile = inFile.below;
    const isNeeded = (path: Path) =>
      !isEqual(valueAt(this.below?.stored, path), valueAt(after, path)) ||
      !isEqual(valueAt(inFile?.stored, path), valueAt(after, path));
    const written = paths.filter(isNeeded).map((path) => entryAt(path, valueAt(after, path), kind.version));
    this.#written = this.#written.concat(written);
    return this.#entries.length > 0 ? [...apartFrom(paths, this.#upgradedEntries()), ...written] : written;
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
