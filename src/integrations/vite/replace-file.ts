import { existsSync } from 'node:fs';
import { mkdir, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** In milliseconds: about two seconds in all. */
const waits = [20, 50, 100, 200, 500, 1000];

/** What Windows answers while a virus scanner or a text editor holds the file open. */
const isHeld = (error: unknown) => ['EPERM', 'EACCES', 'EBUSY'].includes(Reflect.get(Object(error), 'code'));

/** The file that a temporary one is about to become, or else the path itself. */
export const finalPathOf = (path: string): string => path.replace(/\.\d+\.tmp$/, '');

/** A crash leaves the old file or the new one, never half of either. `name` is what a refusal calls it. */
export async function replaceFile(path: string, content: string | Uint8Array, name: string): Promise<void> {
  const exists = existsSync(path);
  const file = exists ? await realpath(path) : path;
  const mode = exists ? (await stat(file)).mode : undefined;
  // A rename would go through all the same, and Perforce marks what isn't checked out this way.
  if (mode !== undefined && (mode & 0o222) === 0) {
    throw new Error(`${name} is read-only, so it is left alone. Check it out or unlock it; your changes are kept.`);
  }
  const temporary = `${file}.${process.pid}.tmp`;
  await mkdir(dirname(file), { recursive: true });
  try {
    // Whatever lies at that name might be a link that leads elsewhere.
    await rm(temporary, { force: true });
    await writeFile(temporary, content, { flush: true, mode, flag: 'wx' });
    await renameOnceFree(temporary, file, name);
  } finally {
    await rm(temporary, { force: true });
  }
}

async function renameOnceFree(from: string, to: string, name: string): Promise<void> {
  for (const wait of [0, ...waits]) {
    await setTimeout(wait);
    try {
      return await rename(from, to);
    } catch (error) {
      if (!isHeld(error)) throw error;
    }
  }
  throw new Error(`Another program holds ${name} open. Close it there and save again; your changes are kept.`);
}
