import { LayeredDocument } from '../../document/document';
import { type LevelFile, readLevel } from '../../document/level-file';
import { listLevels } from '../files/level-list';
import type { Session } from '../session';

/** The game's other levels, each as it would open now, with its unsaved changes. */
export interface OtherLevels {
  readonly levels: readonly LayeredDocument[];
  /** The shared file as a level with no records of its own sees it. */
  readonly shared?: LayeredDocument;
  /** The ids of those that couldn't be fetched or read. */
  readonly unread: readonly string[];
}

/** Only the shared file's records reach from one level to another, so a game without one has nothing to read. */
export async function readOtherLevels(session: Session): Promise<OtherLevels> {
  const { document, host } = session;
  const [level, shared] = document.files;
  if (!shared) return { levels: [], unread: [] };

  const unread: string[] = [];
  const listed = (await listLevels(session)).filter(({ id }) => id !== level.id);
  const files = await Promise.all(
    listed.map(async ({ id, fetch }) => {
      try {
        return [readLevel(await fetch(), host.game)];
      } catch {
        unread.push(id);
        return [];
      }
    }),
  );

  function open(file: LevelFile, ...below: LevelFile[]): LayeredDocument {
    const opened = new LayeredDocument([file, ...below]);
    opened.rewrite(document.draft.all());
    return opened;
  }
  // A game may list a level under another name than the id in its file.
  const others = new Map(files.flat().map((file) => [file.id, file]));
  others.delete(level.id);
  others.delete(shared.id);
  return {
    levels: [...others.values()].map((file) => open(file, shared)),
    shared: open(shared),
    unread: unread.sort(),
  };
}
