import { MidplayError } from '../../document/problem';
import type { Document } from '../../document/types';
import type { AssetBytes } from '../bytes/asset-bytes';
import { hashOf } from '../bytes/hash';
import type { StoredBytes } from '../bytes/stored-bytes';
import type { Catalogue } from '../catalogue';
import { letGameDraw } from '../files/pacer';
import type { ImportJob } from '../files/types';
import type { Loader } from '../loading/loader';
import type { OpenFile, OpenFiles } from '../loading/open-files';
import { baseNameOf, folderOf } from './file-names';
import { AssetRecords, hasBytesOf, type Incoming, type Written } from './records';

export interface ImporterNeeds {
  readonly document: Document;
  levelId(): string;
  readonly catalogue: Catalogue;
  readonly stored: StoredBytes;
  readonly bytes: AssetBytes;
  readonly files: OpenFiles;
  readonly loader: Loader;
}

export interface ImportOptions {
  /** Stops it, with nothing changed. */
  readonly signal?: AbortSignal;
  /** Is told of each file as it is begun. */
  onProgress?(done: number, path: string): void;
  /** Says which files to take, and what each replaces. By default each is added. */
  choose?(incoming: readonly Incoming[]): readonly Incoming[] | Promise<readonly Incoming[]>;
}

export interface Imported {
  /** Each file that was taken, with the assets that it now is. */
  readonly taken: readonly (Incoming & Written)[];
  readonly refused: readonly { readonly path: string; readonly error: unknown }[];
}

function labelOf(incoming: readonly Incoming[]): string {
  const verb = incoming.every(({ replaces }) => replaces !== undefined) ? 'Replace' : 'Import';
  return `${verb} ${incoming.length === 1 ? baseNameOf(incoming[0]?.path ?? '') : `${incoming.length} files`}`;
}

/** Turns files into assets. */
export class Importer {
  constructor(private readonly needs: ImporterNeeds) {}

  /** Decodes every file first, and then adds those that are sound in one undo step. Rejects if storage is full. */
  async run(jobs: readonly ImportJob[], { signal, onProgress, choose }: ImportOptions = {}): Promise<Imported> {
    const level = this.needs.levelId();
    const opened: OpenFile[] = [];
    const sound: Incoming[] = [];
    const refused: Imported['refused'][number][] = [];
    try {
      for (const [done, job] of jobs.entries()) {
        onProgress?.(done, job.path);
        await letGameDraw();
        signal?.throwIfAborted();
        await this.#prepare(job, opened).then(
          (incoming) => sound.push(incoming),
          (error) => refused.push({ path: job.path, error }),
        );
      }
      signal?.throwIfAborted();
      return { taken: await this.#commit((await choose?.(sound)) ?? sound, level), refused };
    } finally {
      for (const file of opened) file.release();
    }
  }

  /** The same files, each with the asset that it is a new version of: by its name, and its folder where that is needed. */
  withFormers(incoming: readonly Incoming[]): Incoming[] {
    const bySource = this.needs.catalogue.groupedBy(({ source }) => source.toLowerCase());
    const taken = new Set<string>();
    return incoming.map((each) => {
      const { path, file, frames } = each;
      const named = bySource.get(baseNameOf(path).toLowerCase())?.filter(([, { type }]) => type === file.type) ?? [];
      const isKnown = named.some(([, asset]) => hasBytesOf(each, asset));
      // An atlas's frames and a kit's pieces lie a folder deeper than their file.
      const near = named.filter(
        ([, { folder, part }]) => (part === undefined ? folder : folderOf(folder)) === folderOf(path),
      );
      // Two kits may each have a "wall.glb", so a file in a folder replaces only what came from that folder.
      const isLoose = !path.includes('/') && new Set(named.map(([, asset]) => asset.hash)).size === 1;
      // One that came alone without its pictures is mended by dropping its folder.
      const lacking = named.filter(([, { folder, missing }]) => folder === '' && missing.length > 0);
      const [[id, former] = []] = isKnown ? [] : isLoose ? named : [...near, ...lacking];
      if (!former || taken.has(former.hash) || Boolean(former.frame) !== Boolean(frames)) return each;
      taken.add(former.hash);
      return { ...each, replaces: id };
    });
  }

  async #prepare({ path, prepare }: ImportJob, opened: OpenFile[]): Promise<Incoming> {
    const { file, frames } = await prepare();
    const hash = await hashOf(file.bytes);
    const { bytes, files } = this.needs;
    const exportedOver = await bytes.exportedOver(hash);
    // An asset whose file has gone from the game's folder then finds these bytes open.
    const key = exportedOver.length > 0 ? hash : bytes.keyOf({ hash, file: bytes.servedNameOf({ hash, file: path }) });
    const open = files.take(key, baseNameOf(path), file);
    opened.push(open);
    await open.decode();
    return { path, hash, file, frames, exportedOver };
  }

  async #commit(incoming: readonly Incoming[], level: string): Promise<Imported['taken']> {
    const { document, levelId, catalogue, stored, loader } = this.needs;
    if (incoming.length === 0) return [];
    const bytes = new Map(incoming.map(({ hash, file }) => [hash, file.bytes]));
    const taken: Imported['taken'][number][] = [];
    const write = () =>
      document.edit(labelOf(incoming), (tx) => {
        const records = new AssetRecords(document, catalogue, tx);
        for (const each of incoming) taken.push({ ...each, ...records.write(each) });
      });
    await stored.pinned(async () => {
      await stored.keep(bytes);
      if (levelId() !== level) {
        throw new MidplayError({ code: 'missing', message: 'The level was left meanwhile, so nothing was imported.' });
      }
      for (const [hash, held] of bytes) stored.hold(hash, held);
      write();
    });

    const ids = taken.flatMap((each) => each.ids);
    loader.retry();
    loader.follow(ids);
    for (const id of ids) loader.want(id);
    await loader.settled(ids);
    return taken;
  }
}
