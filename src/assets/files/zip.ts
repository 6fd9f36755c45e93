import { textAt } from './bytes';
import { assertWithin, megabyte, noWeight } from './limits';
import { foldPath, isSystemFile, partsOf } from './paths';
import { badContent, damaged, quote, refusing } from './refusal';
import type { GivenFile } from './types';
import { methods, readDirectory, tooManyFiles, type ZipEntry } from './zip-directory';
import { unpack } from './zip-unpack';

export { writeZip } from './zip-write';

export const isZip = (bytes: Uint8Array): boolean => ['PK\x03\x04', 'PK\x05\x06'].includes(textAt(bytes, 0, 4));

/**
 * Lists a zip's files without unpacking any, and without the folders that wrap them all or what systems add.
 * `name` begins the message of each refusal. `bytes` must not change while the files are in use.
 */
export function openZip(
  bytes: Uint8Array,
  limits: { readonly entries: number; readonly megabytes: number },
  name = 'The zip',
): GivenFile[] {
  const entries = readDirectory(bytes, limits.entries, name).filter(isFile);
  if (entries.length > limits.entries) throw tooManyFiles(name, entries.length, limits.entries);
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  assertWithin({ ...noWeight, bytes: size }, { ...noWeight, bytes: limits.megabytes * megabyte }, `${name}, unpacked,`);
  // Entries that share their bytes would make a small zip long to read.
  if (entries.reduce((sum, entry) => sum + entry.packedSize, 0) > bytes.length) {
    throw damaged(name, 'it lists more than it holds');
  }

  const seen = new Map<string, string>();
  const files = entries.map((entry) => {
    assertReadable(entry, name);
    const parts = partsOf(entry.name.normalize('NFC'));
    const path = parts.join('/');
    const twin = seen.get(foldPath(path));
    if (twin !== undefined) {
      throw badContent(`${name} has two files of one name, ${quote(twin)} and ${quote(path)}. Rename or remove one.`);
    }
    seen.set(foldPath(path), path);
    return { entry, parts };
  });
  const wrappers = countWrappers(files.map(({ parts }) => parts));
  return files.map(({ entry, parts }) => ({
    path: parts.slice(wrappers).join('/'),
    size: entry.size,
    read: () => refusing(name, () => unpack(bytes, entry, name)),
  }));
}

const isFile = ({ name }: ZipEntry): boolean => !/(^|[\\/])\.?$/.test(name) && !isSystemFile(name);

function assertReadable({ name, isEncrypted, method }: ZipEntry, what: string): void {
  if (/^([\\/]|[a-z]:)/i.test(name) || partsOf(name).includes('..')) {
    throw badContent(
      `${what} has a file that lies outside it, ${quote(name)}. Put the files in one folder, and zip that.`,
    );
  }
  if (isEncrypted) throw badContent(`${what} has a password on ${quote(name)}. Zip it again without one.`);
  if (method !== methods.stored && method !== methods.deflate) {
    const way = method === methods.deflate64 ? 'Deflate64' : 'a method that browsers can’t unpack';
    throw badContent(`${what} has ${quote(name)} packed with ${way}. Zip it again with plain Deflate.`);
  }
}

/** How many folders all the paths begin with. */
function countWrappers(paths: readonly (readonly string[])[]): number {
  const [first = []] = paths;
  const isShared = (depth: number): boolean =>
    paths.every((parts) => depth < parts.length - 1 && foldPath(parts[depth] ?? '') === foldPath(first[depth] ?? ''));
  let count = 0;
  while (count < first.length && isShared(count)) count++;
  return count;
}
