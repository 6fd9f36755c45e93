import { type Entry, entryAt } from './entries';
import { isList, isObject, type Json, type Path } from './json';

/** One change to a kind's format. It works on entries, so that it serves a mod's partial records as well as a file's. */
export type UpgradeStep = (entry: Entry) => Entry;

/** Renames the field at `path` to `to`. In a path, `*` stands for any id or any item of a list. */
export function rename(path: Path, to: string): UpgradeStep {
  const from = path.at(-1);
  const parent = path.slice(0, -1);
  const renameField = (value: Json): Json =>
    isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, field]) => [key === from ? to : key, field]))
      : value;
  return (entry) =>
    entry.path.length >= path.length && matches(entry.path, path)
      ? { ...entry, path: entry.path.with(parent.length, to) }
      : mapEntry(entry, parent, renameField);
}

/**
 * Replaces the value at `path` with what `change` returns for it. Aim it at a value that is always stored whole, such
 * as a number or a list: a mod's change to one field inside the value can't be converted, and is set aside.
 */
export function convert(path: Path, change: (value: Json) => Json): UpgradeStep {
  return (entry) => {
    if (entry.path.length > path.length && matches(entry.path, path)) throw new Error('it holds only part of a value');
    return mapEntry(entry, path, change);
  };
}

/** Brings an entry up to a kind's version. Throws, with the reason, for one that is newer or can't be converted. */
export function upgrade(entry: Entry, { version, upgrades }: Upgradable): Entry {
  const from = entry.version ?? 1;
  if (from === version) return entry;
  if (from > version) throw new Error(`it is from a newer game (version ${from} of its kind; this one has ${version})`);
  let upgraded = entry;
  for (let next = from + 1; next <= version; next++) {
    for (const step of upgrades?.[next] ?? []) upgraded = step(upgraded);
  }
  return entryAt(upgraded.path, upgraded.value, version);
}

interface Upgradable {
  readonly version: number;
  readonly upgrades?: Readonly<Record<number, readonly UpgradeStep[]>>;
}

/** Whether the paths agree as far as both go. */
function matches(path: Path, pattern: Path): boolean {
  return path.every((key, depth) => [key, '*', undefined].includes(pattern[depth]));
}

function mapEntry(entry: Entry, pattern: Path, change: (value: Json) => Json): Entry {
  if (entry.value === undefined || entry.path.length > pattern.length || !matches(entry.path, pattern)) return entry;
  return { path: entry.path, value: mapAt(entry.value, pattern.slice(entry.path.length), change) };
}

function mapAt(value: Json, [step, ...rest]: Path, change: (value: Json) => Json): Json {
  if (step === undefined) return change(value);
  const visit = (field: Json, key: string) => (step === '*' || step === key ? mapAt(field, rest, change) : field);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, visit(field, key)]));
  return isList(value) ? value.map((item, index) => visit(item, String(index))) : value;
}
