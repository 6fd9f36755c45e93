import type { LayeredDocument } from '../document/document';
import { applyEntries } from '../document/entries';
import { assetFolderName, type WritableAssets } from '../storage/asset-folder';
import { areSame } from '../storage/folder-assets';
import type { AssetBytes } from './bytes/asset-bytes';
import { namedBy } from './bytes/filed';
import { hashOf } from './bytes/hash';
import { asBytes } from './files/bytes';
import type { Bytes } from './files/types';
import { writeZip } from './files/zip';
import { assetKind } from './kind';

/**
 * Gathers files for a zip, which a designer will unpack over the game's folder. So a name is taken if the game serves
 * other bytes under it, or if another level's draft has it for others.
 */
export class DownloadFolder implements WritableAssets {
  readonly #files = new Map<string, Bytes>();

  constructor(
    private readonly document: LayeredDocument,
    private readonly bytes: AssetBytes,
  ) {}

  read(name: string): Promise<Uint8Array | undefined> {
    return this.bytes.served(name);
  }

  async write(name: string, bytes: Uint8Array, { replaces = false } = {}): Promise<boolean> {
    if (!replaces && (await this.#isTaken(name, bytes))) return false;
    this.#files.set(`${assetFolderName}/${name}`, asBytes(bytes));
    return true;
  }

  /** The files with these texts, by their names. Undefined if there are no files. */
  zipWith(texts: ReadonlyMap<string, string>): Promise<Bytes> | undefined {
    if (this.#files.size === 0) return undefined;
    const encoder = new TextEncoder();
    return writeZip(
      new Map([...[...texts].map(([name, text]) => [name, encoder.encode(text)] as const), ...this.#files]),
    );
  }

  /** The game's other levels can't be seen from here. */
  async countNamers(): Promise<number> {
    return 0;
  }

  async #isTaken(name: string, bytes: Uint8Array): Promise<boolean> {
    const { draft, files } = this.document;
    const elsewhere = draft
      .all()
      .filter(({ kind, file }) => kind === assetKind.name && files.every(({ id }) => id !== file));
    const records = elsewhere.flatMap(({ entries }) => applyEntries({}, entries, () => true) ?? []);
    const rivals = namedBy(records).filter(({ file }) => file.toLowerCase() === name.toLowerCase());
    const own = rivals.length > 0 && (await hashOf(bytes));
    if (rivals.some(({ hash }) => hash !== own)) return true;
    const served = await this.read(name);
    return served !== undefined && !areSame(served, bytes);
  }
}
