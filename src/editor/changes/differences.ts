import { isEqual, isList, isObject, valueAt } from '../../document/json';
import { nameOf, unnamed } from '../../mods/names';
import { asWords } from '../names';

/** One place at which two values differ, as the panels would name it. */
export interface Difference {
  readonly field: string;
  readonly left: unknown;
  readonly right: unknown;
}

/** A vector or a list of words reads better whole. */
const isPlain = (value: unknown) => [value].flat().every((part) => typeof part !== 'object');

/** "key", in "keys". */
const oneOf = (names: readonly string[]) => (names.at(-1) ?? '').replace(/s$/, '');

/** Where two versions of a record differ at or under a path, down to single values. */
export function differencesAt(path: readonly string[], left: unknown, right: unknown): Difference[] {
  function walk(rest: readonly string[], names: readonly string[], a: unknown, b: unknown): Difference[] {
    const into = (key: string, later: readonly string[] = []) => {
      const inner = [valueAt(a, [key]), valueAt(b, [key])];
      const name = nameOf(key, inner.toReversed());
      // A part's own name says enough, without that of the list that holds it.
      const asPart = [...names.slice(0, -1), name === unnamed ? oneOf(names) : name];
      const named = name === key ? [...names, asWords(key).toLowerCase()] : asPart;
      return walk(later, named, inner[0], inner[1]);
    };
    const [next, ...later] = rest;
    if (next !== undefined) return into(next, later);
    if (isEqual(a, b)) return [];
    if (isObject(a) && isObject(b)) return Object.keys({ ...a, ...b }).flatMap((key) => into(key));
    if (isList(a) && isList(b) && a.length === b.length && !isPlain(a)) {
      return a.flatMap((item, index) =>
        walk([], [...names.slice(0, -1), `${oneOf(names)} ${index + 1}`], item, b[index]),
      );
    }
    return [{ field: names.join(' › '), left: a, right: b }];
  }
  return walk(path, [], left, right);
}

export const isColor = (value: unknown): value is string => typeof value === 'string' && /^#[\da-f]{6,8}$/i.test(value);

/** A value in a few words. */
export function spellValue(value: unknown, most = 40): string {
  if (value === undefined || value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value === 'number') return String(Number(value.toPrecision(6)));
  if (isObject(value)) return 'its own settings';
  if (isList(value) && !isPlain(value)) return `${value.length} in all`;
  const text = isList(value) ? value.map((part) => spellValue(part)).join(', ') : String(value);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text || 'empty';
}
