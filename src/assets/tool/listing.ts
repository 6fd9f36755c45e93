import { type Art, type ArtSupplier, compareNames, type ToolContext, useArt } from 'midplay/editor/shell';
import { type Asset, assetTypes, nameOf } from '../kind';
import type { AssetsRuntime } from '../link';

/** Some art, and where the drawer keeps it. */
export interface Listed extends Art {
  readonly folder: string;
  /** What shows it, unless it is an asset. */
  readonly lender?: ArtSupplier;
}

export interface Folder {
  readonly path: string;
  readonly name: string;
  readonly depth: number;
  /** With what is in the folders inside it. */
  readonly count: number;
}

export const gamesFolder = 'The game’s own';

export const artOf = (id: string, asset: Asset): Listed => ({
  id,
  type: asset.type,
  name: nameOf(asset),
  folder: asset.folder.split('/').filter(Boolean).join('/'),
});

/** The assets, and then what the game lends. */
export function listArt(tool: ToolContext, { catalogue }: AssetsRuntime): Listed[] {
  const byName = (a: Art, b: Art) => compareNames(a.name, b.name);
  const byType = (a: Art, b: Art) => assetTypes.indexOf(a.type) - assetTypes.indexOf(b.type);
  const lent = useArt(tool).suppliers.flatMap((lender) =>
    lender.list().map((each) => ({ ...each, type: lender.type, lender, folder: gamesFolder })),
  );
  const assets = catalogue.all().map(([id, asset]) => artOf(id, asset));
  return [...assets.sort(byName), ...lent.sort((a, b) => byType(a, b) || byName(a, b))];
}

export const isInFolder = ({ folder }: Listed, path: string): boolean =>
  path === '' || folder === path || folder.startsWith(`${path}/`);

/** As a tree, from the top down. */
export function foldersOf(all: readonly Listed[]): Folder[] {
  const counts = new Map<string, number>();
  for (const { folder } of all) {
    const names = folder ? folder.split('/') : [];
    for (const depth of names.keys()) {
      const path = names.slice(0, depth + 1).join('/');
      counts.set(path, (counts.get(path) ?? 0) + 1);
    }
  }
  const inOrder = (a: string, b: string): number => {
    const [mine, theirs] = [a.split('/'), b.split('/')];
    const at = mine.findIndex((name, depth) => name !== theirs[depth]);
    return (
      Number(a === gamesFolder) - Number(b === gamesFolder) ||
      (at < 0 ? -1 : compareNames(mine[at] ?? '', theirs[at] ?? ''))
    );
  };
  const folders = [...counts.keys()].sort(inOrder).map((path) => {
    const names = path.split('/');
    return { path, name: names.at(-1) ?? '', depth: names.length - 1, count: counts.get(path) ?? 0 };
  });
  return [{ path: '', name: 'All', depth: 0, count: all.length }, ...folders];
}
