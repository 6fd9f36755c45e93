import { fieldsAt, objectAt, versionAt } from '../../document/envelope';
import { isEqual, isObject, type Json, type JsonObject, type Path, valueAt } from '../../document/json';
import type { Kind } from '../../document/kind';
import { type Clash, merge } from '../../document/merge';
import { upgrade } from '../../document/upgrades';
import type { Kinds } from './kinds';

export interface Conflict extends Clash {
  readonly advice?: string;
}

interface Files {
  readonly base: JsonObject | undefined;
  readonly mine: JsonObject;
  readonly theirs: JsonObject;
}

interface MergedFile {
  /** Holds `mine` wherever there is a conflict. */
  readonly json: JsonObject;
  readonly conflicts: readonly Conflict[];
}

/** One side's records of one kind. */
interface Records {
  readonly json: JsonObject;
  readonly version: number;
}

const asObject = (json: Json | undefined): JsonObject => (isObject(json) ? json : {});
const eachSide = <Value>({ base = {}, mine, theirs }: Files, read: (file: JsonObject) => Value) => ({
  base: read(base),
  mine: read(mine),
  theirs: read(theirs),
});
const keysAt = ({ mine, theirs }: Files, path: Path) =>
  new Set([mine, theirs].flatMap((file) => Object.keys(objectAt(file, path))));

/** Merges two levels kind by kind, since each kind has a version and may be sparse. */
export function mergeLevels(files: Files, kinds: Kinds): MergedFile {
  const head = merge(eachSide(files, ({ kinds: _kinds, records: _records, ...fields }) => fields));
  const versions = [...keysAt(files, ['kinds'])].map((name) => [name, newestVersion(files, name)]);
  const byKind = [...keysAt(files, ['records'])].map((name) => ({ name, ...mergeKind(files, name, kinds.get(name)) }));
  return {
    json: {
      ...asObject(head.value),
      kinds: Object.fromEntries(versions),
      records: Object.fromEntries(byKind.map(({ name, json }) => [name, json])),
    },
    conflicts: [
      ...head.clashes,
      ...byKind.flatMap(({ name, conflicts }) =>
        conflicts.map((conflict) => ({ ...conflict, path: ['records', name, ...conflict.path] })),
      ),
    ],
  };
}

const newestVersion = ({ mine, theirs }: Files, kind: string) =>
  Math.max(...[mine, theirs].map((file) => versionAt(file, ['kinds', kind])));

function mergeKind(files: Files, name: string, kind?: Kind): MergedFile {
  const version = newestVersion(files, name);
  const written = eachSide(files, (file) => ({
    json: asObject(valueAt(file, ['records', name])),
    version: versionAt(file, ['kinds', name]),
  }));
  const { base, mine, theirs } = upgradeAll(written, version, kind) ?? written;
  if (mine.version !== theirs.version) return mergeAcrossVersions(base, mine, theirs);
  const { value, clashes } = merge({ base: base.json, mine: mine.json, theirs: theirs.json }, kind);
  return { json: asObject(value), conflicts: clashes };
}

/** Every side at `version`, or nothing if the steps aren't known or one of them fails. */
function upgradeAll(sides: Record<keyof Files, Records>, version: number, kind?: Kind) {
  if (!kind || kind.version < version) return undefined;
  const steps = { version, upgrades: kind.upgrades };
  function upgraded(records: Records): Records {
    if (records.version === version) return records;
    const fields = Object.entries(records.json).map(([id, value]) => [
      id,
      upgrade({ path: [], value, version: records.version }, steps).value,
    ]);
    return { json: Object.fromEntries(fields), version };
  }
  try {
    return { base: upgraded(sides.base), mine: upgraded(sides.mine), theirs: upgraded(sides.theirs) };
  } catch {
    return undefined;
  }
}

/** Fields of two versions may mean different things, so each record that the older side wrote is left to a person. */
function mergeAcrossVersions(base: Records, mine: Records, theirs: Records): MergedFile {
  const [older, newer] = mine.version < theirs.version ? [mine, theirs] : [theirs, mine];
  const advice =
    `${older === mine ? 'Ours' : 'Theirs'} is written for version ${older.version} of its kind, and the file is now ` +
    `at ${newer.version}. Upgrade it by hand, or merge again with --kinds.`;
  const records = new Map<string, Json>();
  const conflicts: Conflict[] = [];
  for (const id of Object.keys({ ...mine.json, ...theirs.json })) {
    const of = ({ json }: Records) => valueAt(json, [id]);
    const addsNothing = isEqual(of(older), of(base)) || isEqual(of(older), of(newer));
    const isSimplyDeleted = of(older) === undefined && isEqual(of(newer), of(base));
    const kept = addsNothing ? of(newer) : isSimplyDeleted ? undefined : of(mine);
    if (kept !== undefined) records.set(id, kept);
    if (addsNothing || isSimplyDeleted) continue;
    conflicts.push({ path: [id], base: of(base), mine: of(mine), theirs: of(theirs), advice });
  }
  return { json: Object.fromEntries(records), conflicts };
}

/** A mod's entries take their version from `kinds`, so with two versions of a kind its parts can't be mixed. */
export function mergeMods(files: Files): MergedFile {
  const { base, mine, theirs } = files;
  const changedKinds = (file: JsonObject) =>
    fieldsAt(file, ['changes']).flatMap(([, byKind]) => Object.keys(asObject(byKind)));
  const differing = changedKinds(mine).find(
    (name) =>
      changedKinds(theirs).includes(name) && versionAt(mine, ['kinds', name]) !== versionAt(theirs, ['kinds', name]),
  );
  const { value, clashes } = merge({ base, mine, theirs });
  if (differing === undefined) return { json: asObject(value), conflicts: clashes };

  const whole = ['kinds', 'changes'];
  const advice = `The sides are written for different versions of ${differing}. Keep one side throughout.`;
  return {
    json: { ...asObject(value), kinds: mine.kinds ?? {}, changes: mine.changes ?? {} },
    conflicts: [
      ...clashes.filter(({ path: [key = ''] }) => !whole.includes(key)),
      ...whole.map((key) => ({ path: [key], ...eachSide(files, (file) => file[key]), advice })),
    ],
  };
}
