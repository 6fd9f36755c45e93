import * as v from 'valibot';
import { type Entry, entryAt } from '../../document/entries';
import { fieldsAt } from '../../document/envelope';
import { type Json, nestedAt, type Path } from '../../document/json';
import { type AnyRecord, explain, type Kind, remedy } from '../../document/kind';
import { type LevelFile, recordsOf, versionOf } from '../../document/level-file';
import { explainMisspelling, misspeltFields } from '../../document/misspelt-fields';
import { misspeltNames } from '../../document/misspelt-names';
import { type FieldPath, type Problem, type RecordName, spellPath } from '../../document/problem';
import { upgrade } from '../../document/upgrades';
import { entityKind } from '../../features/entities/kind';
import type { ModFile } from '../../mods/mod-file';
import { messageOf } from '../../plumbing/errors';
import { prefabKind } from '../../world/stored/kind';
import { describeStrayPart } from '../../world/stored/parts';
import type { Kinds } from './kinds';
import { parentLoopsOf } from './parent-loops';
import type { OpenFile } from './read-file';

export interface Fault {
  readonly path: FieldPath;
  readonly message: string;
}

const asFault = ({ path = [], message }: Problem): Fault => ({ path, message });

/** Whatever the game would set aside or ignore, as far as one file can show. Paths are from the top of the file. */
export function faultsOf({ json, level, mod }: OpenFile, kinds: Kinds, onUnknown: (kind: string) => void): Fault[] {
  const misspelt = misspeltNames(json, [...kinds.values()]).map(asFault);
  function kindNamed(name: string): Kind | undefined {
    if (!kinds.has(name) && !misspelt.some(({ path }) => path.at(-1) === name)) onUnknown(name);
    return kinds.get(name);
  }
  if (mod) return [...misspelt, ...faultsOfMod(mod, kindNamed)];
  const inLevel = fieldsAt(json, ['records']).flatMap(([name]) => kindNamed(name) ?? []);
  return [...misspelt, ...inLevel.flatMap((kind) => faultsOfKind(level, kind)), ...parentLoopsOf(level)];
}

function faultsOfKind(level: LevelFile, kind: Kind): Fault[] {
  const valid = new Map<string, AnyRecord>();
  const alone = recordsOf(level, kind.name).flatMap(([id, json]) => {
    const { faults, record } = checkEntry(kind, id, entryAt([], json, versionOf(level, kind.name)));
    if (record) valid.set(id, record);
    return faults.map(({ path, message }) => ({ path: ['records', kind.name, id, ...path], message }));
  });
  const together = [...valid].flatMap(([id, record]) => {
    const reason = kind.check?.(record, id, (other) => valid.get(other));
    return reason ? [{ path: ['records', kind.name, id], message: `${kind.name}.${id}: ${reason}` }] : [];
  });
  return [...alone, ...together];
}

function faultsOfMod({ changes }: ModFile, kindNamed: (name: string) => Kind | undefined): Fault[] {
  return changes.all().flatMap(({ file, kind: name, id, entries }) => {
    const kind = kindNamed(name);
    if (!kind) return [];
    return entries.flatMap((entry, index) =>
      checkEntry(kind, id, entry).faults.map(({ path, message }) => {
        const inEntry = path.length > entry.path.length ? ['value', ...path.slice(entry.path.length)] : [];
        return { path: ['changes', file, name, id, index, ...inEntry], message };
      }),
    );
  });
}

/** Checks a record or, for a mod's change to one, the part that it gives. Paths are from the record. */
function checkEntry(kind: Kind, id: string, entry: Entry): { faults: Fault[]; record?: AnyRecord } {
  const record = { kind: kind.name, id };
  let upgraded: Entry;
  try {
    upgraded = upgrade(entry, kind);
  } catch (error) {
    return { faults: [{ path: [], message: `${spellPath([kind.name, id, ...entry.path])}: ${messageOf(error)}.` }] };
  }
  const json = nestedAt(upgraded.path, upgraded.value ?? null);
  const misspelt = misspeltFields(kind.schema, json).map((found) => asFault(explainMisspelling(found, record)));
  if (upgraded.value === undefined) return { faults: misspelt };
  try {
    const parsed = kind.parse(json, id);
    return { faults: kind === prefabKind ? [...misspelt, ...faultsOfParts(id, json)] : misspelt, record: parsed };
  } catch (error) {
    const issues = issuesOf(kind, json, record);
    if (issues.length === 0) return { faults: [...misspelt, { path: [], message: messageOf(error) }] };
    return { faults: [...misspelt, ...issues.filter(({ path }) => isWithin(path, upgraded.path))] };
  }
}

/** A prefab's schema leaves its entities to the feature that spawns them. */
function faultsOfParts(id: string, json: Json): Fault[] {
  const stray = describeStrayPart(prefabKind.parse(json));
  const ofEntities = fieldsAt(json, ['entities']).flatMap(([part, entity]) =>
    checkEntry(entityKind, part, entryAt([], entity, entityKind.version)).faults.map(({ path, message }) => ({
      path: ['entities', part, ...path],
      message: `prefabs.${id}.${message}`,
    })),
  );
  return [...(stray ? [{ path: [], message: `prefabs.${id}: ${stray}` }] : []), ...ofEntities];
}

/** Every issue, where `parse` stops at the first. */
function issuesOf({ schema }: Kind, json: Json, record: RecordName): Fault[] {
  const { issues = [] } = schema ? v.safeParse(schema, json, { abortPipeEarly: true, message: remedy }) : {};
  return issues.map((issue) => asFault(explain(issue, record)));
}

const isWithin = (path: FieldPath, outer: Path) => outer.every((key, depth) => key === path[depth]);
