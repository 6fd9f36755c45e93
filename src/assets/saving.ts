import type { LayeredDocument } from '../document/document';
import type { LevelFile } from '../document/level-file';
import type { AssetFolder, WritableAssets } from '../storage/asset-folder';
import type { AssetBytes } from './bytes/asset-bytes';
import { type NamedBytes, namedBy, namedIn } from './bytes/filed';
import { hashesIn } from './bytes/hash';
import type { StoredBytes } from './bytes/stored-bytes';
import type { Catalogue } from './catalogue';
import { DownloadFolder } from './download-folder';
import type { Bytes } from './files/types';
import { stemOf } from './importing/file-names';
import { assetKind } from './kind';

export interface AssetSavingNeeds {
  readonly document: LayeredDocument;
  readonly catalogue: Catalogue;
  readonly stored: StoredBytes;
  readonly bytes: AssetBytes;
}

/** Is called as each file is begun. */
type OnProgress = (done: number, all: number) => void;

interface WriteOptions {
  readonly mayReplace?: boolean;
  readonly onProgress?: OnProgress;
  /** Gains each file that is replaced, with what it held. */
  readonly overwritten?: Map<NamedBytes, Bytes>;
}

const isAmong = (all: readonly NamedBytes[]) => {
  const keys = new Set(all.map(({ hash, file }) => hash + file));
  return ({ hash, file }: NamedBytes) => keys.has(hash + file);
};

/** A level that wasn't saved after all must still find its own bytes. */
async function restore(folder: AssetFolder, overwritten: ReadonlyMap<NamedBytes, Bytes>, named: readonly NamedBytes[]) {
  const isNamed = isAmong(named);
  for (const [former, bytes] of overwritten) {
    if (isNamed(former)) await folder.write(former.file, bytes, { replaces: true });
  }
}

/** Puts the assets' bytes where their levels are saved. */
export class AssetSaving {
  constructor(private readonly needs: AssetSavingNeeds) {}

  /**
   * Writes the files that the draft brings, so that no level names one that isn't there, then has the levels saved,
   * and deletes the files that those have stopped naming. `written` are the names of those that it wrote.
   */
  async around<Result>(folder: AssetFolder, saveLevels: () => Promise<Result>, onProgress: OnProgress) {
    const { document } = this.needs;
    const [{ id: level }] = document.files;
    const isLoaded = () => document.files[0].id === level;
    const before = namedIn(document.files);
    const overwritten = new Map<NamedBytes, Bytes>();
    let stillNamed = before;
    const save = async () => {
      const written = await this.#write(folder, this.#toBeSaved(document.files), before, { onProgress, overwritten });
      if (!isLoaded()) {
        throw new Error(`“${level}” was left while its assets were being written. Switch to it, and save again.`);
      }
      const result = await saveLevels().finally(() => {
        stillNamed = isLoaded() ? namedIn(document.files) : [];
      });
      return { written, result };
    };
    const { written, result } = await save().finally(() => restore(folder, overwritten, stillNamed));
    const after = namedIn(document.files);
    // An import may have ended meanwhile.
    const late = await this.#write(folder, after, [...before, ...written]);

    const stays = new Set(after.map(({ file }) => file));
    const drafted = new Set(hashesIn(document.draft.all().filter(({ kind }) => kind === assetKind.name)));
    for (const gone of before.filter(({ file, hash }) => !stays.has(file) && !drafted.has(hash))) {
      await this.#holdForUndo(folder, gone);
      await folder.remove(gone.file);
    }
    const names = [...written, ...late].map(({ file }) => file);
    return { result, written: names, warning: names[0] && (await this.needs.bytes.whyNotServed(names[0])) };
  }

  /** For a copy of the open level, which leaves the files of the original as they are. */
  async writeForCopy(folder: WritableAssets): Promise<void> {
    const { files } = this.needs.document;
    await this.#write(folder, this.#toBeSaved([files[0]]), namedIn(files), { mayReplace: false });
  }

  /** Gathers the files of these levels that the game doesn't have. It may rename some, so take the levels' texts after it. */
  async gather(levels: readonly LevelFile[], { mayReplace = true } = {}): Promise<DownloadFolder> {
    const { document, bytes } = this.needs;
    const folder = new DownloadFolder(document, bytes);
    await this.#write(folder, this.#toBeSaved(levels), namedIn(document.files), { mayReplace });
    return folder;
  }

  #toBeSaved(levels: readonly LevelFile[]): NamedBytes[] {
    const table = this.needs.document.table(assetKind);
    return namedBy(levels.flatMap((level) => [...table.inFile(level).records.values()]));
  }

  /** Writes those of `wanted` that aren't `filed`, and resolves to them as they are now named. */
  async #write(
    folder: WritableAssets,
    wanted: readonly NamedBytes[],
    filed: readonly NamedBytes[],
    { mayReplace = true, onProgress, overwritten }: WriteOptions = {},
  ): Promise<NamedBytes[]> {
    const isFiled = isAmong(filed);
    const isWanted = isAmong(wanted);
    const written: NamedBytes[] = [];
    const unfiled = wanted.filter((each) => !isFiled(each));
    for (const named of unfiled) {
      onProgress?.(written.length, unfiled.length);
      const bytes = await this.needs.bytes.find(named);
      const formers = filed.filter(({ file }) => file === named.file);
      const isSuperseded = mayReplace && formers.length > 0 && !formers.some(isWanted);
      const replaces = isSuperseded && !(await this.#isNamedElsewhere(folder, named.file));
      for (const former of replaces ? formers : []) {
        const old = await this.#holdForUndo(folder, former);
        if (old) overwritten?.set(former, old);
      }
      const isWritten = await folder.write(named.file, bytes, { replaces });
      written.push(isWritten ? named : await this.#writeAside(folder, named, bytes));
    }
    return written;
  }

  async #isNamedElsewhere(folder: WritableAssets, name: string): Promise<boolean> {
    const own = this.needs.document.files.filter((level) => namedIn([level]).some(({ file }) => file === name));
    return (await folder.countNamers(name)) > own.length;
  }

  /** For when the name is that of another level's file, or a teammate's. */
  async #writeAside(folder: WritableAssets, { hash, file }: NamedBytes, bytes: Bytes): Promise<NamedBytes> {
    const { document, catalogue } = this.needs;
    const aside = `${stemOf(file).slice(0, 60)}-${hash.slice(0, 12)}${file.slice(file.lastIndexOf('.'))}`;
    await folder.write(aside, bytes, { replaces: true });
    document.edit(`Rename ${file}`, (tx) => {
      for (const [id, asset] of catalogue.sharing(hash)) {
        if (asset.file === file) tx.change(assetKind, id, { file: aside });
      }
    });
    return { hash, file: aside };
  }

  async #holdForUndo(folder: WritableAssets, { hash, file }: NamedBytes): Promise<Bytes | undefined> {
    const read = await folder.read(file);
    const bytes = read && new Uint8Array(read);
    if (bytes) this.needs.stored.hold(hash, bytes);
    return bytes;
  }
}
