import { mkdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, posix, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { glob } from 'tinyglobby';
import { normalizePath } from 'vite';
import { isEqual } from '../document/json';
import { emptyLevel, type LevelFile, readLevel } from '../document/level-file';
import { messageOf } from '../errors';

interface Write {
  readonly game: string;
  readonly id: string;
  readonly text: string;
  /** What the page believes that the file holds. Absent for a level that must be new. */
  readonly base?: unknown;
  readonly page: string;
}

interface Found {
  readonly path: string;
  readonly text: string;
  /** The level, or why the file isn't one of this game's. */
  readonly level: LevelFile | string;
}

/** The level files that the plugin's patterns cover. A page names them by id, never by path. */
export class LevelFiles {
  readonly #patterns: string[];
  readonly #matches: (path: string) => boolean;
  readonly #written = new Map<string, { text: string; page: string }>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly root: string,
    patterns: readonly string[],
  ) {
    const [excluded, included] = [patterns.filter(isNegated), patterns.filter((pattern) => !isNegated(pattern))];
    // A pattern made with `path.join` is absolute, and on Windows has backslashes.
    const fromRoot = (pattern: string) => normalizePath(isAbsolute(pattern) ? relative(root, pattern) : pattern);
    this.#patterns = included.map(fromRoot);
    this.#matches = picomatch(this.#patterns, { ignore: excluded.map((pattern) => fromRoot(pattern.slice(1))) });
  }

  get folders(): string[] {
    return this.#patterns.map((pattern) => resolve(this.root, picomatch.scan(pattern).base));
  }

  covers(file: string): boolean {
    return this.#matches(normalizePath(relative(this.root, file)));
  }

  /** The page whose save gave a file this text, if one did. */
  writerOf(file: string, text: string): string | undefined {
    const last = this.#written.get(resolve(file));
    if (last?.text !== text) this.#written.delete(resolve(file));
    return last?.text === text ? last.page : undefined;
  }

  async list(game: string): Promise<{ id: string; path: string }[]> {
    return (await this.#scan(game)).flatMap(({ path, level }) =>
      typeof level === 'string' ? [] : [{ id: level.id, path }],
    );
  }

  async read(game: string, id: string): Promise<string> {
    const found = withId(await this.#scan(game), id);
    if (!found) throw new Error(`No file holds the level "${id}".`);
    return found.text;
  }

  /** Resolves to the path. Writes take turns, so that none slips between another's check and its rename. */
  write(write: Write): Promise<string> {
    const done = this.#queue.then(() => this.#write(write));
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #write({ game, id, text, base, page }: Write): Promise<string> {
    if (readLevel(text, game).id !== id) throw new Error(`The text isn’t the level "${id}".`);
    const all = await this.#scan(game);
    const found = withId(all, id);
    if (found && base === undefined) throw new Error(`${found.path} already has the id "${id}".`);
    if (found && isEqual(base, emptyLevel(game)) && !isEqual(found.level.json, base)) {
      throw new Error(
        `The game doesn’t load ${found.path}, so it is left alone. Pass it to createMidplay as \`level\`.`,
      );
    }
    if (found && !isEqual(found.level.json, base)) {
      throw new Error(
        `${found.path} has changed on disk since it was loaded, so it is left alone. Reload the page; your changes are kept.`,
      );
    }
    // The level's own file may be one that has been damaged since, as by a merge.
    const damaged =
      !found &&
      base !== undefined &&
      all.find(({ level, text }) => typeof level === 'string' && text.includes(JSON.stringify(id)));
    if (damaged) throw new Error(`${damaged.path} is left alone. ${damaged.level}`);

    const path = found?.path ?? this.#newPath(id, all);
    const file = resolve(this.root, path);
    // A checkout with Windows line ends keeps them, or every line would show in the diff.
    const content = found?.text.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text;
    this.#written.set(file, { text: content, page });
    await replaceFile(found ? await realpath(file) : file, content);
    return path;
  }

  #newPath(id: string, existing: Found[]): string {
    const candidates = this.#patterns.flatMap((pattern) => [
      pattern.replace('**/', '').replace('*', () => id),
      posix.join(picomatch.scan(pattern).base, `${id}.json`),
    ]);
    const isFileName = /^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u.test(id);
    const isFree = (path: string) => existing.every((other) => other.path.toLowerCase() !== path.toLowerCase());
    const path = candidates.find((path) => isFileName && path.includes(id) && this.#matches(path) && isFree(path));
    if (!path)
      throw new Error(
        `The plugin’s files (${this.#patterns.join(', ')}) leave no place for a new level "${id}". Give it a pattern with a *, such as "src/levels/*.json".`,
      );
    return path;
  }

  async #scan(game: string): Promise<Found[]> {
    const paths = await glob(this.#patterns, {
      cwd: this.root,
      expandDirectories: false,
      ignore: '**/node_modules/**',
    });
    const read = async (path: string): Promise<Found> => {
      const text = await readFile(resolve(this.root, path), 'utf8');
      try {
        return { path, text, level: readLevel(text, game) };
      } catch (error) {
        return { path, text, level: messageOf(error) };
      }
    };
    return Promise.all(
      paths
        .filter((path) => this.#matches(path))
        .sort()
        .map(read),
    );
  }
}

const isNegated = (pattern: string) => pattern.startsWith('!');

function withId(all: Found[], id: string): (Found & { level: LevelFile }) | undefined {
  const [first, second] = all.flatMap(({ level, ...file }) =>
    typeof level !== 'string' && level.id === id ? [{ ...file, level }] : [],
  );
  if (first && second) throw new Error(`${first.path} and ${second.path} both have the id "${id}". Change one.`);
  return first;
}

/** A crash leaves the old file or the new one, never half of either. */
async function replaceFile(file: string, text: string): Promise<void> {
  const temporary = `${file}.${process.pid}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  try {
    await writeFile(temporary, text, { flush: true });
    await rename(temporary, file);
  } finally {
    await rm(temporary, { force: true });
  }
}
