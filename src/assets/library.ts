import { MidplayError, usageError } from '../document/problem';
import type { Mods } from '../mods/mods';
import type { AssetLibrary } from './api';
import { checkFile } from './files/check-file';
import type { AssetsRuntime } from './link';
import type { AssetZips } from './mods/zips';

export interface LibraryNeeds {
  readonly runtime: AssetsRuntime;
  readonly mods: Mods;
  readonly zips: AssetZips;
  /** The assets that the game's code has asked for. They stay loaded from one level to the next. */
  readonly askedFor: Set<string>;
}

/** The assets as a game gets them. */
export function createLibrary({ runtime, mods, zips, askedFor }: LibraryNeeds): AssetLibrary {
  const { source, catalogue, importer } = runtime;

  async function take(bytes: Uint8Array, path: string, replaces?: string): Promise<string> {
    if (!(bytes instanceof Uint8Array) || typeof path !== 'string') {
      throw usageError('An asset is a Uint8Array with a file name, such as "crate.glb".');
    }
    // A copy, since the game may go on to use its own.
    const own = new Uint8Array(bytes);
    const job = { path: path.replaceAll('\\', '/'), prepare: async () => ({ file: await checkFile(own, path) }) };
    const { taken, refused } = await importer.run([job], {
      choose: (all) => all.map((each) => ({ ...each, replaces })),
    });
    const id = taken[0]?.ids[0];
    if (id === undefined) throw refused[0]?.error;
    return id;
  }

  return {
    add: (bytes, name) => take(bytes, name),
    async replace(id, bytes) {
      const asset = catalogue.get(id);
      if (!asset) throw new MidplayError({ code: 'missing', message: `There is no asset "${id}".` });
      await take(bytes, asset.source || asset.file, id);
    },
    ready: source.ready,
    find(type, id) {
      askedFor.add(id);
      return source.find(type, id);
    },
    exportMod: async (details) => zips.packAlways(mods.export(details)),
  };
}
