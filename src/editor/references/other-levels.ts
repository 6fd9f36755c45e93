import { LayeredDocument } from '../../document/document';
import { isEqual } from '../../document/json';
import { type LevelFile, readLevel } from '../../document/level-file';
import type { Storage } from '../../storage/storage';
import type { Levels } from '../files/level-list';
import { compareNames } from '../names';

/** The game's other levels, each as it would open now, with its unsaved changes. */
export interface OtherLevels {
  readonly levels: readonly LayeredDocument[];
  /** The shared file as a level with no records of its own sees it. */
  readonly shared?: LayeredDocument;
  /** The ids of those that couldn't be fetched or read. */
  readonly unread: readonly string[];
}

export interface OtherLevelReaderNeeds {
  readonly document: LayeredDocument;
  readonly storage: Storage;
  readonly levels: Levels;
}

/** Reads the levels that aren't open. */
export class OtherLevelReader {
  constructor(private readonly needs: OtherLevelReaderNeeds) {}

  /** Fetches every listed level but the open one. A game may list one under another name than the id in its file. */
  async fetch(): Promise<{ files: LevelFile[]; unread: string[] }> {
    const { document, storage, levels } = this.needs;
    const isLoaded = (id: string) => document.files.some((file) => file.id === id);
    const files = new Map<string, LevelFile>();
    const unread: string[] = [];

    /** What the game imported goes stale when the file is saved, or changes on disk. */
    function newest(file: LevelFile): LevelFile {
      const known = storage.files;
      return (isEqual(known.original(file.id), file.json) && known.get(file.id)?.file) || file;
    }

    const listed = (await levels.list()).filter(({ id }) => !isLoaded(id));
    await Promise.all(
      listed.map(async ({ id, fetch }) => {
        try {
          const file = readLevel(await fetch(), storage.game);
          if (!isLoaded(file.id)) files.set(file.id, newest(file));
        } catch {
          unread.push(id);
        }
      }),
    );
    return { files: [...files.values()].sort((a, b) => compareNames(a.id, b.id)), unread: unread.sort() };
  }

  /** Only the shared file's records reach from one level to another, so a game without one has nothing to read. */
  async read(): Promise<OtherLevels> {
    const { document } = this.needs;
    if (document.files.length < 2) return { levels: [], unread: [] };
    const { files, unread } = await this.fetch();
    const [, shared] = document.files;

    function open(file: LevelFile, ...below: LevelFile[]): LayeredDocument {
      const opened = new LayeredDocument([file, ...below]);
      opened.rewrite(document.draft.all());
      return opened;
    }
    return { levels: shared ? files.map((file) => open(file, shared)) : [], shared: shared && open(shared), unread };
  }
}
