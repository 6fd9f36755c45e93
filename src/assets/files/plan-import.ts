import { extensionsOf } from '../../storage/asset-folder';
import { type Atlas, framesOf, readAtlas } from './atlas';
import { checkFile } from './check-file';
import { decodeUri, findSideFile } from './find-file';
import { readModel } from './glb';
import { decodeDataUri, isDataUri, sideFilesOf } from './gltf-uris';
import { assertFileSize, megabyte } from './limits';
import { letGameDraw } from './pacer';
import { extensionOf, fileNameOf, isSystemFile } from './paths';
import { rawHeightExtensions } from './raw-heights';
import { badContent, quote, refusing } from './refusal';
import type { Bytes, GivenFile, ImportJob } from './types';

const modelExtensions = ['glb', 'gltf'];
const plainExtensions = [
  extensionsOf.image,
  extensionsOf.font,
  extensionsOf.sound,
  rawHeightExtensions,
  'jpeg',
  'oga',
  'opus',
].flat();

/** Larger JSON is taken for something else, and isn't read. */
const largestAtlas = 16 * megabyte;

/**
 * Sorts files into the assets to make of them, in their order, and the rest. What a model or an atlas takes in is in
 * neither, nor is what a system left. No bytes are kept: a job reads its files again, and reports their faults then.
 */
export async function planImport(given: readonly GivenFile[]): Promise<{ jobs: ImportJob[]; others: GivenFile[] }> {
  const files = given.filter(({ path }) => !isSystemFile(path));
  const atlases = new Set<GivenFile>();
  const sideFiles = new Set<GivenFile | undefined>();
  for (const file of files) {
    const uris = await urisIn(file);
    if (uris && !isModel(file)) atlases.add(file);
    for (const uri of uris ?? []) sideFiles.add(findSideFile(files, file.path, uri));
    await letGameDraw();
  }

  const jobs: ImportJob[] = [];
  const others: GivenFile[] = [];
  for (const file of files) {
    const { path } = file;
    const isOwn = !sideFiles.has(file);
    if (atlases.has(file)) jobs.push({ path, prepare: () => prepareAtlas(files, file) });
    else if (isModel(file) || (isOwn && plainExtensions.includes(extensionOf(path)))) {
      jobs.push({ path, prepare: () => prepareFile(files, file) });
    } else if (isOwn) others.push(file);
  }
  return { jobs, others };
}

const isModel = (file: GivenFile): boolean => modelExtensions.includes(extensionOf(file.path));

const whatIs = (file: GivenFile): string => quote(fileNameOf(file.path));

function read(file: GivenFile): Promise<Bytes> {
  return refusing(whatIs(file), () => {
    assertFileSize(file.size, whatIs(file));
    return file.read();
  });
}

/** The files that a model or an atlas names, or none if it is damaged. Undefined for any other file. */
async function urisIn(file: GivenFile): Promise<string[] | undefined> {
  try {
    if (isModel(file)) return sideFilesOf(readModel(await read(file), whatIs(file)).json);
    if (extensionOf(file.path) !== 'json' || file.size > largestAtlas) return undefined;
    const atlas = readAtlas(await read(file), whatIs(file));
    return atlas && [atlas.image].filter((uri) => !isDataUri(uri));
  } catch {
    return [];
  }
}

async function prepareFile(files: readonly GivenFile[], file: GivenFile): ReturnType<ImportJob['prepare']> {
  const sideFile = async (uri: string): Promise<Bytes | undefined> => {
    const found = findSideFile(files, file.path, uri);
    return found && read(found);
  };
  return { file: await checkFile(await read(file), fileNameOf(file.path), { sideFile }) };
}

async function prepareAtlas(files: readonly GivenFile[], source: GivenFile): ReturnType<ImportJob['prepare']> {
  const what = whatIs(source);
  const atlas = readAtlas(await read(source), what);
  if (!atlas) throw badContent(`${what} is no atlas.`);
  const { bytes, name } = await imageOf(atlas, files, source);
  const file = await checkFile(bytes, name);
  if (!file.size) throw badContent(`${what} names ${quote(name)} as its image, which is a ${file.type}.`);
  return { file, frames: framesOf(atlas, file.size, what) };
}

async function imageOf({ image }: Atlas, files: readonly GivenFile[], source: GivenFile) {
  if (isDataUri(image)) return { bytes: decodeDataUri(image, whatIs(source)), name: fileNameOf(source.path) };
  const found = findSideFile(files, source.path, image);
  if (!found)
    throw badContent(`${whatIs(source)} needs ${quote(decodeUri(image))}, which wasn’t given. Add them together.`);
  return { bytes: await read(found), name: fileNameOf(found.path) };
}
