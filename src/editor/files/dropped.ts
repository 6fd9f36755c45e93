import type { DroppedEntries } from '../../runtime/editor-host';

/** A file that was dropped or chosen, by itself or inside a folder. */
export interface DroppedFile {
  /** From the folder that was dropped, divided by "/". */
  readonly path: string;
  readonly file: File;
  /** The file as it is on disk now, where the browser lets a page look again. */
  again?(): Promise<File>;
}

const maxFiles = 20_000;

const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;
const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isHidden = (name: string) => name.startsWith('.') || name === '__MACOSX';

/** A browser hands a folder's entries over a hundred at a time. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  const next = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  for (let some = await next(); some.length > 0; some = await next()) yield* some;
}

/** The dropped files, and all those inside the dropped folders. */
export async function filesDropped(files: readonly File[], entries: DroppedEntries): Promise<DroppedFile[]> {
  const found: DroppedFile[] = [];

  async function visit(entry: FileSystemEntry, path: string, given?: File): Promise<void> {
    if (found.length > maxFiles) throw new Error(`That is over ${maxFiles.toLocaleString('en')} files. Drop fewer.`);
    if (isFile(entry)) {
      const again = () => new Promise<File>((resolve, reject) => entry.file(resolve, reject));
      found.push({ path, file: given ?? (await again()), again });
    } else if (isFolder(entry)) {
      for await (const inner of entriesOf(entry))
        if (!isHidden(inner.name)) await visit(inner, `${path}/${inner.name}`);
    }
  }

  for (const [index, file] of files.entries()) {
    const entry = entries[index];
    if (entry) await visit(entry, file.name, file);
    else found.push({ path: file.name, file });
  }
  return found;
}

export const filesChosen = (files: Iterable<File>): DroppedFile[] =>
  [...files]
    .map((file) => ({ path: file.webkitRelativePath || file.name, file }))
    .filter(({ path }) => !path.split('/').slice(1).some(isHidden));
