import { lstat, readdir, readFile, rm } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { isAssetFileName } from '../../storage/asset-folder';
import type { ByteFolder } from '../../storage/folder-assets';
import { replaceFile } from './replace-file';

/** The plugin's folder of assets. The folder may be a link, but no link in it is followed. */
export class AssetFiles implements ByteFolder {
  /** `path` is absolute. */
  constructor(readonly path: string) {}

  /** Undefined for anything but an asset's file directly in the folder. */
  nameOf(file: string): string | undefined {
    return relative(this.path, dirname(file)) === '' && isAssetFileName(basename(file)) ? basename(file) : undefined;
  }

  async names(): Promise<string[]> {
    return (await readdir(this.path).catch(unlessMissing)) ?? [];
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    return readFile(await this.#ownPath(name)).catch(unlessMissing);
  }

  async write(name: string, bytes: Uint8Array): Promise<void> {
    await replaceFile(await this.#ownPath(name), bytes, name);
  }

  async remove(name: string): Promise<void> {
    await rm(await this.#ownPath(name), { force: true });
  }

  async #ownPath(name: string): Promise<string> {
    const path = join(this.path, name);
    const found = await lstat(path).catch(unlessMissing);
    if (!found || found.isFile()) return path;
    throw new Error(`${name} among the assets is a link or a folder, so it is left alone. Put the file itself there.`);
  }
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
  throw error;
}
