import { asBytes } from '../../assets/files/bytes';
import { assetFolderName } from '../../storage/asset-folder';
import type { ByteFolder } from '../../storage/folder-assets';

/** The folder of assets inside one that the designer chose. */
export class ChosenAssets implements ByteFolder {
  constructor(private readonly parent: FileSystemDirectoryHandle) {}

  async names(): Promise<string[]> {
    const names: string[] = [];
    for await (const name of (await this.#existing())?.keys() ?? []) names.push(name);
    return names;
  }

  async read(name: string): Promise<Uint8Array | undefined> {
    const handle = await (await this.#existing())?.getFileHandle(name).catch(unlessMissing);
    return handle && new Uint8Array(await (await handle.getFile()).arrayBuffer());
  }

  async write(name: string, bytes: Uint8Array): Promise<void> {
    let isNew = false;
    try {
      const folder = await this.parent.getDirectoryHandle(assetFolderName, { create: true });
      isNew = !(await folder.getFileHandle(name).catch(unlessMissing));
      // The browser writes a copy, and swaps that in as it closes.
      const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
      await stream.write(asBytes(bytes));
      await stream.close();
    } catch (error) {
      // A new file is made empty first, and would keep its name from the next try.
      if (isNew) await this.remove(name).catch(() => undefined);
      if (!(error instanceof DOMException)) throw error;
      throw new Error(
        `${assetFolderName}/${name} can’t be written: it may be read-only, or the disk full. Your changes are kept. (${error.message})`,
      );
    }
  }

  async remove(name: string): Promise<void> {
    await (await this.#existing())?.removeEntry(name).catch(unlessMissing);
  }

  #existing(): Promise<FileSystemDirectoryHandle | undefined> {
    return this.parent.getDirectoryHandle(assetFolderName).catch(unlessMissing);
  }
}

function unlessMissing(error: unknown): undefined {
  if (error instanceof DOMException && error.name === 'NotFoundError') return undefined;
  throw error;
}
