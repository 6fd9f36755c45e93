import { prune } from './entries';
import { isEqual, isObject, type Json, type JsonObject, type Path, valueAt } from './json';
import type { Kind } from './kind';

/** A value as two people found it, and as each left it. Undefined is no value: not yet added, or removed. */
export interface Sides {
  readonly base: Json | undefined;
  readonly mine: Json | undefined;
  readonly theirs: Json | undefined;
}

/** A path that both changed, each in another way. */
export interface Clash extends Sides {
  readonly path: Path;
}

export interface Merged {
  /** Holds both people's changes, and `mine` wherever they clash. */
  readonly value: Json | undefined;
  readonly clashes: readonly Clash[];
}

/**
 * The three-way merge by path. Objects merge field by field, and anything else, a list too, is one value. It needs no
 * schema. With `sparse`, an object that is missing counts as empty, so resetting its last field isn't deleting it.
 */
export function merge(sides: Sides, { sparse, makes }: Pick<Kind, 'sparse' | 'makes'> = {}): Merged {
  const clashes: Clash[] = [];

  function mergeAt(path: Path, { base, mine, theirs }: Sides): Json | undefined {
    if (isEqual(base, theirs) || isEqual(mine, theirs)) return mine;
    if (isEqual(base, mine)) return theirs;
    const missing = sparse && !(base !== undefined && makes?.(base)) ? {} : undefined;
    const myFields = mine === undefined ? missing : mine;
    const theirFields = theirs === undefined ? missing : theirs;
    if (isObject(myFields) && isObject(theirFields)) return mergeFields(path, base, myFields, theirFields);
    clashes.push({ path, base, mine, theirs });
    return mine;
  }

  function mergeFields(path: Path, base: Json | undefined, mine: JsonObject, theirs: JsonObject): JsonObject {
    const fields = [...new Set([...Object.keys(mine), ...Object.keys(theirs)])].flatMap((key) => {
      const field = (side: Json | undefined) => valueAt(side, [key]);
      const value = mergeAt([...path, key], { base: field(base), mine: field(mine), theirs: field(theirs) });
      return value === undefined ? [] : [[key, value] as const];
    });
    return Object.fromEntries(fields);
  }

  const value = mergeAt([], sides);
  return { value: sparse ? prune(value) : value, clashes };
}

/** Merges lists whose order doesn't matter: what either added is in, and what either removed is out. */
export function mergeSets<Member>(
  { base, mine, theirs }: Readonly<Record<keyof Sides, readonly Member[]>>,
  keyOf: (member: Member) => string,
): Member[] {
  const keysOf = (members: readonly Member[]) => new Set(members.map(keyOf));
  const inBase = keysOf(base);
  const inMine = keysOf(mine);
  const inTheirs = keysOf(theirs);
  return [
    ...mine.filter((member) => !inBase.has(keyOf(member)) || inTheirs.has(keyOf(member))),
    ...theirs.filter((member) => !inBase.has(keyOf(member)) && !inMine.has(keyOf(member))),
  ];
}
