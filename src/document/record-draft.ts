import type { Address } from './address';
import { apartFrom, applyEntries, differences, type Entry, entryAt, inOrder, prune, widen } from './entries';
import { isEqual, isObject, type Json, type Path, startsWith, valueAt } from './json';
import type { Kind } from './kind';
import { type Clash, merge, mergeSets } from './merge';
import { upgrade } from './upgrades';

/** One record's entries in the draft, with what they were made on. */
export interface RecordDraft {
  /** The file's record, as the entry that adds it or says that there is none. Absent if the file wasn't loaded. */
  readonly base?: Entry;
  readonly entries: readonly Entry[];
}

/** What one edit did to one record. */
export interface RecordStep extends Address {
  readonly before: RecordDraft;
  readonly after: RecordDraft;
}

export interface DraftSides {
  readonly ancestor: RecordDraft;
  readonly mine: RecordDraft;
  readonly theirs: RecordDraft;
}

/** As much of a kind as merging needs. */
export type Shape = Pick<Kind, 'version' | 'upgrades' | 'sparse' | 'makes'>;

/** The record as the draft leaves it. Of one that only a mod holds, that is the drafted fields alone. */
export function recordAfter({ base, entries }: RecordDraft): Json | undefined {
  return applyEntries(base?.value, entries, () => true);
}

/**
 * Merges three drafts of one record, which may stand on different files, into entries for the record `onto`. They give
 * both sides' changes, and mine wherever those clash. A kind that isn't in use has no `shape`.
 */
export function mergeDrafts(
  sides: DraftSides,
  onto: Entry | undefined,
  shape?: Shape,
): { entries: readonly Entry[]; clashes: readonly Clash[] } {
  const { ancestor, mine, theirs } = sides;
  const all = [ancestor, mine, theirs];
  if (all.every(({ base = onto }) => isEqual(base, onto))) {
    if (isEqual(ancestor.entries, theirs.entries)) return { entries: mine.entries, clashes: [] };
    if (isEqual(ancestor.entries, mine.entries)) return { entries: theirs.entries, clashes: [] };
  }

  const target = onto ?? all.find(({ base }) => base)?.base ?? entryAt([], undefined);
  const versions = all.flatMap(({ entries }) => entries.map(({ version = 1 }) => version));
  const kind = shape ?? { version: versions[0] ?? 1 };
  const current = (entry: Entry) => (isNoRecord(entry) ? entry : upgradeOrThrow(entry, shape, kind.version));
  const upgraded = ({ base = target, entries }: RecordDraft) => ({
    base: current(base),
    entries: entries.map(current),
  });
  try {
    const alike = { ancestor: upgraded(ancestor), mine: upgraded(mine), theirs: upgraded(theirs) };
    return mergeRecords(alike, current(target).value, kind);
  } catch {
    // Values of different versions can't be compared, so the entries stay as they were written.
    return { entries: withoutOverlaps(mergeEntries(sides)), clashes: [] };
  }
}

const isNoRecord = ({ path, remove }: Entry) => remove && path.length === 0;

function upgradeOrThrow(entry: Entry, shape: Shape | undefined, version: number): Entry {
  if (shape) return upgrade(entry, shape);
  if ((entry.version ?? 1) !== version) throw new Error('Only the kind knows how to upgrade its entries.');
  return entry;
}

function mergeRecords(sides: DraftSides, onto: Json | undefined, kind: Shape) {
  const { ancestor, mine, theirs } = sides;
  const tidy = (record: Json | undefined) => (kind.sparse ? prune(record) : record);
  // Every side gets the objects that any implies, so that taking back their last field isn't deleting them.
  const implied = impliedParents([ancestor, mine, theirs]);
  const recordOf = ({ base, entries }: RecordDraft) =>
    tidy(applyEntries(withObjects(base?.value, implied), entries, () => true));
  const merged = merge({ base: recordOf(ancestor), mine: recordOf(mine), theirs: recordOf(theirs) }, kind);
  const goal = withoutEmpty(merged.value, implied, onto);

  // An entry that equals the file stays, to win over a mod, unless it is the file that has come to equal it.
  const isAbsorbed = ({ path, value }: Entry) =>
    isEqual(valueAt(onto, path), value) &&
    [ancestor, mine].some(({ base }) => !isEqual(valueAt(base?.value, path), value));
  const kept = withoutOverlaps(
    mergeEntries(sides).filter((entry) => isEqual(valueAt(goal, entry.path), entry.value) && !isAbsorbed(entry)),
  );
  const isImplied = (path: Path) => kind.sparse || implied.some((parent) => isEqual(parent, path));
  const paths = widen(differences(tidy(applyEntries(onto, kept, isImplied)), goal, kind), kept);
  const added = paths.map((path) => entryAt(path, valueAt(goal, path), kind.version));
  return { entries: inOrder([...apartFrom(paths, kept), ...added]), clashes: merged.clashes };
}

function mergeEntries({ ancestor, mine, theirs }: DraftSides): Entry[] {
  const sides = { base: ancestor.entries, mine: mine.entries, theirs: theirs.entries };
  return mergeSets(sides, ({ path, value }) => JSON.stringify([path, value]));
}

/** Of two entries that overlap, the wider stays, or else the first. */
function withoutOverlaps(entries: readonly Entry[]): Entry[] {
  const kept: Entry[] = [];
  for (const entry of entries.toSorted((a, b) => a.path.length - b.path.length)) {
    if (!kept.some(({ path }) => startsWith(entry.path, path))) kept.push(entry);
  }
  return inOrder(kept);
}

/** The objects that entries write into though their file has none: defaults, and what mods add. Outermost first. */
function impliedParents(drafts: readonly RecordDraft[]): Path[] {
  const parents = drafts.flatMap(({ base, entries }) =>
    entries
      .flatMap(({ path, remove }) => (remove ? [] : path.map((_, depth) => path.slice(0, depth))))
      .filter((parent) => valueAt(base?.value, parent) === undefined),
  );
  const unique = new Map(parents.map((path) => [JSON.stringify(path), path]));
  return [...unique.values()].sort((a, b) => a.length - b.length);
}

function withObjects(record: Json | undefined, paths: readonly Path[]): Json | undefined {
  const missing = paths.filter((path) => valueAt(record, path) === undefined).map((path) => entryAt(path, {}));
  return applyEntries(record, missing, () => false);
}

/** Takes out again those of the objects that hold nothing, and that `file` doesn't have so. */
function withoutEmpty(record: Json | undefined, paths: readonly Path[], file: Json | undefined): Json | undefined {
  const isEmpty = (value: Json | undefined) => isObject(value) && Object.keys(value).length === 0;
  return paths.reduceRight(
    (rest, path) =>
      isEmpty(valueAt(rest, path)) && !isEmpty(valueAt(file, path))
        ? applyEntries(rest, [entryAt(path, undefined)], () => false)
        : rest,
    record,
  );
}
