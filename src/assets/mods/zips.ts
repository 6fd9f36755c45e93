import type { Change, Changes } from '../../document/changes';
import { isEqual, type Json, valueAt } from '../../document/json';
import { writeJson } from '../../document/write-json';
import { type ModFile, readStoredMod } from '../../mods/mod-file';
import type { ModList, ModZips, OpenedMod, PathedFile, Row } from '../../mods/mods';
import { assetFolderName } from '../../storage/asset-folder';
import type { AssetBytes } from '../bytes/asset-bytes';
import type { NamedBytes } from '../bytes/filed';
import type { StoredBytes } from '../bytes/stored-bytes';
import type { Catalogue } from '../catalogue';
import { asGiven } from '../files/given';
import type { Bytes } from '../files/types';
import { writeZip } from '../files/zip';
import { freeFileName } from '../importing/file-names';
import { assetKind } from '../kind';
import type { Loader } from '../loading/loader';
import type { OpenFiles } from '../loading/open-files';
import { spellBytes } from '../spelling';
import { createCheck, type ModLimits, refusal } from './limits';
import { isUnzippedMod, modFileName, readModFiles, readModZip, type UnzippedMod } from './read-zip';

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
    return this.#opened(await readModZip(zip, this.needs.mods, this.needs.limits));
  }

  openUnzipped(dropped: readonly PathedFile[]): Promise<OpenedMod> | undefined {
    const files = dropped.map(asGiven);
    if (!isUnzippedMod(files)) return undefined;
    return readModFiles(files, this.needs.mods, this.needs.limits).then((mod) => this.#opened(mod));
  }

  bringsFiles(changes: Changes): boolean {
    return this.#broughtBy(changes).length > 0;
  }

  pack(text: string): Promise<Bytes> | undefined {
    const mod = readStoredMod(text, this.needs.mods.game);
    const named = this.#broughtBy(mod.changes);
    return named.length > 0 ? this.#zip(mod, named) : undefined;
  }

  async installOwn(text: string): Promise<{ id: string }> {
    const { mods } = this.needs;
    const named = this.#broughtBy(readStoredMod(text, mods.game).changes);
    if (named.length === 0) return mods.install(text);
    const find = this.#createFinder();
    return this.#store(
      text,
      new Map(await Promise.all(named.map(async (each) => [each.hash, await find(each)] as const))),
    );
  }

  /** A zip even of a mod that brings no files. */
  async packAlways(text: string): Promise<Bytes> {
    const mod = readStoredMod(text, this.needs.mods.game);
    return this.#zip(mod, this.#broughtBy(mod.changes));
  }

  #opened(mod: UnzippedMod): OpenedMod {
    const { size } = mod.files;
    const length = [...mod.files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
    return {
      text: mod.text,
      brings: size > 0 ? `It brings ${size === 1 ? 'one file' : `${size} files`} of ${spellBytes(length)}.` : undefined,
      install: () => this.#install(mod),
    };
  }

  /** Every file is decoded once first, so that a damaged one refuses the whole mod. */
  async #install({ text, files }: UnzippedMod): Promise<{ id: string }> {
    const { limits } = this.needs;
    let seconds = 0;
    for (const [hash, file] of files) {
      const open = this.needs.files.take(hash, file.name, file);
      seconds += (await open.decode().finally(open.release)).seconds ?? 0;
      if (seconds > limits.minutes * 60) throw refusal(`it has over ${limits.minutes} minutes of sound`, 'size');
    }
    return this.#store(text, new Map([...files].map(([hash, file]) => [hash, file.bytes])));
  }

  async #store(text: string, files: ReadonlyMap<string, Bytes>): Promise<{ id: string }> {
    const { mods, stored, loader } = this.needs;
    const keepFirst = (id: string, row: Row) => stored.keep(files, (rows) => rows.put(row, ['mod', id]));
    const installed = await stored.pinned(() => mods.install(text, keepFirst));
    loader.retry();
    return installed;
  }

  /** The bytes that a mod's records name. Those that the game has go along too, since its next version may not. */
  #broughtBy(changes: Changes): NamedBytes[] {
    const named = changes.all().flatMap((change) => {
      const hash = change.kind === assetKind.name && fieldSetBy(change, 'hash');
      if (typeof hash !== 'string') return [];
      return { hash, file: String(fieldSetBy(change, 'file') ?? this.needs.catalogue.get(change.id)?.file ?? 'asset') };
    });
    return [...new Map(named.map((each) => [each.hash, each])).values()];
  }

  /** Returns what finds the bytes of the player's own mod, or of a stranger's. */
  #createFinder(): (named: NamedBytes) => Promise<Bytes> {
    const { mods, bytes } = this.needs;
    const drafted = new Set(this.#broughtBy(mods.document.draft).map(({ hash }) => hash));
    return (named) => bytes.find(named, { isModded: !drafted.has(named.hash) });
  }

  async #zip({ json, changes }: ModFile, named: readonly NamedBytes[]): Promise<Bytes> {
    const { limits } = this.needs;
    // The maker should hear of a limit before a friend does.
    if (named.length >= limits.files) throw refusal(`it would hold over ${limits.files} files`, 'size');
    const check = createCheck(limits, changes);
    const files = new Map<string, Bytes>();
    const assets = new Map<string, string>();
    const taken = new Set<string>();
    const find = this.#createFinder();
    for (const each of named) {
      const found = await find(each);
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
