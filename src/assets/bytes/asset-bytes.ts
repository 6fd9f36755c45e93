import type { LayeredDocument } from '../../document/document';
import { MidplayError } from '../../document/problem';
import { assetFolderName } from '../../storage/asset-folder';
import type { Bytes } from '../files/types';
import { filedNamesOf, type NamedBytes } from './filed';
import { hashOf } from './hash';
import type { StoredBytes } from './stored-bytes';

export interface AssetBytesNeeds {
  readonly document: LayeredDocument;
  readonly stored: StoredBytes;
  /** The address of the game's folder of assets. */
  readonly folder: string | undefined;
}

/**
 * Finds an asset's bytes. A record that a level's file has, by hash and name, means whatever is in the game's folder
 * under that name, since an artist may have exported over it. Any other means the very bytes of its hash.
 */
export class AssetBytes {
  constructor(private readonly needs: AssetBytesNeeds) {}

  /** Is the same for two records only if they mean the same bytes. */
  keyOf({ hash, file }: NamedBytes): string {
    return this.#filedNames(hash).includes(file) ? `${hash} ${file}` : hash;
  }

  /** The name of the game's file that a record's bytes would be fetched from. */
  servedNameOf({ hash, file }: NamedBytes): string {
    const names = this.#filedNames(hash);
    return names.includes(file) ? file : (names[0] ?? file);
  }

  /** A mod's own `file` is never fetched. */
  async find(named: NamedBytes, { isModded = false } = {}): Promise<Bytes> {
    const { hash, file } = named;
    const names = this.#filedNames(hash);
    const isFiled = names.includes(file);
    // A record that was pasted from another level is in none of the loaded files.
    const mayBeServed = !isFiled && (names.length > 0 || !isModded);
    const found =
      (isFiled && (await this.served(file))) ||
      (await this.needs.stored.get(hash)) ||
      (mayBeServed && (await this.served(this.servedNameOf(named))));
    if (found) return found;
    const message = isModded
      ? `${file} didn’t come with the mod. Ask for the mod as a zip.`
      : `${file} isn’t in ${this.#folder}, nor in this browser.`;
    throw new MidplayError({ code: 'missing', message });
  }

  /** The game's files that had these bytes, and that have been exported over since. */
  async exportedOver(hash: string): Promise<string[]> {
    const changed: string[] = [];
    for (const name of this.#filedNames(hash)) {
      const now = await this.served(name);
      if (now && (await hashOf(now)) !== hash) changed.push(name);
    }
    return changed;
  }

  /** Why the game won't find a file that has been saved, if it won't. */
  async whyNotServed(file: string): Promise<string | undefined> {
    if (await this.served(file)) return undefined;
    return `The game looks for ${file} at ${this.#folder}, and it isn’t there. Give assets({ folder }) its address.`;
  }

  /** What the game's folder has under a name. */
  async served(file: string): Promise<Bytes | undefined> {
    // A file keeps its name when it is replaced, so a cached one is checked with the server.
    const response = await fetch(this.#folder + encodeURIComponent(file), { cache: 'no-cache' }).catch(() => undefined);
    // Many servers answer for a missing file with the game's own page.
    if (!response?.ok || response.headers.get('content-type')?.startsWith('text/html')) return undefined;
    return new Uint8Array(await response.arrayBuffer());
  }

  get #folder(): string {
    const served = globalThis.document?.querySelector(`meta[name=${assetFolderName}]`)?.getAttribute('content');
    return (this.needs.folder ?? served ?? assetFolderName).replace(/\/?$/, '/');
  }

  #filedNames(hash: string): readonly string[] {
    return filedNamesOf(this.needs.document.files, hash);
  }
}
