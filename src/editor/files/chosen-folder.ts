import { AssetChanges, assetEvent } from '../../storage/asset-changes';
import { assetFolderName } from '../../storage/asset-folder';
import { type Folder, isFileName, isFree } from '../../storage/level-folder';
import type { Store } from '../../storage/store';
import { ChosenAssets } from './chosen-assets';

type Access = { mode: 'readwrite' };

/** The parts of the File System Access API that TypeScript's own types leave out. */
export interface FolderHandle extends FileSystemDirectoryHandle {
  queryPermission(access: Access): Promise<PermissionState>;
  requestPermission(access: Access): Promise<PermissionState>;
}

interface FileSystemGlobals {
  showDirectoryPicker?(options: Access & { id: string }): Promise<FolderHandle>;
  FileSystemObserver?: new (
    onChange: (records: { relativePathComponents: string[] }[]) => void,
  ) => { observe(folder: FolderHandle, options: { recursive: true }): Promise<void>; disconnect(): void };
}

const browser = (): typeof globalThis & FileSystemGlobals => globalThis;
const access: Access = { mode: 'readwrite' };
/** More than this, and it is hardly the folder of the levels. Each save reads them all. */
const maxFiles = 5000;

export const canChooseFolder = (): boolean => browser().showDirectoryPicker !== undefined;

/** The JSON files in and under a folder that the designer has let the page write to. */
export class ChosenFolder implements Folder {
  readonly assets: ChosenAssets;

  private constructor(private readonly handle: FolderHandle) {
    this.assets = new ChosenAssets(handle);
  }

  /** Undefined if the designer or the browser says no. */
  static async choose(): Promise<ChosenFolder | undefined> {
    const handle = await browser()
      .showDirectoryPicker?.({ ...access, id: 'midplay' })
      .catch(() => undefined);
    return handle && new ChosenFolder(handle);
  }

  static async remembered(store: Store): Promise<ChosenFolder | undefined> {
    const [row] = await store.read('folder');
    const handle = row?.value;
    return isFolderHandle(handle) ? new ChosenFolder(handle) : undefined;
  }

  get name(): string {
    return this.handle.name;
  }

  remember(store: Store): Promise<void> {
    return store.write('folder', (rows) => rows.put(this.handle, ['folder']));
  }

  async isAllowed(): Promise<boolean> {
    return (await this.handle.queryPermission(access)) === 'granted';
  }

  /** The browser may want to ask again on a later visit, which it does only during a click or a key. */
  async requestPermission(): Promise<boolean> {
    return (await this.handle.requestPermission(access).catch(() => 'denied')) === 'granted';
  }

  /** Tells of each changed level, and the page of each changed asset, where the browser can. Returns what stops that. */
  watch(onChange: (paths: string[]) => void): () => void {
    const Observer = browser().FileSystemObserver;
    const assetChanges = new AssetChanges(this.assets, (name) => {
      window.dispatchEvent(new CustomEvent(assetEvent, { detail: { name } }));
    });
    const observer =
      Observer &&
      new Observer((records) => {
        const paths = records.map(({ relativePathComponents }) => relativePathComponents.join('/')).filter(isJson);
        if (paths.length > 0) onChange(paths);
        for (const { relativePathComponents: parts } of records) {
          if (parts.length === 2 && parts[0] === assetFolderName) assetChanges.notice(parts[1] ?? '');
        }
      });
    // Some file systems can't be watched.
    observer?.observe(this.handle, { recursive: true }).catch(() => undefined);
    return () => {
      observer?.disconnect();
      assetChanges.dispose();
    };
  }

  async paths(): Promise<string[]> {
    const paths: string[] = [];
    let count = 0;
    const walk = async (folder: FileSystemDirectoryHandle, prefix: string) => {
      for await (const entry of folder.values()) {
        if (++count > maxFiles) {
          throw new Error(`“${this.name}” holds over ${maxFiles} files. Choose the folder that the levels are in.`);
        }
        if (entry.name.startsWith('.') || ['node_modules', assetFolderName].includes(entry.name)) continue;
        if (entry.kind === 'directory') await walk(entry, `${prefix}${entry.name}/`);
        else if (isJson(entry.name)) paths.push(prefix + entry.name);
      }
    };
    await walk(this.handle, '').catch((error) => this.#explain(error, `“${this.name}” can’t be read`));
    return paths;
  }

  async read(path: string): Promise<Uint8Array> {
    const file = await (await this.#fileAt(path)).getFile();
    return new Uint8Array(await file.arrayBuffer());
  }

  async write(path: string, text: string): Promise<void> {
    try {
      // The browser writes a copy, and swaps that in as it closes.
      const stream = await (await this.#fileAt(path, { create: true })).createWritable();
      await stream.write(text);
      await stream.close();
    } catch (error) {
      this.#explain(error, `${path} can’t be written, and may be read-only`);
    }
  }

  newPath(id: string, taken: readonly string[]): string {
    const path = `${id}.json`;
    if (isFileName(id) && isFree(path, taken)) return path;
    throw new Error(
      `The level "${id}" can’t be saved as ${path} in “${this.name}”: that name is taken or not allowed.`,
    );
  }

  async #fileAt(path: string, options?: FileSystemGetFileOptions): Promise<FileSystemFileHandle> {
    const names = path.split('/');
    let folder: FileSystemDirectoryHandle = this.handle;
    for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name);
    return folder.getFileHandle(names.at(-1) ?? path, options);
  }

  #explain(error: unknown, what: string): never {
    if (!(error instanceof DOMException)) throw error;
    throw new Error(`${what}. Your changes are kept; the level’s menu can choose another folder. (${error.message})`);
  }
}

const isJson = (name: string) => name.endsWith('.json');

const isFolderHandle = (row: unknown): row is FolderHandle =>
  canChooseFolder() && row instanceof FileSystemDirectoryHandle;
