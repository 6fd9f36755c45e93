import { isList, isObject, type Json, type JsonObject, type Path, valueAt } from './json';
import type { Kind } from './kind';
import type { LevelFile } from './level-file';
import { likelyName } from './likely-name';
import { explainMisspelling } from './misspelt-fields';
import { type Problem, withWords } from './problem';

const commonFields = ['$schema', 'format', 'version', 'game', 'id', 'kinds'];
const levelFields = [...commonFields, 'records'];
const modFields = [...commonFields, 'name', 'author', 'modVersion', 'description', 'requires', 'changes'];

/** The misspelt names in a level or a mod above its records: its own fields, and its kinds. */
export function misspeltNames(file: JsonObject, kinds: readonly Kind[]): Problem[] {
  const isMod = file.format === 'midplay-mod';
  const fields = isMod ? modFields : levelFields;
  const holders = isMod ? keysAt(file, ['changes']).map((level) => ['changes', level]) : [['records']];
  const guesses = [
    ...Object.keys(file)
      .filter((key) => !fields.includes(key))
      .map((key) => ({ path: [key], likely: likelyName(key, fields) })),
    ...holders.flatMap((holder) =>
      keysAt(file, holder).map((name) => ({ path: [...holder, name], likely: likelyKind(file, holder, name, kinds) })),
    ),
  ];
  return guesses.flatMap(({ path, likely }) => (likely ? [explainMisspelling({ path, likely })] : []));
}

export const misspeltNamesIn = (files: readonly LevelFile[], kinds: readonly Kind[]): Problem[] =>
  files.flatMap(({ id, json }) =>
    misspeltNames(json, kinds).map((problem) => withWords(`Level "${id}": `, { ...problem, file: id })),
  );

const keysAt = (json: Json, path: Path) => Object.keys(valueAt(json, path) ?? {});
const stem = (name: string) => name.toLowerCase().replace(/s$/, '');

/** A name that isn't among `kinds` is usually a kind that the game hasn't started, so nearness alone won't do. */
function likelyKind(file: JsonObject, holder: Path, name: string, kinds: readonly Kind[]): string | undefined {
  const names = kinds.map((kind) => kind.name);
  if (names.includes(name)) return undefined;
  const likely = likelyName(name, names);
  const kind = kinds.find((known) => known.name === likely);
  if (!kind) return undefined;
  // The editor lists each kind that it writes. And "drops" is another word than "props", not a typo.
  const mayBeReal = valueAt(file, ['kinds', name]) !== undefined || name[0] !== kind.name[0];
  if (mayBeReal && stem(name) !== stem(kind.name)) return undefined;
  const records = valueAt(file, [...holder, name]);
  const [first] = isObject(records) ? Object.values(records) : [];
  // A mod holds a list of changes, which needn't make a whole record.
  return isList(first) || fits(kind, first) ? likely : undefined;
}

function fits(kind: Kind, record: unknown): boolean {
  try {
    kind.parse(record);
    return true;
  } catch {
    return false;
  }
}
