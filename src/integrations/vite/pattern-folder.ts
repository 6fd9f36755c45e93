import { readFile } from 'node:fs/promises';
import { isAbsolute, posix, relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import { glob } from 'tinyglobby';
import { normalizePath } from 'vite';
import { assetFolderName } from '../../storage/asset-folder';
import { type Folder, isFileName, isFree } from '../../storage/level-folder';
import { AssetFiles } from './asset-files';
import { finalPathOf, replaceFile } from './replace-file';

/** The files that the plugin's patterns cover, by their paths from Vite's root. */
export class PatternFolder implements Folder {
  readonly assets: AssetFiles;
  readonly #patterns: string[];
  readonly #matches: (path: string) => boolean;

  constructor(
    private readonly root: string,
    patterns: readonly string[],
    assetFolder?: string,
  ) {
    const excluded = patterns.filter(isNegated);
    const included = patterns.filter((pattern) => !isNegated(pattern));
    // A pattern made with `path.join` is absolute, and on Windows has backslashes.
    const fromRoot = (pattern: string) => normalizePath(isAbsolute(pattern) ? relative(root, pattern) : pattern);
    this.#patterns = included.map(fromRoot);
    this.assets = new AssetFiles(
      resolve(root, assetFolder ?? posix.join(folderOf(this.#patterns[0]), assetFolderName)),
    );
    const matches = picomatch(this.#patterns, { ignore: excluded.map((pattern) => fromRoot(pattern.slice(1))) });
    // A pattern such as "levels/**" covers the assets too.
    this.#matches = (path) => matches(path) && !this.assets.nameOf(finalPathOf(resolve(root, path)));
  }

  get folders(): string[] {
    return this.#patterns.map((pattern) => resolve(this.root, picomatch.scan(pattern).base));
  }

  /** Undefined for a file that the patterns don't cover. */
  pathOf(file: string): string | undefined {
    const path = normalizePath(relative(this.root, file));
    return this.#matches(path) ? path : undefined;
  }

  async paths(): Promise<string[]> {
    const options = { cwd: this.root, expandDirectories: false, ignore: '**/node_modules/**' };
    return (await glob(this.#patterns, options)).filter((path) => this.#matches(path));
  }

  read(path: string): Promise<Uint8Array> {
    return readFile(resolve(this.root, path));
  }

  write(path: string, text: string): Promise<void> {
    return replaceFile(resolve(this.root, path), text, path);
  }

  newPath(id: string, taken: readonly string[]): string {
    const candidates = this.#patterns.flatMap((pattern) => [
      pattern.replace('**/', '').replace('*', () => id),
      posix.join(picomatch.scan(pattern).base, `${id}.json`),
    ]);
    const fits = (path: string) => path.includes(id) && this.#matches(path) && isFree(path, taken);
    const path = isFileName(id) ? candidates.find(fits) : undefined;
    if (path) return path;
    throw new Error(
      `The plugin’s files (${this.#patterns.join(', ')}) leave no place for a new level "${id}". Give it a pattern with a *, such as "src/levels/*.json".`,
    );
  }
}

function folderOf(pattern = ''): string {
  const { base, isGlob } = picomatch.scan(pattern);
  return isGlob ? base : posix.dirname(base);
}

const isNegated = (pattern: string) => pattern.startsWith('!');
