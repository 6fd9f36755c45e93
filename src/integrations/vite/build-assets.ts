import { posix, relative } from 'node:path';
import type { ResolvedConfig } from 'vite';
import { formatOf } from '../../assets/files/formats';
import { describeOther } from '../../assets/files/other-formats';
import { messageOf } from '../../plumbing/errors';
import { assetFolderName } from '../../storage/asset-folder';
import { assetsIn } from '../../storage/folder-assets';
import type { PatternFolder } from './pattern-folder';
import { isPublicAsset } from './serve-assets';

/** What Rollup and Rolldown both give a plugin. */
interface Bundler {
  emitFile(file: { type: 'asset'; fileName: string; source: Uint8Array }): unknown;
  warn(message: string): void;
}

/** Puts asset files into a build. `named` has their names, each with the path of a level that uses it. */
export async function emitAssets(
  named: ReadonlyMap<string, string>,
  { files, config, bundler }: { files: PatternFolder; config: ResolvedConfig; bundler: Bundler },
): Promise<void> {
  const assets = assetsIn(files);
  const folder = relative(config.root, files.assets.path) || '.';
  for (const [name, level] of named) {
    const warn = (cause: string) => bundler.warn(`${level} uses the asset file "${name}", ${cause}`);
    try {
      const source = await assets.read(name);
      if (source) bundler.emitFile({ type: 'asset', fileName: `${assetFolderName}/${name}`, source });
      else if (!isPublicAsset(config, name)) warn(`which isn’t in ${folder}. The game will go without it.`);
      // A checkout without Git LFS has pointers where the files should be.
      if (source && !formatOf(source)) warn(`which ${describeOther(source) ?? 'is damaged.'}`);
    } catch (error) {
      warn(`which is left out. ${messageOf(error)}`);
    }
  }
}

/** Where a page finds the assets. `page` is its path from the root, such as "/levels/index.html". */
export function assetAddress(base: string, page: string): string {
  const isRelative = base === '' || base === './';
  return `${isRelative ? `${posix.relative(posix.dirname(posix.join('/', page)), '/') || '.'}/` : base}${assetFolderName}/`;
}
