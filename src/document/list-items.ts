import { fieldOf, isEqual, isList, isObject, type Json, type Path, valueAt } from './json';

/** A path that leads into a list. A list is stored as one value, but one field of one item can be traced and reset. */
export interface ItemPath {
  readonly list: Path;
  readonly index: number;
  /** The rest of the way, inside the item. */
  readonly within: Path;
}

export function itemPathOf(record: Json | undefined, path: Path): ItemPath | undefined {
  let reached = record;
  for (const [depth, key] of path.entries()) {
    if (isList(reached)) return { list: path.slice(0, depth), index: Number(key), within: path.slice(depth + 1) };
    reached = fieldOf(reached, key);
  }
  return undefined;
}

const listAt = (record: Json | undefined, path: Path): readonly Json[] => [valueAt(record, path) ?? []].flat();
const partOf = (value: Json | undefined, key: string) => (isList(value) ? value[Number(key)] : fieldOf(value, key));

export const valueAtItem = (record: Json | undefined, { list, index, within }: ItemPath): Json | undefined =>
  within.reduce(partOf, listAt(record, list)[index]);

/** The whole list, with a value at an item's path, or with that field removed. */
export function listWith(record: Json | undefined, { list, index, within }: ItemPath, value: Json | undefined) {
  function put(parent: Json | undefined, [key, ...rest]: Path): Json | undefined {
    if (key === undefined) return value;
    const part = put(partOf(parent, key), rest);
    if (isList(parent)) return parent.map((old, at) => (`${at}` === key ? (part ?? old) : old));
    if (!isObject(parent)) return parent;
    const { [key]: _, ...others } = parent;
    return part === undefined ? others : { ...parent, [key]: part };
  }
  return put(listAt(record, list), [`${index}`, ...within]);
}

/** From 0 to 1. A number that is near counts for less than anything that is equal. */
function likeness(a: Json | undefined, b: Json | undefined): number {
  if (isEqual(a, b)) return 1;
  if (typeof a === 'number' && typeof b === 'number') return 0.5 / (1 + Math.abs(a - b));
  const keys = typeof a === 'object' && a ? Object.keys(a) : [];
  return keys.reduce((sum, key) => sum + likeness(partOf(a, key), partOf(b, key)), 0) / (keys.length + 1);
}

/** The index of what is most like an item. Of several, it is the one nearest to `near`. */
function likest(item: Json | undefined, among: readonly Json[], near: number): number | undefined {
  let best: { index: number; score: number } | undefined;
  for (const [index, other] of among.entries()) {
    const score = likeness(item, other);
    const isNearer = score === best?.score && Math.abs(index - near) < Math.abs(best.index - near);
    if (score > (best?.score ?? 0) || isNearer) best = { index, score };
  }
  return best?.index;
}

/** Where an item was in an earlier form of its record, unless it is new. Items have no ids, so it goes by likeness. */
export function formerItem(record: Json | undefined, earlier: Json | undefined, item: ItemPath): ItemPath | undefined {
  const now = listAt(record, item.list);
  const before = listAt(earlier, item.list);
  const { index } = item;
  if (isEqual(now[index], before[index])) return item;
  const hasShifted =
    now.length !== before.length ||
    before.some((old) => isEqual(old, now[index])) ||
    now.some((other) => isEqual(other, before[index]));
  if (!hasShifted) return item;
  const former = likest(now[index], before, index);
  return former !== undefined && likest(before[former], now, former) === index ? { ...item, index: former } : undefined;
}
