import { type Json, valueAt } from '../../document/json';
import { type LevelFile, recordsOf } from '../../document/level-file';
import { isAssetFileName } from '../../storage/asset-folder';
import { assetKind } from '../kind';

/** Some bytes, and their name in the game's folder. */
export interface NamedBytes {
  readonly hash: string;
  readonly file: string;
}

/** What these stored records name, each once. */
export function namedBy(records: Iterable<Json>): NamedBytes[] {
  const named = [...records].flatMap((record) => {
    const hash = valueAt(record, ['hash']);
    const file = valueAt(record, ['file']);
    return typeof hash === 'string' && typeof file === 'string' && isAssetFileName(file) ? { hash, file } : [];
  });
  return [...new Map(named.map((each) => [each.hash + each.file, each])).values()];
}

export const namedIn = (files: readonly LevelFile[]): NamedBytes[] =>
  namedBy(files.flatMap((file) => recordsOf(file, assetKind.name).map(([, record]) => record)));

const indices = new WeakMap<readonly LevelFile[], Map<string, string[]>>();

/** The names under which these level files say that the game has some bytes. */
export function filedNamesOf(files: readonly LevelFile[], hash: string): readonly string[] {
  const known = indices.get(files);
  if (known) return known.get(hash) ?? [];
  const index = new Map<string, string[]>();
  for (const named of namedIn(files)) index.set(named.hash, [...(index.get(named.hash) ?? []), named.file]);
  indices.set(files, index);
  return index.get(hash) ?? [];
}
