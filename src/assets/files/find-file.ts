import { fileNameOf, foldPath, partsOf } from './paths';
import type { GivenFile } from './types';

interface FileIndex {
  readonly exact: Map<string, GivenFile>;
  readonly folded: Map<string, GivenFile>;
  /** A name that several files have is there, with no file. */
  readonly byName: Map<string, GivenFile | undefined>;
}

const indices = new WeakMap<readonly GivenFile[], FileIndex>();

function indexOf(files: readonly GivenFile[]): FileIndex {
  const known = indices.get(files);
  if (known) return known;
  const index: FileIndex = { exact: new Map(), folded: new Map(), byName: new Map() };
  // Backwards, so that the first of two alike is kept.
  for (const file of [...files].reverse()) {
    const name = foldPath(fileNameOf(file.path));
    index.exact.set(file.path, file);
    index.folded.set(foldPath(partsOf(file.path).join('/')), file);
    index.byName.set(name, index.byName.has(name) ? undefined : file);
  }
  indices.set(files, index);
  return index;
}

/** The file of that path, or else of that path in any letter case. The list must not change between calls. */
export function findFile(files: readonly GivenFile[], path: string): GivenFile | undefined {
  const { exact, folded } = indexOf(files);
  return exact.get(path) ?? folded.get(foldPath(partsOf(path).join('/')));
}

/** A URI as a person would write it. Exporters leave a lone "%" as it is. */
export function decodeUri(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** The file that a model or an atlas at `from` means by `uri`. */
export function findSideFile(files: readonly GivenFile[], from: string, uri: string): GivenFile | undefined {
  const spellings = [decodeUri(uri), uri, decodeUri(uri.split('?', 1)[0] ?? '')];
  const beside = spellings.map((spelling) => findFile(files, resolvePath(from, spelling)));
  // Files that are dropped one by one have no folders.
  const byName = spellings.map((spelling) => indexOf(files).byName.get(foldPath(fileNameOf(spelling))));
  return [...beside, ...byName].find((file) => file !== undefined);
}

function resolvePath(from: string, relative: string): string {
  const parts = partsOf(from).slice(0, -1);
  for (const part of partsOf(relative)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else parts.push(part);
  }
  return parts.join('/');
}
