import { decodeText } from '../../document/decode';
import { fieldsAt } from '../../document/envelope';
import { moddableNames } from '../../document/moddable';
import { assertAlone, maxModMegabytes, oversizeModError, readMod } from '../../mods/mod-file';
import type { ModList } from '../../mods/mods';
import { assetFolderName } from '../../storage/asset-folder';
import { hashOf, hashPattern } from '../bytes/hash';
import { findFile } from '../files/find-file';
import type { CheckedFile, GivenFile } from '../files/types';
import { isZip, openZip } from '../files/zip';
import { baseNameOf } from '../importing/file-names';
import { assetKind } from '../kind';
import { createCheck, type ModLimits, refusal } from './limits';

/** A mod whose files have passed every check of their headers. None of them has been decoded. */
export interface UnzippedMod {
  readonly text: string;
  /** By hash. */
  readonly files: ReadonlyMap<string, CheckedFile & { readonly name: string }>;
}

export const modFileName = 'mod.json';

/** The one JSON file of a mod, if these are a mod's files. */
export function modFileIn(files: readonly GivenFile[]): GivenFile | undefined {
  return findFile(files, modFileName) ?? files.find(({ path }) => /(^|[./])mod\.json$/i.test(path));
}

/** Whether these are what a mod's zip unpacks to, as it does by itself when Safari downloads it. */
export const isUnzippedMod = (files: readonly GivenFile[]): boolean =>
  modFileIn(files) !== undefined && files.some(({ path }) => `/${path}`.toLowerCase().includes(`/${assetFolderName}/`));

function allowsAssets({ moddable }: ModList): boolean {
  const names = moddableNames(moddable, assetKind.name);
  return names === true || names.length > 0;
}

/** The bytes of a plain mod will do too. */
export async function readModZip(
  given: Uint8Array | Blob,
  mods: ModList,
  limits: Required<ModLimits>,
): Promise<UnzippedMod> {
  // A zip may be a little larger than what it holds.
  if ((given instanceof Blob ? given.size : given.length) > (limits.megabytes + 1) * 1e6) {
    throw refusal(`it is over ${limits.megabytes} MB`, 'size');
  }
  const zip = given instanceof Blob ? new Uint8Array(await given.arrayBuffer()) : given;
  if (!isZip(zip)) {
    const text = decodeText(zip);
    assertAlone(readMod(text, mods.game));
    return { text, files: new Map() };
  }
  return readModFiles(openZip(zip, { entries: limits.files, megabytes: limits.megabytes }, 'The mod'), mods, limits);
}

/** Reads `mod.json`, and the files whose paths its `assets` gives by hash. */
export async function readModFiles(
  entries: readonly GivenFile[],
  mods: ModList,
  limits: Required<ModLimits>,
): Promise<UnzippedMod> {
  const unpacked = entries.reduce((sum, { size }) => sum + size, 0);
  if (unpacked > limits.megabytes * 1e6) throw refusal(`it is over ${limits.megabytes} MB`, 'size');
  const markup = entries.find(({ path }) => /\.(svgz?|x?html?)$/i.test(path));
  if (markup) throw refusal(`it holds ${markup.path}, and a mod may hold no SVG or HTML`);
  const main = modFileIn(entries);
  if (!main) throw refusal(`the zip has no ${modFileName}`);
  if (main.size > maxModMegabytes * 1e6 + 3) throw oversizeModError();

  const text = decodeText(await main.read());
  const { json, changes } = readMod(text, mods.game);
  const listed = fieldsAt(json, ['assets']);
  if (listed.length > 0 && !allowsAssets(mods)) throw refusal('this game takes no mods with assets', 'not-moddable');
  if (listed.length > limits.files) throw refusal(`it lists over ${limits.files} files`, 'size');
  const folder = main.path.slice(0, -baseNameOf(main.path).length);
  const files = new Map<string, CheckedFile & { name: string }>();
  const trueHashes = new Map<string, string>();
  const check = createCheck(limits, changes);
  for (const [claimed, path] of listed) {
    const entry = typeof path === 'string' ? findFile(entries, folder + path.replaceAll('\\', '/')) : undefined;
    if (!entry) throw refusal(`it lacks ${JSON.stringify(path).slice(0, 200)}`);
    const name = baseNameOf(entry.path);
    const file = await check(await entry.read(), name);
    const hash = await hashOf(file.bytes);
    files.set(hash, { ...file, name });
    trueHashes.set(claimed, hash);
  }
  // Someone may have swapped a file and zipped the mod again. Bytes are only ever stored under their own hash.
  return { text: text.replace(hashPattern, (hash) => trueHashes.get(hash) ?? hash), files };
}
