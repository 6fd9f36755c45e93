import { formatOf } from '../assets/files/formats';
import { assertFileSize } from '../assets/files/limits';
import { extensionOf, foldPath } from '../assets/files/paths';
import { quote } from '../assets/files/refusal';
import { fieldOf, isObject, valueAt } from '../document/json';
import { MidplayError } from '../document/problem';
import { createTurns } from '../plumbing/turns';
import { type AssetFolder, isAssetFileName } from './asset-folder';

/** The files that lie directly in one folder, which need not exist until the first is written. */
export interface ByteFolder {
  names(): Promise<string[]>;
  /** Undefined if there is no such file. */
  read(name: string): Promise<Uint8Array | undefined>;
  /** Leaves the old file or the new one, never half of either. */
  write(name: string, bytes: Uint8Array): Promise<void>;
  remove(name: string): Promise<void>;
}

export interface AssetPlace {
  /** Those of the level files. */
  paths(): Promise<string[]>;
  read(path: string): Promise<Uint8Array>;
  readonly assets: ByteFolder;
}

/** A name finds its file in any letter case, so that a game made on Windows or macOS works on Linux too. */
export function assetsIn(folder: AssetPlace): AssetFolder {
  // So that nothing slips between a change's check and the change.
  const inTurn = createTurns();

  async function spellingOf(name: string): Promise<string | undefined> {
    if (!isAssetFileName(name)) throw diskError(`${quote(name)} can’t be the name of an asset’s file.`);
    const names = await folder.assets.names();
    return names.includes(name) ? name : names.find((other) => foldPath(other) === foldPath(name));
  }

  async function countNamers(name: string): Promise<number> {
    const levels = [...(await assetFilesByLevel(folder)).values()];
    return levels.filter((names) => names.some((other) => foldPath(other) === foldPath(name))).length;
  }

  return {
    countNamers,

    // A listing for each read would make loading a level quadratic.
    async read(name) {
      const exact = isAssetFileName(name) ? await folder.assets.read(name) : undefined;
      const spelling = exact ? undefined : await spellingOf(name);
      return spelling === undefined ? exact : folder.assets.read(spelling);
    },

    write: (name, bytes, { replaces = false } = {}) =>
      inTurn(async () => {
        const spelling = await spellingOf(name);
        assertFileSize(bytes.length, quote(name));
        if (formatOf(bytes) !== extensionOf(name)) {
          throw diskError(`${quote(name)} isn’t saved, since it is no ${extensionOf(name).toUpperCase()} file.`);
        }
        const old = spelling === undefined ? undefined : await folder.assets.read(spelling);
        if (old && areSame(old, bytes)) return true;
        if (old && !replaces) return false;
        await folder.assets.write(spelling ?? name, bytes);
        return true;
      }),

    remove: (name) =>
      inTurn(async () => {
        const spelling = await spellingOf(name);
        if (spelling !== undefined && (await countNamers(name)) === 0) await folder.assets.remove(spelling);
      }),
  };
}

/** The asset files that the folder's levels name, of any game, each with the path of the first level that does. */
export async function namedAssetFiles(folder: AssetPlace): Promise<Map<string, string>> {
  const named = new Map<string, string>();
  for (const [path, names] of await assetFilesByLevel(folder)) {
    for (const name of names) if (!named.has(name)) named.set(name, path);
  }
  return named;
}

async function assetFilesByLevel(folder: AssetPlace): Promise<Map<string, string[]>> {
  const byPath = new Map<string, string[]>();
  for (const path of (await folder.paths()).sort()) {
    // Without the zeros of UTF-16, since a level in the wrong encoding may yet be mended.
    const text = new TextDecoder().decode(await folder.read(path)).replaceAll('\0', '');
    byPath.set(path, assetFilesIn(text));
  }
  return byPath;
}

function assetFilesIn(text: string): string[] {
  try {
    const records = valueAt(JSON.parse(text), ['records', 'assets']);
    const files = Object.values(isObject(records) ? records : {}).map((record) => fieldOf(record, 'file'));
    return files.filter((file) => typeof file === 'string');
  } catch {
    // A level that is damaged, as by a merge, keeps the files of both sides.
    return [...text.matchAll(/"file"\s*:\s*"([^"]+)"/g)].flatMap(([, name = '']) =>
      isAssetFileName(name) ? name : [],
    );
  }
}

export function areSame(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

const diskError = (message: string) => new MidplayError({ code: 'disk', message });
