import type { Change, Changes } from '../../document/changes';
import { isEqual, type Json, valueAt } from '../../document/json';
import { writeJson } from '../../document/write-json';
import { type ModFile, readStoredMod } from '../../mods/mod-file';
import type { ModList, ModZips, OpenedMod, Row } from '../../mods/mods';
import { assetFolderName } from '../../storage/asset-folder';
import type { AssetBytes } from '../bytes/asset-bytes';
import { filedNameOf, type NamedBytes } from '../bytes/filed';
import type { StoredBytes } from '../bytes/stored-bytes';
import type { Catalogue } from '../catalogue';
import type { Bytes } from '../files/types';
import { writeZip } from '../files/zip';
import { freeFileName } from '../importing/file-names';
import { assetKind } from '../kind';
import type { Loader } from '../loading/loader';
import type { OpenFiles } from '../loading/open-files';
import { spellBytes } from '../spelling';
import { createCheck, type ModLimits, refusal } from './limits';
import { modFileName, readModZip, type UnzippedMod } from './read-zip';

export interface ZipsNeeds {
  readonly mods: ModList;
  readonly catalogue: Catalogue;
  readonly stored: StoredBytes;
  readonly bytes: AssetBytes;
  readonly files: OpenFiles;
  readonly loader: Loader;
  readonly limits: Required<ModLimits>;
}

/** What a change sets one of a record's fields to, alone or with the whole record. */
function fieldSetBy({ entries }: Change, key: string): Json | undefined {
  const entry = entries.find(({ path }) => path.length === 0 || isEqual(path, [key]));
  return entry?.path.length === 0 ? valueAt(entry.value, [key]) : entry?.value;
}

/** Installs and writes the mods that bring files. */
export class AssetZips implements ModZips {
  constructor(private readonly needs: ZipsNeeds) {}

  async open(zip: Uint8Array | Blob): Promise<OpenedMod> {
    const mod = await readModZip(zip, this.needs.mods, this.needs.limits);
    const { size } = mod.files;
    const length = [...mod.files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
    return {
      text: mod.text,
      brings: size > 0 ? `It brings ${size === 1 ? 'one file' : `${size} files`} of ${spellBytes(length)}.` : undefined,
      install: () => this.#install(mod),
    };
  }

  bringsFiles(changes: Changes): boolean {
    return this.#broughtBy(changes).length > 0;
  }

  pack(text: string): Promise<Bytes> | undefined {
    const mod = readStoredMod(text, this.needs.mods.game);
    const named = this.#broughtBy(mod.changes);
    return named.length > 0 ? this.#zip(mod, named) : undefined;
  }

  /** A zip even of a mod that brings no files. */
  async packAlways(text: string): Promise<Bytes> {
    return this.pack(text) ?? this.#zip(readStoredMod(text, this.needs.mods.game), []);
  }

  /** Every file is decoded once first, so that a damaged one refuses the whole mod. */
  async #install({ text, files }: UnzippedMod): Promise<{ id: string }> {
    const { mods, stored, loader, limits } = this.needs;
    let seconds = 0;
    for (const [hash, file] of files) {
      const open = this.needs.files.take(hash, file.name, file);
      seconds += (await open.decode().finally(open.release)).seconds ?? 0;
      if (seconds > limits.minutes * 60) throw refusal(`it has over ${limits.minutes} minutes of sound`, 'size');
    }
    const bytes = new Map([...files].map(([hash, file]) => [hash, file.bytes]));
    const keepFirst = (id: string, row: Row) => stored.keep(bytes, (rows) => rows.put(row, ['mod', id]));
    const installed = await stored.pinned(() => mods.install(text, keepFirst));
    loader.retry();
    return installed;
  }

  /** The bytes that a mod's records name and the game doesn't have. */
  #broughtBy(changes: Changes): NamedBytes[] {
    const { mods, catalogue } = this.needs;
    const { files } = mods.document;
    const [level, ...shared] = files;
    const named = changes.all().flatMap((change) => {
      const hash = change.kind === assetKind.name && fieldSetBy(change, 'hash');
      // Another level, which a mod may be played in, doesn't name the open one's files.
      if (typeof hash !== 'string' || filedNameOf(change.file === level.id ? files : shared, hash)) return [];
      return { hash, file: String(fieldSetBy(change, 'file') ?? catalogue.get(change.id)?.file) };
    });
    return [...new Map(named.map((each) => [each.hash, each])).values()];
  }

  async #zip({ json }: ModFile, named: readonly NamedBytes[]): Promise<Bytes> {
    const { mods, bytes, limits } = this.needs;
    // Never hand out a file that installing would refuse.
    if (named.length >= limits.files) throw refusal(`it would hold over ${limits.files} files`, 'size');
    const check = createCheck(limits);
    const files = new Map<string, Bytes>();
    const assets = new Map<string, string>();
    const taken = new Set<string>();
    const drafted = new Set(this.#broughtBy(mods.document.draft).map(({ hash }) => hash));
    for (const each of named) {
      const found = await bytes.find(each, { isModded: !drafted.has(each.hash) });
      const { extension } = await check(found, each.file);
      const name = freeFileName(each.file, extension, taken);
      taken.add(name.toLowerCase());
      files.set(`${assetFolderName}/${name}`, found);
      assets.set(each.hash, `${assetFolderName}/${name}`);
    }
    const text = writeJson({ ...json, assets: Object.fromEntries(assets) });
    return writeZip(new Map([[modFileName, new TextEncoder().encode(text)], ...files]));
  }
}
