import type { Changes } from '../document/changes';
import type { Entry } from '../document/entries';
import { isEqual, isList, type Path, valueAt } from '../document/json';
import { recordOf } from '../document/level-file';
import { type Problem, problemOf, spellPath } from '../document/problem';
import { messageOf } from '../plumbing/errors';
import type { ModList } from './mods';

/** As `newId` makes them. Asking for a digit spares words such as "background". */
const isRandom = (id: string) => /^(?=.*\d)[a-z\d]{10}$/.test(id);

const addedBy = (entries: readonly Entry[]) => entries.find(({ path }) => path.length === 0)?.value;

/** Every form of a record that may hold a name: as `entries` add it, as the game sees it, in each layer, and in a mod on offer. */
export function formsOf(mods: ModList, kind: string, id: string, entries: readonly Entry[] = [], offered?: Changes) {
  const forms = ownFormsOf(mods, kind, id, entries, offered);
  // One with no name goes by that of its prefab, whose id may be random.
  const named = forms.map((form) => valueAt(form, ['prefab'])).find((each) => typeof each === 'string');
  const prefab = kind === 'prefabs' ? id : named;
  const sources =
    prefab === undefined
      ? []
      : ['prefabs', 'assets'].flatMap((source) => ownFormsOf(mods, source, prefab, [], offered));
  return [...forms, ...sources.map((source) => ({ name: valueAt(source, ['name']) }))];
}

function ownFormsOf(
  { document, stored }: ModList,
  kind: string,
  id: string,
  entries: readonly Entry[],
  offered?: Changes,
) {
  const inUse = document.kinds.find(({ name }) => name === kind);
  // The game chose such an id, and a tuned field may well be called "name".
  if (inUse?.sparse) return [];
  const layers = [
    document.draft,
    ...(offered ? [offered] : []),
    ...stored.flatMap(({ file }) => (typeof file === 'object' ? [file.changes] : [])),
  ];
  const forms: unknown[] = [
    addedBy(entries),
    inUse && document.get(inUse, id),
    ...document.files.flatMap((file) => [
      recordOf(file, kind, id),
      ...layers.map((layer) => addedBy(layer.entries({ file: file.id, kind, id }))),
    ]),
  ];
  return forms.filter(Boolean);
}

function firstPrefabOf(form: unknown): unknown {
  const prefabs = valueAt(form, ['prefabs']);
  return isList(prefabs) ? valueAt(prefabs[0], ['id']) : undefined;
}

/** What stands for a random id that has nothing else to go by. */
export const unnamed = '(unnamed)';

/** What a person calls a record or a part, given its forms. One with a readable id and no name keeps the id. */
export function nameOf(id: string, forms: readonly unknown[]): string {
  const keys = isRandom(id) ? ['name', 'prefab', 'type'] : ['name', 'prefab'];
  const labels = [...keys.flatMap((key) => forms.map((form) => valueAt(form, [key]))), ...forms.map(firstPrefabOf)];
  const label = labels.find((text) => typeof text === 'string' && text !== '');
  return typeof label === 'string' ? label.slice(0, 60) : isRandom(id) ? unnamed : id;
}

/** The one name of a record, in the outliner and in messages. With nothing else to go by, one of "torches" is "Torch". */
export function nameOfRecord(kind: string, id: string, forms: readonly unknown[]): string {
  const name = nameOf(id, forms);
  if (name !== unnamed) return name;
  const one = kind.replace(/ies$/, 'y').replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/, '');
  return one.charAt(0).toUpperCase() + one.slice(1).replace(/\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
}

/** A path in a record, with the names of its parts in place of their ids. */
export function namePath(path: Path, forms: readonly unknown[]): string[] {
  let inner = forms;
  return path.map((key) => {
    inner = inner.map((form) => valueAt(form, [key]));
    return nameOf(key, inner);
  });
}

/**
 * A problem's message with its place named as the panels name it: `“Fence” › rules › Posts › count` for
 * `curves.k3j4h5g6f7.rules.a1b2c3d4e5.count`. One in a level's file keeps its ids, which lead to it in a text editor.
 */
export function withNames(mods: ModList, { message, kind, id, path = [], file, aroundPlace }: Problem): string {
  if (!aroundPlace || kind === undefined || id === undefined || file !== undefined) return message;
  const forms = formsOf(mods, kind, id);
  // An item of a list has no name, so the path is named as far as the first.
  const firstIndex = path.findIndex((key) => typeof key === 'number');
  const keys = path.slice(0, firstIndex < 0 ? undefined : firstIndex).map(String);
  const name = nameOfRecord(kind, id, forms);
  const named = namePath(keys, forms);
  if (forms.length === 0 || (name === id && isEqual(named, keys))) return message;
  const place = [`“${name}”`, ...named].join(' › ') + spellPath(path.slice(keys.length));
  return aroundPlace.before + place + aroundPlace.after;
}

/** The same for whatever was thrown. */
export const describeError = (mods: ModList, error: unknown): string =>
  withNames(mods, problemOf(error) ?? { message: messageOf(error) });
