import type { LayeredDocument } from '../document/document';
import type { LevelFile } from '../document/level-file';
import { type AssetFolder, assetFolderName } from '../storage/asset-folder';
import type { AssetBytes } from './bytes/asset-bytes';
import { type NamedBytes, namedBy, namedIn } from './bytes/filed';
import { hashesIn } from './bytes/hash';
import type { StoredBytes } from './bytes/stored-bytes';
import type { Catalogue } from './catalogue';
import type { Bytes } from './files/types';
import { writeZip } from './files/zip';
import { stemOf } from './importing/file-names';
import { assetKind } from './kind';

export interface AssetSavingNeeds {
  readonly document: LayeredDocument;
  readonly catalogue: Catalogue;
  readonly stored: StoredBytes;
  readonly bytes: AssetBytes;
}

const isAmong = (all: readonly NamedBytes[]) => {
  const keys = new Set(all.map(({ hash, file }) => hash + file));
  return ({ hash, file }: NamedBytes) => keys.has(hash + file);
};

/** Puts the assets' bytes where their levels are saved. */
export class AssetSaving {
  constructor(private readonly needs: AssetSavingNeeds) {}

  /**
   * Writes the files that the draft brings, so that no level names one that isn't there, then has the levels saved,
   * and deletes the files that those have stopped naming. `written` are the names of those that it wrote.
   */
  async around<Result>(folder: AssetFolder, saveLevels: () => Promise<Result>) {
    const { document } = this.needs;
    const before = namedIn(document.files);
    const written = await this.#write(folder, this.#toBeSaved(document.files), before);
    const result = await saveLevels();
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
  async writeForCopy(folder: AssetFolder): Promise<void> {
    const { files } = this.needs.document;
    await this.#write(folder, this.#toBeSaved([files[0]]), namedIn(files), { mayReplace: false });
  }

  /** The levels' texts by their names, with the files that the game's folder doesn't have. Undefined if it has all. */
  zip(levels: readonly LevelFile[], texts: ReadonlyMap<string, string>): Promise<Bytes> | undefined {
    const isFiled = isAmong(namedIn(this.needs.document.files));
    const named = this.#toBeSaved(levels).filter((each) => !isFiled(each));
    if (named.length === 0) return undefined;
    const encoder = new TextEncoder();
    const files = named.map(async (each) => {
      const bytes = await this.needs.bytes.find(each);
      return [`${assetFolderName}/${each.file}`, bytes] as const;
    });
    return Promise.all(files).then((found) =>
      writeZip(new Map([...[...texts].map(([name, text]) => [name, encoder.encode(text)] as const), ...found])),
    );
  }

  #toBeSaved(levels: readonly LevelFile[]): NamedBytes[] {
    const table = this.needs.document.table(assetKind);
    return namedBy(levels.flatMap((level) => [...table.inFile(level).records.values()]));
  }

  /** Writes those of `wanted` that aren't `filed`, and resolves to them as they are now named. */
  async #write(
    folder: AssetFolder,
    wanted: readonly NamedBytes[],
    filed: readonly NamedBytes[],
    { mayReplace = true } = {},
  ): Promise<NamedBytes[]> {
    const isFiled = isAmong(filed);
    const isWanted = isAmong(wanted);
    const written: NamedBytes[] = [];
    for (const named of wanted.filter((each) => !isFiled(each))) {
      const bytes = await this.needs.bytes.find(named);
      const formers = filed.filter(({ file }) => file === named.file);
      const replaces = mayReplace && formers.length > 0 && !formers.some(isWanted);
      for (const former of replaces ? formers : []) await this.#holdForUndo(folder, former);
      const isWritten = await folder.write(named.file, bytes, { replaces });
      written.push(isWritten ? named : await this.#writeAside(folder, named, bytes));
    }
    return written;
  }

  /** For when the name is that of another level's file, or a teammate's. */
  async #writeAside(folder: AssetFolder, { hash, file }: NamedBytes, bytes: Bytes): Promise<NamedBytes> {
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

  async #holdForUndo(folder: AssetFolder, { hash, file }: NamedBytes): Promise<void> {
    const bytes = await folder.read(file);
    if (bytes) this.needs.stored.hold(hash, new Uint8Array(bytes));
  }
}
