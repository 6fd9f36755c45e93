import { MidplayError } from '../../document/problem';
import { checkFile } from '../files/check-file';
import { planImport } from '../files/plan-import';
import type { GivenFile, ImportJob } from '../files/types';
import { openZip } from '../files/zip';
import type { SortedFiles } from '../link';
import { isUnzippedMod, modFileIn } from '../mods/read-zip';
import { baseNameOf } from './file-names';

/** A downloaded kit holds each model in several formats. */
const kitLimits = { entries: 20_000, megabytes: 1000 };

const otherArt = /\.(fbx|obj|blend|dae|stl|usd[acz]?|gif|psd|tga|bmp|tiff?|svg|html?)$/i;

/** A zip's files, in a folder of its name. Undefined for a mod. */
async function filesOfKit({ path, size, read }: GivenFile): Promise<GivenFile[] | undefined> {
  const name = baseNameOf(path);
  if (size > kitLimits.megabytes * 1e6) {
    throw new MidplayError({ code: 'size', message: `${name} is over ${kitLimits.megabytes} MB.` });
  }
  const files = openZip(await read(), kitLimits, name);
  const folder = path.replace(/\.zip$/i, '');
  return modFileIn(files) ? undefined : files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

/** Checking it says what it is, and what to export in its place. */
const asDoomedJob = ({ path, read }: GivenFile): ImportJob => ({
  path,
  prepare: async () => ({ file: await checkFile(await read(), baseNameOf(path)) }),
});

/** Opens the zips among dropped files, and finds the assets among all of them. */
export async function sortFiles(given: readonly GivenFile[]): Promise<SortedFiles> {
  if (isUnzippedMod(given)) return { jobs: [], others: given, refused: [] };
  const files: GivenFile[][] = [];
  const refused: SortedFiles['refused'][number][] = [];
  for (const file of given) {
    try {
      files.push((/\.zip$/i.test(file.path) && (await filesOfKit(file))) || [file]);
    } catch (error) {
      refused.push({ path: file.path, error });
    }
  }
  const { jobs, others } = await planImport(files.flat());
  // A kit holds other formats beside those that can be read, and those are no mistake.
  const isMistake = ({ path }: GivenFile) => otherArt.test(path) && (jobs.length === 0 || !path.includes('/'));
  return {
    jobs: [...jobs, ...others.filter(isMistake).slice(0, 10).map(asDoomedJob)],
    others: others.filter((other) => !isMistake(other)),
    refused,
  };
}
