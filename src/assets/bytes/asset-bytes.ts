import type { LayeredDocument } from '../../document/document';
import { MidplayError } from '../../document/problem';
import { assetFolderName } from '../../storage/asset-folder';
import type { Bytes } from '../files/types';
import { filedNameOf, type NamedBytes } from './filed';
import type { StoredBytes } from './stored-bytes';

export interface AssetBytesNeeds {
  readonly document: LayeredDocument;
  readonly stored: StoredBytes;
  /** The address of the game's folder of assets. */
  readonly folder: string | undefined;
}

/** Finds an asset's bytes: in the game's folder if its levels name them, and else in this browser. */
export class AssetBytes {
  constructor(private readonly needs: AssetBytesNeeds) {}

  /** A mod's own `file` is never fetched. */
  async find({ hash, file }: NamedBytes, { isModded = false } = {}): Promise<Bytes> {
    const filed = filedNameOf(this.needs.document.files, hash);
    const found =
      (filed && (await this.#fetch(filed))) ||
      (await this.needs.stored.get(hash)) ||
      // A record that was pasted from another level is in none of the loaded files.
      (!filed && !isModded && (await this.#fetch(file)));
    if (found) return found;
    const message = isModded
      ? `${file} didn’t come with the mod. Ask for the mod as a zip.`
      : `${file} isn’t in ${this.#folder}, nor in this browser.`;
    throw new MidplayError({ code: 'missing', message });
  }

  /** Why the game won't find a file that has been saved, if it won't. */
  async whyNotServed(file: string): Promise<string | undefined> {
    if (await this.#fetch(file)) return undefined;
    return `The game looks for ${file} at ${this.#folder}, and it isn’t there. Give assets({ folder }) its address.`;
  }

  get #folder(): string {
    const served = globalThis.document?.querySelector(`meta[name=${assetFolderName}]`)?.getAttribute('content');
    return (this.needs.folder ?? served ?? assetFolderName).replace(/\/?$/, '/');
  }

  async #fetch(file: string): Promise<Bytes | undefined> {
    // A file keeps its name when it is replaced, so a cached one is checked with the server.
    const response = await fetch(this.#folder + encodeURIComponent(file), { cache: 'no-cache' }).catch(() => undefined);
    // Many servers answer for a missing file with the game's own page.
    if (!response?.ok || response.headers.get('content-type')?.startsWith('text/html')) return undefined;
    return new Uint8Array(await response.arrayBuffer());
  }
}
