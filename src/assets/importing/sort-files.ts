import { MidplayError } from '../../document/problem';
import { assetFolderName } from '../../storage/asset-folder';
import { checkFile } from '../files/check-file';
import { planImport } from '../files/plan-import';
import type { GivenFile, ImportJob } from '../files/types';
import { openZip, writeZip } from '../files/zip';
import type { SortedFiles } from '../link';
import { modFileIn } from '../mods/read-zip';
import { baseNameOf } from './file-names';

/** A downloaded kit holds each model in several formats. */
const kitLimits = { entries: 20_000, megabytes: 1000 };

const otherArt = /\.(fbx|obj|blend|dae|stl|usd[acz]?|gif|psd|tga|bmp|tiff?|svg|html?)$/i;

function assertSmall(name: string, size: number): void {
  if (size <= kitLimits.megabytes * 1e6) return;
  throw new MidplayError({ code: 'size', message: `${name} is over ${kitLimits.megabytes} MB.` });
}

/** A zip's files, in a folder of its name. Undefined for a mod. */
async function filesOfKit({ path, size, read }: GivenFile): Promise<GivenFile[] | undefined> {
  const name = baseNameOf(path);
  assertSmall(name, size);
  const files = openZip(await read(), kitLimits, name);
  const folder = path.replace(/\.zip$/i, '');
  return modFileIn(files) ? undefined : files.map((file) => ({ ...file, path: `${folder}/${file.path}` }));
}

/** A mod whose zip has been unpacked, as Safari does to downloads, as a zip again. */
function rezipped(files: readonly GivenFile[]): GivenFile | undefined {
  const [folder, name] = modFileIn(files)?.path.split('/') ?? [];
  if (!name || !files.every(({ path }) => path.startsWith(`${folder}/`))) return undefined;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  const read = async () => {
    assertSmall(`${folder}`, size);
    return writeZip(new Map(await Promise.all(files.map(async (file) => [file.path, await file.read()] as const))));
  };
  return files.some(({ path }) => path.includes(`/${assetFolderName}/`))
    ? { path: `${folder}.zip`, size, read }
    : undefined;
}

/** Checking it says what it is, and what to export in its place. */
const asDoomedJob = ({ path, read }: GivenFile): ImportJob => ({
  path,
  prepare: async () => ({ file: await checkFile(await read(), baseNameOf(path)) }),
});

/** Opens the zips among dropped files, and finds the assets among all of them. */
export async function sortFiles(given: readonly GivenFile[]): Promise<SortedFiles> {
  const mod = rezipped(given);
  if (mod) return { jobs: [], others: [mod], refused: [] };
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
