import { decodeText } from '../document/decode';
import { isEqual } from '../document/json';
import { emptyLevel, type LevelFile, readLevel } from '../document/level-file';
import { MidplayError } from '../document/problem';
import { messageOf } from '../plumbing/errors';
import type { AssetFolder } from './asset-folder';
import { type AssetPlace, assetsIn } from './folder-assets';

/** Files by path: under the Vite plugin's patterns, or in a folder that the designer chose. */
export interface Folder extends AssetPlace {
  /** Leaves the old file or the new one, never half of either. */
  write(path: string, text: string): Promise<void>;
  /** Where a new level goes. Throws, with the reason, if there is no place. */
  newPath(id: string, taken: readonly string[]): string;
}

/** One game's level files, named by id and never by path. A refusal rejects with its reason. */
export interface SourceTree {
  list(): Promise<{ id: string; path: string }[]>;
  /** The game's files that can't be read, each with why. */
  faults(): Promise<{ path: string; message: string }[]>;
  read(id: string): Promise<string>;
  /** `base` is what the file is believed to hold. Without it, the file must be new. Resolves to its path. */
  write(id: string, text: string, base?: unknown): Promise<string>;
  readonly assets: AssetFolder;
}

interface Found {
  readonly path: string;
  readonly text: string;
  /** The level, or why the file isn't one of this game's. */
  readonly level: LevelFile | string;
}

export function levelsIn(folder: Folder, game: string): SourceTree {
  /** Every call reads every file, since any may have changed, but parses only those that have. */
  const parsed = new Map<string, Found>();

  async function find(path: string): Promise<Found> {
    const bytes = await folder.read(path);
    try {
      const text = decodeText(bytes);
      const last = parsed.get(path);
      const found = last?.text === text ? last : { path, text, level: readLevel(text, game) };
      parsed.set(path, found);
      return found;
    } catch (error) {
      // Enough of it can be made out, in any encoding, to tell whose it is.
      return { path, text: new TextDecoder().decode(bytes).replaceAll('\0', ''), level: messageOf(error) };
    }
  }

  const scan = async () => Promise.all((await folder.paths()).sort().map(find));

  /** The files that fail to open, and that hold each of these words as JSON would. */
  const damaged = (all: readonly Found[], ...words: string[]) =>
    all.flatMap(({ path, text, level }) =>
      typeof level === 'string' && words.every((word) => text.includes(JSON.stringify(word)))
        ? [{ path, message: level }]
        : [],
    );

  return {
    assets: assetsIn(folder),

    list: async () =>
      (await scan()).flatMap(({ path, level }) => (typeof level === 'string' ? [] : [{ id: level.id, path }])),

    faults: async () => damaged(await scan(), 'midplay', game),

    async read(id) {
      const found = withId(await scan(), id);
      if (!found) throw diskError(id, `No file holds the level "${id}".`);
      return found.text;
    },

    async write(id, text, base) {
      if (readLevel(text, game).id !== id) throw diskError(id, `The text isn’t the level "${id}".`);
      const all = await scan();
      const found = withId(all, id);
      if (found) assertHolds(found, base, game);
      // The level's own file may be one that has been damaged since, as by a merge.
      const [own] = found || base === undefined ? [] : damaged(all, id);
      if (own) throw diskError(id, `${own.path} is left alone. ${own.message}`);

      const taken = all.map(({ path }) => path);
      const path = found?.path ?? folder.newPath(id, taken);
      // A checkout with Windows line ends keeps them, or every line would show in the diff.
      await folder.write(path, found?.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
      return path;
    },
  };
}

/** Whether a level's id can be a file's name on any system. */
export const isFileName = (id: string): boolean => /^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u.test(id);

/** Some systems don't tell capitals apart. */
export const isFree = (path: string, taken: readonly string[]): boolean =>
  taken.every((other) => other.toLowerCase() !== path.toLowerCase());

const diskError = (file: string, message: string) => new MidplayError({ code: 'disk', message, file });

function assertHolds({ path, level }: Found & { level: LevelFile }, base: unknown, game: string): void {
  if (base === undefined) throw diskError(level.id, `${path} already has the id "${level.id}".`);
  if (isEqual(level.json, base)) return;
  throw diskError(
    level.id,
    isEqual(base, emptyLevel(game))
      ? `The game doesn’t load ${path}, so it is left alone. Pass it to createMidplay as \`level\`.`
      : `${path} has changed on disk just now, so it is left alone. Your changes are kept; save again.`,
  );
}

function withId(all: readonly Found[], id: string): (Found & { level: LevelFile }) | undefined {
  const [first, second] = all.flatMap(({ level, ...file }) =>
    typeof level !== 'string' && level.id === id ? [{ ...file, level }] : [],
  );
  if (first && second) throw diskError(id, `${first.path} and ${second.path} both have the id "${id}". Change one.`);
  return first;
}
